import type { BlowReport, Move, Muster, Side, SquadMuster } from "might-and-random";
import { decimal, percent } from "../shared/language";
import { enemyOf, SIDES } from "./armies";
import { coachText } from "./coachText";
import { battleText } from "./text";

export function playerName({ players }: Muster, side: Side): string {
  const text = battleText.value;
  if (players[side] !== "human") return text.players[players[side]];
  return players[0] === players[1] ? text.player(side + 1) : text.you;
}

export function sideName(muster: Muster, side: Side): string {
  return `${battleText.value.castles[muster.castles[side]]} (${playerName(muster, side)})`;
}

export const matchName = (muster: Muster): string => SIDES.map((side) => sideName(muster, side)).join(" — ");

export function moveName({ armies }: Muster, side: Side, { attacker, target }: Move): string {
  const name = (side: Side, squad: number): string =>
    battleText.value.squads[(armies[side][squad] as SquadMuster).stats.unit];
  return `${name(side, attacker)} → ${name(enemyOf(side), target)}`;
}

export function luckLine({ luck }: BlowReport): string {
  return coachText.value.luck(percent(luck.rank), decimal(luck.expectedDealt, 0), decimal(luck.expectedKilled, 1));
}

export function rollLine({ blow, attackers }: BlowReport): string {
  return `${blow.roll} × ${attackers} = ${blow.total}`;
}

export function blowLine(report: BlowReport): string {
  const text = battleText.value;
  return `${report.turn}. ${text.whoHit(report)}: ${rollLine(report)}; ${text.outcome(report)}`;
}

/** The whole log as a text file. */
export function logFile(muster: Muster, log: BlowReport[]): string {
  const text = battleText.value;
  const name = (side: Side): string => sideName(muster, side);
  const army = (side: Side): string =>
    muster.armies[side].map(({ stats, places }) => `${text.squads[stats.unit]} × ${places.length}`).join(", ");
  const lines = SIDES.map((side) => `${name(side)}: ${army(side)}`);
  for (const report of log) {
    lines.push("", `${blowLine(report)} — ${name(report.side)}`, `    ${luckLine(report)}`);
    for (const { place, hit, before, after, burned } of report.shares) {
      const lost = burned > 0 ? `, ${text.burned.toLowerCase()} ${burned}` : "";
      lines.push(`    ${text.units[report.target.unit]} ${place + 1}: −${hit}, ${text.hp} ${before} → ${after}${lost}`);
    }
  }
  if (muster.winner !== null) lines.push("", text.wins(name(muster.winner), muster.turn));
  return `${lines.join("\n")}\n`;
}
