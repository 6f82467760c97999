import { computed, signal } from "@preact/signals";
import type { Side } from "might-and-random";
import { Aim } from "./aim";
import { enemyOf } from "./sides";
import type { Stage } from "./stage";

/** A person choosing a move on a field, in a battle or in a puzzle. */
export abstract class Commander {
  readonly aim = new Aim((target) => this.lives(enemyOf(this.stage.view.peek().toMove), target));
  /** True only while a person may move. Every input checks it. */
  readonly awaitsPerson = signal(false);
  /** The odds of the move that is aimed. The choice is cleared with every move, so they are never stale. */
  readonly odds = computed(() => {
    const move = this.aim.move.value;
    return move && this.stage.battle.odds(move.attacker, move.target);
  });

  constructor(readonly stage: Stage) {}

  /** Starts the choice again with this attacker, and says whether it may attack. */
  choose(attacker: number): boolean {
    if (!this.awaitsPerson.value || !this.lives(this.stage.view.value.toMove, attacker)) return false;
    this.aim.start(attacker);
    return true;
  }

  /** Commits to the move whose odds are on show, if there is one. A person has no other way to move. */
  abstract confirm(): void;

  private lives(side: Side, squad: number): boolean {
    return Boolean(this.stage.view.peek().armies[side][squad]?.living);
  }
}
