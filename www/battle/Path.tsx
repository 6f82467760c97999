import { useSignal } from "@preact/signals";
import { Network } from "lucide-preact";
import type { PathNode } from "might-and-random";
import type { VNode } from "preact";
import { words } from "../platform/language";
import { attempt } from "../platform/notice";
import { assign, Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { OutcomeIcon } from "../ui/OutcomeIcon";
import type { Stage } from "./stage";
import { blowLine } from "./wording";

/** Shows how a tree chose blow `turn`. Nothing, if no tree did. */
export function PathButton({ stage, turn, look }: { stage: Stage; turn: number; look?: "compact" }): VNode | null {
  const text = words.value.coach;
  const path = useSignal<PathNode[] | null>(null);
  const report = stage.log.value[turn - 1];
  const player = report && stage.view.value.players[report.side];
  if (!report || (player !== "tactician" && player !== "custom")) return null;
  const show = (): void => {
    path.value =
      attempt(
        () => words.value.coach.noPath,
        () => stage.battle.path(turn),
      ) ?? null;
  };
  return (
    <>
      <Button icon={Network} look={look} label={text.path} onClick={show} />
      {path.value && (
        <Dialog title={text.pathTitle} onClose={assign(path, null)}>
          <p>{blowLine(stage.view.value, report)}</p>
          <ol class="plain-list path">
            {path.value.map(({ label, attributes, level, mark: { outcome } }, index) => (
              <li
                key={index}
                class={outcome ? "" : "muted"}
                style={{ marginLeft: `${Math.min(level - 1, 8) * 1.2}rem` }}
              >
                {outcome && <OutcomeIcon outcome={outcome} />} <b>{label}</b> <code>{attributes}</code> —{" "}
                {outcome ? words.value.shell.outcomes[outcome] : text.notReached}
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}
