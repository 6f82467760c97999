import { useSignal } from "@preact/signals";
import { Trash2 } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { dateAndTime, words } from "../platform/language";
import { attemptAsync, warn } from "../platform/notice";
import type { Stored } from "../platform/store/database";
import { shelves } from "../platform/store/shelf";
import { assign, Button } from "./controls";
import { Dialog } from "./Dialog";

interface Description {
  stored: Stored;
  title: string;
  isDamaged: boolean;
  /** What tells it from others like it, after its date. */
  detail?: string;
  picture?: ComponentChildren;
}

const remove = (known: Stored): Promise<void> =>
  attemptAsync(
    () => words.value.store.notRemoved,
    async () => {
      if (!(await shelves[known.kind].remove(known))) warn(() => words.value.store.changedMeanwhile);
    },
  );

/** A line in a list of stored things. Its bin asks first, because what is stored here is stored nowhere else. */
export function StoredItem({ children, ...description }: Description & { children: ComponentChildren }): VNode {
  const text = words.value.store;
  /** As it was when the question was put. */
  const asked = useSignal<Description | null>(null);
  const [question, close] = [asked.value, assign(asked, null)];
  return (
    <li>
      <Described {...description} />
      {children}
      <Button icon={Trash2} look="icon" label={text.remove} onClick={assign(asked, description)} />
      {question && (
        <Dialog title={text.reallyRemove} onClose={close}>
          <Described {...question} />
          <div class="row">
            <Button
              icon={Trash2}
              look="primary"
              label={text.remove}
              onClick={() => remove(question.stored).then(close)}
            />
            <Button label={text.keep} onClick={close} />
          </div>
        </Dialog>
      )}
    </li>
  );
}

function Described({ stored, title, isDamaged, detail, picture }: Description): VNode {
  return (
    <p class="stored-description">
      <b class={isDamaged ? "bad" : ""}>{title}</b>
      <span class="muted">{[dateAndTime(stored.time), detail].filter(Boolean).join(" · ")}</span>
      {picture}
    </p>
  );
}
