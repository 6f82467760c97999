import { batch, signal } from "@preact/signals";
import type { Battle, Level, Move } from "might-and-random";
import { Stage } from "./stage";

export type Players = [Level | "human", Level | "human"];

/** A battle being played: it takes the person's choices, and has the computer answer. */
export class Session {
  readonly stage: Stage;
  readonly attacker = signal<number | null>(null);
  readonly target = signal<number | null>(null);
  /** True only while a person may move. Every input checks it. */
  readonly awaitsPerson = signal(false);

  constructor(
    readonly battle: Battle,
    readonly players: Players,
  ) {
    this.stage = new Stage(battle, battle.state().turn);
    this.beginTurn();
  }

  choose(attacker: number | null): void {
    if (!this.awaitsPerson.value) return;
    batch(() => {
      this.attacker.value = attacker;
      this.target.value = null;
    });
  }

  aim(target: number | null): void {
    if (this.attacker.value !== null) this.target.value = target;
  }

  confirm(): void {
    const [attacker, target] = [this.attacker.value, this.target.value];
    if (attacker !== null && target !== null) this.make({ attacker, target });
  }

  /** Plays out the rest at once. */
  finish(): void {
    this.endTurn();
    while (this.battle.state().winner === null) {
      const { attacker, target } = this.battle.suggest("random");
      this.battle.attack(attacker, target);
    }
    this.stage.show(this.battle.state().turn);
  }

  close(): void {
    this.stage.stop();
    this.battle.free();
  }

  private beginTurn(): void {
    const { toMove, winner } = this.battle.state();
    const player = this.players[toMove];
    if (winner !== null) return;
    if (player === "human") this.awaitsPerson.value = true;
    else this.make(this.battle.suggest(player));
  }

  /** The choice is cleared with every move, so that a stray click cannot repeat it. */
  private endTurn(): void {
    this.choose(null);
    this.awaitsPerson.value = false;
  }

  private make({ attacker, target }: Move): void {
    batch(() => {
      this.endTurn();
      this.battle.attack(attacker, target);
      this.stage.play(this.battle.state().turn, () => this.beginTurn());
    });
  }
}
