// Looking into a page's storage, and making it fail.
import { expect } from "./support.js";

/** The records of one kind, each with its bytes as an array. */
export const stored = (page, kind) =>
  page.evaluate(async (kind) => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    if ((await indexedDB.databases()).length === 0) return [];
    const database = await result(indexedDB.open("might-and-random"));
    const all = await result(database.transaction("records").objectStore("records").getAll());
    database.close();
    return all.filter((record) => record.kind === kind).map((record) => ({ ...record, bytes: [...record.bytes] }));
  }, kind);

export const saveState = (page) => page.locator(".site-header").getAttribute("data-save-state");
export const expectSaved = (page) => expect.poll(() => saveState(page)).toBe("saved");

/** Runs in a page. From then on its writes fail, for as long as `writesAreRefused` is set. */
export function installRefusal(isRefusing) {
  window.writesAreRefused = isRefusing;
  window.realPut ??= IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...record) {
    if (window.writesAreRefused) throw new DOMException("", "QuotaExceededError");
    return window.realPut.apply(this, record);
  };
}

export const refuseWrites = (page, isRefusing) => page.evaluate(installRefusal, isRefusing);
