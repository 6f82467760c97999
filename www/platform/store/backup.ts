// Everything in one file, and back.
import { Background } from "../background";
import { adoptSetting, chosenSettings } from "../setting";
import { needWasm } from "../wasm";
import { type Incoming, merge } from "./merge";
import { shelves } from "./shelf";

/** In a worker of its own, whose memory goes when it ends. */
async function inBackground<T>(work: (background: Background) => Promise<T>): Promise<T> {
  const background = new Background();
  return work(background).finally(() => background.cancel());
}

/** It includes the work that storage has refused. */
export async function makeBackup(): Promise<Uint8Array> {
  await needWasm();
  const stored = await Promise.all(Object.values(shelves).map((shelf) => shelf.all()));
  const settings = chosenSettings().map(([id, word]) => ({
    kind: "setting" as const,
    id,
    time: 0,
    bytes: new TextEncoder().encode(word),
  }));
  return inBackground((background) => background.run("writeBackup", [...stored.flat(), ...settings]));
}

/** Adds what is not here yet, and returns how many things that was. */
export async function restoreBackup(file: Uint8Array): Promise<number> {
  const records = await inBackground((background) => background.run("readBackup", file));
  const added = await merge(records.filter((record): record is Incoming => record.kind !== "setting"));
  for (const { kind, id, bytes } of records) if (kind === "setting") adoptSetting(id, new TextDecoder().decode(bytes));
  return added;
}
