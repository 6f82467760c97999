// IndexedDB. Every change goes through `commit`, which holds the store's one rule.
import { signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { RecordKind, StoredRecord } from "might-and-random";

export type Kind = Exclude<RecordKind, "setting">;

export interface Stored extends StoredRecord {
  kind: Kind;
  /** New with every write. None if the record has not been written yet. */
  stamp: string | null;
}

export interface Change {
  /** The record as this tab last read it. */
  known: Pick<Stored, "kind" | "id" | "stamp">;
  /** None deletes it. */
  next: Stored | null;
}

interface Schema extends DBSchema {
  records: { key: [Kind, string]; value: Stored };
}

const NAME = "might-and-random";

/** Counts the commits of every tab. */
export const commits = signal(0);

const otherTabs = new BroadcastChannel(NAME);
otherTabs.addEventListener("message", () => {
  commits.value += 1;
});

let connection: Promise<IDBPDatabase<Schema>> | null = null;

function disconnect(): void {
  connection?.then((open) => open.close()).catch(() => {});
  connection = null;
}

async function database(): Promise<IDBPDatabase<Schema>> {
  connection ??= openDB<Schema>(NAME, 1, {
    upgrade: (created) => created.createObjectStore("records", { keyPath: ["kind", "id"] }),
    blocking: disconnect,
    terminated: disconnect,
  });
  connection.catch(disconnect);
  return connection;
}

export const freshId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

export const readOne = async (kind: Kind, id: string): Promise<Stored | undefined> =>
  (await database()).get("records", [kind, id]);

// An array sorts after every string.
export const readAll = async (kind: Kind): Promise<Stored[]> =>
  (await database()).getAll("records", IDBKeyRange.bound([kind], [kind, []]));

/**
 * Makes all the changes in one transaction, if every record is still what this tab last read. Otherwise it makes none,
 * and returns false. It throws if storage is full or blocked.
 */
export async function commit(changes: Change[], durability: IDBTransactionDurability = "default"): Promise<boolean> {
  const { store, done } = (await database()).transaction("records", "readwrite", { durability });
  const make = async (): Promise<boolean> => {
    const present = await Promise.all(changes.map(({ known }) => store.get([known.kind, known.id])));
    if (changes.some(({ known }, index) => known.stamp !== (present[index]?.stamp ?? null))) return false;
    await Promise.all(
      changes.map(async ({ known, next }) => (next ? store.put(next) : store.delete([known.kind, known.id]))),
    );
    return true;
  };
  const [isMade] = await Promise.all([make(), done]);
  if (isMade) {
    commits.value += 1;
    otherTabs.postMessage(null);
  }
  return isMade;
}
