import { useSignal } from "@preact/signals";
import { UserMinus, UserPlus } from "lucide-preact";
import type { Gait, NpcScene, Point } from "might-and-random";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { percent, words } from "../platform/language";
import { dismiss, warn } from "../platform/notice";
import { useCanvas } from "../ui/canvas";
import { assign, Button, Select, TextField } from "../ui/controls";
import { BlackboardSummary } from "./BlackboardPanel";
import { useSession } from "./session";
import { whyLine } from "./wording";
import type { Workbench } from "./workbench";
import { type Projection, paintWorld, project } from "./worldPainter";

const KEY_STEPS: Record<string, Point> = {
  ArrowLeft: { x: -2, y: 0 },
  ArrowRight: { x: 2, y: 0 },
  ArrowUp: { x: 0, y: -2 },
  ArrowDown: { x: 0, y: 2 },
};

/** The ground holds still for as long as the enemy is dragged. */
interface Drag {
  projection: Projection;
  /** From the pointer to the enemy, in pixels. */
  grip: Point;
}

function setRounds(bench: Workbench, typed: string, most: number): void {
  try {
    bench.setWorld({ ammo: Number.parseFloat(typed) });
    dismiss();
  } catch {
    // The API's own refusal is worded for a programmer.
    warn(() => words.value.lab.badRounds(most));
  }
}

/** The NPC's world, why it acts as it does, and the means to change both. */
export function World(): VNode | null {
  const { bench, playback } = useSession();
  const now = bench.view.value;
  return now.scene.kind !== "npc" ? null : (
    <>
      <Ground scene={now.scene} />
      <p class="why parchment">
        {whyLine({ ...now, changePending: now.changePending && !playback.isRunning.value }, now.scene)}
      </p>
      <div class="world-details">
        <Controls scene={now.scene} />
        <BlackboardSummary />
      </div>
    </>
  );
}

function Ground({ scene }: { scene: NpcScene }): VNode {
  const text = words.value.lab;
  const { bench } = useSession();
  const drag = useSignal<Drag | null>(null);
  const canvas = useCanvas(() => {
    const { scene } = bench.view.value;
    return scene.kind === "npc" ? paintWorld(scene, drag.value?.projection) : () => false;
  }, []);
  const ground = useRef<HTMLDivElement>(null);
  const size = useSignal({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) size.value = entry.contentRect;
    });
    if (ground.current) observer.observe(ground.current);
    return () => observer.disconnect();
  }, []);
  // An enemy that dies in a drag takes its handle away, and no release is reported.
  useLayoutEffect(assign(drag, null), [scene.enemy === null]);

  const projection = drag.value?.projection ?? project(scene, size.value);
  const handle = scene.enemy && projection.toScreen(scene.enemy.position);
  const onGround = ({ clientX, clientY }: MouseEvent): Point => {
    const { x, y } = (ground.current as HTMLElement).getBoundingClientRect();
    return { x: clientX - x, y: clientY - y };
  };
  const click = (event: MouseEvent): void => {
    // The first click of a double click may have widened the view.
    if (event.detail > 1) return;
    const at = projection.toWorld(onGround(event));
    if (scene.enemy) bench.moveEnemy(at);
    else bench.setWorld({ enemy: { ...at, hp: scene.placedHp } });
  };
  const grab = (event: PointerEvent, at: Point): void => {
    const { x, y } = onGround(event);
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    drag.value = { projection, grip: { x: at.x - x, y: at.y - y } };
  };
  const pull = (event: PointerEvent): void => {
    if (!drag.value) return;
    const [{ x, y }, { grip }, { width, height }] = [onGround(event), drag.value, size.value];
    const within = (pixels: number, edge: number): number => Math.min(Math.max(pixels, 0), edge);
    bench.moveEnemy(projection.toWorld({ x: within(x + grip.x, width), y: within(y + grip.y, height) }));
  };
  const press = (event: KeyboardEvent): void => {
    const [step, at] = [KEY_STEPS[event.key], scene.enemy?.position];
    if (step && at) bench.moveEnemy({ x: at.x + step.x, y: at.y + step.y });
    else if (event.key === "Delete" || event.key === "Backspace") bench.setWorld({ enemy: null });
    else return;
    event.preventDefault();
  };

  return (
    <div ref={ground} class="ground">
      <canvas ref={canvas} onClick={click} />
      {handle ? (
        <button
          type="button"
          class="enemy-handle"
          style={{ translate: `${handle.x}px ${handle.y}px` }}
          aria-label={text.moveEnemy}
          title={text.moveEnemy}
          onKeyDown={press}
          onPointerDown={(event) => grab(event, handle)}
          onPointerMove={pull}
          onLostPointerCapture={assign(drag, null)}
        />
      ) : (
        <p class="ground-hint">{text.worldHint}</p>
      )}
    </div>
  );
}

function Controls({ scene }: { scene: NpcScene }): VNode {
  const text = words.value.lab;
  const { bench } = useSession();
  const { enemy } = scene;
  return (
    <>
      <div class="row">
        <Button
          icon={UserPlus}
          label={text.placeEnemy}
          disabled={enemy !== null}
          onClick={() => bench.setWorld({ enemy: { ...scene.ahead, hp: scene.placedHp } })}
        />
        <Button
          icon={UserMinus}
          look="icon"
          label={text.removeEnemy}
          disabled={enemy === null}
          onClick={() => bench.setWorld({ enemy: null })}
        />
        {enemy && (
          <Select
            label={text.enemy}
            hideLabel
            value={enemy.gait}
            options={Object.entries(text.gaits) as [Gait, string][]}
            set={(gait) => bench.setGait(gait)}
          />
        )}
      </div>
      <div class="row">
        <TextField
          label={text.ammo}
          type="number"
          value={String(scene.ammo)}
          set={(typed) => setRounds(bench, typed, scene.maxAmmo)}
        />
        <label class="labelled sleep-chance">
          <span>{text.sleepChance}</span>
          <input
            type="range"
            min={0}
            max={1}
            step={0.05}
            value={scene.sleepChance}
            aria-valuetext={percent(scene.sleepChance)}
            onInput={(event) => bench.setWorld({ sleepChance: event.currentTarget.valueAsNumber })}
          />
          <span aria-hidden="true">{percent(scene.sleepChance)}</span>
        </label>
      </div>
    </>
  );
}
