// What scripts/bundle.mjs supplies.

/** The download of the wasm module, which the page starts before any bundle has arrived. */
declare const wasmResponse: Promise<Response>;

/** The worker's file name, beside the page. */
declare const WORKER_FILE: string;

/** Whether this build has a service worker. */
declare const WORKS_OFFLINE: boolean;

declare module "game-icon:*" {
  /** An SVG path in a square of 512. */
  const path: string;
  export default path;
}

declare module "*.bin" {
  /** The address of the file's copy, beside the page. */
  const address: string;
  export default address;
}
