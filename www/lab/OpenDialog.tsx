import { signal, useSignalEffect } from "@preact/signals";
import { FileUp, FolderOpen } from "lucide-preact";
import { draftName } from "might-and-random";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { words } from "../platform/language";
import { href, route } from "../platform/route";
import type { Stored } from "../platform/store/database";
import { useShelf } from "../platform/store/shelf";
import { Button, setter } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { StoredItem } from "../ui/StoredItem";
import { drafts, openDraftId, openTexts } from "./drafts";
import { openPasted, pickTexts } from "./intake";
import { opened } from "./workbench";

/** It outlives the dialog, which one key closes. */
const pasted = signal("");

export function OpenDialog({ close }: { close: () => void }): VNode {
  const text = words.value.edit;
  const atFirst = useMemo(() => [route.peek(), opened.peek()], []);
  useSignalEffect(() => {
    if (route.value !== atFirst[0] || opened.value !== atFirst[1]) close();
  });
  const all = useShelf(drafts) ?? [];
  return (
    <Dialog title={text.open} onClose={close}>
      <div class="row">
        <Button icon={FileUp} look="primary" label={text.openFiles} onClick={() => pickTexts(false, openTexts)} />
        <Button icon={FolderOpen} label={text.openFolder} onClick={() => pickTexts(true, openTexts)} />
      </div>
      <p class="muted">{text.openHint}</p>
      <textarea
        rows={2}
        value={pasted.value}
        aria-label={text.pasteHere}
        placeholder={text.pasteHere}
        onInput={(event) => setter(pasted)(event.currentTarget.value)}
      />
      {pasted.value && <Button label={text.openPasted} onClick={() => openPasted(pasted.value)} />}
      <div class="row">
        {Object.entries(text.originals).map(([subject, name]) => (
          <a key={subject} class="button" href={href("lab", subject)} onClick={close}>
            {name}
          </a>
        ))}
      </div>
      {all.length > 0 && <h3>{text.drafts}</h3>}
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
  const name = useMemo(() => nameOf(stored), [stored.stamp, stored.time]);
  return (
    <StoredItem
      stored={stored}
      title={name ?? text.damagedDraft}
      isDamaged={name === null}
      detail={stored.id === openDraftId() ? text.openNow : undefined}
    >
      <a class="button" href={href("lab", "draft", stored.id)} onClick={close}>
        {text.open}
      </a>
    </StoredItem>
  );
}
