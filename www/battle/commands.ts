// What a key or a button does to the choice of a move. The focus follows, so that Enter can come next.
import type { Side } from "might-and-random";
import type { Commander } from "./commander";
import type { Session } from "./session";
import { enemyOf } from "./sides";

function focusSquad(side: Side, squad: number): void {
  document.querySelectorAll<HTMLElement>(`[data-side="${side}"] .squad`)[squad]?.focus();
}

/** Chooses the attacker, and shows its odds against the first living target. */
export function chooseAndGlance(commander: Commander, attacker: number): void {
  if (!commander.choose(attacker)) return;
  const { armies, toMove } = commander.stage.view.value;
  const target = armies[enemyOf(toMove)].findIndex(({ living }) => living > 0);
  focusSquad(enemyOf(toMove), target);
  // The target may have had the focus already.
  commander.aim.glance(target);
}

function pickTarget({ aim, stage }: Commander, target: number): void {
  if (aim.attacker.value === null) return;
  focusSquad(enemyOf(stage.view.value.toMove), target);
  aim.pick(target);
}

export function takeHint(session: Session): void {
  const hint = session.hint();
  if (hint && session.choose(hint.attacker)) pickTarget(session, hint.target);
}

/** Strikes the move on show, wherever the focus is, and hands the focus back to the attacker. */
export function strikeByKey(commander: Commander): void {
  const move = commander.aim.move.value;
  if (!move) return;
  const { toMove } = commander.stage.view.value;
  commander.confirm();
  focusSquad(toMove, move.attacker);
}

/** The keys that choose a move. */
export function moveKeys(commander: Commander): Record<string, () => void> {
  return {
    Digit1: () => chooseAndGlance(commander, 0),
    Digit2: () => chooseAndGlance(commander, 1),
    Digit3: () => chooseAndGlance(commander, 2),
    Digit4: () => pickTarget(commander, 0),
    Digit5: () => pickTarget(commander, 1),
    Digit6: () => pickTarget(commander, 2),
    Enter: () => strikeByKey(commander),
    Escape: () => commander.aim.start(null),
  };
}
