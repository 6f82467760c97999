import { X } from "lucide-preact";
import type { VNode } from "preact";
import { words } from "../platform/language";
import { notice } from "../platform/notice";
import { assign, Button } from "./controls";

export function Toast(): VNode | null {
  const shown = notice.value;
  return (
    shown && (
      <div class={`notice parchment ${shown.isError ? "error" : ""}`}>
        <p role="alert">{shown.text()}</p>
        <Button icon={X} look="icon" label={words.value.shell.close} onClick={assign(notice, null)} />
      </div>
    )
  );
}
