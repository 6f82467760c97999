import { batch, computed, signal } from "@preact/signals";
import type { Command, Scenario } from "might-and-random";
import { announce } from "../ui/announce";
import { momentLine } from "./wording";
import type { Workbench } from "./workbench";

export const SPEEDS = [0.25, 0.5, 1, 2, 5, 10, 25, 100];

/** A frame that comes late, as after a hidden tab, plays no more than this. */
const LONGEST_FRAME_MS = 100;

/** Drives the lab over animation frames: in time with the clock, or as fast as it can to the next change. */
export class Playback {
  readonly speed = signal(1);
  private readonly mode = signal<"paused" | "playing" | "searching">("paused");
  readonly isRunning = computed(() => this.mode.value !== "paused");
  readonly isSearching = computed(() => this.mode.value === "searching");
  private timer = 0;
  private frame = 0;

  constructor(private readonly bench: Workbench) {}

  play(): void {
    this.stop();
    this.mode.value = "playing";
    let [last, owed] = [performance.now(), 0];
    const advance = (): void => {
      const now = performance.now();
      const tickMs = this.bench.view.peek().tickMs / this.speed.value;
      owed += Math.min(now - last, Math.max(tickMs, LONGEST_FRAME_MS)) / tickMs;
      last = now;
      const due = Math.floor(owed);
      owed -= due;
      if (due > 0 && this.bench.act({ play: due })) this.pause();
      // Slow play sleeps between ticks, in place of waking for every frame.
      else this.timer = setTimeout(() => this.onNextFrame(advance), (1 - owed) * tickMs - 8);
    };
    this.onNextFrame(advance);
  }

  /** Runs until another leaf is running, one frame's worth of work at a time. */
  playToChange(): void {
    if (this.isSearching.peek()) return;
    const advance = (): void => {
      if (this.bench.act("playToChange")) {
        // Without a `stop`, so that a run that has given up can still say so.
        this.mode.value = "paused";
        this.announceMoment();
      } else {
        this.mode.value = "searching";
        // An edit or another command may have ended it meanwhile.
        this.onNextFrame(() => (this.bench.view.peek().searched === null ? this.pause() : advance()));
      }
    };
    batch(() => {
      this.stop();
      advance();
    });
  }

  stop(): void {
    clearTimeout(this.timer);
    cancelAnimationFrame(this.frame);
    batch(() => {
      if (this.isSearching.peek()) this.bench.act("stop");
      this.mode.value = "paused";
    });
  }

  /** Stops, and tells a screen reader where. */
  pause(): void {
    this.stop();
    this.announceMoment();
  }

  toggle(): void {
    if (this.isRunning.peek()) this.pause();
    else this.play();
  }

  /** Carries out a command with play paused. */
  step(command: Command): void {
    batch(() => {
      this.bench.act(command);
      this.pause();
    });
  }

  startScenario(scenario: Scenario): void {
    this.bench.act({ scenario });
    this.play();
  }

  shiftSpeed(by: number): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + by] ?? this.speed.value;
  }

  private onNextFrame(work: () => void): void {
    this.frame = requestAnimationFrame(work);
  }

  private announceMoment(): void {
    announce(momentLine(this.bench.view.peek()));
  }
}
