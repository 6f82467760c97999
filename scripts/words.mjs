// The pages' own English words, for what is written when the site is built.
import { readFileSync } from "node:fs";
import { transform } from "esbuild";

const { code } = await transform(readFileSync("www/locales/en/shell.ts"), { loader: "ts" });

export const { shell: words } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

/** Makes text safe inside an element or a quoted attribute. */
export const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
