import { Lightbulb, Swords } from "lucide-preact";
import type { Move, Muster, Odds } from "might-and-random";
import type { VNode } from "preact";
import { Button } from "../shared/controls";
import { explain } from "../shared/errors";
import { useHotkeys } from "../shared/hotkeys";
import { decimal, percent } from "../shared/language";
import { enemyOf } from "./armies";
import { coachText } from "./coachText";
import { squadButton } from "./Field";
import { PathButton } from "./Path";
import type { Session } from "./session";
import { showHint } from "./settings";
import { battleText } from "./text";
import { moveName, rollLine, sideName } from "./wording";

/** Rarer outcomes than this get no bar. */
const VISIBLE_CHANCE = 0.005;

/** Whose turn it is and what to do next, or the odds of the move that is aimed. */
export function Prompt({ session }: { session: Session }): VNode {
  const { stage } = session;
  const muster = stage.muster.value;
  const [odds, attacker, target] = [session.odds.value, session.attacker.value, session.target.value];
  const hint = showHint.value ? session.hint() : null;
  const takeHint = (): void => {
    if (!hint) return;
    session.choose(hint.attacker);
    session.aim(hint.target);
    squadButton(enemyOf(muster.toMove), hint.target)?.focus();
  };
  useHotkeys({ KeyH: takeHint });

  if (odds && attacker !== null && target !== null) {
    return (
      <div class="prompt">
        <Preview {...{ muster, odds }} move={{ attacker, target }} />
        <Histogram kills={odds.kills} />
        <Button
          icon={Swords}
          look="compact primary"
          label={battleText.value.attack}
          onClick={() => session.confirm()}
        />
      </div>
    );
  }
  const [title, advice] = situation(session);
  return (
    <div class="prompt">
      <div class="prompt-text" role="status">
        <h2>{title}</h2>
        <p>{advice}</p>
      </div>
      {session.awaitsPerson.value && <PathButton stage={stage} turn={muster.turn} look="compact" />}
      {session.awaitsPerson.value && showHint.value && (
        <Button
          icon={Lightbulb}
          look="compact"
          label={coachText.value.hint}
          hotkey="H"
          disabled={!hint}
          onClick={takeHint}
        />
      )}
    </div>
  );
}

function situation({ stage, attacker, awaitsPerson, refusal }: Session): [string, string] {
  const text = battleText.value;
  const muster = stage.muster.value;
  const strike = stage.strike.value;
  if (muster.winner !== null) return [text.wins(sideName(muster, muster.winner), muster.turn), ""];
  if (strike) return [text.whoHit(strike.report), `${rollLine(strike.report)}: ${text.outcome(strike.report)}`];
  const mover = text.turnOf(sideName(muster, muster.toMove));
  if (refusal.value) return [mover, explain(refusal.value)];
  if (!awaitsPerson.value) return [mover, text.thinking];
  const chosen = muster.armies[muster.toMove][attacker.value ?? -1];
  return [
    muster.players[0] === muster.players[1] ? mover : text.yourTurn,
    chosen ? text.pickTarget(text.squads[chosen.stats.unit]) : text.pickAttacker,
  ];
}

function Preview({ muster, move, odds }: { muster: Muster; move: Move; odds: Odds }): VNode {
  const text = coachText.value;
  const squad = muster.armies[muster.toMove][move.attacker];
  return (
    <div class="prompt-text preview" role="status">
      <h2>{moveName(muster, muster.toMove, move)}</h2>
      <p>
        <span>
          {battleText.value.damage}{" "}
          <b>
            {squad?.minTotal}–{squad?.maxTotal}
          </b>
          ,
        </span>{" "}
        <span>
          {text.expectedKills} <b>≈{decimal(odds.killed, 1)}</b>,
        </span>{" "}
        <span>
          {text.expectedBurned} <b>≈{decimal(odds.burned, 0)}</b>
        </span>
      </p>
      <p class="visually-hidden">
        {text.deathChances}: {odds.deaths.map(percent).join(", ")}
      </p>
    </div>
  );
}

function Histogram({ kills }: { kills: number[] }): VNode {
  const bars = [...kills.entries()].filter(([, chance]) => chance >= VISIBLE_CHANCE);
  const tallest = Math.max(...kills);
  const words = bars.map(([dead, chance]) => `${dead}: ${percent(chance)}`).join(", ");
  return (
    <div
      class="histogram"
      role="img"
      title={coachText.value.killsChart}
      aria-label={`${coachText.value.killsChart}. ${words}`}
    >
      {bars.map(([dead, chance]) => (
        <div key={dead}>
          <small>{percent(chance)}</small>
          <span style={{ height: `${(chance / tallest) * 2.2}rem` }} />
          <b>{dead}</b>
        </div>
      ))}
    </div>
  );
}
