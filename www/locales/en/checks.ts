// Finding a mistake: the checks, why a node did not run, and the calls of a tick.
import type { Severity } from "might-and-random";
import { count } from "./numbers";

export const checks = {
  title: "Findings",
  severities: { error: "Error", warning: "Warning", note: "Note" } satisfies Record<Severity, string>,
  counts: (errors: number, warnings: number, notes: number) =>
    [
      errors && count(errors, "error", "errors"),
      warnings && count(warnings, "warning", "warnings"),
      notes && count(notes, "note", "notes"),
    ]
      .filter(Boolean)
      .join(", "),
  mend: (markup: string | null) => (markup === null ? "Remove it" : `Write ${markup}`),

  whyNot: "Why did this not run?",
  answered: (node: string, status: string) => `${node} answered ${status}`,
  notYet: (ancestor: string) => `This tick has not come to it yet: ${ancestor} is still at work.`,
  closed: (answer: string) => `${answer}, and ticked none of its children.`,
  closedItself: (answer: string) => `${answer}, with no call.`,
  cutOff: (parent: string, answer: string) => `${answer}, so ${parent} went no further.`,
  passedOver: (parent: string, answer: string) => `${parent} went straight to a later child: ${answer}.`,
  origin: (answer: string) => `Inside it, ${answer}.`,

  calls: (tick: number, listed: number, all: number) =>
    `Calls in tick ${tick}: ${listed < all ? `the first ${listed} of ` : ""}${all}`,
};

export const recording = {
  title: "Recording",
  cutOff: "This log was cut off in the middle of a record. It plays up to the cut.",
  empty: "Nothing happens in this log.",
  noFailure: "No node fails in this log.",
  firstFailure: "Go to the first failure",
  firstFailureOf: (node: string) => `Go to the first failure of ${node}`,
  soFar: "Up to the cursor",
  busiest: "Up to the cursor, for the nodes that have failed most or run longest",
  columns: ["Node", "Runs", "Failures", "Time spent"],
  ms: "ms",
  summary: (runs: number, failures: number, time: string) =>
    `So far: ${count(runs, "run", "runs")}, ${count(failures, "failure", "failures")}, ${time} spent.`,
};
