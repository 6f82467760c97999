// localStorage, which may be full or blocked. Merely naming it then throws.
const PREFIX = "might-and-random/";

function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const readLocal = (key: string): string | null => attempt((storage) => storage.getItem(PREFIX + key)) ?? null;

export const writeLocal = (key: string, value: string): void =>
  attempt((storage) => storage.setItem(PREFIX + key, value));

/** Removes an item, unless another tab has changed it from `value`. */
export function removeLocal(key: string, value: string): void {
  if (readLocal(key) === value) attempt((storage) => storage.removeItem(PREFIX + key));
}

/** The name and the value of each item under `folder/`. */
export function localItems(folder: string): [string, string][] {
  const start = `${PREFIX}${folder}/`;
  const items = attempt((storage) => Object.entries<string>(storage)) ?? [];
  return items.filter(([key]) => key.startsWith(start)).map(([key, value]) => [key.slice(start.length), value]);
}
