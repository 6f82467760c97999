import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../platform/language";
import { Button } from "./controls";
import { Toast } from "./Toast";

/** All that is outside the top modal is inert, so that one shows the toast. */
export const openDialogs = signal(0);

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const depth = useRef(openDialogs.peek() + 1).current;
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    openDialogs.value += 1;
    return () => {
      openDialogs.value -= 1;
      queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
    };
  }, []);
  return (
    <dialog ref={dialog} class="parchment" aria-labelledby={heading} onClose={onClose}>
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <Button icon={X} look="icon" label={words.value.shell.close} onClick={onClose} />
      </div>
      {children}
      {openDialogs.value === depth && <Toast />}
    </dialog>
  );
}
