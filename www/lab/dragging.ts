import { signal } from "@preact/signals";
import type { NodeId, Orientation, Place } from "might-and-random";
import type { Workbench } from "./workbench";

interface Spot {
  at: NodeId;
  place: Place;
}

function spotAt({ clientX, clientY }: MouseEvent, dragged: NodeId, orientation: Orientation): Spot | null {
  const element = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>(".node");
  const at = Number(element?.dataset.node);
  if (!element || at === dragged) return null;
  const { left, width, top, height } = element.getBoundingClientRect();
  const across = orientation === "topDown" ? (clientX - left) / width : (clientY - top) / height;
  const isInside = "hasRoom" in element.dataset && Math.abs(across - 0.5) < 0.25;
  return { at, place: isInside ? "inside" : across < 0.5 ? "before" : "after" };
}

/** Moves a node that is dragged onto another, with a mouse. Other pointers pan, and move through the edit panel. */
export class Dragging {
  /** Where the dragged node would go. */
  readonly spot = signal<Spot | null>(null);

  constructor(
    private readonly bench: Workbench,
    private readonly move: (move: Spot & { node: NodeId }) => void,
  ) {}

  start(event: MouseEvent, node: NodeId): void {
    if (event.button !== 0) return;
    // Keeps the press from the frame, which would pan.
    event.stopPropagation();
    const dragging = new AbortController();
    const follow = (move: MouseEvent): void => {
      this.spot.value = spotAt(move, node, this.bench.view.peek().orientation);
    };
    const drop = (): void => {
      dragging.abort();
      if (this.spot.value) this.move({ node, ...this.spot.value });
      this.spot.value = null;
    };
    addEventListener("mousemove", follow, { signal: dragging.signal });
    addEventListener("mouseup", drop, { signal: dragging.signal });
  }
}
