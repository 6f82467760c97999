// What the pages may import besides scripts, and how their scripts are divided into files.
import { resolve } from "node:path";
import { build } from "esbuild";
import { iconPath } from "./shell.mjs";

/** `import path from "game-icon:centaur"` gives that icon's outline and bundles no other. */
export const gameIcons = {
  name: "game-icons",
  setup(bundler) {
    bundler.onResolve({ filter: /^game-icon:/ }, ({ path }) => ({ path: path.split(":")[1], namespace: "icon" }));
    bundler.onLoad({ filter: /./, namespace: "icon" }, ({ path }) => ({ contents: iconPath(path), loader: "text" }));
  },
};

/** `import value from "built:name"` gives one of `values`. */
export const builtValues = (values) => ({
  name: "built-values",
  setup(bundler) {
    bundler.onResolve({ filter: /^built:/ }, ({ path }) => ({ path: path.split(":")[1], namespace: "built" }));
    bundler.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({
      contents: JSON.stringify(values[path]),
      loader: "json",
    }));
  },
});

/** `import text from "./page.css"` gives the whole sheet, so that a page's style needs no request of its own. */
export const sheetsAsText = {
  name: "sheets-as-text",
  setup(bundler) {
    const { minify, target, charset } = bundler.initialOptions;
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ entryPoints: [path], bundle: true, write: false, minify, target, charset });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

/**
 * Keeps all that `entry` needs at first in one file. esbuild makes a file for each set of importers, and those
 * compress worse and queue for connections. So each script that is imported later is made to import the entry too.
 */
export const oneFirstFile = (entry) => ({
  name: "one-first-file",
  setup(bundler) {
    bundler.onResolve({ filter: /./, namespace: "file" }, async ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const found = await bundler.resolve(path, { kind: "import-statement", resolveDir });
      return { errors: found.errors, path: found.path, namespace: "later" };
    });
    bundler.onLoad({ filter: /./, namespace: "later" }, ({ path }) => ({
      contents: `import ${JSON.stringify(resolve(entry))}; export * from ${JSON.stringify(path)};`,
      resolveDir: ".",
    }));
  },
});
