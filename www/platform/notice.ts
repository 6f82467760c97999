import { signal } from "@preact/signals";
import { explain } from "./errors";

/** A function, so that it follows the language. */
export type Words = () => string;

export interface Notice {
  text: Words;
  isError: boolean;
}

/** The message over the page. An error stays until it is dismissed or another comes. */
export const notice = signal<Notice | null>(null);

const SHOWN_MS = 5000;

export function tell(text: Words): void {
  const told = { text, isError: false };
  notice.value = told;
  setTimeout(() => {
    if (notice.value === told) notice.value = null;
  }, SHOWN_MS);
}

export function warn(text: Words): void {
  notice.value = { text, isError: true };
}

/** `outcome` says what has happened to the person's thing. The cause comes second. */
export function complain(outcome: Words, error: unknown): void {
  if (error instanceof WebAssembly.RuntimeError) throw error;
  warn(() => `${outcome()} ${explain(error)}.`);
}

/** Runs something that may refuse the person's input, and shows the refusal. */
export function attempt<T>(outcome: Words, action: () => T): T | undefined {
  const earlier = notice.peek();
  try {
    const result = action();
    dismiss(earlier);
    return result;
  } catch (error) {
    complain(outcome, error);
    return undefined;
  }
}

export async function attemptAsync(outcome: Words, action: () => Promise<void>): Promise<void> {
  const earlier = notice.peek();
  await action().then(
    () => dismiss(earlier),
    (error: unknown) => complain(outcome, error),
  );
}

/** Takes an error away, unless a later message has taken its place. */
export function dismiss(earlier: Notice | null = notice.peek()): void {
  if (earlier?.isError && notice.peek() === earlier) notice.value = null;
}
