// What a key or a button does to the choice of a move. The focus follows, so that Enter can come next.
import type { Side } from "might-and-random";
import { enemyOf } from "./armies";
import type { Session } from "./session";

function focusSquad(side: Side, squad: number): void {
  document.querySelectorAll<HTMLElement>(`[data-side="${side}"] .squad`)[squad]?.focus();
}

/** Chooses the attacker, and shows its odds against the first living target. */
export function chooseAndGlance(session: Session, attacker: number): void {
  if (!session.choose(attacker)) return;
  const { armies, toMove } = session.stage.view.value;
  const target = armies[enemyOf(toMove)].findIndex(({ living }) => living > 0);
  focusSquad(enemyOf(toMove), target);
  // The target may have had the focus already.
  session.aim.glance(target);
}

export function pickTarget({ aim, stage }: Session, target: number): void {
  if (aim.attacker.value === null) return;
  focusSquad(enemyOf(stage.view.value.toMove), target);
  aim.pick(target);
}

export function takeHint(session: Session): void {
  const hint = session.hint();
  if (hint && session.choose(hint.attacker)) pickTarget(session, hint.target);
}

/** Strikes the move on show, wherever the focus is, and hands the focus back to the attacker. */
export function strikeByKey(session: Session): void {
  const move = session.aim.move.value;
  if (!move) return;
  const { toMove } = session.stage.view.value;
  session.confirm();
  focusSquad(toMove, move.attacker);
}
