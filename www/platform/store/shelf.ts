// The stored things of one kind, as this tab sees them: the database, and over it what has not got there.
import { useSignal, useSignalEffect } from "@preact/signals";
import { commit, commits, freshId, type Kind, readAll, readOne, type Stored } from "./database";
import { sameBytes } from "./merge";
import { forget, stillParked } from "./parked";
import { Slot, unsaved } from "./slot";

const byTime = (one: Stored, other: Stored): number => one.time - other.time;

export class Shelf {
  constructor(readonly kind: Kind) {}

  /** The latest first. Where storage is blocked, that is only what this tab has made. */
  async all(): Promise<Stored[]> {
    const parked = await stillParked(this.kind);
    const pending = this.unsaved();
    const stored = await readAll(this.kind).catch(() => []);
    const layers = [
      ...[...parked, ...stored].sort(byTime),
      ...[...pending, ...this.unsaved()].map(({ record }) => record),
    ];
    const records = new Map(layers.map((record) => [record.id, record]));
    return [...records.values()].sort(byTime).reverse();
  }

  async open(id: string): Promise<Slot | null> {
    const pending = this.unsaved().find(({ record }) => record.id === id);
    if (pending) return pending;
    const parked = (await stillParked(this.kind)).filter((record) => record.id === id);
    const stored = await readOne(this.kind, id).catch(() => undefined);
    const record = parked
      .concat(stored ?? [])
      .sort(byTime)
      .at(-1);
    return record ? new Slot(record) : null;
  }

  /** Stores something new. */
  create(bytes: Uint8Array, id: string = freshId()): Slot {
    const slot = new Slot({ kind: this.kind, id, time: 0, stamp: null, bytes });
    slot.write(bytes);
    return slot;
  }

  /** The same for what comes from outside, and may be here already. */
  async adopt(
    bytes: Uint8Array,
    matches: (stored: Uint8Array, bytes: Uint8Array) => boolean = sameBytes,
    id: string = freshId(),
  ): Promise<Slot> {
    const all = await this.all();
    const found =
      all.find((stored) => sameBytes(stored.bytes, bytes)) ?? all.find((stored) => matches(stored.bytes, bytes));
    return (found && (await this.open(found.id))) ?? this.create(bytes, id);
  }

  /** False if it is no longer what the person was shown, and so stays. */
  async remove(known: Stored): Promise<boolean> {
    const pending = this.unsaved().find(({ record }) => record.id === known.id);
    const present = await readOne(this.kind, known.id).catch(() => undefined);
    if (present && !(await commit([{ known, next: null }]))) return false;
    pending?.abandon();
    await forget(this.kind, known.id);
    commits.value += 1;
    return true;
  }

  private unsaved(): Slot[] {
    return unsaved.peek().filter(({ record }) => record.kind === this.kind);
  }
}

export const shelves = {
  battle: new Shelf("battle"),
  draft: new Shelf("draft"),
  list: new Shelf("list"),
  progress: new Shelf("progress"),
};

/** All of a shelf, kept current. None until it has been read. */
export function useShelf(shelf: Shelf): Stored[] | null {
  const records = useSignal<Stored[] | null>(null);
  useSignalEffect(() => {
    let isWanted = true;
    commits.value;
    unsaved.value;
    shelf.all().then((all) => {
      if (isWanted) records.value = all;
    });
    return () => {
      isWanted = false;
    };
  });
  return records.value;
}
