import { render } from "preact";
import { App } from "./shared/App";
import { watchForFailures } from "./shared/failure";

watchForFailures();
const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(<App />, root);
