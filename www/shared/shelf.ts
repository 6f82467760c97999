// Things that are stored packed, under an id each, and that several tabs may have open at once.
import { signal } from "@preact/signals";
import { packLink, unpackLink } from "might-and-random";
import { discard, load, namesIn, store } from "./storage";

export interface Stored {
  id: string;
  /** When it last changed, by `Date.now()`. */
  time: number;
  packed: string;
}

const revision = signal(0);
const changed = (): void => {
  revision.value += 1;
};
addEventListener("storage", changed);

const freshId = (): string => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

export class Shelf {
  constructor(private readonly folder: string) {}

  /** The latest first. A component that reads this follows it. */
  all(): Stored[] {
    revision.value;
    const stored = namesIn(this.folder).flatMap((id) => this.get(id) ?? []);
    return stored.sort((one, other) => other.time - one.time);
  }

  get(id: string): Stored | null {
    const value = load(`${this.folder}/${id}`);
    if (value === null) return null;
    const colon = value.indexOf(":");
    return { id, time: Number(value.slice(0, colon)) || 0, packed: value.slice(colon + 1) };
  }

  /** Stores something under a new id, unless the very same is here already. */
  add(bytes: Uint8Array): Stored {
    const packed = packLink(bytes);
    return this.all().find((stored) => stored.packed === packed) ?? this.put(freshId(), packed);
  }

  /**
   * Stores the next version of what was `known`. If another tab has changed that meanwhile, or it has been damaged, it
   * is left alone and this gets a new id.
   */
  update(known: Stored, bytes: Uint8Array): Stored {
    const [packed, present] = [packLink(bytes), this.get(known.id)?.packed];
    const isOurs = present === undefined || present === known.packed || present === packed;
    return this.put(isOurs ? known.id : freshId(), packed);
  }

  remove(id: string): void {
    discard(`${this.folder}/${id}`);
    changed();
  }

  private put(id: string, packed: string): Stored {
    const time = Date.now();
    store(`${this.folder}/${id}`, `${time}:${packed}`);
    changed();
    return { id, time, packed };
  }
}

export const unpack = ({ packed }: Stored): Uint8Array => unpackLink(packed);

/** One stored thing, as this tab works on it. */
export interface Slot {
  readonly id: string;
  write(bytes: Uint8Array): void;
}
