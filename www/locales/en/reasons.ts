import type { ReasonKind } from "might-and-random";

/** The better move and its amount, then the worse move and its amount. */
type Comparison<Amount> = (better: string, its: Amount, worse: string, other: Amount) => string;

const chances: Comparison<string> = (better, its, worse, other) =>
  `${better} wins ${its} of the time, and ${worse} wins ${other}.`;

const kinds: Record<ReasonKind, Comparison<number>> = {
  finish: (better, its, worse, other) =>
    `${better} finishes the squad ${its}% of the time, and ${worse} ${other === 0 ? "never does" : `only ${other}%`}.`,
  heavierBlow: (better, its, worse, other) =>
    `${better} is the heavier blow: ${its} on average, against ${other} for ${worse}.`,
  wasted: (better, its, worse, other) =>
    `${worse} wastes about ${other} damage on overkill, while ${better} wastes ${its === 0 ? "next to none" : `only ${its}`}.`,
  bestBlow: (better, its, worse, other) =>
    `${better} cuts their best blow to about ${its}, while ${worse} leaves it at ${other}.`,
  strongerTarget: (better, its, worse, other) =>
    `${better} wears down a squad that hits for ${its}, and ${worse} one that hits for only ${other}.`,
  damage: (better, its, worse, other) => `${better} takes about ${its} HP, and ${worse} only ${other}.`,
};

export const reasons = { chances, kinds };
