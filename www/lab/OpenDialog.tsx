import { useSignalEffect } from "@preact/signals";
import { FileUp, FolderOpen } from "lucide-preact";
import { draftName } from "might-and-random";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { words } from "../platform/language";
import { href, route } from "../platform/route";
import type { Stored } from "../platform/store/database";
import { shelves, useShelf } from "../platform/store/shelf";
import { Button, setter } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { StoredItem } from "../ui/StoredItem";
import { DraftName } from "./DraftName";
import { ENVIRONMENTS, ORIGINALS } from "./drafts";
import { openPasted, pickAndOpen } from "./intake";
import { useSession } from "./session";

export function OpenDialog({ close }: { close: () => void }): VNode {
  const text = words.value.edit;
  const { bench, drafts, pasted } = useSession();
  const atFirst = useMemo(() => [route.peek(), bench.opened.peek()], []);
  useSignalEffect(() => {
    if (route.value !== atFirst[0] || bench.opened.value !== atFirst[1]) close();
  });
  const all = useShelf(shelves.draft) ?? [];
  const pick = (folder: boolean) => (): Promise<void> => pickAndOpen(drafts, folder);
  return (
    <Dialog title={text.open} onClose={close}>
      <div class="row">
        <Button icon={FileUp} look="primary" label={text.openFiles} onClick={pick(false)} />
        <Button icon={FolderOpen} label={text.openFolder} onClick={pick(true)} />
      </div>
      <p class="muted">{text.openHint}</p>
      <textarea
        rows={2}
        value={pasted.value}
        aria-label={text.pasteHere}
        placeholder={text.pasteHere}
        onInput={(event) => setter(pasted)(event.currentTarget.value)}
      />
      {pasted.value && <Button label={text.openPasted} onClick={() => openPasted(drafts, pasted.value)} />}
      <div class="row">
        {ENVIRONMENTS.map((environment) => (
          <a key={environment} class="button" href={href("lab", ORIGINALS[environment])} onClick={close}>
            {text.originals[environment]}
          </a>
        ))}
      </div>
      {all.length > 0 && <h3>{text.drafts}</h3>}
      {drafts.openId !== undefined && <DraftName />}
      <ul class="plain-list stored-list">
        {all.map((stored) => (
          <DraftEntry key={stored.id} {...{ stored, close }} />
        ))}
      </ul>
    </Dialog>
  );
}

/** None if the draft is damaged. */
function nameOf(stored: Stored): string | null {
  try {
    return draftName(stored.bytes);
  } catch {
    return null;
  }
}

function DraftEntry({ stored, close }: { stored: Stored; close: () => void }): VNode {
  const text = words.value.edit;
  const { drafts } = useSession();
  const name = useMemo(() => nameOf(stored), [stored.stamp, stored.time]);
  return (
    <StoredItem
      stored={stored}
      title={name ?? text.damagedDraft}
      isDamaged={name === null}
      detail={stored.id === drafts.openId ? text.openNow : undefined}
    >
      <a class="button" href={href("lab", "draft", stored.id)} onClick={close}>
        {text.open}
      </a>
    </StoredItem>
  );
}
