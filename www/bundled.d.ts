// What scripts/bundle.mjs supplies.

/** The wasm module's file name, beside the page. */
declare const WASM_FILE: string;

declare module "game-icon:*" {
  /** An SVG path in a square of 512. */
  const path: string;
  export default path;
}
