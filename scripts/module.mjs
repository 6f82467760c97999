// The wasm module in dist/, for tests and benchmarks.
import { loadModule } from "./loadModule.mjs";

export const { api, memory } = await loadModule("dist");
