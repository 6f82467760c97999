// The person's record and answers, as this browser has them.
import { Progress, type StoredEntry } from "might-and-random";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { shelves, useShelf } from "../platform/store/shelf";

export function keepEntry({ id, bytes }: StoredEntry): void {
  shelves.progress.create(bytes, id);
}

/** Kept current with every tab. None until it has been read. */
export function useProgress(): Progress | null {
  const entries = useShelf(shelves.progress);
  const progress = useMemo(() => entries && new Progress(entries.map(({ bytes }) => bytes).reverse()), [entries]);
  useLayoutEffect(() => () => progress?.free(), [progress]);
  return progress;
}
