import type { BattleView, Move, Why } from "might-and-random";
import { percent, words } from "../platform/language";
import { moveName } from "./wording";

/** One sentence on why a move is better than another. `view` is the position before either. */
export function whyLine(view: BattleView, { better, worse, reason }: Why): string {
  const { reasons } = words.value;
  const name = (move: Move): string => moveName(view, view.toMove, move);
  if (!reason) return reasons.chances(name(better), percent(better.value), name(worse), percent(worse.value));
  return reasons.kinds[reason.kind](name(better), reason.better, name(worse), reason.worse);
}
