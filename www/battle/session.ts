import { batch, computed, effect, signal } from "@preact/signals";
import type { Analysis, Battle, Marking, Move, Side, Tip } from "might-and-random";
import { Background } from "../platform/background";
import type { Slot } from "../platform/store/slot";
import { Commander } from "./commander";
import { Debriefer } from "./debriefer";
import { keepEntry } from "./progress";
import { showHint, tipsSeen } from "./settings";
import { Stage } from "./stage";

/** What the person has been told since their last move. */
export type Remark = { kind: "hint" | "verdict"; marking: Marking } | { kind: "tip"; tip: Tip };

/** A battle being played: it takes the person's choices, and has the computer answer. */
export class Session extends Commander {
  /** The latest that has arrived. */
  readonly analysis = signal<(Analysis & { turn: number; side: Side }) | null>(null);
  readonly remark = signal<Remark | null>(null);
  /** Why the computer cannot move, and how to ask it again. */
  readonly refusal = signal<{ error: unknown; retry: () => void } | null>(null);
  /** There is one from the moment that the last blow is struck. */
  readonly debriefer = signal<Debriefer | null>(null);
  private readonly isFinishing = signal(false);
  readonly mayFinish = computed(() => !this.isFinishing.value && !this.debriefer.value);
  /** Whether to offer to play out the rest. */
  readonly isDecided = computed(() => this.mayFinish.value && this.analysis.value?.isDecided === true);
  private readonly background = new Background();
  /** The analysis last asked for, which the bar, the hint and the champion's move share. */
  private asked: { turn: number; answer: Promise<Analysis> } | null = null;
  private readonly stopAnalysing: () => void;

  constructor(
    private readonly battle: Battle,
    private readonly slot: Slot,
  ) {
    super(new Stage(battle, battle.state().turn));
    this.stopAnalysing = effect(() => this.analyse());
    this.debriefIfOver();
    this.beginTurn();
  }

  get id(): string {
    return this.slot.id;
  }

  override choose(attacker: number): boolean {
    const mayAttack = super.choose(attacker);
    if (mayAttack) this.refusal.value = null;
    return mayAttack;
  }

  confirm(): void {
    const move = this.aim.move.value;
    if (!move) return;
    if (this.battle.awaitsRetry()) this.judge(move);
    else this.makeOwn(move);
  }

  /** Rolls the dice for the move of a retry that has been judged. */
  roll(): void {
    const remark = this.remark.value;
    if (remark?.kind === "verdict" && this.awaitsPerson.value) this.makeOwn(remark.marking.made);
  }

  /** Whether hints are on, a person may move, and the analysis is of this very turn. */
  hasHint(): boolean {
    return showHint.value && this.awaitsPerson.value && this.analysis.value?.turn === this.stage.view.value.turn;
  }

  /** Gives the champion's move. The save notes that at once, so that a reload does not make it the person's own. */
  hint(): Move | null {
    const analysis = this.analysis.value;
    if (!this.hasHint() || !analysis?.best) return null;
    this.battle.aid("hint");
    this.save();
    this.remark.value = { kind: "hint", marking: this.battle.mark(analysis.moves, analysis.best) };
    return analysis.best;
  }

  /** A challenge says whose it is until the person's first move. */
  showsChallenge(): boolean {
    const { challenge, you } = this.stage.view.value;
    return challenge !== null && !this.stage.log.value.some(({ side }) => side === you);
  }

  /** Has the computer play out the rest. */
  finish(): void {
    if (!this.mayFinish.value) return;
    this.background.cancel();
    // A cancelled job never answers.
    this.asked = null;
    batch(() => {
      this.isFinishing.value = true;
      this.remark.value = null;
      this.endTurn();
      this.stage.show(this.battle.state().turn);
    });
    const playOut = (moves: Move[]): void => {
      for (const { attacker, target } of moves) {
        this.battle.aid("computer");
        this.battle.attack(attacker, target);
      }
      this.save();
      this.stage.rush(this.battle.state().turn, () => this.beginTurn());
    };
    this.background.run("finish", this.battle.save()).then(
      playOut,
      this.refused(() => this.finish()),
    );
  }

  /** The grading goes on, so that a battle counts even if the person leaves at once. */
  close(): void {
    this.stopAnalysing();
    this.background.cancel();
    this.endTurn();
    this.stage.close();
  }

  private personIsToMove(): boolean {
    const { toMove, winner, players } = this.stage.view.peek();
    return winner === null && players[toMove] === "human";
  }

  private beginTurn(): void {
    const { winner, ready } = this.stage.view.peek();
    this.refusal.value = null;
    this.awaitsPerson.value = this.personIsToMove();
    if (this.awaitsPerson.value) this.aim.start(ready);
    else if (winner === null) {
      this.computerMove().then(
        (move) => this.make(move),
        this.refused(() => this.beginTurn()),
      );
    }
  }

  /** The champion plays the best move of its analysis, so one serves for both. */
  private async computerMove(): Promise<Move> {
    const { toMove, players } = this.stage.view.peek();
    const best = players[toMove] === "champion" && (await this.analysisNow()).best;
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

  /** Asks for an analysis of each turn once its blow has landed. */
  private analyse(): void {
    const { turn, toMove } = this.stage.view.value;
    if (turn !== this.battle.state().turn) return;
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

  /** Says whether the move of a retry is right, and leaves the dice for later. */
  private judge(move: Move): void {
    const say = ({ moves }: Analysis): void => {
      if (!this.battle.awaitsRetry()) return;
      // With no aim left, Roll is the one button that goes on.
      this.aim.start(move.attacker);
      this.remark.value = { kind: "verdict", marking: this.battle.mark(moves, move) };
    };
    this.analysisNow().then(
      say,
      this.refused(() => this.judge(move)),
    );
  }

  /** Shows why a job failed. A person who asked the computer to finish gets the turn back. */
  private refused(retry: () => void): (error: unknown) => void {
    return (error) => {
      this.refusal.value = { error, retry };
      this.isFinishing.value = false;
      this.awaitsPerson.value = this.personIsToMove();
    };
  }

  private endTurn(): void {
    batch(() => {
      this.aim.start(null);
      this.awaitsPerson.value = false;
      this.refusal.value = null;
    });
  }

  private makeOwn(move: Move): void {
    this.remark.value = null;
    this.make(move);
  }

  private make({ attacker, target }: Move): void {
    batch(() => {
      this.endTurn();
      this.battle.attack(attacker, target);
      this.save();
      this.stage.play(this.battle.state().turn, () => {
        this.offerTip();
        this.beginTurn();
      });
    });
  }

  /** Each tip comes once, with the first blow that shows it, and stays until the person's next move. */
  private offerTip(): void {
    const tip = this.stage.log.value.at(-1)?.tips.find(({ kind }) => !tipsSeen[kind].value);
    if (!tip || this.remark.value || this.debriefer.value || this.showsChallenge()) return;
    tipsSeen[tip.kind].value = true;
    this.remark.value = { kind: "tip", tip };
  }

  private save(): void {
    this.slot.write(this.battle.save());
    this.debriefIfOver();
  }

  private debriefIfOver(): void {
    if (this.battle.state().winner === null) return;
    const counts = this.stage.view.peek().you !== null;
    this.debriefer.value = new Debriefer(this.battle.save(), counts ? keepEntry : undefined);
  }
}
