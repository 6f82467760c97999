import { useSignal } from "@preact/signals";
import { FastForward } from "lucide-preact";
import type { VNode } from "preact";
import { words } from "../platform/language";
import { assign, Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import type { Session } from "./session";

/** A button that asks first, because it ends the person's battle. */
export function Finish({ session }: { session: Session }): VNode {
  const text = words.value.battle;
  const asking = useSignal(false);
  const over = !session.mayFinish.value;
  const finish = (): void => {
    asking.value = false;
    session.finish();
  };
  return (
    <>
      <Button icon={FastForward} look="compact" label={text.finish} disabled={over} onClick={assign(asking, true)} />
      {asking.value && !over && (
        <Dialog title={text.reallyFinish} onClose={assign(asking, false)}>
          <p>{text.finishDetail}</p>
          <div class="row">
            <Button icon={FastForward} look="primary" label={text.finishNow} onClick={finish} />
            <Button label={words.value.coach.cancel} onClick={assign(asking, false)} />
          </div>
        </Dialog>
      )}
    </>
  );
}
