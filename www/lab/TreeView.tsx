import { useComputed, useSignalEffect } from "@preact/signals";
import { Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import type { Direction, NodeId } from "might-and-random";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../platform/language";
import { Button } from "../ui/controls";
import { attach, bringIntoView, fit, region, transform, zoomBy } from "./camera";
import { NodeFigure } from "./NodeFigure";
import { playing } from "./playback";
import { isMidTick } from "./wording";
import { act, lab, select, selected, steadyFromLab, view } from "./workbench";

const diagram = steadyFromLab((lab) => lab.diagram(region.value, selected.value));

/** Changes when another node is selected, and when a collapse or an edit moves the one that is. */
const selectedPlace = steadyFromLab((lab) => (selected.value === null ? null : lab.rect(selected.value)));

const KEYS: Record<string, Direction> = {
  ArrowUp: "previous",
  ArrowDown: "next",
  ArrowLeft: "parent",
  ArrowRight: "child",
  End: "last",
};

function navigate(event: KeyboardEvent): void {
  const [from, direction] = [selected.value, KEYS[event.key]];
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (event.key === "Home" || (direction && from === null)) select(0);
  else if (direction && from !== null) select(lab().neighbour(from, direction) ?? from);
  else if (event.key === "Escape") select(null);
  else if (event.key === "Enter" && from !== null) act({ collapse: [from, lab().inspect(from)?.collapsed === false] });
  else return;
  event.preventDefault();
}

function follow(node: NodeId | null): void {
  if (node !== null) bringIntoView(lab().rect(node));
}

/** The diagram. Its nodes are elements, so it is also the list that a keyboard and a screen reader use. */
export function TreeView(): VNode {
  const text = words.value.lab;
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (frame.current ? attach(frame.current) : undefined), []);

  const current = useComputed(() => (!playing.value && isMidTick(view.value) ? (view.value.step?.node ?? null) : null));
  useSignalEffect(() => follow(current.value));
  useSignalEffect(() => bringIntoView(selectedPlace.value));

  // Signals go straight to these two attributes, so that panning renders nothing again.
  const svgTransform = useComputed(() => transform.value.toString());
  const style = useComputed(() => {
    const { x, y, k } = transform.value;
    return `transform: translate(${x}px, ${y}px) scale(${k})`;
  });
  const { figures, crowd, edges, activeEdges } = diagram.value;

  return (
    <div class="tree-view">
      <div
        ref={frame}
        class="tree-frame"
        role="tree"
        tabIndex={0}
        aria-label={text.tree}
        aria-activedescendant={selected.value === null ? undefined : `node-${selected.value}`}
        onKeyDown={navigate}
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
              selected={figure.id === selected.value}
              current={figure.id === current.value}
            />
          ))}
        </div>
      </div>
      <div class="tree-zoom">
        <Button icon={ZoomIn} look="icon" label={text.zoomIn} repeats onClick={() => zoomBy(1.4)} />
        <Button icon={ZoomOut} look="icon" label={text.zoomOut} repeats onClick={() => zoomBy(1 / 1.4)} />
        <Button icon={Maximize} look="icon" label={text.fit} hotkey="F" onClick={fit} />
      </div>
    </div>
  );
}
