import { effect, type Signal, signal } from "@preact/signals";
import { localItems, readLocal, writeLocal } from "./localStorage";

/** Each setting's way to take up a stored word. */
const readers = new Map<string, () => void>();

/** A choice that outlives the page. The first option is the default. */
export function setting<const T extends string | boolean>(name: string, options: readonly [T, ...T[]]): Signal<T> {
  return remembered(name, (word) => options.find((option) => String(option) === word) ?? options[0]);
}

function remembered<T>(name: string, parse: (word: string | null) => T): Signal<T> {
  const key = `setting/${name}`;
  const read = (): T => parse(readLocal(key));
  let saved = read();
  const choice = signal<T>(saved);
  effect(() => {
    if (choice.value === saved) return;
    saved = choice.value;
    writeLocal(key, String(saved));
  });
  readers.set(name, () => {
    choice.value = read();
  });
  return choice;
}

/** The same for any line of text. */
export function textSetting(name: string): Signal<string> {
  return remembered(name, (word) => word ?? "");
}

/** The name and the word of each setting that has been chosen. */
export const chosenSettings = (): [string, string][] => localItems("setting");

/** Takes a choice from a backup, unless one has been made here. */
export function adoptSetting(name: string, word: string): void {
  if (readLocal(`setting/${name}`) !== null) return;
  writeLocal(`setting/${name}`, word);
  readers.get(name)?.();
}
