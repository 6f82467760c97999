import { MousePointerClick, Plus, Trash2 } from "lucide-preact";
import type { Row } from "might-and-random";
import type { VNode } from "preact";
import { words } from "../platform/language";
import { assign, Button, TextField, Toggle } from "../ui/controls";
import { book, edit, pickingRand, pickNode, selectedNode, selectNode, summary } from "./book";
import { ROW_HEIGHT, Window } from "./Window";

const GUTTER = 64;
const SHOWN_LETTERS = 120;

function add(): void {
  const node = (selectedNode.value ?? summary.value.nodes - 1) + 1;
  edit({ insert: { node, data: "" } });
  selectNode(node);
}

export function Nodes(): VNode {
  const text = words.value.list;
  const [row] = selectedNode.value === null ? [] : book().rows(selectedNode.value, 1);
  return (
    <section class="list-panel" aria-label={text.nodes}>
      <div class="panel-head">
        <h2>{text.nodes}</h2>
        <Button icon={Plus} label={text.add} onClick={add} />
      </div>
      <Window
        label={text.nodes}
        columns={() => 1}
        count={summary.value.nodes}
        prefix="row-"
        selected={selectedNode.value}
        select={selectNode}
      >
        {(first, shown) => <Rows rows={book().rows(first, shown)} first={first} />}
      </Window>
      <div class="list-editor stack">
        {row ? <Editor key={row.node} row={row} /> : <p class="muted">{text.pickNode}</p>}
      </div>
    </section>
  );
}

function Rows({ rows, first }: { rows: Row[]; first: number }): VNode {
  const text = words.value.list;
  return (
    <>
      <svg class="arrows" width={GUTTER} height={rows.length * ROW_HEIGHT} aria-hidden="true">
        {rows.map(
          ({ node, rand }) =>
            rand !== null && (
              <path
                key={node}
                class={node === selectedNode.value ? "chosen" : ""}
                d={arrow(node - first, rand - first, rows.length)}
              />
            ),
        )}
      </svg>
      {rows.map(({ node, data, rand }) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the list box around it takes the keys
        // biome-ignore lint/a11y/useFocusableInteractive: the list box keeps the focus, and points here
        <div
          key={node}
          id={`row-${node}`}
          class="list-row"
          role="option"
          aria-selected={node === selectedNode.value}
          aria-posinset={node + 1}
          aria-setsize={summary.value.nodes}
          onClick={() => pickNode(node)}
        >
          <b>{node}</b>
          <span class={data === null ? "muted" : "data"}>
            {data === null ? text.none : JSON.stringify(data.slice(0, SHOWN_LETTERS))}
          </span>
          <span class="rand">rand → {rand ?? text.none}</span>
        </div>
      ))}
    </>
  );
}

/** A curve in the gutter from one row to another. One that is out of view is drawn just past the edge. */
function arrow(from: number, target: number, rows: number): string {
  const to = Math.min(Math.max(target, -2), rows + 1);
  const [start, end] = [(from + 0.68) * ROW_HEIGHT, (to + 0.32) * ROW_HEIGHT];
  const bulge = GUTTER - Math.min(30 + Math.abs(to - from) * 12, 80);
  return `M${GUTTER} ${start}C${bulge} ${start} ${bulge} ${end} ${GUTTER - 2} ${end}m-7 -5l7 5l-7 5`;
}

function Editor({ row: { node, data, rand, isCut } }: { row: Row }): VNode {
  const text = words.value.list;
  const remove = (): void => {
    edit({ remove: { node } });
    selectNode(node);
  };
  return (
    <>
      <div class="row">
        <textarea
          rows={1}
          aria-label={text.node(node)}
          value={data ?? ""}
          readOnly={isCut}
          onInput={(event) => edit({ setData: { node, data: event.currentTarget.value } })}
        />
        <Toggle
          label={text.noData}
          on={data === null}
          set={(none) => edit(none ? { setData: { node, data: null } } : { restoreData: { node } })}
        />
      </div>
      {isCut && <p class="muted">{text.tooLongToEdit}</p>}
      <div class="row">
        <TextField
          label="rand"
          type="digits"
          value={String(rand ?? "")}
          set={(typed) => edit({ typeRand: { node, typed } })}
        />
        <Button
          icon={MousePointerClick}
          label={pickingRand.value ? text.pickingRand : text.pickRand}
          pressed={pickingRand.value}
          onClick={assign(pickingRand, !pickingRand.value)}
        />
        <Button icon={Trash2} look="icon" label={text.remove} onClick={remove} />
      </div>
    </>
  );
}
