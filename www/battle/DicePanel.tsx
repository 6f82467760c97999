import { useSignal } from "@preact/signals";
import type { RollRecord } from "might-and-random";
import type { VNode } from "preact";
import { decimal, words } from "../platform/language";
import { SIDES } from "./sides";
import type { Stage } from "./stage";
import { sideName } from "./wording";

/** The rolls so far beside what fair dice give. */
export function DicePanel({ stage }: { stage: Stage }): VNode {
  const text = words.value.coach;
  const open = useSignal(false);
  const view = stage.view.value;
  const records = open.value && stage.battle.rolls(view.turn);
  return (
    <details
      class="dice"
      onToggle={(event) => {
        open.value = event.currentTarget.open;
      }}
    >
      <summary>{text.dice}</summary>
      {records && SIDES.map((side) => <Rolls key={side} name={sideName(view, side)} record={records[side]} />)}
      <p class="muted">{text.diceLegend}</p>
    </details>
  );
}

function Rolls({ name, record: { seen, fair, sum, fairSum, spread } }: { name: string; record: RollRecord }): VNode {
  const scale = 40 / Math.max(1, ...seen, ...fair);
  return (
    <figure>
      <svg
        viewBox="0 0 100 56"
        role="img"
        aria-label={seen.map((rolls, bin) => `${rolls} / ${decimal(fair[bin] ?? 0, 1)}`).join("; ")}
      >
        {seen.map((rolls, bin) => (
          <g key={bin} transform={`translate(${bin * 20} 42)`}>
            <rect x={3} y={-rolls * scale} width={14} height={rolls * scale} />
            <path d={`M0 ${-(fair[bin] ?? 0) * scale}h20`} />
            <text x={10} y={12}>
              {rolls}
            </text>
          </g>
        ))}
      </svg>
      <figcaption>
        <b>{name}.</b> {words.value.coach.diceSum(sum, decimal(fairSum, 0), decimal(spread, 0))}
      </figcaption>
    </figure>
  );
}
