// Moving a node by dragging it onto another, with a mouse. Other pointers pan, and move through the edit panel.
import { signal } from "@preact/signals";
import type { NodeId, Place } from "might-and-random";
import { edit } from "./drafts";

/** Where the dragged node would go. */
export const dropSpot = signal<{ at: NodeId; place: Place } | null>(null);

function spotAt({ clientX, clientY }: MouseEvent, dragged: NodeId): typeof dropSpot.value {
  const element = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>(".node");
  const at = Number(element?.dataset.node);
  if (!element || at === dragged) return null;
  const { left, width } = element.getBoundingClientRect();
  const across = (clientX - left) / width;
  const isLeaf = element.matches(".action, .condition");
  return { at, place: !isLeaf && Math.abs(across - 0.5) < 0.25 ? "inside" : across < 0.5 ? "before" : "after" };
}

export function startDrag(event: MouseEvent, node: NodeId): void {
  if (event.button !== 0) return;
  // Keeps the press from the frame, which would pan.
  event.stopPropagation();
  const dragging = new AbortController();
  const follow = (move: MouseEvent): void => {
    dropSpot.value = spotAt(move, node);
  };
  const drop = (): void => {
    dragging.abort();
    if (dropSpot.value) edit({ move: { node, ...dropSpot.value } });
    dropSpot.value = null;
  };
  addEventListener("mousemove", follow, { signal: dragging.signal });
  addEventListener("mouseup", drop, { signal: dragging.signal });
}
