import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../platform/language";
import { OutcomeIcon } from "../ui/OutcomeIcon";
import { useSession } from "./session";

/** The calls of the latest tick in which much has happened. A press goes to that step. */
export function CallList(): VNode | null {
  const text = words.value.checks;
  const { bench, playback } = useSession();
  const { tick, first, count } = bench.calls.value;
  const current = useComputed(() => {
    const { tick: shown, step } = bench.view.value;
    return shown === bench.calls.value.tick ? step?.number : undefined;
  }).value;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const item = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (item && list.current && !list.current.matches(":hover"))
      list.current.scrollTop = item.offsetTop - item.offsetHeight;
  }, [current]);
  return count === 0 ? null : (
    <details class="calls" open>
      <summary>{text.calls(tick, first.length, count)}</summary>
      <ol ref={list} class="plain-list">
        {first.map(([step, label, outcome], index) => (
          <li key={step}>
            <button
              type="button"
              aria-current={step === current ? "step" : undefined}
              onClick={() => playback.step({ seekStep: [tick, step] })}
            >
              <span class="muted">{index + 1}</span> <OutcomeIcon outcome={outcome} /> {label}
              <span class="visually-hidden">, {words.value.shell.outcomes[outcome]}</span>
            </button>
          </li>
        ))}
      </ol>
    </details>
  );
}
