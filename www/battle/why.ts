import type { BattleView, Move, Side, SquadView, Why } from "might-and-random";
import { percent, words } from "../platform/language";
import { enemyOf } from "./armies";

/** One sentence on why a move is better than another. `view` is the position before either. */
export function whyLine({ armies, toMove }: Pick<BattleView, "armies" | "toMove">, why: Why): string {
  const { battle, reasons } = words.value;
  const squad = (side: Side, id: number): string => battle.squads[(armies[side][id] as SquadView).stats.unit];
  const name = ({ attacker, target }: Move): string => `${squad(toMove, attacker)} → ${squad(enemyOf(toMove), target)}`;
  const { better, worse, reason } = why;
  if (!reason) return reasons.chances(name(better), percent(better.value), name(worse), percent(worse.value));
  return reasons.kinds[reason.kind](name(better), reason.better, name(worse), reason.worse);
}
