// Nothing that was stored is lost: by a release, a full disk, a second tab or a backup.
import { readFileSync } from "node:fs";
import { api } from "../../scripts/module.mjs";
import { expectSaved, installRefusal, refuseWrites, saveState, stored } from "./storage.js";
import {
  blows,
  button,
  clickMove,
  downloaded,
  expect,
  expectAccessible,
  generator,
  mayMove,
  openFile,
  startBattle,
  test,
} from "./support.js";

/** That of a lab that is new or has just been revised. No other frame holds it. */
const sourceOf = (lab) => lab.frame({ x: 0, y: 0, width: 0, height: 0 }, null).source;

// All of localStorage after some use of release 0.1.0, with the end of one battle cut off afterwards.
const FIRST_RELEASE = JSON.parse(readFileSync("tests/data/storage-v1.json", "utf8"));
const FIRST_RECORDS = Object.entries(FIRST_RELEASE)
  .map(([key, value]) => [...key.split("/").slice(1), ...value.split(":")])
  .filter(([kind]) => kind !== "setting")
  .map(([kind, id, time, packed]) => {
    try {
      return { kind, id, time: Number(time), bytes: [...api.unpackLink(packed)] };
    } catch {
      return { kind, id, time: Number(time), bytes: [...Buffer.from(packed)], isDamaged: true };
    }
  });

async function startFromFirstRelease(page) {
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto("./blank");
  await page.evaluate((items) => Object.assign(localStorage, items), FIRST_RELEASE);
}

const everything = async (page) =>
  (await Promise.all(["battle", "draft", "list"].map((kind) => stored(page, kind)))).flat();
const localKeys = (page) => page.evaluate(() => Object.keys(localStorage).sort());

async function expectEachOpens(page) {
  for (const { kind, id, bytes, isDamaged } of FIRST_RECORDS) {
    await page.goto(kind === "draft" ? `./#/lab/draft/${id}` : `./#/battle/${id}`);
    if (isDamaged) {
      await expect(page.getByRole("heading", { name: "This save is damaged" })).toBeVisible();
      expect([...(await downloaded(page, button(page, "Download")))]).toEqual(bytes);
    } else if (kind === "battle")
      await expect(blows(page)).toHaveCount(api.Battle.load(Uint8Array.from(bytes)).state().turn);
    else await expect(page.getByRole("treeitem")).toHaveCount(sourceOf(api.Lab.load(Uint8Array.from(bytes))).nodes);
  }
}

test("all that the first release stored is found, at its old address", async ({ page }) => {
  expect(FIRST_RECORDS.map(({ kind, isDamaged }) => (isDamaged ? "damaged" : kind)).sort()).toEqual([
    ...Array(3).fill("battle"),
    "damaged",
    "draft",
    "draft",
  ]);
  await startFromFirstRelease(page);
  await page.goto("./");
  await expect(page.locator(".stored-list > li")).toHaveCount(4);
  await button(page, "Options").click();
  for (const name of ["Necropolis", "A friend", "Even battle"])
    await expect(page.getByRole("radio", { name })).toBeChecked();
  await expectAccessible(page);
  await expectEachOpens(page);
  expect(await everything(page)).toMatchObject(FIRST_RECORDS.map(({ isDamaged, ...record }) => record));
  expect(await localKeys(page)).toEqual(Object.keys(FIRST_RELEASE).filter((key) => key.includes("/setting/")));
});

test("what cannot be moved stays where it was, and still opens", async ({ page }) => {
  await startFromFirstRelease(page);
  await page.addInitScript(installRefusal, true);
  await page.goto("./");
  await expect(page.locator(".stored-list > li")).toHaveCount(4);
  await expectEachOpens(page);
  expect([await everything(page), await localKeys(page)]).toEqual([[], Object.keys(FIRST_RELEASE)]);
});

test("with storage full, leaving asks first, and making room saves what was pending", async ({
  page,
  context,
  site,
}) => {
  const devtools = await context.newCDPSession(page);
  const quota = (quotaSize) =>
    devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site).origin, quotaSize });
  await quota(1);
  await startBattle(page, { choices: ["A friend"] });
  await clickMove(page);
  await expect(page.getByRole("alert")).toContainText("Not saving");

  const [question] = await Promise.all([
    page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog)),
    page.evaluate(() => void setTimeout(() => location.reload())),
  ]);
  expect(question.type()).toBe("beforeunload");
  await button(page, "Your saves").click();
  const backup = api.readBackup(await downloaded(page, button(page, "Download a backup")));
  expect(api.Battle.load(backup.find(({ kind }) => kind === "battle").bytes).state().turn).toBe(1);
  await page.keyboard.press("Escape");

  await quota(undefined);
  await expect(page.getByRole("alert")).toHaveCount(0, { timeout: 20_000 });
  await page.reload();
  await expect(blows(page)).toHaveCount(1);
});

test("a write that a reload cuts off is finished by the next visit", async ({ page }) => {
  await page.goto("./#/list");
  await button(page, "Add a node").click();
  await expectSaved(page);
  await refuseWrites(page, true);
  await button(page, "Add a node").click();
  await page.reload();
  await expect(page.locator(".list-row")).toHaveCount(7);
  expect([(await everything(page)).length, await localKeys(page)]).toEqual([1, []]);
});

test("persistent storage is asked for once there is something to keep", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await page.goto("./#/list");
  await expect(page.locator(".list-row")).toHaveCount(5);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await button(page, "Add a node").click();
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
});

