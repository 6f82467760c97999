import { useSignal } from "@preact/signals";
import { Send } from "lucide-preact";
import type { Scorecard } from "might-and-random";
import type { VNode } from "preact";
import { words } from "../platform/language";
import { CopyLink } from "../ui/CopyLink";
import { assign, Button, setter, TextField } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { challengerName } from "./settings";
import type { Stage } from "./stage";
import { points } from "./wording";

/** Makes a link to the same armies and opponent. Only one's own graded battle has a score to beat. */
export function ChallengeButton({ stage, scorecards }: { stage: Stage; scorecards: Scorecard[] }): VNode | null {
  const text = words.value.skill;
  const isOpen = useSignal(false);
  const scorecard = scorecards.find(({ side, grade }) => grade && side === stage.view.value.you);
  if (!scorecard) return null;
  const bytes = (): Uint8Array => {
    const challenge = stage.battle.challenge(challengerName.value, scorecard.tenths);
    const save = challenge.save();
    challenge.free();
    return save;
  };
  return (
    <>
      <Button icon={Send} label={text.challenge} onClick={assign(isOpen, true)} />
      {isOpen.value && (
        <Dialog title={text.challenge} onClose={assign(isOpen, false)}>
          <p>{text.challengeDetail(points(scorecard.tenths))}</p>
          <div class="row">
            <TextField label={text.yourName} value={challengerName.value} set={setter(challengerName)} />
            <CopyLink route={["link"]} bytes={bytes} />
          </div>
        </Dialog>
      )}
    </>
  );
}
