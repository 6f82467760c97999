import { setting } from "../shared/setting";

export const castle = setting("castle", ["rampart", "necropolis"]);
export const sameCastle = setting("same-castle", [false, true]);
export const opponent = setting("opponent", ["random", "human"]);
export const speed = setting("speed", ["normal", "fast", "instant"]);
