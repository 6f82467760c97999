import type { OfArmy, OfMove, OfSquad, PathPreference } from "might-and-random";

type Ends = Record<PathPreference, string>;

/** What a tree looked for and found. "It" is the tree. */
export const path = {
  why: "Why that move?",
  cannotShow: "The reasons cannot be shown.",

  squadWith: {
    strength: { most: "that hits hardest", least: "that hits most weakly" },
    units: { most: "with the most units", least: "with the fewest units" },
    hp: { most: "with the most HP", least: "with the least HP" },
    frontHp: { most: "whose front unit has the most HP", least: "whose front unit has the least HP" },
    strengthPerHp: { most: "that hits hardest for its HP", least: "that hits most weakly for its HP" },
    relativeStrength: { most: "that hits hardest", least: "that hits most weakly" },
  } satisfies Record<OfSquad, Ends>,
  moveThat: {
    damage: { most: "that deals most", least: "that deals least" },
    burned: { most: "that wastes most", least: "that wastes least" },
    kills: { most: "that kills most", least: "that kills fewest" },
    finishChance: { most: "most likely to finish a squad", least: "least likely to finish a squad" },
    strengthKilled: { most: "that weakens its enemy’s blow most", least: "that weakens its enemy’s blow least" },
  } satisfies Record<OfMove, Ends>,
  squad: (isOwn: boolean, which: string) => `${isOwn ? "its own" : "the enemy"} squad ${which}`,
  squadFor: (isOwn: boolean, which: string) => `the ${isOwn ? "attacker" : "target"} for the move ${which}`,
  move: (which: string) => `the move ${which}`,
  picked: (what: string, name: string, amount: string) => `It picked ${what}: ${name}, ${amount}.`,
  soTook: (what: string, name: string, amount: string) => `So it took ${what}: ${name}, ${amount}.`,
  soStruck: (move: string) => `So it struck: ${move}.`,
  tooEarly: "It tried to weigh a squad or a move before it had picked one, and learnt nothing.",

  squadNamed: (isOwn: boolean, name: string) => (isOwn ? `its ${name}` : `its enemy’s ${name}`),
  army: (isOwn: boolean): string => (isOwn ? "its army" : "its enemy’s army"),
  about: {
    strength: (who: string) => `How hard can ${who} hit?`,
    units: (who: string) => `How many units are left in ${who}?`,
    hp: (who: string) => `How many HP are left in ${who}?`,
    squads: (who: string) => `How many squads are left in ${who}?`,
    frontHp: (who: string) => `How many HP has the front unit of ${who}?`,
    strengthPerHp: (who: string) => `How hard do ${who} hit for each HP they have?`,
    relativeStrength: (who: string) => `How hard do ${who} hit, next to the strongest squad of that army?`,
  } satisfies Record<OfSquad | OfArmy, (who: string) => string>,
  aboutMove: {
    damage: "How much could it deal?",
    burned: "How much would it waste?",
    kills: "How many could it kill?",
    finishChance: "Could it finish a squad?",
    strengthKilled: "How much could it take off its enemy’s blow?",
  } satisfies Record<OfMove, string>,
  extreme: { most: "The most was", least: "The least was" } satisfies Ends,
  extremeChance: { most: "The best chance was", least: "The lowest chance was" } satisfies Ends,
  withMove: (move: string, amount: string) => `With ${move}, ${amount}`,
  roughly: (amount: string) => `about ${amount}`,
  perHp: (amount: string) => `${amount} for each HP`,
  reaches: (bar: string) => `and it wants at least ${bar}`,
  fallsShort: (bar: string) => `under the ${bar} it wants`,
  fallsJustShort: (bar: string) => `just under the ${bar} it wants`,
  staysUnder: (bar: string) => `and it wants under ${bar}`,
  goesOver: (bar: string) => `but it wants under ${bar}`,
};
