import type { Because, Scene, View } from "might-and-random";
import { decimal, words } from "../platform/language";

export const isMidTick = ({ step }: View): boolean => step !== null && step.number < step.of;

/** "Closing in: sees an enemy, has 6 rounds, but 41.2 m is not under 30 m." */
export function whyLine(view: View, { why, range }: Scene): string {
  const text = words.value.lab;
  if (view.step === null) return text.notStarted;
  const doing = (why.doing && text.doing[why.doing]) ?? (isMidTick(view) ? text.deciding : text.idle);
  // The reasons tell of a world that is no longer the one on screen.
  if (view.changePending) return text.changePending(doing.toLowerCase());
  const clauses = why.because.map((because) => clause(because, range));
  const last = clauses.pop();
  if (last === undefined) return `${doing}.`;
  if (clauses.length === 0) return `${doing}: ${last}.`;
  const isSetback = ["outOfRange", "hasNoRounds", "choseToStayAwake"].includes(why.because.at(-1)?.kind ?? "");
  return `${doing}: ${clauses.join(", ")}${isSetback ? `, ${text.but}` : ` ${text.and}`} ${last}.`;
}

function clause(because: Because, range: number): string {
  const text = words.value.lab;
  switch (because.kind) {
    case "hasRounds":
      return text.hasRounds(because.rounds);
    case "inRange":
    case "outOfRange":
      return text[because.kind](decimal(because.metres, 1), range);
    case "forced":
      return text.forced(because.node, words.value.shell.outcomes[because.status]);
    default:
      return text[because.kind];
  }
}

export function clockLine({ tick, tickMs }: View): string {
  const text = words.value.lab;
  return `${text.tick(tick)} · ${decimal((tick * tickMs) / 1000, 1)} ${text.seconds}`;
}

/** The step at the cursor, as in "step 3 of 9: CheckAmmo, success". */
export function stepLine({ step, atBreakpoint }: View): string {
  const text = words.value.lab;
  if (step === null) return "";
  const event = [
    step.label,
    step.outcome ? words.value.shell.outcomes[step.outcome] : text.entered,
    step.reason && text.reasons[step.reason],
  ];
  return `${atBreakpoint ? `${text.atBreakpoint}, ` : ""}${text.stepOf(step.number, step.of)}: ${event.filter(Boolean).join(", ")}`;
}

export function momentLine(view: View): string {
  return [clockLine(view), stepLine(view), view.scene && whyLine(view, view.scene)].filter(Boolean).join(". ");
}
