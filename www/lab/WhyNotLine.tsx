import type { NodeId, Party, WhyNot } from "might-and-random";
import type { VNode } from "preact";
import { words } from "../platform/language";
import { useSession } from "./session";

/** "GoalUpdated answered success", with the reason if there is a particular one. */
function answered({ label, status, reason, condition }: Party): string {
  const cause = condition ?? (reason && words.value.lab.reasons[reason]);
  return (
    words.value.checks.answered(label, status ? words.value.shell.outcomes[status] : "") + (cause ? ` (${cause})` : "")
  );
}

function sentence(why: WhyNot, self: NodeId): string {
  const text = words.value.checks;
  if (why.kind === "notYet") return text.notYet(why.origin.label);
  if (why.kind === "closed") return (why.origin.node === self ? text.closedItself : text.closed)(answered(why.origin));
  const { parent, sibling, origin, isLater } = why;
  if (isLater) return text.passedOver(parent.label, answered(sibling));
  return (
    text.cutOff(parent.label, answered(sibling)) +
    (origin.node === sibling.node ? "" : ` ${text.origin(answered(origin))}`)
  );
}

/** What kept the selected node from running in this tick. A press selects the node at the root of it. */
export function WhyNotLine({ why, self }: { why: WhyNot; self: NodeId }): VNode {
  const { bench } = useSession();
  return (
    <button type="button" class="finding-text why-not" onClick={() => bench.select(why.origin.node)}>
      <b>{words.value.checks.whyNot}</b> {sentence(why, self)}
    </button>
  );
}
