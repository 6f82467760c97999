import { effect, type Signal, signal } from "@preact/signals";
import { load, store } from "./storage";

/** A choice that outlives the page. The first option is the default. */
export function setting<const T extends string | boolean>(name: string, options: readonly [T, ...T[]]): Signal<T> {
  const key = `setting/${name}`;
  let saved = options.find((option) => String(option) === load(key)) ?? options[0];
  const choice = signal<T>(saved);
  effect(() => {
    if (choice.value === saved) return;
    saved = choice.value;
    store(key, String(saved));
  });
  return choice;
}
