// A browser compiles a wasm function when it is first called, and loads its number formats when they are first used.
// Both would slow the press that opens a battle, so they are done while no one waits.
import { Battle } from "might-and-random";
import { pack } from "../platform/battles";
import { decimal } from "../platform/language";
import { wasmReady } from "../platform/wasm";

function rehearse(): void {
  const battle = Battle.load(pack(new Battle({ even: true, players: ["human", "human"] })).bytes);
  battle.view(0);
  battle.free();
}

export function warmUp(): void {
  decimal(0, 0);
  wasmReady.then(
    () => setTimeout(rehearse),
    // The module reports its own failure.
    () => {},
  );
}
