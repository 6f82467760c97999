// Records that wait in localStorage to move to the database: all that release 0.1 stored, and any write that a closing
// page could not finish, since only localStorage can be written at once.
import { packLink, unpackLink } from "might-and-random";
import { localItems, removeLocal, writeLocal } from "../localStorage";
import type { Kind, Stored } from "./database";
import { type Incoming, merge } from "./merge";

interface Parked {
  record: Stored & Incoming;
  remove: () => void;
}

let moving: Promise<Parked[]> | undefined;

/** Parks a version of the record that has one of the stamps in `replaces`. Returns the undoing. */
export function park({ kind, id, time, bytes }: Stored, replaces: string[]): () => void {
  try {
    const [key, value] = [[kind, id, ...replaces].join("/"), `${time}:${packLink(bytes)}`];
    writeLocal(key, value);
    return () => removeLocal(key, value);
  } catch {
    // Too large. The person has been asked before leaving.
    return () => {};
  }
}

/** Moves them to the database, once. Returns those that storage has refused, which open from where they are. */
export async function stillParked(kind: Kind): Promise<Stored[]> {
  moving ??= move();
  return (await moving).map(({ record }) => record).filter((record) => record.kind === kind);
}

/** Deletes one that is still parked, if there is such. */
export async function forget(kind: Kind, id: string): Promise<void> {
  const left = (await moving) ?? [];
  const index = left.findIndex(({ record }) => record.kind === kind && record.id === id);
  if (index >= 0) left.splice(index, 1)[0]?.remove();
}

async function move(): Promise<Parked[]> {
  const found = (["battle", "draft", "list", "progress"] as const).flatMap((kind) =>
    localItems(kind).map(([name, value]) => ({
      record: read(kind, name, value),
      remove: () => removeLocal(`${kind}/${name}`, value),
    })),
  );
  if (found.length === 0) return [];
  try {
    await merge(found.map(({ record }) => record));
  } catch {
    return found;
  }
  for (const { remove } of found) remove();
  return [];
}

function read(kind: Kind, name: string, value: string): Parked["record"] {
  const [[id = "", ...replaces], colon] = [name.split("/"), value.indexOf(":")];
  const [time, packed] = [Number(value.slice(0, colon)) || 0, value.slice(colon + 1)];
  const record = { kind, id, time, replaces, stamp: replaces[0] ?? null };
  try {
    return { ...record, bytes: unpackLink(packed) };
  } catch {
    // Damaged. Its text is kept, to be downloaded and perhaps mended.
    return { ...record, bytes: new TextEncoder().encode(packed) };
  }
}
