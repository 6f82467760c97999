import { useSignal } from "@preact/signals";
import { BookOpen } from "lucide-preact";
import type { VNode } from "preact";
import { words } from "../platform/language";
import { assign, Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";

/** A button that opens the rules. */
export function Rules({ look }: { look?: "icon" }): VNode {
  const text = words.value.battle;
  const open = useSignal(false);
  return (
    <>
      <Button icon={BookOpen} look={look} label={text.rules} onClick={assign(open, true)} />
      {open.value && (
        <Dialog title={text.rules} onClose={assign(open, false)}>
          <ol class="stack">
            {text.ruleList.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ol>
          <p>
            {words.value.skill.grading} {words.value.skill.hintPrice}
          </p>
          <p class="muted">{text.keys}</p>
        </Dialog>
      )}
    </>
  );
}
