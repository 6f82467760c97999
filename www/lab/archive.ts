import { strToU8, zipSync } from "fflate";

/** A path from a link may be anything, and must not lead out of the folder that the archive is unpacked in. */
const within = (path: string): string =>
  path
    .split(/[/\\:]/)
    .filter((part) => !/^\.*$/.test(part))
    .join("/") || "tree.xml";

/** Text files, each under its path, as a zip archive. */
export const zipped = (files: [path: string, text: string][]): Uint8Array =>
  zipSync(Object.fromEntries(files.map(([path, text]) => [within(path), strToU8(text)])));