test("a backup restores by merging, and a second time adds nothing", async ({ page, browser, site }) => {
  await startFromFirstRelease(page);
  await page.goto("./#/list");
  await button(page, "Add a node").click();
  await button(page, "Your saves").click();
  await expectAccessible(page);
  const buffer = await downloaded(page, button(page, "Download a backup"));
  const restore = (tab, buffer) => openFile(tab, "Restore a backup", { name: "backup.hmr", mimeType: "", buffer });

  const other = await browser.newPage({ baseURL: site });
  await startBattle(other, { choices: ["Random"] });
  await button(other, "Your saves").click();
  await restore(other, buffer.subarray(0, -1));
  await expect(other.getByRole("alert")).toContainText("Nothing was restored. The data is cut short");
  await restore(other, buffer);
  await expect(other.getByRole("alert")).toHaveText("Restored: 7 saves.");
  expect(await everything(other)).toHaveLength(8);
  await other.keyboard.press("Escape");
  await other.goto("./#/battle");
  await button(other, "Options").click();
  for (const name of ["Random", "Necropolis"]) await expect(other.getByRole("radio", { name })).toBeChecked();

  // A list that has changed since stays, beside the one in the backup. A battle that has gone on is not doubled.
  await other.goto("./#/list");
  await button(other, "Add a node").click();
  await other.goto("./#/battle");
  await other
    .locator(".stored-list > li", { hasText: "3 blows so far" })
    .filter({ hasText: "Player 1" })
    .getByText("Resume")
    .click();
  await clickMove(other);
  await mayMove(other);
  await button(other, "Your saves").click();
  for (const report of ["Restored: 1 save.", "All of this backup is here already."]) {
    await restore(other, buffer);
    await expect(other.getByRole("alert")).toHaveText(report);
  }
  expect(await everything(other)).toHaveLength(9);
  await other.close();
});

/** Every text that a stored record holds, now or by undoing. */
function versionsOf({ kind, bytes }) {
  const versions = [];
  if (kind === "draft") {
    const lab = api.Lab.load(Uint8Array.from(bytes));
    for (versions.push(lab.text(0)); sourceOf(lab).canUndo; versions.push(lab.text(0))) lab.revise("undo", null);
    return versions.map((text) => text.match(/<ReactiveFallback name="(\w+)"/)?.[1]);
  }
  const book = api.Workbook.load(Uint8Array.from(bytes));
  for (versions.push(book.rows(0, 1)); book.summary().canUndo; versions.push(book.rows(0, 1))) book.edit("undo");
  return versions.map(([{ data }]) => data);
}

const EDITORS = {
  draft: {
    start: "./#/lab/npc",
    address: (id) => `./#/lab/draft/${id}`,
    async edit(page, word) {
      await page.getByRole("tree").press("Home");
      await button(page, "Edit").click();
      await page.getByRole("textbox", { name: "name" }).fill(word);
      await page.keyboard.press("Enter");
    },
  },
  list: {
    start: "./#/list/example",
    address: (id) => `./#/list/${id}`,
    edit: (page, word) => page.getByRole("textbox", { name: "Node 0" }).fill(word),
  },
};

for (const [index, [kind, { start, address, edit }]] of Object.entries(EDITORS).entries()) {
  test(`every ${kind} that was reported as saved can be opened, after random use of two tabs`, async ({
    page,
    context,
  }) => {
    const roll = generator(Number(process.env.MONKEY_SEED ?? 1) * 10 + index);
    const tabs = [page, await context.newPage()].map((page) => ({ page, pending: [] }));
    for (const { page } of tabs) await page.goto(start);
    const [reported, seen] = [[], new Set()];
    let tab = tabs[0];

    const change = async (step) => {
      await edit(tab.page, `version_${step}_`);
      tab.pending.push(`version_${step}_`);
    };
    const load = async (url) => {
      // The browser asks about unsaved work, and this person lets it go.
      tab.pending = [];
      await tab.page.goto("about:blank");
      await tab.page.goto(url);
      await tab.page.locator("main button").first().waitFor();
    };
    const switchTab = async () => {
      tab = tabs[1 - tabs.indexOf(tab)];
      await tab.page.bringToFront();
    };
    const openOldest = async () => {
      const [oldest] = (await stored(tab.page, kind)).sort((one, other) => one.time - other.time);
      await load(oldest ? address(oldest.id) : start);
    };
    const steps = [
      change,
      change,
      change,
      change,
      switchTab,
      switchTab,
      openOldest,
      () => load(tab.page.url()),
      () => refuseWrites(tab.page, true),
      () => refuseWrites(tab.page, false),
    ];

    for (let step = 0; step < 90; step++) {
      await steps[roll(steps.length)](step);
      for (const each of tabs) {
        await expect.poll(() => saveState(each.page)).not.toBe("saving");
        const state = await saveState(each.page);
        seen.add(state);
        if (state === "saved") reported.push(...each.pending.splice(0));
      }
    }
    for (const each of tabs) {
      await refuseWrites(each.page, false);
      await expectSaved(each.page);
      reported.push(...each.pending);
    }

    const records = await stored(page, kind);
    const kept = records.flatMap(versionsOf);
    expect(reported.filter((word) => !kept.includes(word))).toEqual([]);
    // The run has met both a refusal and a quarrel.
    expect([seen.has("refused"), records.length > 2, reported.length > 15]).toEqual([true, true, true]);
  });
}

test("after a failed write, a tab does not overwrite another's edit", async ({ page, context }) => {
  const { start, edit } = EDITORS.draft;
  await page.goto(start);
  await edit(page, "shared");
  await expectSaved(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await refuseWrites(page, true);
  await edit(page, "mine");
  await edit(other, "theirs");
  await expectSaved(other);
  await refuseWrites(page, false);
  await expectSaved(page);
  for (const [tab, name] of [
    [page, "mine"],
    [other, "theirs"],
  ]) {
    await tab.reload();
    await expect(tab.getByRole("treeitem").first()).toContainText(name);
  }
});
