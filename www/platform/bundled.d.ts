// What scripts/bundle.mjs supplies.

/** The download of the wasm module, which the page starts before any bundle has arrived. */
declare const wasmResponse: Promise<Response>;

/** Its size, which a compressed response does not tell. */
declare const WASM_BYTES: number;

/** The scripts of each language that is downloaded apart. Only boot.ts has this. */
declare const LANGUAGE_FILES: Record<string, string[]>;

/** The worker's file name, beside the page. */
declare const WORKER_FILE: string;

/** Whether this build has a service worker. */
declare const WORKS_OFFLINE: boolean;

declare module "game-icon:*" {
  /** An SVG path in a square of 512. */
  const path: string;
  export default path;
}

declare module "built:castle-units" {
  import type { Castle, UnitStats } from "might-and-random";

  /** What `castleUnits` gave when the site was built. */
  const units: Record<Castle, UnitStats[]>;
  export default units;
}

declare module "*.css" {
  /** The sheet's text, with all that it imports. */
  const text: string;
  export default text;
}

declare module "*.bin" {
  /** The address of the file's copy, beside the page. */
  const address: string;
  export default address;
}
