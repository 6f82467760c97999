import type { BlowReport, Move, Muster, Side, SquadMuster } from "might-and-random";
import { decimal, percent } from "../shared/language";
import { enemyOf, SIDES } from "./armies";
import { coachText } from "./coachText";
import { battleText } from "./text";

/** With the same castles, the names of the squads do not tell the sides apart. */
export const isMirror = ({ castles }: Muster): boolean => castles[0] === castles[1];

export function playerName({ players }: Muster, side: Side): string {
  const text = battleText.value;
  const [player, alike] = [players[side], players[0] === players[1]];
  if (player === "human") return alike ? text.player(side + 1) : text.you;
  return alike ? `${text.players[player]} ${side + 1}` : text.players[player];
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

export function whoHit(muster: Muster, report: BlowReport, named: boolean = isMirror(muster)): string {
  const squads = battleText.value.whoHit(report);
  return named ? `${playerName(muster, report.side)} · ${squads}` : squads;
}

export function blowLine(muster: Muster, report: BlowReport, named?: boolean): string {
  return `${report.turn}. ${whoHit(muster, report, named)}: ${rollLine(report)}; ${battleText.value.outcome(report)}`;
}

/** Such as `rampart-necropolis-2027-01-04-153000-blow-12`, by the local clock. It is ASCII, which any disk takes. */
export function fileName({ castles, turn }: Muster): string {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  return [...castles, local.slice(0, 10), local.slice(11, 19).replaceAll(":", ""), "blow", turn].join("-");
}

/** The whole log as a text file. */
export function logFile(muster: Muster, log: BlowReport[]): string {
  const text = battleText.value;
  const name = (side: Side): string => sideName(muster, side);
  const army = (side: Side): string =>
    muster.armies[side].map(({ stats, places }) => `${text.squads[stats.unit]} × ${places.length}`).join(", ");
  const lines = SIDES.map((side) => `${name(side)}: ${army(side)}`);
  for (const report of log) {
    lines.push("", blowLine(muster, report, true), `    ${luckLine(report)}`);
    for (const { place, hit, before, after, burned } of report.shares) {
      const lost = burned > 0 ? `, ${text.burned.toLowerCase()} ${burned}` : "";
      lines.push(`    ${text.units[report.target.unit]} ${place + 1}: −${hit}, ${text.hp} ${before} → ${after}${lost}`);
    }
  }
  if (muster.winner !== null) lines.push("", text.wins(name(muster.winner), muster.turn));
  return `${lines.join("\n")}\n`;
}
