import { useSignal } from "@preact/signals";
import { UserMinus, UserPlus } from "lucide-preact";
import type { Gait, Point, Scene } from "might-and-random";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useCanvas } from "../shared/canvas";
import { Button, Select, TextField } from "../shared/controls";
import { percent } from "../shared/language";
import { attempt } from "../shared/notice";
import { labText } from "./text";
import { whyLine } from "./wording";
import { setWorld, view } from "./workbench";
import { paintWorld, project, withinEdges } from "./worldPainter";

const KEY_STEPS: Record<string, Point> = {
  ArrowLeft: { x: -2, y: 0 },
  ArrowRight: { x: 2, y: 0 },
  ArrowUp: { x: 0, y: -2 },
  ArrowDown: { x: 0, y: 2 },
};
/** In view, and too far to shoot. */
const PLACED_AHEAD = 42;

/** Moves the enemy as it is, or places a new one. */
function putEnemy({ enemy }: Scene, at: Point, gait: Gait | undefined = enemy?.gait): void {
  setWorld({ enemy: { ...at, hp: enemy?.hp, gait } });
}

const removeEnemy = (): void => setWorld({ enemy: null });

/** The NPC's world, why it acts as it does, and the means to change both. */
export function World(): VNode | null {
  const now = view.value;
  return (
    now.scene && (
      <>
        <Ground scene={now.scene} />
        <p class="why parchment">{whyLine(now, now.scene)}</p>
        <div class="world-details">
          <Controls scene={now.scene} />
          <dl class="blackboard" aria-label={labText.value.blackboard}>
            {now.scene.blackboard.map(({ key, value, changed }) => (
              <div key={key} class={changed ? "changed" : ""}>
                <dt>{key}</dt>
                <dd>{changed ? <mark>{value}</mark> : value}</dd>
              </div>
            ))}
          </dl>
        </div>
      </>
    )
  );
}

function Ground({ scene }: { scene: Scene }): VNode {
  const text = labText.value;
  const canvas = useCanvas(() => (view.value.scene ? paintWorld(view.value.scene) : () => false), []);
  const ground = useRef<HTMLDivElement>(null);
  const size = useSignal({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) size.value = entry.contentRect;
    });
    if (ground.current) observer.observe(ground.current);
    return () => observer.disconnect();
  }, []);

  const projection = project(scene, size.value);
  const putAtPointer = ({ clientX, clientY }: MouseEvent): void => {
    const { x, y } = (ground.current as HTMLElement).getBoundingClientRect();
    putEnemy(scene, projection.toWorld({ x: clientX - x, y: clientY - y }));
  };
  const press = (event: KeyboardEvent): void => {
    const [step, at] = [KEY_STEPS[event.key], scene.enemy?.position];
    if (step && at) putEnemy(scene, { x: at.x + step.x, y: at.y + step.y });
    else if (event.key === "Delete" || event.key === "Backspace") removeEnemy();
    else return;
    event.preventDefault();
  };
  const handle = scene.enemy && withinEdges(projection.toScreen(scene.enemy.position), size.value);

  return (
    <div ref={ground} class="ground">
      <canvas ref={canvas} onClick={putAtPointer} />
      {handle ? (
        <button
          type="button"
          class="enemy-handle"
          style={{ translate: `${handle.x}px ${handle.y}px` }}
          aria-label={text.moveEnemy}
          title={text.moveEnemy}
          onKeyDown={press}
          onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
          onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && putAtPointer(event)}
        />
      ) : (
        <p class="ground-hint">{text.worldHint}</p>
      )}
    </div>
  );
}

function Controls({ scene }: { scene: Scene }): VNode {
  const text = labText.value;
  const { enemy, position, heading } = scene;
  const placeAhead = (): void =>
    putEnemy(scene, {
      x: position.x + Math.cos(heading) * PLACED_AHEAD,
      y: position.y + Math.sin(heading) * PLACED_AHEAD,
    });
  return (
    <>
      <div class="row">
        <Button
          icon={enemy ? UserMinus : UserPlus}
          label={enemy ? text.removeEnemy : text.placeEnemy}
          onClick={enemy ? removeEnemy : placeAhead}
        />
        {enemy && (
          <Select
            label={text.enemy}
            hideLabel
            value={enemy.gait}
            options={Object.entries(text.gaits) as [Gait, string][]}
            set={(gait) => putEnemy(scene, enemy.position, gait)}
          />
        )}
      </div>
      <div class="row">
        <TextField
          label={text.ammo}
          type="number"
          value={String(scene.ammo)}
          set={(ammo) => attempt(() => setWorld({ ammo: Number.parseFloat(ammo) }))}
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
            onInput={(event) => setWorld({ sleepChance: event.currentTarget.valueAsNumber })}
          />
          <span aria-hidden="true">{percent(scene.sleepChance)}</span>
        </label>
      </div>
    </>
  );
}
