import { signal, useSignal } from "@preact/signals";
import { ArrowLeft, ArrowRight, Move, Trash2, X } from "lucide-preact";
import type { Inspection, NodeId, Setting, Stencil, Swatch } from "might-and-random";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../platform/language";
import { AddField, assign, Button, Choice, Select, TextField } from "../ui/controls";
import { useHotkeys } from "../ui/hotkeys";
import { edit } from "./drafts";
import { inspection } from "./Inspector";
import { purposeOf } from "./purpose";
import { fromDraft, selected, source } from "./workbench";

const palette = fromDraft((lab) => lab.palette());
const placement = signal<"inside" | "before" | "after" | "wrap" | "replace">("after");
const COMMON = ["Sequence", "Fallback", "ReactiveSequence", "ReactiveFallback", "Inverter", "Repeat"];

function add(stencil: Stencil): void {
  const [node, place] = [selected.value, placement.value];
  if (node === null) edit({ add: { stencil, place: "inside", at: null } });
  else if (place === "wrap") edit({ wrap: { node, stencil } });
  else if (place === "replace") edit({ replace: { node, stencil } });
  else edit({ add: { stencil, place, at: node } });
}

export function EditPanel(): VNode {
  const text = words.value.edit;
  const node = inspection.value;
  const isCommon = ({ builtin, label }: Swatch): boolean => !builtin || COMMON.includes(label);
  if (!node && source.value.nodes > 0) return <p class="panel muted">{text.selectToEdit}</p>;
  return (
    <div class="panel stack">
      {node && <Actions node={node} />}
      {node && <Settings node={node} />}
      {node && (
        <Choice
          legend={text.add}
          choice={placement}
          options={Object.entries(text.places) as [typeof placement.value, string][]}
        />
      )}
      <Swatches swatches={palette.value.filter(isCommon)} />
      <details>
        <summary>{text.moreNodes}</summary>
        <Swatches swatches={palette.value.filter((swatch) => !isCommon(swatch))} />
      </details>
      {source.value.subject === "other" && <AddField label={text.ownTag} add={(tag) => add({ tag, attributes: [] })} />}
    </div>
  );
}

function Swatches({ swatches }: { swatches: Swatch[] }): VNode {
  return (
    <div class="row palette">
      {swatches.map(({ label, shape, stencil }) => (
        <button
          key={`${shape} ${label}`}
          type="button"
          class={`button ${shape}`}
          title={purposeOf(label, shape)}
          onClick={() => add(stencil)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

function Actions({ node: { id, label } }: { node: Inspection }): VNode {
  const text = words.value.edit;
  const moving = useSignal<NodeId | null>(null);
  // An edit renumbers the nodes.
  useEffect(assign(moving, null), [source.value]);
  const shift = (earlier: boolean) => (): void => edit({ shift: { node: id, earlier } });
  const remove = (): void => edit({ delete: { node: id } });
  const toggleMove = assign(moving, moving.value === null ? id : null);
  useHotkeys({ "Shift+ArrowLeft": shift(true), "Shift+ArrowRight": shift(false), Delete: remove, KeyM: toggleMove });
  return (
    <>
      <div class="row">
        <b class="inspected edited-name">{label}</b>
        <Button icon={ArrowLeft} look="icon" label={text.earlier} hotkey="Shift+←" onClick={shift(true)} />
        <Button icon={ArrowRight} look="icon" label={text.later} hotkey="Shift+→" onClick={shift(false)} />
        <Button
          icon={Move}
          look="icon"
          label={text.move}
          hotkey="M"
          pressed={moving.value !== null}
          onClick={toggleMove}
        />
        <Button icon={Trash2} look="icon" label={text.remove} hotkey="Delete" onClick={remove} />
      </div>
      {moving.value !== null && (
        <div class="row own-knobs">
          {text.moving}
          {(["inside", "before", "after"] as const).map((place) => (
            <Button
              key={place}
              label={text.places[place]}
              disabled={moving.value === id}
              onClick={() => edit({ move: { node: moving.value ?? id, place, at: id } })}
            />
          ))}
        </div>
      )}
    </>
  );
}

function Settings({ node: { id, settings } }: { node: Inspection }): VNode {
  const text = words.value.edit;
  const set = (name: string, value: string | null): void => edit({ setAttribute: { node: id, name, value } });
  const field = ({ name, value, choices }: Setting): VNode =>
    choices.length > 0 && (value === null || choices.includes(value)) ? (
      <Select
        label={name}
        value={value}
        options={[[null, "—"], ...choices.map((choice) => [choice, choice] as const)]}
        set={(value) => set(name, value)}
      />
    ) : (
      <TextField
        label={name}
        value={value ?? ""}
        set={(typed) => set(name, typed === "" && name === "name" ? null : typed)}
      />
    );
  const wanted = useSignal<string | null>(null);
  const addNamed = (name: string): void => {
    if (settings.every((setting) => setting.name !== name)) set(name, "");
    wanted.value = name;
  };
  // What is typed next is the new attribute's value.
  const fields = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const row = fields.current?.children[settings.findIndex(({ name }) => name === wanted.value)];
    row?.querySelector<HTMLElement>("input, select, textarea")?.focus();
    wanted.value = null;
  }, [wanted.value]);
  return (
    <fieldset ref={fields} key={id} class="settings" aria-label={text.attributes}>
      {settings.map((setting) => (
        <div key={setting.name}>
          {field(setting)}
          <Button
            icon={X}
            look="icon"
            label={text.removeAttribute(setting.name)}
            disabled={setting.value === null}
            onClick={() => set(setting.name, null)}
          />
        </div>
      ))}
      <AddField label={text.newAttribute} add={addNamed} />
    </fieldset>
  );
}
