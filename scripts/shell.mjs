// What makes the pages an app: its icons, its manifest and its offline cache.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { icons } from "@iconify-json/game-icons";
import { generateSW } from "workbox-build";

export const iconPath = (name) =>
  [...icons.icons[name].body.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]).join("");

/** Writes what lies beside the pages, and returns the lines for the head of index.html. */
export async function writeShell(site) {
  const favicon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-96 -96 704 704"><rect x="-96" y="-96" width="704" height="704" rx="96" fill="#12161f"/><path fill="#e3bd63" d="${iconPath("elven-castle")}"/></svg>`;
  writeFileSync(join(site, "icon.svg"), favicon);

  const manifest = {
    name: "Heroes of Might and Random",
    short_name: "Might & Random",
    start_url: ".",
    display: "standalone",
    background_color: "#12161f",
    theme_color: "#12161f",
    icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
  };
  writeFileSync(join(site, "manifest.json"), JSON.stringify(manifest));

  return [`<link rel="icon" href="icon.svg" />`, `<link rel="manifest" href="manifest.json" />`];
}

/** Comes last, since it lists every file of the site. */
export async function writeOfflineCache(site, glue) {
  await generateSW({
    swDest: join(site, "sw.js"),
    globDirectory: site,
    globPatterns: ["*"],
    // The pages have their own copy of the glue; this one is for outside scripts.
    globIgnores: [glue],
    dontCacheBustURLsMatching: /-\w{8,}\.\w+$/,
    ignoreURLParametersMatching: [/./],
    maximumFileSizeToCacheInBytes: 64 << 20,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    sourcemap: false,
  });
}
