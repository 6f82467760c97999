// Renders the README and the docs into the site, with every file of the repository that they link to.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { build } from "esbuild";
import { Marked, Renderer } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";
import { fontSubsets } from "./fontSubsets.mjs";
import { escaped, words } from "./words.mjs";

const { basename, dirname, join } = posix;
const isImage = (file) => /\.(jpe?g|png|svg|webp|gif)$/.test(file);
const isMarkdown = (file) => file.endsWith(".md");
const filesIn = (folder) => readdirSync(folder).map((name) => join(folder, name));

/** The manual is one flat folder: `docs/nodes.md` is `nodes.html`, and `src/npc/npc.xml` is `src-npc-npc.xml.html`. */
function nameOf(file) {
  if (file === "README.md") return "index.html";
  // A host may hide a file whose name starts with a dot.
  const name = file.replace(/^docs\/|^\.|(\/README)?\.md$/g, "").replaceAll("/", "-");
  return isImage(file) ? name : `${name}.html`;
}

/** A file that is not Markdown is shown as a listing, and a folder as links to its files. */
function markdownOf(file, isFolder) {
  if (isFolder) {
    const links = readdirSync(file).map((name) => `- [\`${name}\`](${join(basename(file), name)})`);
    return `# \`${file}\`\n\n${links.join("\n")}`;
  }
  const text = readFileSync(file, "utf8");
  return isMarkdown(file) ? text : `# \`${file}\`\n\n~~~~~~~~\n${text}\n~~~~~~~~`;
}

/** Returns the file's title and HTML, and adds what it links to to `wanted`. */
function render(file, wanted) {
  let title;
  let tables = 0;
  const marked = new Marked(gfmHeadingId(), {
    walkTokens(token) {
      if (token.type === "heading") title ??= token.text.replaceAll("`", "");
      // As rustdoc does, hide the lines that only make an example compile.
      if (token.type === "code" && token.lang === "rust") token.text = token.text.replace(/^#( .*)?(\n|$)/gm, "");
      if (!["link", "image"].includes(token.type) || /^(#|\w+:)/.test(token.href)) return;
      const [path, anchor] = token.href.split("#");
      const target = join(dirname(file), path).replace(/\/$/, "");
      if (target.startsWith("..") || !statSync(target, { throwIfNoEntry: false })) {
        throw new Error(`${file} links to ${token.href}, which is not in the repository`);
      }
      wanted.add(target);
      token.href = nameOf(target) + (anchor ? `#${anchor}` : "");
    },
    // What may scroll sideways needs the focus, for a keyboard to scroll it.
    renderer: {
      code: ({ text }) => `<pre tabindex="0"><code>${escaped(text.trimEnd())}</code></pre>`,
      table(token) {
        const table = Renderer.prototype.table.call(this, token).replaceAll(/<th[^>]*><\/th>/g, "<td></td>");
        return `<section class="table" tabindex="0" aria-label="Table ${++tables}">${table}</section>`;
      },
    },
  });
  const html = marked.parse(markdownOf(file, statSync(file).isDirectory()));
  return { title: title ?? file, html };
}

function page({ title, html }, contents, stylesheet) {
  const pages = Object.entries(words.pages).map(([route, name]) => `<a href="../#/${route}">${name}</a>`);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta name="color-scheme" content="dark" />
<title>${escaped(title === words.title ? words.manual : title)} · ${words.title}</title>
<link rel="icon" href="../icon.svg" />
<link rel="stylesheet" href="../${stylesheet}" />
<header class="site-header">
<a class="site-title" href="../">${words.title}</a>
<nav aria-label="${words.navigation}">${pages.join("")}<a href="index.html" aria-current="true">${words.manual}</a></nav>
</header>
<div class="manual">
<main class="parchment">${html}</main>
<nav aria-label="${words.manual}">${contents.join("")}</nav>
</div>
</html>`;
}

/** It lies beside the pages' files, so that both use one copy of each font. */
async function writeStylesheet(site) {
  const { metafile } = await build({
    entryPoints: ["www/manual/manual.css"],
    outdir: site,
    entryNames: "[name]-[hash]",
    bundle: true,
    minify: true,
    metafile: true,
    loader: { ".woff2": "file" },
    plugins: [fontSubsets],
  });
  return basename(Object.keys(metafile.outputs).find((name) => name.endsWith(".css")));
}

export async function writeManual(site) {
  const folder = join(site, "manual");
  mkdirSync(folder, { recursive: true });
  const stylesheet = await writeStylesheet(site);

  // The README's links set the order of the contents; a page that it leaves out comes last.
  const wanted = new Set(["README.md"]);
  render("README.md", wanted);
  for (const file of filesIn("docs").filter(isMarkdown)) wanted.add(file);
  const pages = new Map();
  for (const file of wanted) {
    if (isImage(file)) copyFileSync(file, join(folder, nameOf(file)));
    else pages.set(file, render(file, wanted));
  }

  const chapters = [...pages].filter(([file]) => isMarkdown(file));
  for (const [shown, content] of pages) {
    const contents = chapters.map(
      ([file, { title }]) =>
        `<a href="${nameOf(file)}"${file === shown ? ' aria-current="page"' : ""}>${escaped(title)}</a>`,
    );
    writeFileSync(join(folder, nameOf(shown)), page(content, contents, stylesheet));
  }
}
