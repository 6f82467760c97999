import { readFileSync } from "node:fs";
import subsetFont from "subset-font";

/** `url("font.woff2?20-7E,A0")` gives only those letters of a font, with no hinting, inside the sheet. */
export const fontSubsets = {
  name: "font-subsets",
  setup(bundler) {
    bundler.onLoad({ filter: /\.woff2$/ }, async ({ path, suffix }) => {
      if (!suffix) return undefined;
      const letters = suffix
        .slice(1)
        .split(",")
        .flatMap((range) => {
          const [first, last = first] = range.split("-").map((hex) => Number.parseInt(hex, 16));
          return Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index));
        });
      const contents = await subsetFont(readFileSync(path), letters.join(""), { noHinting: true });
      return { contents, loader: "dataurl" };
    });
  },
};
