import { ChevronLeft, ChevronRight, Swords } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { startBattle } from "../platform/battles";
import { words } from "../platform/language";
import { href } from "../platform/route";
import { Button } from "../ui/controls";
import { useHotkeys } from "../ui/hotkeys";
import { Chances } from "./Chances";
import { Debriefer } from "./debriefer";
import { Field } from "./Field";
import { Lessons } from "./Lessons";
import { MoveArrows } from "./MoveArrows";
import { ReviewPanel } from "./ReviewPanel";
import { Screen } from "./Screen";
import type { Stage } from "./stage";
import { blowLine } from "./wording";

export function Replay({ stage, id }: { stage: Stage; id: string }): VNode {
  const text = words.value.battle;
  const { turn: last, winner } = stage.battle.state();
  const debriefer = useMemo(() => (winner === null ? null : new Debriefer(stage.battle.save())), []);
  useEffect(() => () => debriefer?.cancel(), []);
  const [view, debrief] = [stage.view.value, debriefer?.debrief.value];
  const lesson = stage.strike.value ? undefined : debrief?.lessons.find(({ turn }) => turn === view.turn);
  // It opens on the costliest move, unless the person has begun to step already.
  useEffect(() => {
    const costliest = debrief?.lessons[0];
    if (costliest && stage.view.peek().turn === 0 && !stage.strike.peek()) stage.show(costliest.turn);
  }, [debrief]);
  const report = stage.strike.value?.report ?? stage.log.value.at(-1);
  const turn = report?.turn ?? 0;
  const back = (): void => stage.show(Math.max(0, turn - 1));
  const forward = (): void => (turn < last ? stage.play(turn + 1) : stage.show(last));
  useHotkeys({ ArrowLeft: back, ArrowRight: forward, Home: () => stage.show(0), End: () => stage.show(last) });

  const line = report ? blowLine(view, report) : text.blowOf(turn, last);
  const resume = winner === null && (
    <a class="button" href={href("battle", id)}>
      {text.resume}
    </a>
  );
  return (
    <Screen stage={stage} menu={resume} side={debriefer && <ReviewPanel {...{ stage, debriefer }} />}>
      {winner !== null && <Chances view={view} left={debrief?.review.chances[view.turn]} />}
      <Field stage={stage}>{lesson && <MoveArrows side={lesson.side} marking={lesson.marking} />}</Field>
      {debriefer && <Lessons stage={stage} lessons={debrief?.lessons} shown={lesson} />}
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
          <p>{stage.strike.value ? words.value.field.rolling : line}</p>
        </div>
      </div>
    </Screen>
  );
}
