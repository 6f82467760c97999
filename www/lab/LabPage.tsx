import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { words } from "../platform/language";
import { route } from "../platform/route";
import { prefersStillness } from "../ui/canvas";
import { useHotkeys } from "../ui/hotkeys";
import { Diagnostics } from "./Diagnostics";
import { Inspector } from "./Inspector";
import { acceptDropsAndPastes } from "./intake";
import { SidePanel } from "./SidePanel";
import { Session, SessionContext } from "./session";
import { Toolbar } from "./Toolbar";
import { Transport } from "./Transport";
import { TreeView } from "./TreeView";

/** Made on first use, once the module is ready. It lasts as long as the tab, so leaving the page loses nothing. */
let session: Session | undefined;

export function LabPage(): VNode {
  session ??= new Session();
  const { bench, camera, drafts, playback } = session;
  useHotkeys({ KeyF: () => camera.fit() });
  useEffect(() => session && acceptDropsAndPastes(session), []);
  const isOpen = useSignal(false);
  useLayoutEffect(() => {
    const address = route.value;
    drafts.follow(address).then(() => {
      if (route.peek() !== address) return;
      isOpen.value = true;
      const { tick, scene } = bench.view.peek();
      if (scene.kind === "npc" && tick === 0 && !prefersStillness()) playback.play();
    });
    return () => playback.stop();
  }, [route.value]);

  if (!isOpen.value) return <main />;
  return (
    <SessionContext.Provider value={session}>
      <main class={session.isFolded.value ? "lab folded" : "lab"}>
        <h1 class="visually-hidden">{words.value.lab.title}</h1>
        <Toolbar key={bench.opened.value} />
        <Diagnostics key={`findings ${bench.opened.value}`} />
        <TreeView />
        <Inspector />
        <SidePanel key={`side ${bench.opened.value}`} />
        <Transport />
      </main>
    </SessionContext.Provider>
  );
}
