import { useSignal } from "@preact/signals";
import { ArrowLeft, ArrowRight, Move, Trash2, X } from "lucide-preact";
import type { Attribute, Edit, Inspection, NodeId, PaletteItem, Stencil } from "might-and-random";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../platform/language";
import { AddField, assign, Button, Choice, Select, TextField } from "../ui/controls";
import { useHotkeys } from "../ui/hotkeys";
import { purposeOf } from "./purpose";
import { type Placement, useSession } from "./session";

const COMMON = ["Sequence", "Fallback", "ReactiveSequence", "ReactiveFallback", "Inverter", "Repeat"];

function addition(stencil: Stencil, place: Placement, node: NodeId | null): Edit {
  if (node === null) return { add: { stencil, place: "inside", at: null } };
  if (place === "wrap") return { wrap: { node, stencil } };
  if (place === "replace") return { replace: { node, stencil } };
  return { add: { stencil, place, at: node } };
}

export function EditPanel(): VNode {
  const text = words.value.edit;
  const { bench, drafts, placement } = useSession();
  const node = bench.inspection.value;
  const add = (stencil: Stencil): void => drafts.edit(addition(stencil, placement.value, bench.selected.value));
  const isCommon = ({ builtin, label }: PaletteItem): boolean => !builtin || COMMON.includes(label);
  if (!node && bench.source.value.nodes > 0) return <p class="panel muted">{text.selectToEdit}</p>;
  return (
    <div class="panel stack">
      {node && <Actions node={node} />}
      {node && <Attributes node={node} />}
      {node && (
        <Choice legend={text.add} choice={placement} options={Object.entries(text.places) as [Placement, string][]} />
      )}
      <Palette add={add} items={bench.palette.value.filter(isCommon)} />
      <details>
        <summary>{text.moreNodes}</summary>
        <Palette add={add} items={bench.palette.value.filter((item) => !isCommon(item))} />
      </details>
      <AddField label={text.ownTag} add={(tag) => add({ tag, attributes: [] })} />
    </div>
  );
}

function Palette({ items, add }: { items: PaletteItem[]; add: (stencil: Stencil) => void }): VNode {
  return (
    <div class="row palette">
      {items.map(({ label, kind, stencil }) => (
        <button
          key={`${kind} ${label}`}
          type="button"
          class={`button ${kind}`}
          title={purposeOf(label, kind)}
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
  const { bench, drafts } = useSession();
  const moving = useSignal<NodeId | null>(null);
  // An edit renumbers the nodes.
  useEffect(assign(moving, null), [bench.source.value]);
  const shift = (earlier: boolean) => (): void => drafts.edit({ shift: { node: id, earlier } });
  const remove = (): void => drafts.edit({ delete: { node: id } });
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
        <div class="row of-selected">
          {text.moving}
          {(["inside", "before", "after"] as const).map((place) => (
            <Button
              key={place}
              label={text.places[place]}
              disabled={moving.value === id}
              onClick={() => drafts.edit({ move: { node: moving.value ?? id, place, at: id } })}
            />
          ))}
        </div>
      )}
    </>
  );
}

function Attributes({ node: { id, attributes } }: { node: Inspection }): VNode {
  const text = words.value.edit;
  const { drafts } = useSession();
  const set = (name: string, value: string | null): void => drafts.edit({ setAttribute: { node: id, name, value } });
  const field = ({ name, value, choices }: Attribute): VNode =>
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
    if (attributes.every((attribute) => attribute.name !== name)) set(name, "");
    wanted.value = name;
  };
  // What is typed next is the new attribute's value.
  const fields = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const row = fields.current?.children[attributes.findIndex(({ name }) => name === wanted.value)];
    row?.querySelector<HTMLElement>("input, select, textarea")?.focus();
    wanted.value = null;
  }, [wanted.value]);
  return (
    <fieldset ref={fields} key={id} class="attribute-fields" aria-label={text.attributes}>
      {attributes.map((attribute) => (
        <div key={attribute.name}>
          {field(attribute)}
          <Button
            icon={X}
            look="icon"
            label={text.removeAttribute(attribute.name)}
            disabled={attribute.value === null}
            onClick={() => set(attribute.name, null)}
          />
        </div>
      ))}
      <AddField label={text.newAttribute} add={addNamed} />
    </fieldset>
  );
}
