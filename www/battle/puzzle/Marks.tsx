import { Check, X } from "lucide-preact";
import type { Daily } from "might-and-random";
import type { VNode } from "preact";
import { words } from "../../platform/language";

interface MarksProps {
  daily: Daily;
  /** The one that is on the field. */
  current?: number;
  /** Makes each a button that shows its puzzle again. */
  show?: (slot: number) => void;
}

/** A square for each of a day's puzzles. */
export function Marks({ daily, current, show }: MarksProps): VNode {
  const text = words.value.puzzles;
  return (
    <ol class="plain-list marks">
      {daily.marks.map((isRight, slot) => {
        const state = isRight === null ? "open" : isRight ? "right" : "wrong";
        const Icon = isRight ? Check : X;
        const square = {
          class: `mark ${state}`,
          "aria-label": `${slot + 1}: ${text.states[state]}`,
          children: isRight === null ? slot + 1 : <Icon size={20} aria-hidden="true" />,
        };
        return (
          <li key={slot} aria-current={slot === current}>
            {show ? <button type="button" {...square} onClick={() => show(slot)} /> : <span role="img" {...square} />}
          </li>
        );
      })}
    </ol>
  );
}
