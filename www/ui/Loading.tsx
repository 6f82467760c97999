import type { VNode } from "preact";
import { words } from "../platform/language";
import { wasmProgress } from "../platform/wasm";

/** How much of the module has arrived. Once it all has, what is left to wait for has no measure. */
export function LoadingBar(): VNode {
  const label = words.value.shell.loading;
  const share = wasmProgress.value;
  return share < 1 ? <progress key="measured" aria-label={label} value={share} /> : <progress aria-label={label} />;
}

/** In place of a screen that needs the module. */
export function Loading(): VNode {
  return (
    <main class="splash" aria-busy="true">
      <h1>{words.value.shell.title}</h1>
      <p class="pitch">{words.value.shell.pitch}</p>
      <LoadingBar />
    </main>
  );
}
