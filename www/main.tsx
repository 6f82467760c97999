import { render } from "preact";
import { App } from "./shared/App";
import { watchForFailures } from "./shared/failure";
import { workOffline } from "./shared/offline";
import { ignoreRepeatedPresses } from "./shared/presses";
import { wasmReady } from "./shared/wasm";

watchForFailures();
ignoreRepeatedPresses();
// After the page has what it needs, so that caching the rest does not compete with that.
if (WORKS_OFFLINE) wasmReady.then(workOffline, workOffline);
const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(<App />, root);
