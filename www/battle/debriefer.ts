import { signal } from "@preact/signals";
import type { Debrief, StoredEntry } from "might-and-random";
import { Background } from "../platform/background";
import { setter } from "../ui/controls";

/** Works out the review and the grades of a finished battle, in the background. */
export class Debriefer {
  readonly debrief = signal<Debrief | null>(null);
  /** The share that is done; none while nothing runs. */
  readonly progress = signal<number | null>(null);
  readonly refusal = signal<unknown>(null);
  private readonly background = new Background();

  constructor(
    private readonly save: Uint8Array,
    private readonly keep?: (entry: StoredEntry) => void,
  ) {
    this.start();
  }

  start(): void {
    this.progress.value = 0;
    this.refusal.value = null;
    this.background
      .run("debrief", this.save, setter(this.progress))
      .then(({ debrief, entry }) => {
        if (entry) this.keep?.(entry);
        this.debrief.value = debrief;
      }, setter(this.refusal))
      .finally(() => this.cancel());
  }

  cancel(): void {
    this.background.cancel();
    this.progress.value = null;
  }
}
