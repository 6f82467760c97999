import { Wrench } from "lucide-preact";
import type { Byte, Field } from "might-and-random";
import type { VNode } from "preact";
import { explain } from "../platform/errors";
import { words } from "../platform/language";
import { warn } from "../platform/notice";
import { Button, TextField } from "../ui/controls";
import { book, edit, selectByte, selectedByte, selectedNode, summary } from "./book";
import { ROW_HEIGHT, Window } from "./Window";

const hex = (value: number): string => value.toString(16).toUpperCase().padStart(2, "0");

function purpose({ field, node }: Byte): string {
  const text = words.value.list;
  return node === null ? text.fields[field] : `${text.node(node)}: ${text.fields[field]}`;
}

export function Bytes(): VNode {
  const text = words.value.list;
  const { nodes, bytes, error } = summary.value;
  const [byte] = selectedByte.value === null ? [] : book().bytes(selectedByte.value, 1);
  return (
    <section class="list-panel" aria-label={text.bytes}>
      <div class="panel-head">
        <h2>{text.bytes}</h2>
        <ul class="plain-list row fields">
          {(Object.entries(text.fields) as [Field, string][]).map(([field, name]) => (
            <li key={field} class={field}>
              {name}
            </li>
          ))}
        </ul>
      </div>
      <Window
        label={text.bytes}
        columns={(width) => Math.max(1, Math.floor(width / ROW_HEIGHT))}
        count={bytes}
        prefix="byte-"
        selected={selectedByte.value}
        select={selectByte}
      >
        {(first, shown) =>
          book()
            .bytes(first, shown)
            .map((byte) => <Cell key={byte.offset} byte={byte} />)
        }
      </Window>
      <div class="list-editor stack">
        <div class="row">
          {byte ? <Editor byte={byte} /> : <p class="muted">{text.pickByte}</p>}
          {error && <Button icon={Wrench} label={text.repair} onClick={() => edit("repair")} />}
        </div>
        <p role="status" class={error ? "bad" : "good"}>
          {error ? `${text.refused} ${explain(error)}.` : `${text.size(nodes, bytes)} ${text.sound}`}
        </p>
      </div>
    </section>
  );
}

function Cell({ byte }: { byte: Byte }): VNode {
  const { offset, value, field, node, altered } = byte;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the list box around it takes the keys
    // biome-ignore lint/a11y/useFocusableInteractive: the list box keeps the focus, and points here
    <div
      id={`byte-${offset}`}
      class={`byte ${field} ${node !== null && node === selectedNode.value ? "tied" : ""} ${altered ? "altered" : ""}`}
      role="option"
      title={purpose(byte)}
      aria-selected={offset === selectedByte.value}
      onClick={() => selectByte(offset)}
    >
      {hex(value)}
      {field === "rand" && <small>{node}</small>}
    </div>
  );
}

function Editor({ byte }: { byte: Byte }): VNode {
  const text = words.value.list;
  const overwrite = (typed: string): void => {
    if (/^\s*[\da-f]{1,2}\s*$/i.test(typed))
      edit({ setByte: { offset: byte.offset, value: Number.parseInt(typed, 16) } });
    else warn(() => `${words.value.shell.notChanged} ${words.value.list.badByte}`);
  };
  return (
    <>
      <TextField key={byte.offset} label={text.byte(byte.offset)} value={hex(byte.value)} set={overwrite} />
      <span class={byte.field}>{purpose(byte)}</span>
    </>
  );
}
