import { useSignal } from "@preact/signals";
import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { assign, Button } from "./controls";
import { Dialog } from "./Dialog";
import { shellText } from "./text";

/** A button that asks first, because what is stored here is stored nowhere else. */
export function ConfirmDelete({ what, remove }: { what: string; remove: () => void }): VNode {
  const text = shellText.value;
  const asking = useSignal(false);
  return (
    <>
      <Button icon={Trash2} look="icon" label={text.remove} onClick={assign(asking, true)} />
      {asking.value && (
        <Dialog title={text.reallyRemove} onClose={assign(asking, false)}>
          <p>{what}</p>
          <Button icon={Trash2} look="primary" label={text.remove} onClick={remove} />
        </Dialog>
      )}
    </>
  );
}
