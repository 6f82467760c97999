import { useSignal } from "@preact/signals";
import { Download, Upload } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { dateStamp, downloadList, pickBytes } from "../platform/files";
import { words } from "../platform/language";
import { attemptAsync, tell } from "../platform/notice";
import { makeBackup, restoreBackup } from "../platform/store/backup";
import { saveState } from "../platform/store/slot";
import { assign, Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";

interface BackupDialogProps {
  title: string;
  close: () => void;
  children?: ComponentChildren;
}

export function BackupDialog({ title, close, children }: BackupDialogProps): VNode {
  const text = words.value.store;
  const isWorking = useSignal(false);
  const work = <T,>(job: Promise<T>): Promise<T> => {
    isWorking.value = true;
    return job.finally(assign(isWorking, false));
  };
  const backUp = (): Promise<void> =>
    attemptAsync(
      () => words.value.store.notBackedUp,
      async () => downloadList(`backup-${dateStamp()}`, await work(makeBackup())),
    );
  const restore = (): Promise<void> =>
    pickBytes(
      () => words.value.store.notRestored,
      async (file) => {
        const added = await work(restoreBackup(file));
        tell(() => words.value.store.restored(added));
      },
    );
  return (
    <Dialog title={title} onClose={close}>
      <p class={saveState.value === "refused" ? "bad" : "good"}>{text.states[saveState.value]}</p>
      <p>{text.intro}</p>
      <div class="row">
        <Button icon={Download} look="primary" label={text.backUp} disabled={isWorking.value} onClick={backUp} />
        <Button icon={Upload} label={text.restore} disabled={isWorking.value} onClick={restore} />
      </div>
      {children}
      {isWorking.value && <progress aria-label={text.working} />}
    </Dialog>
  );
}
