// Trunk's post-build hook: bundles the pages around the wasm module that Trunk has just built.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { icons } from "@iconify-json/game-icons";
import { build } from "esbuild";

const site = resolve(process.env.TRUNK_STAGING_DIR);
const staged = (pattern) => readdirSync(site).find((name) => pattern.test(name));
const wasm = staged(/_bg\.wasm$/);
const glue = staged(/^might.and.random.*\.js$/);

const iconPath = (name) => [...icons.icons[name].body.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]).join("");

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
    loader: { ".woff2": "file", ".svg": "file" },
    define: { WASM_FILE: JSON.stringify(wasm), ...define },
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
const worker = await bundle("www/worker.ts");
const main = await bundle("www/main.tsx", { WORKER_FILE: JSON.stringify(worker.script) });
const { script: stylesheet } = await bundle("www/style.css");

const favicon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-96 -96 704 704"><rect x="-96" y="-96" width="704" height="704" rx="96" fill="#12161f"/><path fill="#e3bd63" d="${iconPath("elven-castle")}"/></svg>`;
writeFileSync(join(site, "icon.svg"), favicon);

const head = [
  `<link rel="icon" href="icon.svg" />`,
  // Inline, so that the first paint waits for no second request.
  `<style>${readFileSync(join(site, stylesheet), "utf8")}</style>`,
  `<link rel="preload" href="${wasm}" as="fetch" crossorigin />`,
  ...main.imports.map((name) => `<link rel="modulepreload" href="${name}" />`),
  `<script type="module" src="${main.script}" onerror="document.getElementById('no-script-loaded').hidden = false"></script>`,
];
rmSync(join(site, stylesheet));
const page = join(site, "index.html");
writeFileSync(
  page,
  readFileSync(page, "utf8").replace("<!-- bundle -->", () => head.join("\n")),
);
