import { Repeat } from "lucide-preact";
import type { BattleView, Debrief, Side } from "might-and-random";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { startBattle } from "../platform/battles";
import { words } from "../platform/language";
import { href } from "../platform/route";
import { Button } from "../ui/controls";
import { ChallengeButton } from "./Challenge";
import type { Debriefer } from "./debriefer";
import { Pending, Score } from "./Score";
import type { Session } from "./session";
import { WinGraph } from "./WinGraph";
import { sideName } from "./wording";

interface ResultProps {
  session: Session;
  debriefer: Debriefer;
  winner: Side;
}

/** The card that ends a battle. It leads with skill, since the dice have much say in who wins. */
export function Result({ session, debriefer, winner }: ResultProps): VNode {
  const text = words.value.battle;
  const { stage } = session;
  const [view, debrief] = [stage.view.value, debriefer.debrief.value];
  const card = useRef<HTMLElement>(null);
  // The card and not a button, so that the key that struck the last blow cannot start a rematch.
  useEffect(() => card.current?.focus(), []);
  const outcome = view.you === null || view.you === winner ? text.victory : text.defeat;

  return (
    <section ref={card} class="result parchment stack" tabIndex={-1} aria-labelledby="verdict">
      <h2 id="verdict">{(debrief && headline(view, debrief)) ?? outcome}</h2>
      <p class="outcome">{text.wins(sideName(view, winner), view.turn)}</p>
      {debrief?.scorecards.map((scorecard) => (
        <Score key={scorecard.side} {...{ view, scorecard }} />
      ))}
      {debrief ? <WinGraph view={view} review={debrief.review} /> : <Pending debriefer={debriefer} />}
      {/* Keyed, so that the buttons are withheld again when the debrief moves them. */}
      <div key={Boolean(debrief)} class="row result-actions">
        <a class="button primary" href={href("replay", session.id)}>
          {words.value.coach.review}
        </a>
        <Button icon={Repeat} label={text.rematch} onClick={() => startBattle(stage.battle.rematch())} />
        {debrief && <ChallengeButton stage={stage} scorecards={debrief.scorecards} />}
        <a class="button" href={href("battle")}>
          {text.newBattle}
        </a>
      </div>
    </section>
  );
}

/** Such as "Near-perfect play. The dice beat you." */
function headline({ you, winner }: BattleView, { scorecards }: Debrief): string | undefined {
  const text = words.value.skill;
  const scorecard = scorecards.find(({ side }) => side === you);
  if (!scorecard?.grade) return undefined;
  return `${text.grades[scorecard.grade]}. ${text[you === winner ? "wonBy" : "lostBy"][scorecard.decider]}`;
}
