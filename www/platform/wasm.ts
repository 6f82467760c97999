import { signal } from "@preact/signals";
import init, { onPanic, setLogLevel } from "might-and-random";
import { BrowserFault } from "./errors";
import { fail } from "./failure";

/** The share of the module that has arrived, in whole hundredths. */
export const wasmProgress = signal(0);

function counting(): TransformStream<Uint8Array, Uint8Array> {
  let arrived = 0;
  return new TransformStream({
    transform(chunk, next): void {
      arrived += chunk.length;
      wasmProgress.value = Math.floor((100 * arrived) / WASM_BYTES) / 100;
      next.enqueue(chunk);
    },
  });
}

/** The module, compiled as it arrives. Workers start from it as well. */
export const wasmModule: Promise<WebAssembly.Module> = wasmResponse.then(({ ok, status, url, body }) => {
  if (!ok || !body) throw new Error(`${status} ${url}`);
  // Not every host sends this content type, which compiling a stream demands.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(body.pipeThrough(counting()), { headers }));
});

/** Settles once the API can be called. The header and the start screen work before that. */
export const wasmReady: Promise<void> = wasmModule.then(async (module) => {
  await init({ module_or_path: module });
  onPanic((message) => fail("crash", message));
  if (new URLSearchParams(location.search).has("debug")) setLogLevel("debug");
});

wasmReady.catch((error: unknown) => fail("load", error));

/** For work that can report a failure of its own. */
export const needWasm = (): Promise<void> => wasmReady.catch(() => Promise.reject(new BrowserFault("download")));
