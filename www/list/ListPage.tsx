import { useSignal } from "@preact/signals";
import { Download, FolderOpen, Library } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { assign, Button } from "../shared/controls";
import { downloadList, pickBytes, today } from "../shared/files";
import { route } from "../shared/route";
import { shellText } from "../shared/text";
import { UndoRedo } from "../shared/UndoRedo";
import { Bytes } from "./Bytes";
import { book, edit, follow, openFile, selectedNode, selectNode, summary } from "./book";
import { Nodes } from "./Nodes";
import { StoredLists } from "./StoredLists";
import { listText } from "./text";

function retrace(step: "undo" | "redo"): void {
  edit(step);
  selectNode(selectedNode.value ?? 0);
}

export function ListPage(): VNode {
  const [text, shell] = [listText.value, shellText.value];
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
          onClick={() => pickBytes(() => shellText.value.notOpened, openFile)}
        />
        <Button
          icon={Download}
          look="compact"
          label={shell.download}
          onClick={() => downloadList(`list-${today()}`, book().file())}
        />
      </div>
      <Nodes />
      <Bytes />
      {showStored.value && <StoredLists close={assign(showStored, false)} />}
    </main>
  );
}
