import { batch, signal } from "@preact/signals";
import type { Battle, Move } from "might-and-random";
import { tell } from "../shared/notice";
import { relabel } from "../shared/route";
import type { Stored } from "../shared/shelf";
import { saves } from "./saves";
import { Stage } from "./stage";
import { battleText } from "./text";

/** A battle being played: it takes the person's choices, and has the computer answer. */
export class Session {
  readonly stage: Stage;
  readonly attacker = signal<number | null>(null);
  readonly target = signal<number | null>(null);
  /** True only while a person may move. Every input checks it. */
  readonly awaitsPerson = signal(false);

  constructor(
    private readonly battle: Battle,
    private stored: Stored,
  ) {
    this.stage = new Stage(battle, battle.state().turn);
    this.beginTurn();
  }

  get id(): string {
    return this.stored.id;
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
    this.save();
    this.stage.show(this.battle.state().turn);
  }

  close(): void {
    this.stage.close();
  }

  private beginTurn(): void {
    const { toMove, winner } = this.battle.state();
    const player = this.stage.muster.peek().players[toMove];
    if (winner !== null) return;
    if (player === "human") this.awaitsPerson.value = true;
    else this.make(this.battle.suggest("random"));
  }

  /** The choice is cleared with every move, so that a stray click cannot repeat it. */
  private endTurn(): void {
    this.choose(null);
    this.awaitsPerson.value = false;
  }

  private save(): void {
    const { id } = this.stored;
    this.stored = saves.update(this.stored, this.battle.save());
    if (this.stored.id === id) return;
    relabel("battle", this.stored.id);
    tell(() => battleText.value.forked);
  }

  private make({ attacker, target }: Move): void {
    batch(() => {
      this.endTurn();
      this.battle.attack(attacker, target);
      this.save();
      this.stage.play(this.battle.state().turn, () => this.beginTurn());
    });
  }
}
