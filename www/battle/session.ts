import { batch, computed, effect, signal } from "@preact/signals";
import type { Analysis, Battle, Move, Side } from "might-and-random";
import { Background } from "../platform/background";
import type { Slot } from "../platform/store/slot";
import { Aim } from "./aim";
import { enemyOf } from "./armies";
import { showChances, showHint } from "./settings";
import { Stage } from "./stage";

const showsAnalysis = (): boolean => showChances.value || showHint.value;

/** A battle being played: it takes the person's choices, and has the computer answer. */
export class Session {
  readonly stage: Stage;
  readonly aim = new Aim((target) => this.lives(enemyOf(this.stage.view.peek().toMove), target));
  /** True only while a person may move. Every input checks it. */
  readonly awaitsPerson = signal(false);
  /** The odds of the move that is aimed. The choice is cleared with every move, so they are never stale. */
  readonly odds = computed(() => {
    const move = this.aim.move.value;
    return move && this.battle.odds(move.attacker, move.target);
  });
  /** The latest that has arrived. */
  readonly analysis = signal<(Analysis & { turn: number; side: Side }) | null>(null);
  /** Why the computer cannot move, and how to ask it again. */
  readonly refusal = signal<{ error: unknown; retry: () => void } | null>(null);
  private readonly background = new Background();
  /** The analysis last asked for, which the bar, the hint and the champion's move share. */
  private asked: { turn: number; answer: Promise<Analysis> } | null = null;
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

  /** Starts the choice again with this attacker, and says whether it may attack. */
  choose(attacker: number): boolean {
    if (!this.awaitsPerson.value || !this.lives(this.stage.view.value.toMove, attacker)) return false;
    this.refusal.value = null;
    this.aim.start(attacker);
    return true;
  }

  /** Strikes the move whose odds are on show, if there is one. A person has no other way to strike. */
  confirm(): void {
    const move = this.aim.move.value;
    if (move) this.make(move);
  }

  /** The champion's move, if hints are on, a person may move, and the analysis is of this very turn. */
  hint(): Move | null {
    const analysis = this.analysis.value;
    const wanted = showHint.value && this.awaitsPerson.value;
    return wanted && analysis?.turn === this.stage.view.value.turn ? analysis.best : null;
  }

  /** Plays out the rest at once. */
  finish(): void {
    this.background.cancel();
    // A cancelled job never answers.
    this.asked = null;
    this.endTurn();
    this.stage.show(this.battle.state().turn);
    const playOut = (moves: Move[]): void => {
      for (const { attacker, target } of moves) this.battle.attack(attacker, target);
      this.save();
      this.stage.show(this.battle.state().turn);
    };
    this.background.run("finish", this.battle.save()).then(
      playOut,
      this.refused(() => this.finish()),
    );
  }

  close(): void {
    this.stopAnalysing();
    this.background.cancel();
    this.endTurn();
    this.stage.close();
  }

  private lives(side: Side, squad: number): boolean {
    return Boolean(this.stage.view.peek().armies[side][squad]?.living);
  }

  private personIsToMove(): boolean {
    const { toMove, winner, players } = this.stage.view.peek();
    return winner === null && players[toMove] === "human";
  }

  private beginTurn(): void {
    this.refusal.value = null;
    this.awaitsPerson.value = this.personIsToMove();
    if (this.awaitsPerson.value || this.stage.view.peek().winner !== null) return;
    this.computerMove().then(
      (move) => this.make(move),
      this.refused(() => this.beginTurn()),
    );
  }

  /** The champion plays the best move of its analysis, so one that is made to be shown serves for both. */
  private async computerMove(): Promise<Move> {
    const { toMove, players } = this.stage.view.peek();
    const best = players[toMove] === "champion" && showsAnalysis() && (await this.analysisNow()).best;
    return best || this.background.run("move", this.battle.save());
  }

  /** Asks the worker once a turn, and again only after a failure. */
  private analysisNow(): Promise<Analysis> {
    const { turn } = this.battle.state();
    if (this.asked?.turn === turn) return this.asked.answer;
    const answer = this.background.run("analyse", this.battle.save());
    this.asked = { turn, answer };
    answer.catch(() => {
      if (this.asked?.answer === answer) this.asked = null;
    });
    return answer;
  }

  /** Asks for an analysis of each turn once its blow has landed, if anything will show it. */
  private analyse(): void {
    const { turn, toMove } = this.stage.view.value;
    if (!showsAnalysis() || turn !== this.battle.state().turn) return;
    this.analysisNow().then(
      (analysis) => {
        this.analysis.value = { ...analysis, turn, side: toMove };
      },
      // The battle goes on without it, and the next turn asks again.
      () => {
        this.analysis.value = null;
      },
    );
  }

  /** Shows why a job failed. A person who asked the computer to finish gets the turn back. */
  private refused(retry: () => void): (error: unknown) => void {
    return (error) => {
      this.refusal.value = { error, retry };
      this.awaitsPerson.value = this.personIsToMove();
    };
  }

  /** The choice is cleared with every move, so that a stray click cannot repeat it. */
  private endTurn(): void {
    batch(() => {
      this.aim.start(null);
      this.awaitsPerson.value = false;
      this.refusal.value = null;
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
