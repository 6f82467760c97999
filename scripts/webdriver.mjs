// Prints the browser settings for wasm-bindgen-test.
import { args, executablePath } from "./browser.mjs";

console.log(JSON.stringify({ "goog:chromeOptions": { binary: executablePath, args } }));
