import type { BattleView, Scorecard } from "might-and-random";
import type { VNode } from "preact";
import { explain } from "../platform/errors";
import { words } from "../platform/language";
import { Button } from "../ui/controls";
import type { Debriefer } from "./debriefer";
import { points, sideName } from "./wording";

/** A person's grade, and the points behind it. */
export function Score({ view, scorecard }: { view: BattleView; scorecard: Scorecard }): VNode {
  const text = words.value.skill;
  const { side, grade, tenths, forfeited, aided, contest } = scorecard;
  const ungraded = view.isRetry ? text.retryIsUngraded : aided > 0 ? text.helpIsUngraded : text.nothingAtStake;
  return (
    <div class="score">
      <b
        class={`grade ${grade}`}
        role="img"
        title={text.gradeScale}
        aria-label={grade ? text.grades[grade] : text.noGrade}
      >
        {grade ? text.gradeMarks[grade] : "–"}
      </b>
      <p>
        {side !== view.you && <b>{sideName(view, side)}. </b>}
        {grade ? <b>{text.pointsLost(points(tenths))}</b> : ungraded}{" "}
        {grade && aided > 0 && text.forfeited(aided, points(forfeited))}{" "}
        {view.challenge && text.contests[contest ?? "none"](view.challenge.name, points(view.challenge.tenths))}
      </p>
    </div>
  );
}

/** What stands in for a debrief that has not arrived. */
export function Pending({ debriefer }: { debriefer: Debriefer }): VNode {
  const text = words.value.coach;
  const [progress, refusal] = [debriefer.progress.value, debriefer.refusal.value];
  return (
    <>
      <div class="row">
        <Button label={text.tryAgain} disabled={progress !== null} onClick={() => debriefer.start()} />
        <Button label={text.cancel} disabled={progress === null} onClick={() => debriefer.cancel()} />
      </div>
      {progress !== null && <progress aria-label={text.reviewing} value={progress} />}
      {refusal !== null && (
        <p class="bad" role="alert">
          {explain(refusal)}
        </p>
      )}
    </>
  );
}
