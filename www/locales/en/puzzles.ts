import { count } from "./numbers";

export const puzzles = {
  todays: "Today’s puzzles",
  pitch: "Five positions, easy to hard. One try each.",
  streak: (days: number) => `Streak: ${count(days, "day", "days")}`,
  numbered: (number: number, of: number) => `Puzzle ${number} of ${of}`,
  states: { open: "to come", right: "right", wrong: "wrong" },
  find: "Find the best move",
  oneTry: "You have one try.",
  values: "Your chance of winning after each move",
  toWin: "Win chance",
  next: "Next",
  solved: (right: number, of: number) => `${right} of ${of} right`,
  copy: "Copy the result",
  copied: "Copied. It gives no move away.",
  copyByHand: "The result is selected. Copy it by hand.",
  tomorrow: "Five new puzzles come at midnight.",
  practise: "Practise",
  practice: "Practice",
  ownMistake: "From your own battle",
  notLoaded: "The puzzles could not be loaded.",
};
