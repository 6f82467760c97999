import { type Signal, useSignal } from "@preact/signals";
import { type LucideIcon, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";

interface ButtonProps {
  icon?: LucideIcon;
  label: string;
  onClick: () => void;
  /** `icon` hides the label; `compact` hides it on a narrow screen. */
  look?: "primary" | "icon" | "icon primary" | "compact" | "compact primary";
  hotkey?: string;
  /** More for its tooltip. */
  detail?: string;
  disabled?: boolean;
  pressed?: boolean;
  /** Each click of a double click counts, and so does a held key. */
  repeats?: boolean;
}

/** A disabled one stays focusable, so that a key press never drops the focus. */
export function Button(props: ButtonProps): VNode {
  const { icon: Icon, label, onClick, look, hotkey, detail, disabled, pressed, repeats } = props;
  const title = hotkey ? `${label} (${hotkey})` : look && look !== "primary" ? label : undefined;
  return (
    <button
      type="button"
      class={`button ${look ?? ""}`}
      title={detail ? `${title}. ${detail}` : title}
      aria-disabled={disabled}
      aria-pressed={pressed}
      data-repeats={repeats}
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
  choice: { value: T };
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

interface SelectProps<T> {
  label: string;
  hideLabel?: boolean;
  value: T;
  options: (readonly [T, string])[];
  set: (value: T) => void;
}

export function Select<T>({ label, hideLabel, value, options, set }: SelectProps<T>): VNode {
  const shown = options.findIndex(([option]) => option === value);
  const choose = (select: HTMLSelectElement): void => {
    const chosen = options[select.selectedIndex]?.[0] as T;
    // A choice that is refused renders nothing again, and must not stay on show.
    select.selectedIndex = shown;
    set(chosen);
  };
  return (
    <label class="labelled">
      <span class={hideLabel ? "visually-hidden" : ""}>{label}</span>
      <select value={shown} onChange={(event) => choose(event.currentTarget)}>
        {options.map(([, name], index) => (
          <option key={name} value={index}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

interface TextFieldProps {
  label: string;
  hideLabel?: boolean;
  /** `digits` is text with a phone's number pad. It passes on whatever is typed, where `number` would hide junk. */
  type?: "number" | "digits";
  value: string;
  /** The id of a `<datalist>`. */
  list?: string;
  set: (value: string) => void;
}

/** It reports a value once it is committed, and Escape gives up. What is being typed survives a render. */
export function TextField({ label, hideLabel, type, value, list, set }: TextFieldProps): VNode {
  const draft = useSignal<string | null>(null);
  /** A value that changed under the caret would lose its selection. */
  const held = useSignal<string | null>(null);
  const release = (): void => {
    draft.value = held.value = null;
  };
  const commit = (): void => {
    const typed = draft.value;
    release();
    if (typed !== null && typed !== value) set(typed);
  };
  // A page that closes takes the focus away without a word.
  useLayoutEffect(() => {
    if (draft.value === null) return undefined;
    const leaving = new AbortController();
    addEventListener("beforeunload", commit, leaving);
    document.addEventListener("visibilitychange", commit, leaving);
    return () => leaving.abort();
  });
  type Typed = { currentTarget: { value: string } };
  const field = {
    value: draft.value ?? held.value ?? value,
    onFocus: assign(held, value),
    onPointerDown: assign(held, held.value ?? value),
    onKeyDown: (event: KeyboardEvent) => event.key === "Escape" && release(),
    onInput: (event: Typed) => setter(draft)(event.currentTarget.value),
    onBlur: release,
    onChange: commit,
  };
  const lines = value.split("\n").length;
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: each branch below is one
    <label class="labelled">
      <span class={hideLabel ? "visually-hidden" : ""}>{label}</span>
      {/* An input would glue the lines together. */}
      {lines > 1 ? (
        <textarea rows={Math.min(lines, 6)} {...field} />
      ) : type === "number" ? (
        <input type="number" step="any" {...field} />
      ) : (
        <input type="text" inputMode={type && "numeric"} list={list} {...field} />
      )}
    </label>
  );
}

/** A field for the name of something to add. Only Enter or its button adds it, and never a click elsewhere. */
export function AddField({ label, list, add }: { label: string; list?: string; add: (name: string) => void }): VNode {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const name = String(new FormData(form).get("name")).trim();
    form.reset();
    if (name) add(name);
  };
  return (
    <form class="add-field" onSubmit={submit}>
      <label class="labelled">
        <span>{label}</span>
        <input type="text" name="name" list={list} autoComplete="off" />
      </label>
      <button type="submit" class="button icon" aria-label={`+ ${label}`}>
        <Plus size={20} aria-hidden="true" />
      </button>
    </form>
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
export function assign<T>(target: { value: T }, value: T): () => void {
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
