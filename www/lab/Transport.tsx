import {
  ChevronLeft,
  ChevronRight,
  Pause,
  Play,
  RotateCcw,
  SkipForward,
  Square,
  StepBack,
  StepForward,
} from "lucide-preact";
import type { Command } from "might-and-random";
import type { VNode } from "preact";
import { explain } from "../platform/errors";
import { decimal, words } from "../platform/language";
import { drawLabel, type Painter, useCanvas } from "../ui/canvas";
import { Button, Select, setter } from "../ui/controls";
import { useHotkeys } from "../ui/hotkeys";
import { leafColour } from "./palette";
import { SPEEDS } from "./playback";
import { useSession } from "./session";
import { clockLine, searchLine, stepLine } from "./wording";
import type { Workbench } from "./workbench";

export function Transport(): VNode {
  const text = words.value.lab;
  const { playback } = useSession();
  const [isRunning, isSearching] = [playback.isRunning.value, playback.isSearching.value];
  const togglePlay = (): void => playback.toggle();
  const playToChange = (): void => playback.playToChange();
  const pause = (): void => playback.pause();
  const stepper = (command: Command) => (): void => playback.step(command);
  useHotkeys({
    ...(isSearching && { Escape: pause }),
    Space: togglePlay,
    KeyP: togglePlay,
    Comma: stepper("tickBack"),
    Period: stepper("tickForward"),
    BracketLeft: stepper("stepBack"),
    BracketRight: stepper("stepForward"),
    KeyN: playToChange,
    KeyR: stepper("reset"),
    Minus: () => playback.shiftSpeed(-1),
    Equal: () => playback.shiftSpeed(1),
  });
  return (
    <section class="transport" aria-label={text.transport}>
      <div class="transport-buttons">
        <Button icon={RotateCcw} look="icon" label={text.reset} hotkey="R" onClick={stepper("reset")} />
        <Button icon={StepBack} look="icon" label={text.tickBack} hotkey="," repeats onClick={stepper("tickBack")} />
        <Button icon={ChevronLeft} look="icon" label={text.stepBack} hotkey="[" repeats onClick={stepper("stepBack")} />
        <Button
          icon={isRunning ? Pause : Play}
          look="icon primary"
          label={isRunning ? text.pause : text.play}
          hotkey="Space"
          onClick={togglePlay}
        />
        <Button
          icon={ChevronRight}
          look="icon"
          label={text.stepForward}
          hotkey="]"
          repeats
          onClick={stepper("stepForward")}
        />
        <Button
          icon={StepForward}
          look="icon"
          label={text.tickForward}
          hotkey="."
          repeats
          onClick={stepper("tickForward")}
        />
        <Button icon={SkipForward} look="icon" label={text.nextChange} hotkey="N" repeats onClick={playToChange} />
      </div>
      <div class="transport-stop">
        <Button
          icon={Square}
          look="icon"
          label={text.stopSearch}
          hotkey="Esc"
          disabled={!isSearching}
          onClick={pause}
        />
      </div>
      <div class="transport-speed" title={`${text.speed} (− / =)`}>
        <Select
          label={text.speed}
          hideLabel
          value={playback.speed.value}
          options={SPEEDS.map((times) => [times, `${decimal(times, times < 0.5 ? 2 : times < 1 ? 1 : 0)}×`])}
          set={setter(playback.speed)}
        />
      </div>
      <Clock />
      <Timeline />
    </section>
  );
}

function Clock(): VNode {
  const { bench, playback } = useSession();
  const now = bench.view.value;
  return (
    <p class="clock">
      <b>{clockLine(now)}</b>{" "}
      <span class={now.error || now.atBreakpoint ? "bad" : "muted"}>
        {now.error ? explain(now.error) : searchLine(now) || (playback.isRunning.value ? "" : stepLine(now))}
      </span>
      {playback.isSearching.value && <progress aria-label={words.value.lab.nextChange} value={now.searched ?? 0} />}
    </p>
  );
}

function paintTimeline(bench: Workbench): Painter {
  const { tick, first, last } = bench.view.value;
  return (context, { width, height }) => {
    const { bands, leaves } = bench.lab.timeline(Math.min(Math.ceil(width), 1000));
    const names = new Map(leaves);
    const at = (tick: number): number => ((tick - first) / Math.max(1, last - first)) * width;
    for (const { from, to, leaf } of bands) {
      const name = leaf === null ? undefined : names.get(leaf);
      if (name === undefined) continue;
      context.fillStyle = leafColour(name);
      context.fillRect(at(from), 7, at(to) - at(from), height - 14);
      if (at(to) - at(from) > name.length * 8)
        drawLabel(context, name, (at(from) + at(to)) / 2, height / 2, 12, "#fff");
    }
    context.fillStyle = "#12161f99";
    context.fillRect(at(tick), 0, width, height);
    context.fillStyle = "#fff";
    context.fillRect(Math.min(Math.max(at(tick) - 2, 0), width - 4), 0, 4, height);
    return false;
  };
}

/** A real slider over the bands. */
function Timeline(): VNode {
  const { bench, playback } = useSession();
  const now = bench.view.value;
  const canvas = useCanvas(() => paintTimeline(bench), []);
  return (
    <div class="timeline">
      <canvas ref={canvas} />
      <input
        type="range"
        class="covering-input"
        aria-label={words.value.lab.timeline}
        aria-valuetext={[clockLine(now), now.running].filter(Boolean).join(", ")}
        min={now.first}
        max={now.last}
        value={now.tick}
        onPointerDown={() => playback.stop()}
        onInput={(event) => {
          const tick = event.currentTarget.valueAsNumber;
          playback.stop();
          bench.act({ seek: tick });
        }}
      />
    </div>
  );
}
