// When each part of a blow's story happens, in milliseconds at normal speed.
import type { BlowReport, Share } from "might-and-random";

/** The die settles. */
export const ROLLED = 360;
/** The first attacker arrives, and the front unit takes its share. Nothing earlier depends on the shares. */
export const IMPACT = 620;
const LONGEST_RUN = 660;
const LONGEST_STEP = 190;
/** For reading the last number, and for the last unit to fall. */
const LINGER = 420;
const WIPE_OUT = 350;

export interface Landing {
  share: Share;
  at: number;
  /** What is left of the total once this share is taken. */
  left: number;
}

export interface Timeline {
  /** From the front, as far as the total reaches. */
  landings: Landing[];
  /** When the last of them comes. */
  spentAt: number;
  wipedOutAt: number | null;
  end: number;
}

export function timelineOf({ blow, shares }: BlowReport, wipesOut: boolean): Timeline {
  const reached = shares.slice(0, shares.findLastIndex(({ hit }) => hit > 0) + 1);
  const steps = Math.max(1, reached.length - 1);
  const run = Math.min(LONGEST_RUN, steps * LONGEST_STEP);
  let left = blow.total;
  const landings = reached.map((share, index) => {
    left -= share.hit;
    // The large shares at the front get the most time.
    return { share, left, at: IMPACT + run * (index / steps) ** 0.8 };
  });
  const spentAt = landings.at(-1)?.at ?? IMPACT;
  // The attackers need their time to come home, however soon the total is spent.
  const end = Math.max(spentAt, IMPACT + 2 * LONGEST_STEP) + LINGER;
  return { landings, spentAt, wipedOutAt: wipesOut ? end - 200 : null, end: wipesOut ? end + WIPE_OUT : end };
}

/** How far something has come at `time`, from 0 to 1. */
export const phase = (time: number, start: number, length: number): number =>
  Math.min(1, Math.max(0, (time - start) / length));

export const easeOut = (part: number): number => 1 - (1 - part) ** 3;

/** From 0 to 1, without order, and the same in every frame. */
export const scatter = (index: number, salt = 0): number =>
  Math.abs(Math.sin(index * 12.9898 + salt * 78.233 + 1) * 43758.5453) % 1;
