import type { BattleView, BlowReport, MarkedMove, Move, Side, SquadView } from "might-and-random";
import { dateStamp } from "../platform/files";
import { decimal, percent, words } from "../platform/language";
import { enemyOf, SIDES } from "./sides";

/** With the same castles, the names of the squads do not tell the sides apart. */
export const isMirror = ({ castles }: BattleView): boolean => castles[0] === castles[1];

export function playerName({ players, you }: BattleView, side: Side): string {
  const text = words.value.battle;
  const [player, alike] = [players[side], players[0] === players[1]];
  if (player === "human") return side === you ? text.you : alike ? text.player(side + 1) : text.someone;
  return alike ? `${text.players[player]} ${side + 1}` : text.players[player];
}

export function sideName(view: BattleView, side: Side): string {
  return `${words.value.battle.castles[view.castles[side]]} (${playerName(view, side)})`;
}

export const matchName = (view: BattleView): string => SIDES.map((side) => sideName(view, side)).join(" — ");

export function moveName({ armies }: BattleView, side: Side, { attacker, target }: Move): string {
  const name = (side: Side, squad: number): string =>
    words.value.battle.squads[(armies[side][squad] as SquadView).stats.unit];
  return `${name(side, attacker)} → ${name(enemyOf(side), target)}`;
}

/** Tenths of a point of win chance, as points. */
export const points = (tenths: number): string => decimal(tenths / 10, 1);
export const pointsOf = (chance: number): string => decimal(chance * 100, 1);

/** "Right!", with how near to the best that is if it shows, or else what the move costs. */
export function verdictOf({ loss, isRight }: MarkedMove): string {
  const text = words.value.skill;
  if (!isRight) return text.wrong(pointsOf(loss));
  return loss > 0 ? text.nearEnough(pointsOf(loss)) : text.right;
}

export function luckLine({ luck }: BlowReport): string {
  return words.value.coach.luck(percent(luck.rank), decimal(luck.expectedDealt, 0), decimal(luck.expectedKilled, 1));
}

export function rollLine({ blow, attackers }: BlowReport): string {
  return `${blow.roll} × ${attackers} = ${blow.total}`;
}

export function whoHit(view: BattleView, report: BlowReport, named: boolean = isMirror(view)): string {
  const squads = words.value.battle.whoHit(report);
  return named ? `${playerName(view, report.side)} · ${squads}` : squads;
}

export function blowLine(view: BattleView, report: BlowReport, named?: boolean): string {
  return `${report.turn}. ${whoHit(view, report, named)}: ${rollLine(report)}; ${words.value.battle.outcome(report)}`;
}

/** Such as `rampart-necropolis-2027-01-04-153000-blow-12`, by the local clock. It is ASCII, which any disk takes. */
export function fileName({ castles, turn }: BattleView): string {
  const time = new Date().toLocaleTimeString("sv").replaceAll(":", "");
  return [...castles, dateStamp(), time, "blow", turn].join("-");
}

/** The whole log as a text file. */
export function logFile(view: BattleView, log: BlowReport[]): string {
  const text = words.value.battle;
  const name = (side: Side): string => sideName(view, side);
  const army = (side: Side): string =>
    view.armies[side].map(({ stats, places }) => `${text.squads[stats.unit]} × ${places.length}`).join(", ");
  const lines = SIDES.map((side) => `${name(side)}: ${army(side)}`);
  for (const report of log) {
    lines.push("", blowLine(view, report, true), `    ${luckLine(report)}`);
    for (const { place, hit, before, after, burned } of report.shares) {
      const lost = burned > 0 ? `, ${text.burned.toLowerCase()} ${burned}` : "";
      lines.push(`    ${text.units[report.target.unit]} ${place + 1}: −${hit}, ${text.hp} ${before} → ${after}${lost}`);
    }
  }
  if (view.winner !== null) lines.push("", text.wins(name(view.winner), view.turn));
  return `${lines.join("\n")}\n`;
}
