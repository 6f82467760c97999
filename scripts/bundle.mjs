// Trunk's post-build hook: bundles the pages around the wasm module that Trunk has just built.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { build } from "esbuild";
import { fontSubsets } from "./fontSubsets.mjs";
import { loadModule } from "./loadModule.mjs";
import { builtValues, gameIcons, oneFirstFile, sheetsAsText } from "./plugins.mjs";
import { writeOfflineCache, writeShell } from "./shell.mjs";

const MAIN = "www/app/main.tsx";
const STYLE = "www/app/style.css";
const WORKER = "www/platform/worker.ts";

const site = resolve(process.env.TRUNK_STAGING_DIR);
const page = join(site, "index.html");
// A cache would hide each rebuild from someone who is running `trunk serve`.
const isServed = readFileSync(page, "utf8").includes(".well-known/trunk");
const staged = (pattern) => readdirSync(site).find((name) => pattern.test(name));
const wasm = staged(/_bg\.wasm$/);
const glue = staged(/^might.and.random.*\.js$/);

const minify = process.env.TRUNK_PROFILE === "release";
const common = { bundle: true, target: "es2022", charset: "utf8", minify };

/**
 * Bundles one entry under hashed names, so that a new release never meets a cached old file. Returns the files of the
 * entry, and of each script that it imports later: its own first, and then those that it needs.
 */
async function bundle(entry, options = {}) {
  const { metafile } = await build({
    ...common,
    entryPoints: [entry],
    outdir: site,
    entryNames: "[name]-[hash]",
    splitting: true,
    format: "esm",
    metafile: true,
    alias: { "might-and-random": join(site, glue) },
    loader: { ".woff2": "file", ".svg": "file", ".bin": "file" },
    ...options,
  });
  const entries = Object.entries(metafile.outputs).filter(([, { entryPoint }]) => entryPoint);
  return new Map(
    entries.map(([file, { entryPoint, imports }]) => {
      const needed = imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path);
      return [entryPoint, [file, ...needed].map((path) => basename(path))];
    }),
  );
}

/** By tag, the files of each language that is downloaded apart. */
function languageFiles(scripts) {
  const tagged = [...scripts].map(([entry, files]) => [entry.match(/locales.([\w-]+).index\.ts$/)?.[1], files]);
  return Object.fromEntries(tagged.filter(([tag]) => tag));
}

/** A script for the page's head. */
async function inline(entry, define) {
  const { outputFiles } = await build({ ...common, entryPoints: [entry], write: false, define });
  return outputFiles[0].text;
}

/** The start screen shows these before the module has arrived. */
async function castleUnits() {
  const { api } = await loadModule(site);
  return Object.fromEntries(["rampart", "necropolis"].map((castle) => [castle, api.castleUnits(castle)]));
}

function keepTypes() {
  const types = staged(/^might.and.random[^_]*\.d\.ts$/);
  mkdirSync("target/types", { recursive: true });
  writeFileSync("target/types/might-and-random.d.ts", readFileSync(join(site, types)));
  for (const name of readdirSync(site).filter((name) => name.endsWith(".d.ts"))) rmSync(join(site, name));
}

keepTypes();
const [worker] = (await bundle(WORKER)).get(WORKER);
const scripts = await bundle(MAIN, {
  define: {
    WASM_BYTES: String(statSync(join(site, wasm)).size),
    WORKER_FILE: JSON.stringify(worker),
    WORKS_OFFLINE: String(!isServed),
  },
  plugins: [gameIcons, builtValues({ "castle-units": await castleUnits() }), sheetsAsText, oneFirstFile(MAIN)],
});
const boot = await inline("www/app/boot.ts", { LANGUAGE_FILES: JSON.stringify(languageFiles(scripts)) });
const [main, ...imports] = scripts.get(MAIN);
const [stylesheet] = (await bundle(STYLE, { plugins: [fontSubsets] })).get(STYLE);

// The module is most of the download, so it does not wait for the bundle. It does give way to it.
const download = `var wasmResponse = fetch("${wasm}", { priority: "low" });`;

const head = [
  `<script>${download}${boot}</script>`,
  ...imports.map((name) => `<link rel="modulepreload" href="${name}" />`),
  `<script type="module" src="${main}" onerror="document.getElementById('no-script-loaded').hidden = false"></script>`,
  ...(await writeShell(site)),
  // Inline, so that the first paint waits for no second request.
  `<style>${readFileSync(join(site, stylesheet), "utf8")}</style>`,
];
rmSync(join(site, stylesheet));
writeFileSync(
  page,
  readFileSync(page, "utf8").replace("<!-- bundle -->", () => head.join("\n")),
);

if (!isServed) await writeOfflineCache(site, glue);
