// Work on its way to the database. What storage refuses stays here, and is tried again until it is taken.

import { computed, effect, type Signal, signal } from "@preact/signals";
import { words } from "../language";
import { tell } from "../notice";
import { renameInAddress } from "../route";
import { commit, commits, freshId, readOne, type Stored } from "./database";
import { covers } from "./merge";
import { park } from "./parked";

type SaveState = "saved" | "saving" | "refused";

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 8000;

/** The slots whose latest version is not stored. */
const waiting = signal<ReadonlyMap<Slot, SaveState>>(new Map());

export const unsaved = computed(() => [...waiting.value.keys()]);

export const saveState = computed<SaveState>(() => {
  const states = [...waiting.value.values()];
  return states.includes("refused") ? "refused" : (states[0] ?? "saved");
});

/** One stored thing, as this tab works on it. */
export class Slot {
  /** The latest version, with the stamp of the last that this tab has read or written. */
  private readonly latest: Signal<Stored>;
  private settledBytes: Uint8Array | null;
  /** That of the write under way. */
  private nextStamp = "";
  private flushing: Promise<void> | null = null;

  constructor(record: Stored) {
    this.latest = signal(record);
    this.settledBytes = record.bytes;
  }

  get record(): Stored {
    return this.latest.peek();
  }

  /** A component that reads this follows it. */
  get id(): string {
    return this.latest.value.id;
  }

  /** Stores the next version. If another tab has changed the record meanwhile, this one gets a new id. */
  write(bytes: Uint8Array): void {
    this.amend({ bytes, time: Date.now() });
    this.settledBytes = null;
    if (!waiting.peek().has(this)) this.mark("saving");
    this.flush();
  }

  /** Settles once the latest version is stored or refused. */
  flush(): Promise<void> {
    this.flushing ??= this.drain();
    return this.flushing;
  }

  /** Leaves the latest version for the next visit to store. Returns the undoing. */
  park(): () => void {
    return park(this.record, [this.record.stamp ?? this.nextStamp, this.nextStamp]);
  }

  /** Gives up the version that is not stored. */
  abandon(): void {
    this.settledBytes = this.record.bytes;
    this.mark("saved");
  }

  private async drain(): Promise<void> {
    try {
      // Lets `flush` note this run before it can end.
      await null;
      while (this.settledBytes !== this.record.bytes) await this.store(this.record);
      this.mark("saved");
      askToPersist();
    } catch {
      if (this.settledBytes !== this.record.bytes) this.mark("refused");
    } finally {
      this.flushing = null;
    }
  }

  private async store(known: Stored): Promise<void> {
    const { kind, id, time, bytes } = known;
    const stamp = freshId();
    this.nextStamp = stamp;
    if (await commit([{ known, next: { kind, id, time, bytes, stamp } }])) {
      this.amend({ stamp });
      this.settledBytes = bytes;
      return;
    }
    // Two tabs that make the same move have no quarrel.
    const present = await readOne(kind, id);
    if (present && covers(kind, bytes, present.bytes)) this.amend({ stamp: present.stamp });
    else if (present && kind === "progress") {
      // One try: the entry that came first stands.
      this.amend(present);
      this.settledBytes = present.bytes;
    } else {
      this.amend({ id: freshId(), stamp: null });
      renameInAddress(id, this.record.id);
      if (present && kind !== "progress") tell(() => words.value.store.forked[kind]);
    }
  }

  private amend(fields: Partial<Stored>): void {
    this.latest.value = { ...this.record, ...fields };
  }

  private mark(state: SaveState): void {
    const next = new Map(waiting.peek());
    if ((next.get(this) ?? "saved") === state) return;
    if (state === "saved") next.delete(this);
    else next.set(this, state);
    waiting.value = next;
  }
}

/** Tries all that is unsaved. True if nothing is left. */
export async function saveAll(): Promise<boolean> {
  await Promise.all(unsaved.peek().map((slot) => slot.flush()));
  return saveState.peek() === "saved";
}

let hasAskedToPersist = false;

/** Otherwise the browser may clear the store when the disk runs low. Some browsers put the question to the person. */
function askToPersist(): void {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

// Any tab's commit may have made room, and so may something outside the browser.
effect(() => {
  if (saveState.value !== "refused") return undefined;
  let timer = 0;
  const retry = (wait: number): void => {
    timer = setTimeout(() => {
      saveAll();
      retry(Math.min(2 * wait, LAST_RETRY_MS));
    }, wait);
  };
  commits.value;
  retry(FIRST_RETRY_MS);
  return () => clearTimeout(timer);
});

addEventListener("pagehide", () => {
  // Back may bring this very page to life again, and it then goes on by itself.
  for (const slot of unsaved.peek()) addEventListener("pageshow", slot.park(), { once: true });
});

const askBeforeLeaving = (event: Event): void => event.preventDefault();

// Listened for only while it matters, since a listener can keep the page out of the browser's Back cache.
effect(() => {
  if (saveState.value === "saved") return undefined;
  addEventListener("beforeunload", askBeforeLeaving);
  return () => removeEventListener("beforeunload", askBeforeLeaving);
});
