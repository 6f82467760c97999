// The wasm module in dist/, loaded in Node as an outside script would load it.
import { readdirSync, readFileSync } from "node:fs";

const built = (pattern) => readFileSync(`dist/${readdirSync("dist").find((name) => pattern.test(name))}`);

export const api = await import(`data:text/javascript;base64,${built(/^might.*\.js$/).toString("base64")}`);
export const { memory } = api.initSync({ module: built(/\.wasm$/) });
