import { Workbook } from "might-and-random";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { words } from "../platform/language";
import { href } from "../platform/route";
import type { Stored } from "../platform/store/database";
import { useShelf } from "../platform/store/shelf";
import { Dialog } from "../ui/Dialog";
import { StoredItem } from "../ui/StoredItem";
import { lists } from "./book";

const NAME_LETTERS = 60;

export function StoredLists({ close }: { close: () => void }): VNode {
  const text = words.value.list;
  return (
    <Dialog title={text.stored} onClose={close}>
      <p class="muted">{text.storedNote}</p>
      <a class="button" href={href("list", "example")} onClick={close}>
        {text.example}
      </a>
      <ul class="plain-list stored-list">
        {useShelf(lists)?.map((stored) => (
          <Entry key={stored.id} {...{ stored, close }} />
        ))}
      </ul>
    </Dialog>
  );
}

/** Its first texts and its size. None if it is damaged. */
function glance({ bytes }: Stored): { name: string; nodes: number; bytes: number } | null {
  try {
    const workbook = Workbook.load(bytes);
    const [rows, summary] = [workbook.rows(0, 5), workbook.summary()];
    workbook.free();
    const texts = rows.flatMap(({ data }) => data || []);
    return { ...summary, name: texts.join(", ").slice(0, NAME_LETTERS) };
  } catch {
    return null;
  }
}

function Entry({ stored, close }: { stored: Stored; close: () => void }): VNode {
  const text = words.value.list;
  const list = useMemo(() => glance(stored), [stored.stamp, stored.time]);
  return (
    <StoredItem
      stored={stored}
      title={list ? list.name || text.unnamed : text.damaged}
      isDamaged={!list}
      detail={list ? text.size(list.nodes, list.bytes) : undefined}
    >
      <a class="button" href={href("list", stored.id)} onClick={close}>
        {words.value.store.open}
      </a>
    </StoredItem>
  );
}
