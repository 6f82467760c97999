import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { words } from "../platform/language";
import { route } from "../platform/route";
import { prefersStillness } from "../ui/canvas";
import { assign, Button } from "../ui/controls";
import { useHotkeys } from "../ui/hotkeys";
import { ArenaPanel } from "./ArenaPanel";
import { fit } from "./camera";
import { follow } from "./drafts";
import { EditPanel } from "./EditPanel";
import { Inspector } from "./Inspector";
import { acceptDropsAndPastes } from "./intake";
import { KnobPanel } from "./KnobPanel";
import { Problems } from "./Problems";
import { play, stop } from "./playback";
import { Scenarios } from "./Scenarios";
import { Toolbar } from "./Toolbar";
import { Transport } from "./Transport";
import { TreeView } from "./TreeView";
import { World } from "./World";
import { opened, panel, source, view } from "./workbench";
import { XmlPanel } from "./XmlPanel";

export function LabPage(): VNode {
  useHotkeys({ KeyF: fit });
  useEffect(acceptDropsAndPastes, []);
  const isOpen = useSignal(false);
  useLayoutEffect(() => {
    const address = route.value;
    follow(address).then(() => {
      if (route.peek() !== address) return;
      isOpen.value = true;
      const { tick, scene } = view.peek();
      if (scene && tick === 0 && !prefersStillness()) play();
    });
    return stop;
  }, [route.value]);

  if (!isOpen.value) return <main />;
  return (
    <main class="lab">
      <h1 class="visually-hidden">{words.value.lab.title}</h1>
      <Toolbar key={opened.value} />
      <Problems />
      <TreeView />
      <Inspector />
      <Side key={`side ${opened.value}`} />
      <Transport />
    </main>
  );
}

function Side(): VNode {
  const text = words.value.edit;
  const { subject } = source.value;
  const names = {
    run: { npc: words.value.lab.world, tactics: text.arena, other: text.leaves }[subject],
    edit: text.edit,
    xml: "XML",
  };
  const shown = panel.value;
  return (
    <>
      <fieldset class="lab-tabs row" aria-label={text.panels}>
        {(["run", "edit", "xml"] as const).map((name) => (
          <Button key={name} label={names[name]} pressed={shown === name} onClick={assign(panel, name)} />
        ))}
      </fieldset>
      <section class={`lab-side ${shown === "run" && subject === "npc" ? "world" : ""}`} aria-label={names[shown]}>
        {shown === "edit" && <EditPanel />}
        {shown === "xml" && <XmlPanel />}
        {shown === "run" && subject === "npc" && <Scenarios />}
        {shown === "run" && subject === "npc" && <World />}
        {shown === "run" && subject === "tactics" && <ArenaPanel />}
        {shown === "run" && <KnobPanel quiet={subject !== "other"} />}
      </section>
    </>
  );
}
