import { Dices } from "lucide-preact";
import type { BattleScene, Side, Unit } from "might-and-random";
import type { VNode } from "preact";
import { words } from "../platform/language";
import { Button, GameIcon } from "../ui/controls";
import { FIGURES } from "../ui/units";
import { useSession } from "./session";
import { blowsLine, sidesOf } from "./wording";

/** The position that a battle tree moves in, and what it has picked by the step at the cursor. */
export function Sparring(): VNode | null {
  const text = words.value.lab;
  const { bench, playback } = useSession();
  const { scene } = bench.view.value;
  if (scene.kind !== "tactics") return null;
  const [own, enemy] = sidesOf(scene);
  return (
    <section class="sparring" aria-label={text.position}>
      <Army scene={scene} side={own} />
      <Army scene={scene} side={enemy} />
      <div class="sparring-foot">
        <p class="last-blows">{blowsLine(scene)}</p>
        <Button icon={Dices} label={text.anotherPosition} onClick={() => playback.step("redraw")} />
      </div>
    </section>
  );
}

function Army({ scene, side }: { scene: BattleScene; side: Side }): VNode {
  const text = words.value.lab;
  const { castles, squads, toMove } = scene.position;
  const pick = side === toMove ? "attacker" : "target";
  const title = `${side === toMove ? text.treeArmy : text.enemy}: ${words.value.battle.castles[castles[side]]}`;
  return (
    <div class="sparring-army">
      <p class="muted">
        {title}, {words.value.battle.hp}
      </p>
      <ul class="plain-list" aria-label={title}>
        {scene.units[side].map((unit, squad) => (
          <Squad key={squad} unit={unit} hps={squads[side][squad] ?? []} pick={scene[pick] === squad ? pick : null} />
        ))}
      </ul>
    </div>
  );
}

function Squad({ unit, hps, pick }: { unit: Unit; hps: number[]; pick: "attacker" | "target" | null }): VNode {
  const text = words.value.battle;
  const { icon, fill, looksLeft } = FIGURES[unit];
  return (
    <li data-pick={pick ?? undefined} class={hps.length === 0 ? "wiped-out" : undefined}>
      <b>
        <span style={{ color: fill[1] }}>
          <GameIcon path={icon} mirrored={looksLeft} />
        </span>
        {text.squads[unit]}
      </b>
      <code>{hps.length === 0 ? text.fallen : hps.join(" ")}</code>
      {pick && <span class="pick">{words.value.lab.picks[pick]}</span>}
    </li>
  );
}
