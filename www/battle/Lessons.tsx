import { RotateCcw } from "lucide-preact";
import type { BattleView, Lesson } from "might-and-random";
import type { VNode } from "preact";
import { startBattle } from "../platform/battles";
import { words } from "../platform/language";
import { Button } from "../ui/controls";
import type { Stage } from "./stage";
import { whyLine } from "./why";
import { moveName, pointsOf } from "./wording";

interface LessonsProps {
  stage: Stage;
  /** None until the battle has been reviewed. */
  lessons: Lesson[] | undefined;
  /** The one whose position is on the field. */
  shown: Lesson | undefined;
}

/** The costliest moves, under the field so that a phone shows both. */
export function Lessons({ stage, lessons, shown }: LessonsProps): VNode {
  const text = words.value.skill;
  const view = stage.view.value;
  const intro = !lessons ? words.value.coach.reviewing : lessons.length > 0 ? text.pickLesson : text.noLessons;
  return (
    <section class="note lessons" aria-label={text.costliest}>
      <div class="lesson-tabs">
        {lessons?.map((lesson) => (
          <button
            key={lesson.turn}
            type="button"
            class="button"
            aria-pressed={lesson === shown}
            onClick={() => stage.show(lesson.turn)}
          >
            <small>{text.blow(lesson.turn + 1)}</small>{" "}
            <b class={lesson.marking.made.isRight ? "good" : "bad"}>−{pointsOf(lesson.marking.made.loss)}</b>
          </button>
        ))}
      </div>
      <p role="status">{shown ? lessonLine(view, shown) : intro}</p>
      <Button
        icon={RotateCcw}
        label={words.value.coach.retry}
        disabled={!shown}
        onClick={() => startBattle(stage.battle.branch(view.turn))}
      />
    </section>
  );
}

function lessonLine(view: BattleView, { side, marking: { made, why } }: Lesson): string {
  const text = words.value.skill;
  const move = moveName(view, side, made);
  const verdict = made.isRight ? text.wasRight(move) : text.cost(move, pointsOf(made.loss));
  return why ? `${verdict} ${whyLine(view, why)}` : verdict;
}
