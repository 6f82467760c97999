// Routes live in the fragment, which needs nothing of the host and is never sent to it.
import { signal } from "@preact/signals";
import { notice } from "./notice";

const current = (): string[] => location.hash.replace(/^#\/?/, "").split("/");

/** The fragment's parts: `#/battle/x1` is `["battle", "x1"]`. */
export const route = signal(current());

export const PAGE_NAMES = ["battle", "lab", "list"] as const;
export type PageName = (typeof PAGE_NAMES)[number];

const pageOf = ([first]: string[]): PageName => PAGE_NAMES.find((name) => name === first) ?? "battle";
export const pageName = (): PageName => pageOf(route.value);

/** The fragment of what is on show. After a link is followed, the address is ahead of it until `hashchange`. */
let shownAt = location.hash;

function arrive(): void {
  shownAt = location.hash;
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

/** For the end of work that takes time: someone who has left for another page meanwhile is not pulled back. */
export function goWithinPage(...parts: string[]): void {
  if (pageOf(current()) === pageOf(parts)) go(...parts);
}

/** Goes on without leaving a step for Back. */
export function redirect(...parts: (string | number)[]): void {
  relabel(...parts);
  arrive();
}

/** Changes the address of what is shown, and leaves the page as it is. */
export function relabel(...parts: (string | number)[]): void {
  if (location.hash !== shownAt) return;
  history.replaceState(null, "", href(...parts));
  shownAt = location.hash;
}

/** Follows a stored thing to its new id, if the address names it. */
export function renameInAddress(id: string, next: string): void {
  if (current().includes(id)) relabel(...current().map((part) => (part === id ? next : part)));
}
