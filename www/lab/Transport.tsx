import { ChevronLeft, ChevronRight, Pause, Play, RotateCcw, SkipForward, StepBack, StepForward } from "lucide-preact";
import type { Command } from "might-and-random";
import type { VNode } from "preact";
import { explain } from "../platform/errors";
import { decimal, words } from "../platform/language";
import { drawLabel, type Painter, useCanvas } from "../ui/canvas";
import { Button, Select, setter } from "../ui/controls";
import { useHotkeys } from "../ui/hotkeys";
import { leafColour } from "./palette";
import { pause, play, playing, SPEEDS, shiftSpeed, speed, step, stop } from "./playback";
import { clockLine, stepLine } from "./wording";
import { act, lab, view } from "./workbench";

const togglePlay = (): void => (playing.value ? pause() : play());
const stepper = (command: Command) => (): void => step(command);

export function Transport(): VNode {
  const text = words.value.lab;
  useHotkeys({
    Space: togglePlay,
    KeyP: togglePlay,
    Comma: stepper("tickBack"),
    Period: stepper("tickForward"),
    BracketLeft: stepper("stepBack"),
    BracketRight: stepper("stepForward"),
    KeyN: stepper("playToChange"),
    KeyR: stepper("reset"),
    Minus: () => shiftSpeed(-1),
    Equal: () => shiftSpeed(1),
  });
  return (
    <section class="transport" aria-label={text.transport}>
      <div class="transport-buttons">
        <Button icon={RotateCcw} look="icon" label={text.reset} hotkey="R" onClick={stepper("reset")} />
        <Button icon={StepBack} look="icon" label={text.tickBack} hotkey="," repeats onClick={stepper("tickBack")} />
        <Button icon={ChevronLeft} look="icon" label={text.stepBack} hotkey="[" repeats onClick={stepper("stepBack")} />
        <Button
          icon={playing.value ? Pause : Play}
          look="icon primary"
          label={playing.value ? text.pause : text.play}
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
        <Button
          icon={SkipForward}
          look="icon"
          label={text.nextChange}
          hotkey="N"
          repeats
          onClick={stepper("playToChange")}
        />
      </div>
      <div class="transport-speed" title={`${text.speed} (− / =)`}>
        <Select
          label={text.speed}
          hideLabel
          value={speed.value}
          options={SPEEDS.map((times) => [times, `${decimal(times, times < 0.5 ? 2 : times < 1 ? 1 : 0)}×`])}
          set={setter(speed)}
        />
      </div>
      <Clock />
      <Timeline />
    </section>
  );
}

function Clock(): VNode {
  const now = view.value;
  return (
    <p class="clock">
      <b>{clockLine(now)}</b>{" "}
      <span class={now.error || now.atBreakpoint ? "bad" : "muted"}>
        {now.error ? explain(now.error) : playing.value ? "" : stepLine(now)}
      </span>
    </p>
  );
}

function paintTimeline(): Painter {
  const { tick, first, last } = view.value;
  return (context, { width, height }) => {
    const { bands, leaves } = lab().timeline(Math.min(Math.ceil(width), 1000));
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
  const now = view.value;
  const canvas = useCanvas(paintTimeline, []);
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
        onPointerDown={stop}
        onInput={(event) => {
          const tick = event.currentTarget.valueAsNumber;
          stop();
          act({ seek: tick });
        }}
      />
    </div>
  );
}
