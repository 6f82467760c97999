import type { Fortune, Ledger } from "might-and-random";
import { count } from "./numbers";

export const coach = {
  draw: "Armies",
  classic: "Classic draw",
  even: "Even battle",
  levelNotes: {
    random: "Random makes any legal move.",
    tactician: "The tactician follows a short behaviour tree.",
    champion: "The champion has taught itself, and plays to win.",
    human: "Two people take turns at this screen.",
  },
  expectedKills: "kills",
  expectedBurned: "wasted",
  killsChart: "Chance of each number of kills",
  deathChances: "Each unit’s chance of dying",
  fortunes: { unlucky: "unlucky", ordinary: "ordinary", lucky: "lucky" } satisfies Record<Fortune, string>,
  luck: (rank: string, dealt: string, killed: string) =>
    `Better than ${rank} of outcomes. Expected: dealt ${dealt}, killed ${killed}.`,
  dice: "Are the dice fair?",
  diceLegend: "Bars: rolls in each fifth of their range, from low to high. Lines: what fair dice give.",
  diceSum: (sum: number, fair: string, spread: string) => `Rolls add up to ${sum}; fair dice give ${fair} ± ${spread}.`,

  chances: "Win chance",
  showChances: "Show the win-chance bar",
  hint: "Hint",
  showHint: "Show the hint button",

  review: "Review",
  reviewing: "Reviewing the battle…",
  cancel: "Cancel",
  tryAgain: "Try again",
  graph: (name: string) => `Win chance of ${name}, blow by blow`,
  yourLedger: ({ start, own, enemy, dice }: Ledger) =>
    `You started at ${start}%. Your choices cost ${count(Math.abs(own), "point", "points")}, the computer’s gave you ${enemy}, and the dice ${dice < 0 ? "cost" : "gave"} you ${Math.abs(dice)}.`,
  ledger: (name: string, { start, own, enemy, dice }: Ledger) =>
    `${name} started at ${start}%. Its choices cost ${count(Math.abs(own), "point", "points")}, the enemy’s gave it ${enemy}, and the dice ${dice < 0 ? "cost" : "gave"} it ${Math.abs(dice)}.`,
  better: "Better",
  retry: "Retry",
};
