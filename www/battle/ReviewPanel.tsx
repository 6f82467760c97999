import type { Debrief } from "might-and-random";
import type { VNode } from "preact";
import { words } from "../platform/language";
import { ChallengeButton } from "./Challenge";
import type { Debriefer } from "./debriefer";
import { Pending, Score } from "./Score";
import { nearSide } from "./sides";
import type { Stage } from "./stage";
import { WinGraph } from "./WinGraph";
import { sideName } from "./wording";

/** The grade, the win graph, and the result's parts. */
export function ReviewPanel({ stage, debriefer }: { stage: Stage; debriefer: Debriefer }): VNode {
  const text = words.value.coach;
  const debrief = debriefer.debrief.value;
  return (
    <section class="review stack" aria-label={text.review}>
      <h2>{text.review}</h2>
      {debrief ? <Findings {...{ stage, debrief }} /> : <Pending debriefer={debriefer} />}
    </section>
  );
}

function Findings({ stage, debrief: { review, scorecards } }: { stage: Stage; debrief: Debrief }): VNode {
  const text = words.value.coach;
  const view = stage.view.value;
  const side = nearSide(view);
  const ledger = review.ledgers[side];
  return (
    <>
      {scorecards.map((scorecard) => (
        <Score key={scorecard.side} {...{ view, scorecard }} />
      ))}
      <WinGraph {...{ view, review }} seek={(turn) => stage.show(turn)} />
      <p class="ledger">{side === view.you ? text.yourLedger(ledger) : text.ledger(sideName(view, side), ledger)}</p>
      <ChallengeButton {...{ stage, scorecards }} />
    </>
  );
}
