import { batch, signal } from "@preact/signals";
import type { Command, Scenario } from "might-and-random";
import { announce } from "../ui/announce";
import { momentLine } from "./wording";
import { act, view } from "./workbench";

export const SPEEDS = [0.25, 0.5, 1, 2, 5, 10, 25, 100];
export const speed = signal(1);
export const playing = signal(false);

/** A frame that comes late, as after a hidden tab, plays no more than this. */
const LONGEST_FRAME_MS = 100;

let timer = 0;
let frame = 0;

function cancel(): void {
  clearTimeout(timer);
  cancelAnimationFrame(frame);
}

export function play(): void {
  cancel();
  playing.value = true;
  let [last, owed] = [performance.now(), 0];
  const advance = (): void => {
    const now = performance.now();
    const tickMs = view.peek().tickMs / speed.value;
    owed += Math.min(now - last, Math.max(tickMs, LONGEST_FRAME_MS)) / tickMs;
    last = now;
    const due = Math.floor(owed);
    owed -= due;
    if (due > 0 && act({ play: due })) {
      pause();
      return;
    }
    // Slow play sleeps between ticks, in place of waking for every frame.
    timer = setTimeout(nextFrame, (1 - owed) * tickMs - 8);
  };
  const nextFrame = (): void => {
    frame = requestAnimationFrame(advance);
  };
  nextFrame();
}

export function stop(): void {
  cancel();
  playing.value = false;
}

export function pause(): void {
  stop();
  announce(momentLine(view.peek()));
}

/** Carries out a command with play paused. */
export function step(command: Command): void {
  batch(() => {
    act(command);
    pause();
  });
}

export function startScenario(scenario: Scenario): void {
  act({ scenario });
  play();
}

export function shiftSpeed(by: number): void {
  speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + by] ?? speed.value;
}
