import { useSignal } from "@preact/signals";
import { Download, FolderOpen, Library } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { dateStamp, downloadList, pickBytes } from "../platform/files";
import { words } from "../platform/language";
import { route } from "../platform/route";
import { assign, Button } from "../ui/controls";
import { UndoRedo } from "../ui/UndoRedo";
import { Bytes } from "./Bytes";
import { book, edit, follow, openFile, selectedNode, selectNode, summary } from "./book";
import { Nodes } from "./Nodes";
import { StoredLists } from "./StoredLists";

function retrace(step: "undo" | "redo"): void {
  edit(step);
  selectNode(selectedNode.value ?? 0);
}

export function ListPage(): VNode {
  const [text, shell] = [words.value.list, words.value.shell];
  const [isOpen, showStored] = [useSignal(false), useSignal(false)];
  useLayoutEffect(() => {
    follow(route.value).then(assign(isOpen, true));
  }, [route.value]);
  if (!isOpen.value) return <main />;

  const { canUndo, canRedo } = summary.value;
  return (
    <main class="list">
      <div class="list-head row">
        <div>
          <h1>{text.title}</h1>
          <p class="muted">{text.intro}</p>
        </div>
        <UndoRedo {...{ canUndo, canRedo }} make={retrace} />
        <Button icon={Library} look="compact" label={text.stored} onClick={assign(showStored, true)} />
        <Button
          icon={FolderOpen}
          look="compact"
          label={shell.openFile}
          onClick={() => pickBytes(() => words.value.shell.notOpened, openFile)}
        />
        <Button
          icon={Download}
          look="compact"
          label={shell.download}
          onClick={() => downloadList(`list-${dateStamp()}`, book().file())}
        />
      </div>
      <Nodes />
      <Bytes />
      {showStored.value && <StoredLists close={assign(showStored, false)} />}
    </main>
  );
}
