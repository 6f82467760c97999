import { ImageDown } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { prefersStillness } from "../shared/canvas";
import { Button } from "../shared/controls";
import { download } from "../shared/files";
import { useHotkeys } from "../shared/hotkeys";
import { fit } from "./camera";
import { Inspector } from "./Inspector";
import { play, stop } from "./playback";
import { Scenarios } from "./Scenarios";
import { Transport } from "./Transport";
import { TreeView } from "./TreeView";
import { labText } from "./text";
import { World } from "./World";
import { lab, view } from "./workbench";

export function LabPage(): VNode {
  const text = labText.value;
  useHotkeys({ KeyF: fit });
  useEffect(() => {
    if (view.peek().tick === 0 && !prefersStillness()) play();
    return stop;
  }, []);
  return (
    <main class="lab">
      <h1 class="visually-hidden">{text.title}</h1>
      <div class="lab-tools row">
        <Button
          icon={ImageDown}
          label={text.exportSvg}
          onClick={() => download("tree.svg", lab().svg(), "image/svg+xml")}
        />
      </div>
      <TreeView />
      <Inspector />
      <section class="lab-side world" aria-label={text.world}>
        <Scenarios />
        <World />
      </section>
      <Transport />
    </main>
  );
}
