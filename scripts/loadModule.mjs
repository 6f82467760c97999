import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Loads the wasm module of a built site in Node, as an outside script would. */
export async function loadModule(site) {
  const built = (pattern) =>
    readFileSync(
      join(
        site,
        readdirSync(site).find((name) => pattern.test(name)),
      ),
    );
  const api = await import(`data:text/javascript;base64,${built(/^might.*\.js$/).toString("base64")}`);
  return { api, memory: api.initSync({ module: built(/\.wasm$/) }).memory };
}
