import { Lightbulb, RotateCcw, Swords } from "lucide-preact";
import type { BattleView, Move, Odds } from "might-and-random";
import type { VNode } from "preact";
import { explain } from "../platform/errors";
import { decimal, percent, words } from "../platform/language";
import { Button } from "../ui/controls";
import { takeHint } from "./commands";
import { PathButton } from "./Path";
import type { Session } from "./session";
import { showHint } from "./settings";
import { moveName, rollLine, sideName, whoHit } from "./wording";

/** Rarer outcomes than this get no bar. */
const VISIBLE_CHANCE = 0.005;

/** Whose turn it is and what to do next, or the odds of the move that is aimed. */
export function Prompt({ session }: { session: Session }): VNode {
  const { stage } = session;
  const view = stage.view.value;
  const [odds, move, refusal] = [session.odds.value, session.aim.move.value, session.refusal.value];
  const [title, advice] = situation(session);
  return (
    <div class="prompt">
      {refusal && <Button icon={RotateCcw} look="compact" label={words.value.coach.tryAgain} onClick={refusal.retry} />}
      {odds && move ? (
        <Preview {...{ view, move, odds }} />
      ) : (
        <div class="prompt-text" role="status">
          <h2>{title}</h2>
          <p>{advice}</p>
        </div>
      )}
      {odds && <Histogram kills={odds.kills} />}
      {!odds && !refusal && session.awaitsPerson.value && <PathButton stage={stage} turn={view.turn} look="compact" />}
      <Actions session={session} />
    </div>
  );
}

/** Hint and Attack are always there, each in its own place, so that a press meant for one never meets the other. */
function Actions({ session }: { session: Session }): VNode {
  const hint = (): void => {
    const pressedByKey = document.querySelector<HTMLElement>(".prompt-actions :focus");
    takeHint(session);
    // Left on the target, the focus would turn a second Enter into a blow.
    pressedByKey?.focus();
  };
  return (
    // A press must not take the focus off a target, which would change the move on show before the click.
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus where it is
    <div class="prompt-actions" onMouseDown={(event) => event.preventDefault()}>
      {showHint.value && (
        <Button
          icon={Lightbulb}
          look="compact"
          label={words.value.coach.hint}
          hotkey="H"
          disabled={!session.hint()}
          onClick={hint}
        />
      )}
      <Button
        icon={Swords}
        look="compact primary"
        label={words.value.battle.attack}
        disabled={!session.aim.settled.value}
        onClick={() => session.confirm()}
      />
    </div>
  );
}

function situation({ stage, aim, awaitsPerson, refusal }: Session): [string, string] {
  const text = words.value.battle;
  const view = stage.view.value;
  const strike = stage.strike.value;
  if (view.winner !== null) return [text.wins(sideName(view, view.winner), view.turn), ""];
  if (strike) return [whoHit(view, strike.report), `${rollLine(strike.report)}: ${text.outcome(strike.report)}`];
  const mover = text.turnOf(sideName(view, view.toMove));
  if (refusal.value) return [mover, explain(refusal.value.error)];
  if (!awaitsPerson.value) return [mover, text.thinking];
  const chosen = view.armies[view.toMove][aim.attacker.value ?? -1];
  return [
    view.players[0] === view.players[1] ? mover : text.yourTurn,
    chosen ? text.pickTarget(text.squads[chosen.stats.unit]) : text.pickAttacker,
  ];
}

function Preview({ view, move, odds }: { view: BattleView; move: Move; odds: Odds }): VNode {
  const text = words.value.coach;
  const squad = view.armies[view.toMove][move.attacker];
  return (
    <div class="prompt-text preview" role="status">
      <h2>{moveName(view, view.toMove, move)}</h2>
      <p>
        <span>
          {words.value.battle.damage}{" "}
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
  const spoken = bars.map(([dead, chance]) => `${dead}: ${percent(chance)}`).join(", ");
  return (
    <div
      class="histogram"
      role="img"
      title={words.value.coach.killsChart}
      aria-label={`${words.value.coach.killsChart}. ${spoken}`}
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
