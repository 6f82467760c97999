import { useSignal } from "@preact/signals";
import { FolderOpen, History, Save } from "lucide-preact";
import type { NodeId } from "might-and-random";
import type { VNode } from "preact";
import { words } from "../platform/language";
import { assign, Button, Select } from "../ui/controls";
import { UndoRedo } from "../ui/UndoRedo";
import { fileLabel } from "./fileNames";
import { OpenDialog } from "./OpenDialog";
import { SaveDialog } from "./SaveDialog";
import { useSession } from "./session";

/** A tree this small is seen at a glance, and needs no search. */
const SEARCH_FROM = 15;

export function Toolbar(): VNode {
  const text = words.value.edit;
  const session = useSession();
  const { bench, drafts } = session;
  const { canUndo, canRedo, canRestore, isRecording, nodes } = bench.source.value;
  const dialog = useSignal<"open" | "save" | null>(null);
  return (
    <div class="lab-tools row">
      <Button icon={FolderOpen} label={text.open} onClick={assign(dialog, "open")} />
      <Button icon={Save} look="compact" label={text.save} onClick={assign(dialog, "save")} />
      <UndoRedo {...{ canUndo, canRedo }} make={(revision) => session.retrace(revision)} />
      {canRestore && (
        <Button icon={History} look="compact" label={text.restore} onClick={() => drafts.restoreOriginal()} />
      )}
      {!isRecording && <Switchers />}
      {nodes >= SEARCH_FROM && <Search />}
      {dialog.value === "open" && <OpenDialog close={assign(dialog, null)} />}
      {dialog.value === "save" && <SaveDialog close={assign(dialog, null)} />}
    </div>
  );
}

function Switchers(): VNode {
  const text = words.value.edit;
  const { bench, camera, drafts } = useSession();
  const { files, entry, trees, main } = bench.source.value;
  const switchTo = (revision: { entry: number } | { main: string }): void => {
    drafts.revise(revision);
    camera.showRoot();
  };
  return (
    <>
      {files.length > 1 && (
        <Select
          hideLabel
          label={text.file}
          value={entry}
          options={files.map((file, index) => [index, fileLabel(file)])}
          set={(entry) => switchTo({ entry })}
        />
      )}
      {trees.some((id) => id !== main) && (
        <Select
          hideLabel
          label={text.mainTree}
          value={main ?? ""}
          options={trees.map((id) => [id, id])}
          set={(main) => switchTo({ main })}
        />
      )}
    </>
  );
}

/** Typing selects the first match, and Enter the next. */
function Search(): VNode {
  const text = words.value.lab;
  const { bench } = useSession();
  const matches = useSignal<NodeId[] | null>(null);
  const find = (words: string, step: number): void => {
    const found = bench.lab.search(words);
    matches.value = words.trim() ? found : null;
    const at = step === 0 ? -1 : found.indexOf(bench.selected.value ?? -1);
    const next = found.at(at < 0 ? Math.min(step, 0) : (at + step) % found.length);
    if (next !== undefined) bench.select(next);
  };
  return (
    <label class="labelled search">
      <input
        type="search"
        aria-label={text.search}
        placeholder={text.search}
        onInput={(event) => find(event.currentTarget.value, 0)}
        onKeyDown={(event) => event.key === "Enter" && find(event.currentTarget.value, event.shiftKey ? -1 : 1)}
      />
      <span role="status">
        {matches.value && text.found(matches.value.indexOf(bench.selected.value ?? -1) + 1, matches.value.length)}
      </span>
    </label>
  );
}
