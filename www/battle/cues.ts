// Which sounds a blow makes, and when.
import type { Sound } from "./sound";
import type { Strike } from "./strike";

export interface Cue {
  sound: Sound;
  /** In milliseconds from the start of the strike. */
  delay: number;
  volume: number;
}

/** The whole blow in one sound, for when it is too quick or too still for more. */
export function soundOf({ report, timeline }: Strike): Sound {
  if (timeline.wipedOutAt !== null) return "wipeOut";
  return report.blow.killed > 0 ? "death" : "hit";
}

/** The roll, and a knock for each share that is as loud as the share is large. */
export function cuesOf({ report, timeline: { landings, wipedOutAt, end }, duration }: Strike): Cue[] {
  const cue = (sound: Sound, at: number, volume = 1): Cue => ({ sound, delay: (at / end) * duration, volume });
  const knocks = landings
    .filter(({ share }) => share.hit > 0)
    .map(({ share, at }) =>
      share.after === 0 ? cue("death", at) : cue("hit", at, Math.sqrt(share.hit / report.blow.total)),
    );
  return [cue("roll", 0), ...knocks, ...(wipedOutAt === null ? [] : [cue("wipeOut", wipedOutAt)])];
}
