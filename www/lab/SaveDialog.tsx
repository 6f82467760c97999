import { Download, FileCode, FolderArchive, ImageDown } from "lucide-preact";
import type { StarterLanguage } from "might-and-random";
import type { VNode } from "preact";
import { BrowserFault } from "../platform/errors";
import { download } from "../platform/files";
import { words } from "../platform/language";
import { attempt, attemptAsync } from "../platform/notice";
import { CopyLink } from "../ui/CopyLink";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { DraftName } from "./DraftName";
import { baseName } from "./fileNames";
import { useSession } from "./session";

export function SaveDialog({ close }: { close: () => void }): VNode {
  const text = words.value.edit;
  const { bench } = useSession();
  const { files, findings } = bench.source.value;
  const inUse = [...files.entries()].filter(([, file]) => file.inUse);
  const changed = inUse.filter(([, file]) => file.isChanged);
  const saveChanged = (): Promise<void> =>
    attemptAsync(
      () => words.value.edit.notDownloaded,
      async () => {
        const { zipped } = await import("./archive").catch(() => Promise.reject(new BrowserFault("download")));
        download(
          "changed-trees.zip",
          zipped(changed.map(([file, { path }]) => [path, bench.lab.text(file)])),
          "application/zip",
        );
      },
    );
  const saveStarter = (language: StarterLanguage, name: string) => (): void =>
    attempt(
      () => words.value.edit.notDownloaded,
      () => download(name, bench.lab.starter(language), "text/plain"),
    );
  return (
    <Dialog title={text.save} onClose={close}>
      <DraftName />
      <p class="muted">
        {text.savedNote} {text.downloadNote}
      </p>
      {findings.some(({ notice }) => notice.code === "undecodable") && <p class="bad">{text.lossyDownload}</p>}
      <div class="row">
        {changed.length > 1 && (
          <Button
            icon={FolderArchive}
            look="primary"
            label={text.downloadChanged(changed.length)}
            onClick={saveChanged}
          />
        )}
        {inUse.map(([file, { path, isChanged }]) => (
          <span key={file} class="row">
            <Button
              icon={Download}
              look="primary"
              label={path}
              onClick={() => download(baseName(path), bench.lab.text(file), "application/xml")}
            />
            {isChanged && inUse.length > 1 && <span>● {text.changed}</span>}
          </span>
        ))}
      </div>
      <div class="row">
        <CopyLink route={["lab", "link"]} bytes={() => bench.lab.link(bench.selected.value)} />
        <Button
          icon={ImageDown}
          label={words.value.lab.exportSvg}
          onClick={() => download("tree.svg", bench.lab.svg(), "image/svg+xml")}
        />
      </div>
      <p class="muted">{text.starters}</p>
      <div class="row">
        <Button
          icon={FileCode}
          label={text.starterIn("TypeScript")}
          onClick={saveStarter("typescript", "starter.ts")}
        />
        <Button icon={FileCode} label={text.starterIn("Rust")} onClick={saveStarter("rust", "main.rs")} />
      </div>
    </Dialog>
  );
}
