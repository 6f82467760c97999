import { render } from "preact";
import { watchForFailures } from "../platform/failure";
import { workOffline } from "../platform/offline";
import { followLanguage } from "../platform/translation";
import { wasmReady } from "../platform/wasm";
import { trackPointedControl } from "../ui/hotkeys";
import { ignoreRepeatedPresses } from "../ui/presses";
import { App } from "./App";

watchForFailures();
ignoreRepeatedPresses();
trackPointedControl();
// After the page has what it needs, so that caching the rest does not compete with that.
if (WORKS_OFFLINE) wasmReady.then(workOffline, workOffline);
followLanguage().then(() => {
  const root = document.getElementById("app") as HTMLElement;
  root.replaceChildren();
  render(<App />, root);
});
