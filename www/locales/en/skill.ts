// Teaching the game, and grading its player.
import type { Contest, Decider, Grade } from "might-and-random";
import { count } from "./numbers";

const whose = (name: string): string => (name ? `${name}’s` : "your friend’s");

export const skill = {
  options: "Options",
  bestBlow: (before: string, after: string, wounds: string | null) =>
    before === after
      ? `Their best blow: stays ${before}${wounds ? `, −${wounds} HP` : ""}`
      : `Their best blow: ${before} → about ${after}`,
  idea: "Only one squad strikes at a time, so cut down their best blow.",
  tips: {
    front: (hit: number, total: number) => `Tip: the front takes most. The first in the rank took ${hit} of ${total}.`,
    wasted: (wasted: number) => `Tip: overkill is wasted. ${wasted} of that blow was more than the fallen had left.`,
    count: (before: string, after: string) =>
      `Tip: a squad hits by its count, not its health. Those deaths cut its blow from ${before} to ${after}.`,
  },
  noChoice: "No move is better than this one.",
  decided: "The battle is all but decided.",
  playOut: "Play it out",

  retryPrompt: "Choose a move. You will hear whether it is right before the dice roll.",
  right: "Right!",
  nearEnough: (points: string) => `Right! It is only ${points} below the best.`,
  wrong: (points: string) => `Not this one: it costs ${points} points.`,
  chooseAgain: "Choose again, or roll.",
  roll: "Roll the dice",

  reviewAndLog: "Grade, graph and log",
  costliest: "The costliest moves",
  pickLesson: "These moves cost most, in points of win chance. Pick one to see why.",
  noLessons: "No move of this battle was a person’s choice.",
  blow: (turn: number) => `Blow ${turn}`,
  played: "Played",
  wasRight: (move: string) => `${move} was right.`,
  cost: (move: string, points: string) => `${move} cost ${points} points.`,

  grades: {
    nearPerfect: "Near-perfect play",
    strong: "Strong play",
    fair: "Uneven play",
    loose: "Loose play",
  } satisfies Record<Grade, string>,
  gradeMarks: { nearPerfect: "A", strong: "B", fair: "C", loose: "D" } satisfies Record<Grade, string>,
  wonBy: {
    dice: "You won, and the dice helped.",
    choices: "You won by their mistakes.",
    draw: "You won with the stronger army.",
  } satisfies Record<Decider, string>,
  lostBy: {
    dice: "The dice beat you.",
    choices: "Your choices lost it.",
    draw: "Their army was too strong.",
  } satisfies Record<Decider, string>,
  pointsLost: (points: string) => `${points} points of win chance lost.`,
  forfeited: (moves: number, points: string) =>
    `${points} of them are a charge for help with ${count(moves, "move", "moves")}: each is graded as a random move.`,
  grading: "Your grade, from A to D, goes by the chance to win that your choices give away, and not by the result.",
  hintPrice: "A move made after a hint is graded as a random one.",
  gradeScale: "Grades go from A down to D.",
  retry: "Retry",
  aChallenge: "Challenge",
  noGrade: "No grade",
  retryIsUngraded: "A retry earns no grade.",
  helpIsUngraded: "No grade: the moves that mattered were made with help.",
  nothingAtStake: "No grade: no choice in this battle made much difference.",

  record: "Your record",
  won: "Won",
  lost: "Lost",
  trend: (mean: string) => `Points lost, battle by battle: ${mean} on average. Lower is better.`,

  challenge: "Challenge a friend",
  challengeDetail: (points: string) =>
    `The link opens these armies against this opponent. To beat you, your friend must lose fewer than ${points} points.`,
  yourName: "Your name",
  toBeat: (name: string, points: string) =>
    `A challenge from ${name || "a friend"}, whose mistakes with these armies cost ${points} points of win chance. Do better!`,
  contests: {
    beaten: (name: string, points: string) => `That beats ${whose(name)} ${points}.`,
    tied: (name: string, points: string) => `That ties with ${whose(name)} ${points}.`,
    missed: (name: string, points: string) => `That does not beat ${whose(name)} ${points}.`,
    none: (name: string, points: string) => `So ${whose(name)} ${points} stands.`,
  } satisfies Record<Contest | "none", unknown>,
};
