import { signal } from "@preact/signals";

export interface Failure {
  kind: "load" | "crash";
  detail: string;
}

/** Set once no page can go on. */
export const failure = signal<Failure | null>(null);

/** Keeps the first failure: the later ones are its consequences. */
export function fail(kind: Failure["kind"], cause: unknown): void {
  failure.value ??= { kind, detail: cause instanceof Error ? cause.message : String(cause) };
}

/** A trap that is no panic, such as running out of memory, also leaves the module unusable. */
export function watchForFailures(): void {
  const check = (error: unknown): void => {
    if (error instanceof WebAssembly.RuntimeError) fail("crash", error);
  };
  addEventListener("error", (event) => check(event.error));
  addEventListener("unhandledrejection", (event) => check(event.reason));
}
