import type { Inspection } from "might-and-random";
import type { VNode } from "preact";
import { explain } from "../platform/errors";
import { words } from "../platform/language";

/** A node's ports with their values, why each of its conditions holds, and what it would have thrown. */
export function Readings({ node: { ports, conditions, fault } }: { node: Inspection }): VNode | null {
  const text = words.value.board;
  if (ports.length + conditions.length === 0 && !fault) return null;
  return (
    <ul class="plain-list attributes">
      {fault && <li class="bad">{explain(fault)}</li>}
      {conditions.map(({ name, withValues, truth, isForced }) => (
        <li key={name}>
          {name}: <b>{withValues}</b> → <span data-truth={`${truth}`}>{text.truths[`${truth}`]}</span>
          {isForced && ` (${words.value.lab.reasons.forced})`}
        </li>
      ))}
      {ports.map(({ name, text: written, isDefault, isEntry, value }) => (
        <li key={name}>
          {written === null ? name : `${name}="${written}"`}
          {isDefault && ` (${text.byDefault})`}
          {isEntry && <> → {value === null ? <i>{text.noValue}</i> : <b>{value}</b>}</>}
        </li>
      ))}
    </ul>
  );
}
