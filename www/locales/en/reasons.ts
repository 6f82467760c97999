import type { ReasonKind } from "might-and-random";

/** The better move and its amount, then the worse move and its amount. */
type Comparison<Amount> = (better: string, its: Amount, worse: string, other: Amount) => string;

const chances: Comparison<string> = (better, its, worse, other) =>
  `${better} wins ${its} of the time, and ${worse} wins ${other}.`;

const kinds: Record<ReasonKind, Comparison<number>> = {
  bestBlow: (better, its, worse, other) =>
    `${better} cuts their best blow to about ${its}, while ${worse} leaves it at ${other}.`,
};

export const reasons = { chances, kinds };
