import { useSignal } from "@preact/signals";
import { ArrowLeft, ArrowRight, ClipboardPaste, Copy, CopyPlus, Move, Power, Trash2, X } from "lucide-preact";
import type { Attribute, Inspection, NodeId, PaletteItem, Stencil } from "might-and-random";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../platform/language";
import { tell } from "../platform/notice";
import { AddField, assign, Button, Choice, Select, TextField } from "../ui/controls";
import { useHotkeys } from "../ui/hotkeys";
import { add as addAt, paste, placeOf } from "./adding";
import { purposeOf } from "./purpose";
import { type Placement, useSession } from "./session";

const COMMON = ["Sequence", "Fallback", "ReactiveSequence", "ReactiveFallback", "Inverter", "Repeat"];

export function EditPanel(): VNode {
  const text = words.value.edit;
  const session = useSession();
  const { bench, copied, placement } = session;
  const node = bench.inspection.value;
  const add = (stencil: Stencil): void => addAt(session, stencil);
  const place = {
    get value(): Placement {
      return placeOf(session);
    },
    set value(chosen: Placement) {
      placement.value = [chosen, node];
    },
  };
  const isCommon = ({ builtin, label }: PaletteItem): boolean => !builtin || COMMON.includes(label);
  if (!node && bench.source.value.nodes > 0) return <p class="panel muted">{text.selectToEdit}</p>;
  return (
    <div class="panel stack">
      {node && <Actions node={node} />}
      {node && <Attributes node={node} />}
      {node && (
        <Choice legend={text.add} choice={place} options={Object.entries(text.places) as [Placement, string][]} />
      )}
      {copied.value !== null && (
        <Button
          icon={ClipboardPaste}
          label={text.paste}
          hotkey="Ctrl+V"
          onClick={() => paste(session, copied.value ?? "")}
        />
      )}
      <Palette add={add} items={bench.palette.value.filter(isCommon)} />
      <details>
        <summary>{text.moreNodes}</summary>
        <Palette add={add} items={bench.palette.value.filter((item) => !isCommon(item))} />
      </details>
      <AddField label={text.ownTag} add={(tag) => add({ tag, attributes: [] })} />
      {node && <AddField label={text.extract} add={(id) => session.drafts.edit({ extract: { node: node.id, id } })} />}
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

function Actions({ node: { id, label, isOff } }: { node: Inspection }): VNode {
  const text = words.value.edit;
  const { bench, copied, drafts } = useSession();
  const moving = useSignal<{ id: NodeId; label: string } | null>(null);
  // An edit renumbers the nodes.
  useEffect(assign(moving, null), [bench.source.value]);
  const shift = (earlier: boolean) => (): void => drafts.edit({ shift: { node: id, earlier } });
  const remove = (): void => drafts.edit({ delete: { node: id } });
  const toggleMove = assign(moving, moving.value === null ? { id, label } : null);
  const duplicate = (): void => drafts.edit({ duplicate: { node: id } });
  const toggleOff = (): void => drafts.edit({ switch: { node: id, on: isOff } });
  const copy = (): void => {
    copied.value = bench.lab.copy(id);
    // The page's own copy is enough where the clipboard is closed to it.
    navigator.clipboard?.writeText(copied.value).catch(() => undefined);
    tell(() => words.value.edit.copiedNode(label));
  };
  useHotkeys({
    "Shift+ArrowLeft": shift(true),
    "Shift+ArrowUp": shift(true),
    "Shift+ArrowRight": shift(false),
    "Shift+ArrowDown": shift(false),
    Delete: remove,
    KeyM: toggleMove,
    KeyD: duplicate,
    KeyO: toggleOff,
  });
  return (
    <>
      <div class="row node-actions">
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
        <Button icon={Copy} look="icon" label={text.copy} hotkey="Ctrl+C" onClick={copy} />
        <Button icon={CopyPlus} look="icon" label={text.duplicate} hotkey="D" onClick={duplicate} />
        <Button icon={Power} look="icon" label={text.switchOff} hotkey="O" pressed={isOff} onClick={toggleOff} />
        <Button icon={Trash2} look="icon" label={text.remove} hotkey="Delete" onClick={remove} />
      </div>
      {moving.value !== null && (
        <div class="row of-selected">
          {text.moving(moving.value.label)}
          {(["inside", "before", "after"] as const).map((place) => (
            <Button
              key={place}
              label={text.places[place]}
              disabled={moving.value?.id === id}
              onClick={() => drafts.edit({ move: { node: moving.value?.id ?? id, place, at: id } })}
            />
          ))}
        </div>
      )}
    </>
  );
}

function Attributes({ node: { id, attributes, keys, scriptAttributes } }: { node: Inspection }): VNode {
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
        list={name === "name" ? undefined : "known-keys"}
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
      <AddField label={text.newAttribute} list="special-attributes" add={addNamed} />
      <Suggestions id="known-keys" values={keys} />
      <Suggestions id="special-attributes" values={scriptAttributes} />
    </fieldset>
  );
}

function Suggestions({ id, values }: { id: string; values: string[] }): VNode {
  return (
    <datalist id={id}>
      {values.map((value) => (
        <option key={value} value={value} />
      ))}
    </datalist>
  );
}
