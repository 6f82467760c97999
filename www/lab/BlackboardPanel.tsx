import { Eye, LocateFixed } from "lucide-preact";
import type { BoardView, EntryView } from "might-and-random";
import type { VNode } from "preact";
import { explain } from "../platform/errors";
import { words } from "../platform/language";
import { Button, TextField } from "../ui/controls";
import { useSession } from "./session";

/** Each subtree's entries at the debugger's cursor, and where BehaviorTree.CPP would have thrown. */
export function BlackboardPanel(): VNode {
  const text = words.value.board;
  const { bench } = useSession();
  const { boards, filter, more } = bench.blackboard.value;
  return (
    <div class="panel stack">
      <Faults />
      {(more || filter) && (
        <input
          type="search"
          value={filter}
          aria-label={text.filter}
          placeholder={text.filter}
          onInput={(event) => bench.act({ filterEntries: event.currentTarget.value })}
        />
      )}
      {boards.length === 0 && !filter && <p class="muted">{text.none}</p>}
      {boards.map((board) => (
        <Board key={board.subtree} board={board} />
      ))}
      {more && <p class="muted">{text.more}</p>}
      {boards.length > 0 && <p class="muted">{text.hint}</p>}
    </div>
  );
}

function Faults(): VNode | null {
  const { bench } = useSession();
  const { faults } = bench.blackboard.value;
  return faults.length === 0 ? null : (
    <details class="faults">
      <summary>{words.value.board.faults(faults.length)}</summary>
      {faults.map((fault) => (
        <Button key={fault.node} label={explain(fault)} onClick={() => bench.select(fault.node)} />
      ))}
    </details>
  );
}

function Board({ board: { label, entries } }: { board: BoardView }): VNode {
  const text = words.value.board;
  return (
    <fieldset class="entries">
      <legend>{label === null ? text.main : text.subtree(label)}</legend>
      {entries.map((entry) => (
        <Entry key={entry.entry.name} view={entry} />
      ))}
    </fieldset>
  );
}

function Entry({ view }: { view: EntryView }): VNode {
  const text = words.value.board;
  const { bench } = useSession();
  const { entry, leadsTo, value, written, writer, isWatched } = view;
  const origin = writer ? text.by(writer[1]) : value === null ? text.noValue : text.fromOutside;
  return (
    <div class="entry" data-written={written}>
      <ValueField label={entry.name} value={value} set={(value) => bench.act({ setEntry: { entry, value } })} />
      <small>{[leadsTo && `→ ${leadsTo}`, written && text.written[written], origin].filter(Boolean).join(" · ")}</small>
      <Button
        icon={LocateFixed}
        look="icon"
        label={text.showWriter(entry.name)}
        disabled={writer === null}
        onClick={() => writer && bench.select(writer[0])}
      />
      <Button
        icon={Eye}
        look="icon"
        label={text.watch(entry.name)}
        pressed={isWatched}
        onClick={() => bench.act({ watch: [entry, !isWatched] })}
      />
    </div>
  );
}

interface ValueFieldProps {
  label: string;
  value: string | null;
  set: (typed: string | null) => void;
}

/** An empty one is no value. */
export function ValueField({ label, value, set }: ValueFieldProps): VNode {
  return <TextField label={label} value={value ?? ""} set={(typed) => set(typed.trim() === "" ? null : typed)} />;
}

/** The entries that the tree reads and nothing writes, to be filled in. */
export function Inputs(): VNode | null {
  const text = words.value.board;
  const { bench } = useSession();
  const { inputs } = bench.blackboard.value;
  const labelOf = ({ label }: BoardView, { entry: { name } }: EntryView): string => {
    const meaning = Object.hasOwn(text.senses, name) ? ` (${text.senses[name as keyof typeof text.senses]})` : "";
    return `${label === null ? "" : `${label}: `}${name}${meaning}`;
  };
  return inputs.length === 0 ? null : (
    <fieldset>
      <legend>{text.inputs}</legend>
      {inputs.flatMap((board) =>
        board.entries.map((view) => (
          <ValueField
            key={`${board.subtree} ${view.entry.name}`}
            label={labelOf(board, view)}
            value={view.value}
            set={(value) => bench.act({ override: { value: { entry: view.entry, value } } })}
          />
        )),
      )}
      <small class="muted">{text.inputsHint}</small>
    </fieldset>
  );
}

/** The main tree's entries at a glance, for under a world. */
export function BlackboardSummary(): VNode {
  const main = useSession().bench.blackboard.value.boards.find(({ subtree }) => subtree === null);
  return (
    <dl class="blackboard" aria-label={words.value.board.title}>
      {main?.entries.map(({ entry: { name }, value, written }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{written ? <mark>{value ?? "—"}</mark> : (value ?? "—")}</dd>
        </div>
      ))}
    </dl>
  );
}
