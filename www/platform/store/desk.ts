import { relabel } from "../route";
import { sameBytes } from "./merge";
import type { Shelf } from "./shelf";
import type { Slot } from "./slot";

/** The one thing that an editing page has open. An example is not stored until it is changed. */
export class Desk {
  slot: Slot | null = null;

  /** `folder` is the page's address for a stored thing, up to its id. */
  constructor(
    private readonly shelf: Shelf,
    private readonly folder: string[],
  ) {}

  /** Stores what is open, as it is now. */
  keep(bytes: Uint8Array): void {
    if (!this.slot) {
      this.slot = this.shelf.create(bytes);
      relabel(...this.folder, this.slot.id);
    } else if (!sameBytes(bytes, this.slot.record.bytes)) this.slot.write(bytes);
  }

  /** Whether this very version is open already. */
  shows({ record }: Slot): boolean {
    return record.id === this.slot?.record.id && sameBytes(record.bytes, this.slot.record.bytes);
  }
}
