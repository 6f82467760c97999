import bowman from "game-icon:bowman";
import centaur from "game-icon:centaur";
import pegasus from "game-icon:pegasus";
import zombie from "game-icon:shambling-zombie";
import skeleton from "game-icon:skeleton";
import vampire from "game-icon:vampire-cape";
import type { Unit } from "might-and-random";

export interface Figure {
  icon: string;
  fill: readonly [string, string];
  /** Which way the icon looks as it is drawn. */
  looksLeft?: boolean;
  /** It shoots from where it stands, in place of a lunge. */
  shoots?: boolean;
}

export const FIGURES: Record<Unit, Figure> = {
  centaur: { icon: centaur, fill: ["#ffe9a8", "#d9953c"], looksLeft: true },
  elf: { icon: bowman, fill: ["#e9ffb8", "#69c457"], shoots: true },
  pegasus: { icon: pegasus, fill: ["#ffffff", "#a5d8f0"] },
  skeleton: { icon: skeleton, fill: ["#ffffff", "#eee2c2"] },
  zombie: { icon: zombie, fill: ["#d5ecd2", "#7fa596"] },
  vampire: { icon: vampire, fill: ["#f6dcff", "#c55fb4"] },
};
