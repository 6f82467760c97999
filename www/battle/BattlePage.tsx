import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { fail } from "../platform/failure";
import { route } from "../platform/route";
import { wasmReady } from "../platform/wasm";
import { Loading } from "../ui/Loading";
import { type Game, Start } from "./Start";

/** None until both its script and the module have arrived. */
const game = signal<Game | null>(null);

function loadGame(): void {
  Promise.all([import("./game"), wasmReady]).then(
    ([loaded]) => {
      game.value = loaded;
    },
    (error: unknown) => fail("load", error),
  );
}

export function BattlePage(): VNode {
  useLayoutEffect(loadGame, []);
  const [screen, argument] = route.value;
  if (!argument && screen !== "puzzles" && screen !== "link") return <Start game={game.value} />;
  return game.value ? <game.value.Screens /> : <Loading />;
}
