import { Download, FolderOpen } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../shared/controls";
import { downloadList, pickBytes } from "../shared/files";
import { shellText } from "../shared/text";
import { Bytes } from "./Bytes";
import { book, openFile } from "./book";
import { Nodes } from "./Nodes";
import { listText } from "./text";

export function ListPage(): VNode {
  const [text, shell] = [listText.value, shellText.value];
  return (
    <main class="list">
      <div class="list-head row">
        <div>
          <h1>{text.title}</h1>
          <p class="muted">{text.intro}</p>
        </div>
        <Button icon={FolderOpen} label={shell.openFile} onClick={() => pickBytes(openFile)} />
        <Button icon={Download} label={shell.download} onClick={() => downloadList("list", book().file())} />
      </div>
      <Nodes />
      <Bytes />
    </main>
  );
}
