import { useSignal } from "@preact/signals";
import { Download, Upload } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { assign, Button } from "../controls";
import { Dialog } from "../Dialog";
import { downloadList, pickBytes, today } from "../files";
import { attemptAsync, tell } from "../notice";
import { makeBackup, restoreBackup } from "./backup";
import { saveState } from "./slot";
import { storeText } from "./text";

interface BackupDialogProps {
  title: string;
  close: () => void;
  children?: ComponentChildren;
}

export function BackupDialog({ title, close, children }: BackupDialogProps): VNode {
  const text = storeText.value;
  const isWorking = useSignal(false);
  const work = <T,>(job: Promise<T>): Promise<T> => {
    isWorking.value = true;
    return job.finally(assign(isWorking, false));
  };
  const backUp = (): Promise<void> =>
    attemptAsync(
      () => storeText.value.notBackedUp,
      async () => downloadList(`backup-${today()}`, await work(makeBackup())),
    );
  const restore = (): Promise<void> =>
    pickBytes(
      () => storeText.value.notRestored,
      async (file) => {
        const added = await work(restoreBackup(file));
        tell(() => storeText.value.restored(added));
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
