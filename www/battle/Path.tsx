import { useSignal } from "@preact/signals";
import { Network } from "lucide-preact";
import type { PathNode } from "might-and-random";
import type { VNode } from "preact";
import { words } from "../platform/language";
import { attempt } from "../platform/notice";
import { assign, Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { pathLines } from "./pathWording";
import type { Stage } from "./stage";
import { blowLine } from "./wording";

/** Says why a tree chose blow `turn`. Nothing, if no tree did. */
export function PathButton({ stage, turn, look }: { stage: Stage; turn: number; look?: "compact" }): VNode | null {
  const text = words.value.path;
  const path = useSignal<PathNode[] | null>(null);
  const report = stage.log.value[turn - 1];
  const player = report && stage.view.value.players[report.side];
  if (!report || (player !== "tactician" && player !== "custom")) return null;
  const show = (): void => {
    path.value =
      attempt(
        () => words.value.path.cannotShow,
        () => stage.battle.path(turn),
      ) ?? null;
  };
  return (
    <>
      <Button icon={Network} look={look} label={text.why} onClick={show} />
      {path.value && (
        <Dialog title={text.why} onClose={assign(path, null)}>
          <p>{blowLine(stage.view.value, report)}</p>
          <ol class="plain-list path">
            {pathLines(stage.view.value, report, path.value).map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}
