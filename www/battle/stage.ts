import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Battle, BattleView, BlowReport } from "might-and-random";
import { announce } from "../ui/announce";
import { prefersStillness } from "../ui/canvas";
import { cuesOf, soundOf } from "./cues";
import type { Ending } from "./ending";
import { speed } from "./settings";
import { enemyOf, isAgainstPerson } from "./sides";
import { play } from "./sound";
import type { Strike } from "./strike";
import { ROLLED, timelineOf } from "./timeline";
import { blowLine } from "./wording";

/** What each speed makes of a blow's time, and of an ending's. */
const TIME_SCALES = { normal: 1, fast: 0.42, instant: 0 };
/** In milliseconds, as are the two below. */
const FLOURISH = 850;
const RUSH = 3000;
/** Sounds that come closer together than this are a buzz. */
const SOUND_GAP = 140;

/** What the battlefield and the log show of a battle: one turn of it, or the blow that leads to the next. */
export class Stage {
  readonly view: Signal<BattleView>;
  readonly log = signal<BlowReport[]>([]);
  readonly strike = signal<Strike | null>(null);
  readonly ending = signal<Ending | null>(null);
  /** Whether the turn on show ends the battle, and the ending's flourish is over. */
  readonly hasEnded: ReadonlySignal<boolean> = computed(() => this.ending.value?.duration === 0);
  private readonly reports: BlowReport[] = [];
  private timers: number[] = [];

  constructor(
    readonly battle: Battle,
    turn: number,
  ) {
    this.view = signal(battle.view(turn));
    this.show(turn);
  }

  /** Jumps to the armies after `turn` moves, and drops any blow in flight. */
  show(turn: number): void {
    this.cancel();
    const view = this.battle.view(turn);
    batch(() => {
      this.strike.value = null;
      this.view.value = view;
      this.log.value = Array.from({ length: turn }, (_, index) => this.report(index + 1));
      this.ending.value = endingOf(view);
    });
  }

  /** Plays blow number `turn`, and then calls `done`, unless it is cut short. */
  play(turn: number, done?: () => void): void {
    const strike = this.plan(turn);
    if (strike.duration === 0) {
      this.land(turn);
      if (!this.ending.peek()) play(soundOf(strike));
      this.after(0, () => done?.());
      return;
    }
    this.begin(strike);
    if (prefersStillness()) play(soundOf(strike));
    else for (const { sound, delay, volume } of cuesOf(strike)) this.after(delay, () => play(sound, volume));
    this.after(strike.duration, () => this.land(turn, done));
  }

  /** Hurries through the blows after the turn on show up to `last`, and then calls `done`, unless it is cut short. */
  rush(last: number, done: () => void): void {
    const first = this.view.peek().turn + 1;
    if (first > last || speed.peek() === "instant" || prefersStillness()) {
      this.land(last, done);
      return;
    }
    const each = Math.min(RUSH / (last - first + 1), this.plan(last).duration);
    const start = performance.now();
    let heardAt = Number.NEGATIVE_INFINITY;
    const step = (earliest: number): void => {
      const now = performance.now();
      // By the clock, so that a slow device leaves blows out and takes no longer.
      const turn = Math.max(earliest, first + Math.floor((now - start) / each));
      if (turn > last) {
        this.land(last, done);
        return;
      }
      const strike = { ...this.plan(turn), startedAt: start + (turn - first) * each, duration: each, from: ROLLED };
      this.begin(strike);
      if (now - heardAt >= SOUND_GAP) {
        heardAt = now;
        this.after(each / 5, () => play(soundOf(strike), 0.6));
      }
      this.after(strike.startedAt + each - now, () => step(turn + 1));
    };
    step(first);
  }

  /** Frees the battle. */
  close(): void {
    this.cancel();
    this.battle.free();
  }

  private plan(turn: number): Strike {
    const report = this.report(turn);
    const target = this.battle.view(turn).armies[enemyOf(report.side)][report.blow.target];
    const timeline = timelineOf(report, target?.living === 0);
    const duration = timeline.end * TIME_SCALES[speed.peek()];
    return { report, timeline, startedAt: performance.now(), duration, from: 0 };
  }

  /** Until the blow has landed, all but its own picture shows the turn before it. */
  private begin(strike: Strike): void {
    batch(() => {
      this.show(strike.report.turn - 1);
      this.strike.value = strike;
    });
  }

  /** Shows and says what blow `turn` has done, and starts the ending if it was the last. */
  private land(turn: number, done?: () => void): void {
    batch(() => {
      this.show(turn);
      if (turn > 0) announce(blowLine(this.view.peek(), this.report(turn)));
      const still = this.ending.peek();
      const duration = prefersStillness() ? 0 : FLOURISH * TIME_SCALES[speed.peek()];
      if (still) play(still.mood);
      if (still && duration > 0) {
        this.ending.value = { ...still, startedAt: performance.now(), duration };
        this.after(duration, () => {
          this.ending.value = still;
        });
      }
      done?.();
    });
  }

  private after(delay: number, action: () => void): void {
    this.timers.push(setTimeout(action, delay));
  }

  private cancel(): void {
    for (const timer of this.timers) clearTimeout(timer);
    this.timers = [];
  }

  private report(turn: number): BlowReport {
    const report = this.reports[turn] ?? this.battle.report(turn);
    this.reports[turn] = report;
    return report;
  }
}

function endingOf(view: BattleView): Ending | null {
  const { winner } = view;
  if (winner === null) return null;
  return { winner, mood: isAgainstPerson(view, winner) ? "defeat" : "victory", startedAt: 0, duration: 0 };
}
