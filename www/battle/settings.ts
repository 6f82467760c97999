import type { Castle } from "might-and-random";
import { setting, textSetting } from "../platform/setting";

export const castle = setting("castle", ["rampart", "necropolis"]);
export const sameCastle = setting("same-castle", [false, true]);
export const opponent = setting("opponent", ["tactician", "random", "champion", "human"]);
export const even = setting("even", [true, false]);
export const showChances = setting("chances", [true, false]);
export const showHint = setting("hint", [true, false]);
export const speed = setting("speed", ["normal", "fast", "instant"]);
export const challengerName = textSetting("name");
export const tipsSeen = {
  count: setting("tip-count", [false, true]),
  front: setting("tip-front", [false, true]),
  wasted: setting("tip-wasted", [false, true]),
};

/** Those of the next battle, the person's first. */
export function castles(): [Castle, Castle] {
  const other = castle.value === "rampart" ? "necropolis" : "rampart";
  return [castle.value, sameCastle.value ? castle.value : other];
}
