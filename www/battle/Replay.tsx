import { useSignal } from "@preact/signals";
import { ChevronLeft, ChevronRight, Swords } from "lucide-preact";
import type { Review } from "might-and-random";
import type { VNode } from "preact";
import { startBattle } from "../platform/battles";
import { words } from "../platform/language";
import { href } from "../platform/route";
import { Button } from "../ui/controls";
import { useHotkeys } from "../ui/hotkeys";
import { Chances } from "./Chances";
import { Field } from "./Field";
import { ReviewPanel } from "./ReviewPanel";
import { Screen } from "./Screen";
import type { Stage } from "./stage";
import { blowLine } from "./wording";

export function Replay({ stage, id }: { stage: Stage; id: string }): VNode {
  const text = words.value.battle;
  const { turn: last, winner } = stage.battle.state();
  const review = useSignal<Review | null>(null);
  const view = stage.view.value;
  const report = stage.strike.value?.report ?? stage.log.value.at(-1);
  const turn = report?.turn ?? 0;
  const back = (): void => stage.show(Math.max(0, turn - 1));
  const forward = (): void => (turn < last ? stage.play(turn + 1) : stage.show(last));
  useHotkeys({ ArrowLeft: back, ArrowRight: forward, Home: () => stage.show(0), End: () => stage.show(last) });

  const resume = winner === null && (
    <a class="button" href={href("battle", id)}>
      {text.resume}
    </a>
  );
  return (
    <Screen stage={stage} menu={resume} side={winner !== null && <ReviewPanel {...{ stage, review }} />}>
      {winner !== null && <Chances view={view} left={review.value?.chances[view.turn]} />}
      <Field stage={stage} />
      <div class="prompt replay-prompt">
        <Button
          icon={ChevronLeft}
          look="icon"
          label={text.blowBack}
          hotkey="←"
          repeats
          disabled={turn === 0}
          onClick={back}
        />
        <input
          type="range"
          aria-label={text.replay}
          aria-valuetext={text.blowOf(turn, last)}
          min={0}
          max={last}
          value={turn}
          onInput={(event) => stage.show(event.currentTarget.valueAsNumber)}
        />
        <Button
          icon={ChevronRight}
          look="icon"
          label={text.blowForward}
          hotkey="→"
          repeats
          disabled={turn === last}
          onClick={forward}
        />
        {/* Here, because the battle that it opens has only text in this place. */}
        <div class="replay-turn">
          <Button
            icon={Swords}
            label={text.playFromHere}
            disabled={turn === last && winner !== null}
            onClick={() => startBattle(stage.battle.branch(turn))}
          />
          <p>{report ? blowLine(view, report) : text.blowOf(turn, last)}</p>
        </div>
      </div>
    </Screen>
  );
}
