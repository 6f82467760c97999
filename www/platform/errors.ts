import type { Refusal } from "../locales/errorText";
import { words } from "./language";

/** A refusal that does not come from Rust. */
export class BrowserFault {
  constructor(readonly kind: keyof typeof words.value.shell.browser) {}
}

/** An error as a sentence in the page's language. */
export function explain(error: unknown): string {
  const { shell, errors } = words.value;
  if (error instanceof BrowserFault) return shell.browser[error.kind];
  // The browser's own messages are for programmers, and in English.
  if (error instanceof DOMException)
    return shell.browser[error.name === "QuotaExceededError" ? "storageFull" : "other"];
  const sentence = errors(error as Refusal);
  // A file's name keeps its case.
  return (error as Refusal).file ? sentence : sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
