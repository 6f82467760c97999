import type { BattleView, Side } from "might-and-random";

export const SIDES = [0, 1] as const;
export const enemyOf = (side: Side): Side => (side === 0 ? 1 : 0);

/** The side that a lone person plays, and else side 0. */
export const nearSide = ({ players }: BattleView): Side => (players[0] !== "human" && players[1] === "human" ? 1 : 0);

/** Whether `side` is the computer, and a person its enemy: then its good news is bad news. */
export const isAgainstPerson = ({ players }: BattleView, side: Side): boolean =>
  players[side] !== "human" && players[enemyOf(side)] === "human";
