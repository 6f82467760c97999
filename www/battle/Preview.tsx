import type { VNode } from "preact";
import { decimal, percent, words } from "../platform/language";
import type { Commander } from "./commander";
import { moveName } from "./wording";

/** Rarer outcomes than this get no bar. */
const VISIBLE_CHANCE = 0.005;

interface PreviewProps {
  commander: Commander;
  /** What is said while no move is aimed. */
  title: string;
  advice: string;
}

/** The odds of the move that is aimed. It leads with what decides battles. */
export function Preview({ commander: { stage, aim, odds: aimed }, title, advice }: PreviewProps): VNode {
  const text = words.value.coach;
  const [view, move, odds] = [stage.view.value, aim.move.value, aimed.value];
  if (!move || !odds) {
    return (
      <div class="prompt-text" role="status">
        <h2>{title}</h2>
        <p>{advice}</p>
      </div>
    );
  }
  const squad = view.armies[view.toMove][move.attacker];
  const { before, after, wounds } = stage.battle.threat(move.attacker, move.target);
  return (
    <>
      <div class="prompt-text preview" role="status">
        <h2>
          {words.value.skill.bestBlow(
            decimal(before, 0),
            decimal(after, 0),
            wounds === null ? null : decimal(wounds, 0),
          )}
        </h2>
        <p>
          <span class="move-name">{moveName(view, view.toMove, move)}</span>:{" "}
          <span>
            {words.value.battle.damage.toLowerCase()}{" "}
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
      <Histogram kills={odds.kills} />
    </>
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
      <small>{words.value.coach.expectedKills}</small>
      {bars.map(([dead, chance]) => (
        <div key={dead}>
          <small>{percent(chance)}</small>
          <span style={{ "--part": chance / tallest }} />
          <b>{dead}</b>
        </div>
      ))}
    </div>
  );
}
