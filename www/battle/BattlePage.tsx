import { computed, signal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { prepareWorker } from "../platform/background";
import { fail } from "../platform/failure";
import { route } from "../platform/route";
import { wasmProgress, wasmReady } from "../platform/wasm";
import { Loading } from "../ui/Loading";
import { type Game, Start } from "./Start";

/** None until both its script and the module have arrived. */
const game = signal<Game | null>(null);

/** A request that is sent now is answered as the module ends, so it neither delays that nor waits behind it. */
const isNearlyLoaded = computed(() => wasmProgress.value >= 0.95);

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
  // The computer may have the first move.
  useSignalEffect(() => {
    if (isNearlyLoaded.value) prepareWorker();
  });
  const [screen, argument] = route.value;
  if (!argument && screen !== "puzzles" && screen !== "link") return <Start game={game.value} />;
  return game.value ? <game.value.Screens /> : <Loading />;
}
