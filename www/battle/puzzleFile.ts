import { Puzzles } from "might-and-random";
import file from "../../data/puzzles.bin";
import { BrowserFault } from "../platform/errors";

let loading: Promise<Puzzles> | undefined;

async function download(): Promise<Uint8Array> {
  try {
    const response = await fetch(file);
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
  } catch {
    // To the player, a lost connection and a refusal are the same fault.
  }
  throw new BrowserFault("download");
}

/** The shipped puzzles, fetched when first asked for. After a failure, the next call tries again. */
export function loadPuzzles(): Promise<Puzzles> {
  loading ??= download()
    .then((bytes) => new Puzzles(bytes))
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  return loading;
}
