// What makes the pages an app: its icons, its manifest, its manual and its offline cache.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { icons as gameIcons } from "@iconify-json/game-icons";
import { generateSW } from "workbox-build";
import { writeIcons } from "./icons.mjs";
import { writeManual } from "./manual.mjs";
import { escaped, words } from "./words.mjs";

export const iconPath = (name) =>
  [...gameIcons.icons[name].body.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]).join("");

/** Writes what lies beside the pages, and returns the lines for the head of index.html. */
export async function writeShell(site) {
  await writeManual(site);
  const { icons, links } = await writeIcons(site, iconPath("elven-castle"));

  const manifest = {
    name: words.title,
    short_name: "Might & Random",
    description: words.pitch,
    start_url: ".",
    display: "standalone",
    background_color: "#12161f",
    theme_color: "#12161f",
    icons,
  };
  writeFileSync(join(site, "manifest.json"), JSON.stringify(manifest));

  // What a messenger shows for a link. It never sees the fragment, so every link gets the same.
  const card = Object.entries({ type: "website", title: words.title, description: words.pitch }).map(
    ([name, text]) => `<meta property="og:${name}" content="${escaped(text)}" />`,
  );
  return [...card, ...links, `<link rel="manifest" href="manifest.json" />`];
}

/** Comes last, since it lists every file of the site. */
export async function writeOfflineCache(site, glue) {
  await generateSW({
    swDest: join(site, "sw.js"),
    globDirectory: site,
    globPatterns: ["**"],
    // The pages have their own copy of the glue; this one is for outside scripts.
    globIgnores: [glue],
    // The hashes of esbuild and of Trunk. A name that only looked hashed would never be updated.
    dontCacheBustURLsMatching: /-([A-Z\d]{8}|[a-f\d]{8,}_bg)\.\w+$/,
    ignoreURLParametersMatching: [/./],
    maximumFileSizeToCacheInBytes: 64 << 20,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    sourcemap: false,
  });
}
