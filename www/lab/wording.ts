import type { BattleScene, Because, NpcScene, Side, SquadId, View } from "might-and-random";
import { decimal, percent, words } from "../platform/language";

const isMidTick = ({ step }: View): boolean => step !== null && step.number < step.of;

/** Whether one step is on show, and not a whole tick. A recording has no ticks of its own. */
export const standsAtStep = (view: View): boolean => isMidTick(view) || view.scene.kind === "recording";

export function duration(seconds: number): string {
  const { lab, recording } = words.value;
  return seconds > 0 && seconds < 1
    ? `${decimal(seconds * 1000, 3)}\u00a0${recording.ms}`
    : `${decimal(seconds, seconds ? 3 : 0)}\u00a0${lab.seconds}`;
}

/** "Closing in: sees an enemy, has 6 rounds, but 41.2 m is not under 30 m." */
export function whyLine(view: View, { why }: NpcScene): string {
  const text = words.value.lab;
  if (view.step === null) return text.notStarted;
  const doing = (why.doing && text.doing[why.doing]) ?? (isMidTick(view) ? text.deciding : text.idle);
  // The reasons tell of a world that is no longer the one on screen.
  if (view.changePending) return text.changePending(doing.toLowerCase());
  const clauses = why.because.map(clause);
  const last = clauses.pop();
  if (last === undefined) return `${doing}.`;
  if (clauses.length === 0) return `${doing}: ${last}.`;
  const isSetback = ["outOfRange", "hasNoRounds", "choseToStayAwake"].includes(why.because.at(-1)?.kind ?? "");
  return `${doing}: ${clauses.join(", ")}${isSetback ? `, ${text.but}` : ` ${text.and}`} ${last}.`;
}

function clause(because: Because): string {
  const text = words.value.lab;
  switch (because.kind) {
    case "hasRounds":
      return text.hasRounds(because.rounds);
    case "inRange":
    case "outOfRange":
      return text[because.kind](decimal(because.metres, 1), because.range);
    case "hasNoNumber":
      return text.hasNoNumber(because.node, because.port);
    case "forced":
      return text.forced(because.node, words.value.shell.outcomes[because.status]);
    default:
      return text[because.kind];
  }
}

export function clockLine({ tick, seconds, scene }: View): string {
  const text = words.value.lab;
  if (scene.kind === "recording") return duration(seconds);
  // Milliseconds show only once a yield has put the clock between tenths.
  const digits = Math.round(seconds * 1000) % 100 === 0 ? 1 : 3;
  return `${text.tick(tick)} · ${decimal(seconds, digits)} ${text.seconds}`;
}

/** The step at the cursor, as in "step 3 of 9: CheckAmmo, success". */
export function stepLine({ step, atBreakpoint, scene }: View): string {
  const text = words.value.lab;
  if (step === null) return "";
  const [number, of] = scene.kind === "recording" ? [scene.step, scene.steps] : [step.number, step.of];
  const event = [
    step.label,
    step.outcome ? words.value.shell.outcomes[step.outcome] : text.entered,
    step.reason && text.reasons[step.reason],
  ];
  return `${atBreakpoint ? `${text.atBreakpoint}, ` : ""}${text.stepOf(number, of)}: ${event.filter(Boolean).join(", ")}`;
}

/** How far a run to the next change has come, or that it has given up. */
export function searchLine({ searched }: View): string {
  const text = words.value.lab;
  if (searched === null) return "";
  return searched < 1 ? text.searching(percent(searched)) : text.gaveUp;
}

/** The tree's side, and then its enemy's. */
export const sidesOf = ({ position }: BattleScene): [Side, Side] => (position.toMove === 0 ? [0, 1] : [1, 0]);

function squadName({ units }: BattleScene, side: Side, squad: SquadId | null): string {
  const unit = squad === null ? undefined : units[side][squad];
  return unit ? words.value.battle.squads[unit] : "";
}

/** "Elves hit Zombies: dealt 120, killed 2.", for the tree's last blow and then for the answer. */
export function blowsLine(scene: BattleScene): string {
  const text = words.value.lab;
  const [own, enemy] = sidesOf(scene);
  const blows = scene.lastBlows.map(({ attacker, target, dealt, killed }, index) => {
    const [by, at] = index === 0 ? [own, enemy] : [enemy, own];
    return text.blow(squadName(scene, by, attacker), squadName(scene, at, target), dealt, killed);
  });
  return blows.join(" ") || text.noBlows;
}

/** "attacker: Elves, target: Zombies", as far as they are picked. */
function picksLine(scene: BattleScene): string {
  const { picks } = words.value.lab;
  const [own, enemy] = sidesOf(scene);
  const [attacker, target] = [squadName(scene, own, scene.attacker), squadName(scene, enemy, scene.target)];
  return [attacker && `${picks.attacker}: ${attacker}`, target && `${picks.target}: ${target}`]
    .filter(Boolean)
    .join(", ");
}

export function momentLine(view: View): string {
  const { scene } = view;
  const world = scene.kind === "npc" ? whyLine(view, scene) : scene.kind === "tactics" && picksLine(scene);
  return [clockLine(view), searchLine(view), stepLine(view), world].filter(Boolean).join(". ");
}
