// Routes live in the fragment, which needs nothing of the host and is never sent to it.
import { signal } from "@preact/signals";
import { notice } from "./notice";

const current = (): string[] => location.hash.replace(/^#\/?/, "").split("/");

/** The fragment's parts: `#/battle/x1` is `["battle", "x1"]`. */
export const route = signal(current());

addEventListener("hashchange", () => {
  route.value = current();
  if (notice.peek()?.isError) notice.value = null;
});

export function href(...parts: (string | number)[]): string {
  return `#/${parts.join("/")}`;
}

export function go(...parts: (string | number)[]): void {
  location.hash = href(...parts);
}

/** Goes on without leaving a step for Back. */
export function redirect(...parts: (string | number)[]): void {
  location.replace(href(...parts));
}

/** Changes the address of what is shown, and leaves the page as it is. */
export function relabel(...parts: (string | number)[]): void {
  history.replaceState(null, "", href(...parts));
}
