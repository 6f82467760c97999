import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { BrowserFault } from "../platform/errors";
import { words } from "../platform/language";
import { complain } from "../platform/notice";
import { Select, setter } from "../ui/controls";
import { fileLabel } from "./fileNames";
import { useSession } from "./session";

/** The text of one file. Its editor is loaded only when it is first shown. */
export function XmlPanel(): VNode {
  const session = useSession();
  const { files, entry } = session.bench.source.value;
  const chosen = session.shownFile;
  const file = chosen.value !== null && files[chosen.value] ? chosen.value : entry;
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let isWanted = true;
    let close: (() => void) | undefined;
    import("./xmlEditor").then(
      ({ mountEditor }) => {
        if (isWanted && host.current) close = mountEditor(session, host.current, file);
      },
      () => complain(() => words.value.edit.noEditor, new BrowserFault("download")),
    );
    return () => {
      isWanted = false;
      close?.();
    };
  }, [file]);
  const options = [...files.entries()]
    .filter(([index, { inUse }]) => inUse || index === file)
    .map(([index, view]) => [index, fileLabel(view)] as const);
  return (
    <>
      {options.length > 1 && (
        <div class="panel">
          <Select label={words.value.edit.file} value={file} options={options} set={setter(chosen)} />
        </div>
      )}
      <div ref={host} class="xml" />
    </>
  );
}
