// localStorage, which may be full or blocked. What it refuses is kept in memory until the tab closes.
import { signal } from "@preact/signals";

const PREFIX = "might-and-random/";
const unsaved = new Map<string, string>();

/** True while something could not be stored. */
export const notSaving = signal(false);

/** Merely naming `localStorage` throws where it is blocked. */
function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function load(key: string): string | null {
  return unsaved.get(key) ?? attempt((storage) => storage.getItem(PREFIX + key)) ?? null;
}

export function store(key: string, value: string): void {
  const stored = attempt((storage) => {
    storage.setItem(PREFIX + key, value);
    return true;
  });
  if (stored) unsaved.delete(key);
  else unsaved.set(key, value);
  notSaving.value = unsaved.size > 0;
}

export function discard(key: string): void {
  unsaved.delete(key);
  attempt((storage) => storage.removeItem(PREFIX + key));
}

/** The names stored under `folder/`. */
export function namesIn(folder: string): string[] {
  const stored = attempt((storage) => Object.keys(storage)) ?? [];
  const keys = new Set([...stored, ...[...unsaved.keys()].map((key) => PREFIX + key)]);
  const start = `${PREFIX}${folder}/`;
  return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}
