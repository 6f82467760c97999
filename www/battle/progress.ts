// The person's record and answers, as this browser has them.
import { signal } from "@preact/signals";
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

const DAY_MS = 86_400_000;
const CLOCK_CHECK_MS = 20_000;

function localDay(): number {
  const now = new Date();
  return Math.max(0, Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS);
}

/** The date where the person is, in days since 1 January 1970. */
export const today = signal(localDay());

function checkDate(): void {
  today.value = localDay();
}

// A timer set for midnight would be late after a sleep, or a change of time zone.
setInterval(checkDate, CLOCK_CHECK_MS);
document.addEventListener("visibilitychange", checkDate);
addEventListener("hashchange", checkDate);

export const dateOf = (day: number): Date => new Date(day * DAY_MS);
