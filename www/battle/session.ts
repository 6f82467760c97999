import { batch, computed, effect, signal } from "@preact/signals";
import type { Analysis, Battle, Move, Side } from "might-and-random";
import { Background } from "../shared/background";
import type { Slot } from "../shared/shelf";
import { showChances, showHint } from "./settings";
import { Stage } from "./stage";

/** A battle being played: it takes the person's choices, and has the computer answer. */
export class Session {
  readonly stage: Stage;
  readonly attacker = signal<number | null>(null);
  readonly target = signal<number | null>(null);
  /** True only while a person may move. Every input checks it. */
  readonly awaitsPerson = signal(false);
  /** The odds of the move that is aimed. The choice is cleared with every move, so they are never stale. */
  readonly odds = computed(() => {
    const [attacker, target] = [this.attacker.value, this.target.value];
    return attacker === null || target === null ? null : this.battle.odds(attacker, target);
  });
  /** The latest that has arrived. */
  readonly analysis = signal<(Analysis & { turn: number; side: Side }) | null>(null);
  /** Why the computer cannot move. */
  readonly refusal = signal<unknown>(null);
  private readonly background = new Background();
  private readonly stopAnalysing: () => void;

  constructor(
    private readonly battle: Battle,
    private readonly slot: Slot,
  ) {
    this.stage = new Stage(battle, battle.state().turn);
    this.stopAnalysing = effect(() => this.analyse());
    this.beginTurn();
  }

  get id(): string {
    return this.slot.id;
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

  /** The champion's move, if a person may move and the analysis is of this very turn. */
  hint(): Move | null {
    const analysis = this.analysis.value;
    return this.awaitsPerson.value && analysis?.turn === this.stage.muster.value.turn ? analysis.best : null;
  }

  /** Plays out the rest at once. */
  finish(): void {
    this.background.cancel();
    this.endTurn();
    this.stage.show(this.battle.state().turn);
    this.ask(this.background.run("finish", this.battle.save()), (moves) => {
      for (const { attacker, target } of moves) this.battle.attack(attacker, target);
      this.save();
      this.stage.show(this.battle.state().turn);
    });
  }

  close(): void {
    this.stopAnalysing();
    this.background.cancel();
    this.endTurn();
    this.stage.close();
  }

  private beginTurn(): void {
    const { toMove, winner, players } = this.stage.muster.peek();
    if (winner !== null) return;
    if (players[toMove] === "human") this.awaitsPerson.value = true;
    else this.ask(this.background.run("move", this.battle.save()), (move) => this.make(move));
  }

  /** Asks for an analysis of each turn once its blow has landed, if anything will show it. */
  private analyse(): void {
    const { turn, toMove } = this.stage.muster.value;
    if (!(showChances.value || showHint.value) || turn !== this.battle.state().turn) return;
    this.background.run("analyse", this.battle.save()).then((analysis) => {
      this.analysis.value = { ...analysis, turn, side: toMove };
    });
  }

  private ask<T>(answer: Promise<T>, use: (answer: T) => void): void {
    answer.then(use, (refusal: unknown) => {
      this.refusal.value = refusal;
    });
  }

  /** The choice is cleared with every move, so that a stray click cannot repeat it. */
  private endTurn(): void {
    batch(() => {
      this.choose(null);
      this.awaitsPerson.value = false;
    });
  }

  private make({ attacker, target }: Move): void {
    batch(() => {
      this.endTurn();
      this.battle.attack(attacker, target);
      this.save();
      this.stage.play(this.battle.state().turn, () => this.beginTurn());
    });
  }

  private save(): void {
    this.slot.write(this.battle.save());
  }
}
