// Trunk's post-build hook: bundles the pages around the wasm module that Trunk has just built.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { build } from "esbuild";
import { iconPath, writeOfflineCache, writeShell } from "./shell.mjs";

const site = resolve(process.env.TRUNK_STAGING_DIR);
const page = join(site, "index.html");
// A cache would hide each rebuild from someone who is running `trunk serve`.
const isServed = readFileSync(page, "utf8").includes(".well-known/trunk");
const staged = (pattern) => readdirSync(site).find((name) => pattern.test(name));
const wasm = staged(/_bg\.wasm$/);
const glue = staged(/^might.and.random.*\.js$/);

/** `import path from "game-icon:centaur"` gives that icon's outline and bundles no other. */
const gameIcons = {
  name: "game-icons",
  setup(bundler) {
    bundler.onResolve({ filter: /^game-icon:/ }, ({ path }) => ({ path: path.split(":")[1], namespace: "icon" }));
    bundler.onLoad({ filter: /./, namespace: "icon" }, ({ path }) => ({ contents: iconPath(path), loader: "text" }));
  },
};

/** Bundles one entry under hashed names, so that a new release never meets a cached old file. */
async function bundle(entry, define = {}) {
  const { metafile } = await build({
    entryPoints: [entry],
    outdir: site,
    entryNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    minify: process.env.TRUNK_PROFILE === "release",
    metafile: true,
    alias: { "might-and-random": join(site, glue) },
    loader: { ".woff2": "file", ".svg": "file", ".bin": "file" },
    define,
    plugins: [gameIcons],
  });
  const [script, output] = Object.entries(metafile.outputs).find(([, { entryPoint }]) => entryPoint === entry);
  const imports = output.imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => basename(path));
  return { script: basename(script), imports };
}

function keepTypes() {
  const types = staged(/^might.and.random[^_]*\.d\.ts$/);
  mkdirSync("target/types", { recursive: true });
  writeFileSync("target/types/might-and-random.d.ts", readFileSync(join(site, types)));
  for (const name of readdirSync(site).filter((name) => name.endsWith(".d.ts"))) rmSync(join(site, name));
}

keepTypes();
const worker = await bundle("www/platform/worker.ts");
const main = await bundle("www/app/main.tsx", {
  WORKER_FILE: JSON.stringify(worker.script),
  WORKS_OFFLINE: String(!isServed),
});
const { script: stylesheet } = await bundle("www/app/style.css");

// The module is most of the download, so it does not wait for the bundle.
const download = `var wasmResponse = fetch("${wasm}");`;

const head = [
  ...(await writeShell(site)),
  // Inline, so that the first paint waits for no second request.
  `<style>${readFileSync(join(site, stylesheet), "utf8")}</style>`,
  `<script>${download}</script>`,
  ...main.imports.map((name) => `<link rel="modulepreload" href="${name}" />`),
  `<script type="module" src="${main.script}" onerror="document.getElementById('no-script-loaded').hidden = false"></script>`,
];
rmSync(join(site, stylesheet));
writeFileSync(
  page,
  readFileSync(page, "utf8").replace("<!-- bundle -->", () => head.join("\n")),
);

if (!isServed) await writeOfflineCache(site, glue);
