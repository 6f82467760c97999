// Routes live in the fragment, which needs nothing of the host and is never sent to it.
import { signal } from "@preact/signals";
import { notice } from "./notice";

const current = (): string[] => location.hash.replace(/^#\/?/, "").split("/");

/** The fragment's parts: `#/battle/x1` is `["battle", "x1"]`. */
export const route = signal(current());

function arrive(): void {
  route.value = current();
  if (notice.peek()?.isError) notice.value = null;
}

addEventListener("hashchange", arrive);

export function href(...parts: (string | number)[]): string {
  return `#/${parts.join("/")}`;
}

export function go(...parts: (string | number)[]): void {
  // At once, so that the page being left is not rendered again first.
  history.pushState(null, "", href(...parts));
  arrive();
}

/** Goes on without leaving a step for Back. */
export function redirect(...parts: (string | number)[]): void {
  relabel(...parts);
  arrive();
}

/** Changes the address of what is shown, and leaves the page as it is. */
export function relabel(...parts: (string | number)[]): void {
  history.replaceState(null, "", href(...parts));
}

/** Follows a stored thing to its new id, if the address names it. */
export function renameInAddress(id: string, next: string): void {
  if (current().includes(id)) relabel(...current().map((part) => (part === id ? next : part)));
}
