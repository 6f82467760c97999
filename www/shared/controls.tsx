import type { Signal } from "@preact/signals";
import { type LucideIcon, X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { shellText } from "./text";

interface ButtonProps {
  icon?: LucideIcon;
  label: string;
  onClick: () => void;
  /** `icon` hides the label; `compact` hides it on a narrow screen. */
  look?: "primary" | "icon" | "compact";
  hotkey?: string;
  disabled?: boolean;
  pressed?: boolean;
}

/** A disabled one stays focusable, so that a key press never drops the focus. */
export function Button({ icon: Icon, label, onClick, look, hotkey, disabled, pressed }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={`button ${look ?? ""}`}
      title={hotkey ? `${label} (${hotkey})` : look === "icon" || look === "compact" ? label : undefined}
      aria-disabled={disabled}
      aria-pressed={pressed}
      onClick={() => disabled || onClick()}
    >
      {Icon && <Icon size={20} aria-hidden="true" />}
      <span class="button-label">{label}</span>
    </button>
  );
}

interface ChoiceProps<T> {
  legend: string;
  options: [T, string][];
  choice: Signal<T>;
}

/** A row of radio buttons. */
export function Choice<T>({ legend, options, choice }: ChoiceProps<T>): VNode {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      <div>
        {options.map(([value, label]) => (
          <label key={label}>
            <input type="radio" name={group} checked={choice.value === value} onChange={assign(choice, value)} />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Toggle({ label, on, set }: { label: string; on: boolean; set: (on: boolean) => void }): VNode {
  return (
    <label class="toggle">
      <input type="checkbox" checked={on} onChange={(event) => set(event.currentTarget.checked)} />
      <span>{label}</span>
    </label>
  );
}

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  return (
    <dialog ref={dialog} class="parchment" aria-labelledby={heading} onClose={onClose}>
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <Button icon={X} look="icon" label={shellText.value.close} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}

export function GameIcon({ path, mirrored }: { path: string; mirrored?: boolean }): VNode {
  return (
    <svg class="game-icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={path} transform={mirrored ? "matrix(-1 0 0 1 512 0)" : undefined} />
    </svg>
  );
}

/** An event handler that sets a signal. */
export function assign<T>(target: Signal<T>, value: T): () => void {
  return () => {
    target.value = value;
  };
}

/** An event handler that sets a signal to its argument. */
export function setter<T>(target: Signal<T>): (value: T) => void {
  return (value) => {
    target.value = value;
  };
}
