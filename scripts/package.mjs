// Packs the engine's glue and its module as one script, which any bundler can take with no plug-in.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { deflateRawSync } from "node:zlib";
import { build } from "esbuild";

const CRATE = "crates/rewind-bt-js";
const CLASSES = "Agent, Recording, Tree";
const folder = resolve(process.argv[2]);
const [glue, contents] = [join(folder, "glue"), join(folder, "package")];
const wasm = join(glue, "rewind_bt_js_bg.wasm");

const features = ["--enable-simd", "--enable-bulk-memory", "--enable-nontrapping-float-to-int"];
try {
  execFileSync("wasm-opt", ["-Oz", ...features, "--reorder-functions-by-name", "--strip-debug", "-o", wasm, wasm]);
} catch (error) {
  if (error.code !== "ENOENT") throw error;
  console.warn("wasm-opt is not on the PATH, so the package is larger than it need be");
}

// Deflated first, since base64 of the bare module would compress a third worse.
const packed = deflateRawSync(readFileSync(wasm), { level: 9 }).toString("base64");
const entry = `
  import { inflateSync } from "fflate";
  import { initSync } from "./rewind_bt_js.js";
  initSync({ module: inflateSync(Uint8Array.from(atob("${packed}"), (letter) => letter.charCodeAt(0))) });
  export { ${CLASSES} } from "./rewind_bt_js.js";`;
mkdirSync(contents);
await build({
  stdin: { contents: entry, resolveDir: glue },
  nodePaths: [resolve("node_modules")],
  outfile: join(contents, "index.cjs"),
  bundle: true,
  format: "cjs",
  target: "es2022",
  minify: true,
  keepNames: true,
  // Node prints the whole line on which an uncaught error was made.
  lineLimit: 120,
  // Only the glue's own loader has it, which is left out.
  logOverride: { "empty-import-meta": "silent" },
});
writeFileSync(join(contents, "index.js"), `import engine from "./index.cjs";\nexport const { ${CLASSES} } = engine;\n`);

const types = readFileSync(join(glue, "rewind_bt_js.d.ts"), "utf8");
// What follows declares that loader.
const classes = types.slice(0, types.indexOf("export type InitInput"));
writeFileSync(join(contents, "index.d.ts"), `/// <reference lib="esnext.disposable" />\n${classes}`);
for (const name of ["README.md", "LICENSE"]) copyFileSync(join(CRATE, name), join(contents, name));

const { packages } = JSON.parse(execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"]));
const { name, version, description, license } = packages.find((crate) => crate.name === "rewind-bt");
const exports = { types: "./index.d.ts", import: "./index.js", require: "./index.cjs" };
const manifest = {
  name,
  version,
  description,
  license,
  type: "module",
  types: exports.types,
  exports,
  engines: { node: ">=20" },
};
writeFileSync(join(contents, "package.json"), JSON.stringify(manifest, null, 2));

const archive = execFileSync("npm", ["pack", "--silent", contents], { cwd: folder, encoding: "utf8" }).trim();
console.log(`${join(process.argv[2], archive)}: ${Math.round(statSync(join(folder, archive)).size / 1000)} KB`);
