import { useLayoutEffect, useRef } from "preact/hooks";

export const TEXT_FIELD = "textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=range])";
const PRESSABLE = "button, a, summary, input, select";

/** Held, these act once. The others step or undo, and go on. */
const ONCE = /^(Enter|Space|Delete|Key|Digit)/;
const SIGNS: Record<string, string> = {
  ",": "Comma",
  ".": "Period",
  "[": "BracketLeft",
  "]": "BracketRight",
  "-": "Minus",
  "=": "Equal",
};

/** The names that a press may be bound by, the best first: what it types, and then its place. */
function namesOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string[] {
  const ctrl = ctrlKey || metaKey ? "Ctrl+" : "";
  const modifiers = ctrl + (shiftKey ? "Shift+" : "");
  if (/^[a-z]$/i.test(key)) return [`${modifiers}Key${key.toUpperCase()}`];
  const sign = /^\d$/.test(key) ? `Digit${key}` : SIGNS[key];
  // Some layouts need Shift to type a sign or a digit, so there it is no modifier.
  const typed = sign ? ctrl + sign : modifiers + key;
  // A Latin layout has that letter somewhere else.
  if (code.startsWith("Key") && /^[ -~\p{Script=Latin}]$/u.test(key)) return [typed];
  return [typed, modifiers + code.replace(/^Numpad(?=\d)/, "Digit")];
}

/** The control that a pointer has last pressed, until a key moves the focus. */
let pointedAt: Element | null = null;

/** A control that was clicked keeps the focus, but Space is then not meant for it. */
export function trackPointedControl(): void {
  const note = ({ target }: Event): void => {
    const pressed = target instanceof Element ? target : null;
    pointedAt = pressed?.closest("label")?.control ?? pressed?.closest(PRESSABLE) ?? null;
  };
  addEventListener("pointerdown", note, { capture: true });
  const forget = ({ key }: KeyboardEvent): void => {
    if (key === "Tab") pointedAt = null;
  };
  addEventListener("keydown", forget, { capture: true });
}

/**
 * Binds keys by their names on a US keyboard (`KeyR`, `Shift+ArrowLeft`, `Ctrl+KeyZ`). A key goes by what it types,
 * as on QWERTZ or Dvorak, and else by its place, as for Russian letters and the digits of AZERTY.
 * A key that the focused control uses for itself is left to it.
 */
export function useHotkeys(bindings: Record<string, () => void>): void {
  const latest = useRef(bindings);
  latest.current = bindings;
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const focused = event.target instanceof Element ? event.target : document.body;
      if (event.defaultPrevented || event.altKey || focused.closest(`dialog, ${TEXT_FIELD}`)) return;
      const presses = event.key === "Enter" || (event.key === " " && focused !== pointedAt);
      if (presses && focused.closest(PRESSABLE)) return;
      if (/^(Arrow|Home|End)/.test(event.key) && focused.closest("input, select")) return;
      const name = namesOf(event).find((name) => name in latest.current);
      if (!name) return;
      event.preventDefault();
      if (!(event.repeat && ONCE.test(name))) latest.current[name]?.();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
