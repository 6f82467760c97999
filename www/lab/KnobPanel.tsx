import type { Knobs } from "might-and-random";
import type { ComponentChildren, VNode } from "preact";
import { words } from "../platform/language";
import { Select, TextField } from "../ui/controls";
import { revise } from "./drafts";
import { act, selected, steadyFromLab } from "./workbench";

const ofTree = steadyFromLab((lab) => lab.knobs(null));
const ofSelected = steadyFromLab((lab) => (selected.value === null ? null : lab.knobs(selected.value)));

const isEmpty = ({ answers, switches, values, strangers }: Knobs): boolean =>
  [answers, switches, values, strangers].every(({ length }) => length === 0);

/** What the person decides in the tree's place. `quiet` keeps it folded, or away if there is nothing to set. */
export function KnobPanel({ quiet }: { quiet?: boolean }): VNode | null {
  const text = words.value.edit;
  const [all, own] = [ofTree.value, ofSelected.value];
  if (isEmpty(all)) return quiet ? null : <p class="panel muted">{text.noKnobs}</p>;
  const knobs = (
    <div class="panel knobs stack">
      {own && !isEmpty(own) && (
        <section class="own-knobs stack" aria-label={text.ofSelected}>
          <Groups knobs={own} />
        </section>
      )}
      <section class="stack" aria-label={text.ofTree}>
        <Groups knobs={all} />
      </section>
      {all.more && <p class="muted">{text.moreKnobs}</p>}
    </div>
  );
  return quiet ? (
    <details class="knobs panel">
      <summary>{text.stepping}</summary>
      {knobs}
    </details>
  ) : (
    knobs
  );
}

function Group({ title, children }: { title: string; children: ComponentChildren[] }): VNode | null {
  if (children.length === 0) return null;
  return (
    <fieldset>
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

function Groups({ knobs: { answers, switches, values, strangers } }: { knobs: Knobs }): VNode {
  const text = words.value.edit;
  const statuses = (["success", "failure", "running"] as const).map(
    (status) => [status, words.value.shell.outcomes[status]] as const,
  );
  return (
    <>
      <Group title={text.strangers}>
        {strangers.map(({ tag, alias, choices }) => (
          <Select
            key={tag}
            label={tag}
            value={alias}
            options={[[null, text.asLeaf], ...choices.map((builtin) => [builtin, builtin] as const)]}
            set={(builtin) => revise({ alias: { tag, builtin } })}
          />
        ))}
      </Group>
      <Group title={text.values}>
        {values.map(({ key, kind, value, isSet }) => (
          <TextField
            key={key}
            type="number"
            label={`${key}, ${text.units[kind]}${isSet ? "" : ` (${words.value.lab.flags.assumed})`}`}
            value={String(value)}
            set={(typed) => revise({ assume: { key, value: typed === "" ? null : Number(typed) } })}
          />
        ))}
      </Group>
      <Group title={text.answers}>
        {answers.map(([leaf, status]) => (
          <Select
            key={leaf}
            label={leaf}
            value={status}
            options={statuses}
            set={(status) => act({ control: { answer: { leaf, status } } })}
          />
        ))}
      </Group>
      <Group title={text.switches}>
        {switches.map(([script, value]) => (
          <Select
            key={script}
            label={script}
            value={value}
            options={[
              [null, text.unset],
              [true, "true"],
              [false, "false"],
            ]}
            set={(value) => act({ control: { switch: { script, value } } })}
          />
        ))}
      </Group>
    </>
  );
}
