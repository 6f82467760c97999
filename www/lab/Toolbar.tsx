import { useSignal } from "@preact/signals";
import { Download, FolderOpen, History, ImageDown, Save } from "lucide-preact";
import type { NodeId } from "might-and-random";
import type { VNode } from "preact";
import { download } from "../platform/files";
import { words } from "../platform/language";
import { CopyLink } from "../ui/CopyLink";
import { assign, Button, Select } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { UndoRedo } from "../ui/UndoRedo";
import { OpenDialog } from "./OpenDialog";
import { useSession } from "./session";

/** A tree this small is seen at a glance, and needs no search. */
const SEARCH_FROM = 15;

export function Toolbar(): VNode {
  const text = words.value.edit;
  const { bench, drafts } = useSession();
  const { canUndo, canRedo, canRestore, nodes } = bench.source.value;
  const dialog = useSignal<"open" | "save" | null>(null);
  return (
    <div class="lab-tools row">
      <Button icon={FolderOpen} label={text.open} onClick={assign(dialog, "open")} />
      <Button icon={Save} look="compact" label={text.save} onClick={assign(dialog, "save")} />
      <UndoRedo {...{ canUndo, canRedo }} make={(revision) => drafts.revise(revision)} />
      {canRestore && (
        <Button icon={History} look="compact" label={text.restore} onClick={() => drafts.restoreOriginal()} />
      )}
      <Switchers />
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
          options={files.map(({ path }, index) => [index, path])}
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
    const next = step === 0 ? found[0] : found.at((found.indexOf(bench.selected.value ?? -1) + step) % found.length);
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

function SaveDialog({ close }: { close: () => void }): VNode {
  const text = words.value.edit;
  const { bench } = useSession();
  const inUse = [...bench.source.value.files.entries()].filter(([, file]) => file.inUse);
  const save = (file: number, path: string): void =>
    download(path.split("/").pop() ?? path, bench.lab.text(file), "application/xml");
  return (
    <Dialog title={text.save} onClose={close}>
      <p class="muted">
        {text.savedNote} {text.downloadNote}
      </p>
      {bench.source.value.notices.some(({ code }) => code === "undecodable") && <p class="bad">{text.lossyDownload}</p>}
      <div class="row">
        {inUse.map(([file, { path }]) => (
          <Button key={file} icon={Download} look="primary" label={path} onClick={() => save(file, path)} />
        ))}
      </div>
      <div class="row">
        <CopyLink route={["lab", "link"]} bytes={() => bench.lab.share()} />
        <Button
          icon={ImageDown}
          label={words.value.lab.exportSvg}
          onClick={() => download("tree.svg", bench.lab.svg(), "image/svg+xml")}
        />
      </div>
    </Dialog>
  );
}
