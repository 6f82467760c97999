import { useComputed } from "@preact/signals";
import type { Status, Stubs } from "might-and-random";
import { type ComponentChildren, Fragment, type VNode } from "preact";
import { words } from "../platform/language";
import { attempt } from "../platform/notice";
import { Select, TextField, Toggle } from "../ui/controls";
import { Inputs, ValueField } from "./BlackboardPanel";
import { useSession } from "./session";

const isEmpty = ({ answers, outputs, switches, values, unknown }: Stubs): boolean =>
  [answers, outputs, switches, values, unknown].every(({ length }) => length === 0);

/**
 * What the person decides in the tree's place. `quiet` is for beside a world: it is then folded unless some leaf is a
 * stub, and away if there is nothing to set.
 */
export function StubPanel({ quiet }: { quiet?: boolean }): VNode | null {
  const text = words.value.edit;
  const { bench } = useSession();
  const [all, own] = bench.stubs.value;
  const hasInputs = useComputed(() => bench.blackboard.value.inputs.length > 0).value;
  if (isEmpty(all) && !hasInputs) return quiet ? null : <p class="panel muted">{text.noStubs}</p>;
  const stubs = (
    <div class="panel stubs stack">
      {!isEmpty(own) && (
        <section class="of-selected stack" aria-label={text.ofSelected}>
          <Groups stubs={own} />
        </section>
      )}
      <section class="stack" aria-label={text.ofTree}>
        <Inputs />
        <Groups stubs={all} />
      </section>
      {all.more && <p class="muted">{text.moreStubs}</p>}
    </div>
  );
  return quiet ? (
    <details class="stubs panel" open={all.answers.length > 0 || hasInputs}>
      <summary>{text.stepping}</summary>
      {stubs}
    </details>
  ) : (
    stubs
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

function Groups({ stubs: { answers, outputs, stateful, switches, values, unknown } }: { stubs: Stubs }): VNode {
  const text = words.value.edit;
  const { bench, drafts } = useSession();
  return (
    <>
      <Group title={text.unknownNodes}>
        {unknown.map(({ tag, alias, choices, countPort, ports }) => (
          <Fragment key={tag}>
            <Select
              label={tag}
              value={alias}
              options={[[null, text.asLeaf], ...choices.map((builtin) => [builtin, builtin] as const)]}
              set={(builtin) => drafts.revise({ assume: { alias: { tag, builtin } } })}
            />
            {ports.length > 0 && (
              <Select
                label={text.countPort(tag)}
                value={countPort}
                options={[[null, text.noCountPort], ...ports.map((port) => [port, port] as const)]}
                set={(port) => drafts.revise({ assume: { countPort: { tag, port } } })}
              />
            )}
          </Fragment>
        ))}
      </Group>
      <Group title={text.values}>
        {values.map(({ key, kind, value, isSet }) => {
          const mark = isSet ? "" : ` (${words.value.lab.flags.assumed})`;
          const set = (value: number | null): void => void drafts.revise({ assume: { value: { key, value } } });
          return kind === "flag" ? (
            <Toggle key={key} label={key + mark} on={value > 0} set={(on) => set(Number(on))} />
          ) : (
            <TextField
              key={key}
              type="number"
              label={`${key}, ${text.units[kind]}${mark}`}
              value={String(value)}
              set={(typed) => set(typed === "" ? null : Number(typed))}
            />
          );
        })}
      </Group>
      <Group title={text.answers}>
        {answers.map((answer) => (
          <Answer key={answer[0]} answer={answer} />
        ))}
      </Group>
      <Group title={words.value.board.outputs}>
        {outputs.map(([leaf, port, value]) => (
          <ValueField
            key={`${leaf} ${port}`}
            label={`${leaf}: ${port}`}
            value={value}
            set={(value) => bench.act({ override: { output: { leaf, port, value } } })}
          />
        ))}
      </Group>
      {stateful && (
        <Toggle
          label={text.stateful}
          on={stateful[1]}
          set={(on) => drafts.revise({ assume: { stateful: { tag: stateful[0], on } } })}
        />
      )}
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
            set={(value) => bench.act({ override: { switch: { script, value } } })}
          />
        ))}
      </Group>
    </>
  );
}

const EXAMPLE_SCRIPT = "running for 2 s, failure twice, then success";

function Answer({ answer: [leaf, status, script] }: { answer: Stubs["answers"][number] }): VNode {
  const text = words.value.edit;
  const { bench } = useSession();
  const statuses = (["success", "failure", "running"] as const).map(
    (status) => [status, words.value.shell.outcomes[status]] as const,
  );
  const follow = (typed: string): void =>
    attempt(
      () => words.value.shell.notChanged,
      () => bench.script(leaf, typed),
    );
  return (
    <>
      <Select<Status | "script">
        label={leaf}
        value={script === null ? status : "script"}
        options={[...statuses, ["script", `${text.scripted}…`]]}
        set={(status) =>
          status === "script" ? follow(EXAMPLE_SCRIPT) : bench.act({ override: { answer: { leaf, status } } })
        }
      />
      {script !== null && (
        <div class="stub-script" title={text.scriptHint}>
          <TextField hideLabel label={text.scriptOf(leaf)} value={script} set={follow} />
        </div>
      )}
    </>
  );
}
