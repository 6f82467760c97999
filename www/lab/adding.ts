// Where a new node goes, from the one that is selected.

import type { Stencil } from "might-and-random";
import type { Placement, Session } from "./session";

/** A node that wants a child gets the next one, unless another place has been chosen for it. */
export function placeOf({ bench, placement }: Session): Placement {
  const [[chosen, chosenFor], node] = [placement.value, bench.inspection.value];
  const isForThisNode = chosenFor?.id === node?.id && chosenFor?.tag === node?.tag;
  return node?.wantsChild && !isForThisNode ? "inside" : chosen;
}

export const mayAdd = ({ bench }: Session): boolean =>
  bench.selected.peek() !== null || bench.source.peek().nodes === 0;

export function add(session: Session, stencil: Stencil): void {
  const [{ drafts }, node, place] = [session, session.bench.selected.peek(), placeOf(session)];
  if (node === null) drafts.edit({ add: { stencil, place: "inside", at: null } });
  else if (place === "wrap") drafts.edit({ wrap: { node, stencil } });
  else if (place === "replace") drafts.edit({ replace: { node, stencil } });
  else drafts.edit({ add: { stencil, place, at: node } });
}

export function paste(session: Session, xml: string): void {
  const chosen = placeOf(session);
  const place = chosen === "wrap" || chosen === "replace" ? "after" : chosen;
  session.drafts.edit({ paste: { xml, place, at: session.bench.selected.peek() } });
}
