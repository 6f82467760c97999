import { batch, type Signal, signal } from "@preact/signals";
import type { Battle, BattleView, BlowReport } from "might-and-random";
import { announce } from "../ui/announce";
import { speed } from "./settings";
import type { Strike } from "./strike";
import { blowLine } from "./wording";

const DURATIONS = { normal: 1900, fast: 700, instant: 0 };

/** What the battlefield and the log show of a battle: one turn of it, or the blow that leads to the next. */
export class Stage {
  readonly view: Signal<BattleView>;
  readonly log = signal<BlowReport[]>([]);
  readonly strike = signal<Strike | null>(null);
  private readonly reports: BlowReport[] = [];
  private timer = 0;

  constructor(
    readonly battle: Battle,
    turn: number,
  ) {
    this.view = signal(battle.view(turn));
    this.show(turn);
  }

  /** Jumps to the armies after `turn` moves, and drops any blow in flight. */
  show(turn: number): void {
    clearTimeout(this.timer);
    batch(() => {
      this.strike.value = null;
      this.view.value = this.battle.view(turn);
      this.log.value = Array.from({ length: turn }, (_, index) => this.report(index + 1));
    });
  }

  /** Plays blow number `turn`, and then calls `done`, unless it is cut short. */
  play(turn: number, done?: () => void): void {
    const report = this.report(turn);
    const duration = DURATIONS[speed.value];
    announce(blowLine(this.view.peek(), report));
    this.show(duration > 0 ? turn - 1 : turn);
    if (duration > 0) this.strike.value = { report, startedAt: performance.now(), duration };
    this.timer = setTimeout(() => {
      batch(() => {
        if (duration > 0) this.show(turn);
        done?.();
      });
    }, duration);
  }

  /** Frees the battle. */
  close(): void {
    clearTimeout(this.timer);
    this.battle.free();
  }

  private report(turn: number): BlowReport {
    const report = this.reports[turn] ?? this.battle.report(turn);
    this.reports[turn] = report;
    return report;
  }
}
