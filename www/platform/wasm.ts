import init, { onPanic, setLogLevel } from "might-and-random";
import { fail } from "./failure";

/** The compiled module, which workers start from as well. */
export const wasmModule: Promise<WebAssembly.Module> = wasmResponse.then(async (response) => {
  if (!response.ok) throw new Error(`${response.status} ${response.url}`);
  // Not compileStreaming, which depends on the host's content type.
  return WebAssembly.compile(await response.arrayBuffer());
});

/** Settles once the API can be called. */
export const wasmReady: Promise<void> = wasmModule.then(async (module) => {
  await init({ module_or_path: module });
  onPanic((message) => fail("crash", message));
  if (new URLSearchParams(location.search).has("debug")) setLogLevel("debug");
});
