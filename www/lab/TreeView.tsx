import { useComputed, useSignalEffect } from "@preact/signals";
import { Maximize, Network, ZoomIn, ZoomOut } from "lucide-preact";
import type { Direction } from "might-and-random";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../platform/language";
import { Button } from "../ui/controls";
import { useHotkeys } from "../ui/hotkeys";
import { NodeFigure } from "./NodeFigure";
import { type Session, useSession } from "./session";
import { standsAtStep } from "./wording";

const KEYS: Record<string, Direction> = {
  ArrowUp: "previous",
  ArrowDown: "next",
  ArrowLeft: "parent",
  ArrowRight: "child",
  End: "last",
};

function navigate(event: KeyboardEvent, { bench, playback }: Session): void {
  const [from, direction] = [bench.selected.value, KEYS[event.key]];
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (event.key === "Home" || (direction && from === null)) bench.select(0);
  else if (direction && from !== null) bench.select(bench.lab.neighbour(from, direction) ?? from);
  // During a long run, Escape is for stopping it.
  else if (event.key === "Escape" && !playback.isSearching.value) bench.select(null);
  else if (event.key === "Enter" && from !== null)
    bench.act({ collapse: [from, bench.inspection.value?.collapsed === false] });
  else return;
  event.preventDefault();
}

/** The diagram. Its nodes are elements, so it is also the list that a keyboard and a screen reader use. */
export function TreeView(): VNode {
  const text = words.value.lab;
  const session = useSession();
  const { bench, camera, playback } = session;
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (frame.current ? camera.attach(frame.current) : undefined), []);

  const current = useComputed(() =>
    !playback.isRunning.value && standsAtStep(bench.view.value) ? (bench.view.value.step?.node ?? null) : null,
  );
  useSignalEffect(() => camera.bringIntoView(current.value === null ? null : bench.lab.rect(current.value)));
  // On a return to the page, the view stays where it was left.
  const reached = useRef(bench.focus.peek());
  useSignalEffect(() => {
    if (bench.focus.value !== reached.current) camera.bringIntoView(bench.focus.value);
  });

  // Signals go straight to these two attributes, so that panning renders nothing again.
  const svgTransform = useComputed(() => camera.transform.value.toString());
  const style = useComputed(() => {
    const { x, y, k } = camera.transform.value;
    return `transform: translate(${x}px, ${y}px) scale(${k})`;
  });
  const orientation = useComputed(() => bench.view.value.orientation).value;
  const turn = (): void => camera.orient(orientation === "topDown" ? "leftToRight" : "topDown");
  useHotkeys({ KeyL: turn });
  const { figures, crowd, edges, activeEdges } = bench.diagram.value;

  return (
    <div class={`tree-view ${orientation}`}>
      <div
        ref={frame}
        class="tree-frame"
        role="tree"
        tabIndex={0}
        aria-label={text.tree}
        aria-activedescendant={bench.selected.value === null ? undefined : `node-${bench.selected.value}`}
        onKeyDown={(event) => navigate(event, session)}
      >
        <svg aria-hidden="true">
          <g transform={svgTransform}>
            <path class="edges" d={edges} />
            <path class="edges active" d={activeEdges} />
            {Object.entries(crowd).map(([look, path]) => (
              <path key={look} class={`crowd ${look}`} d={path} />
            ))}
          </g>
        </svg>
        <div class="tree-nodes" role="presentation" style={style}>
          {figures.map((figure) => (
            <NodeFigure
              key={figure.id}
              figure={figure}
              selected={figure.id === bench.selected.value}
              current={figure.id === current.value}
            />
          ))}
        </div>
      </div>
      <div class="tree-zoom">
        <Button
          icon={Network}
          look="icon"
          label={text.leftToRight}
          hotkey="L"
          pressed={orientation === "leftToRight"}
          onClick={turn}
        />
        <Button icon={ZoomIn} look="icon" label={text.zoomIn} repeats onClick={() => camera.zoomBy(1.4)} />
        <Button icon={ZoomOut} look="icon" label={text.zoomOut} repeats onClick={() => camera.zoomBy(1 / 1.4)} />
        <Button icon={Maximize} look="icon" label={text.fit} hotkey="F" onClick={() => camera.fit()} />
      </div>
    </div>
  );
}
