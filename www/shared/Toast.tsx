import { X } from "lucide-preact";
import type { VNode } from "preact";
import { assign, Button } from "./controls";
import { notice } from "./notice";
import { shellText } from "./text";

export function Toast(): VNode | null {
  const shown = notice.value;
  return (
    shown && (
      <div class={`notice parchment ${shown.isError ? "error" : ""}`}>
        <p role="alert">{shown.text()}</p>
        <Button icon={X} look="icon" label={shellText.value.close} onClick={assign(notice, null)} />
      </div>
    )
  );
}
