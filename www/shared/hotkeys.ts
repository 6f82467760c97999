import { useEffect, useRef } from "preact/hooks";

const TYPING = "textarea, select, [contenteditable], dialog, input:not([type=checkbox], [type=radio], [type=range])";
const PRESSABLE = "button, a, summary, input";

/**
 * Binds keys by their place on the keyboard (`KeyR`, `Shift+ArrowLeft`, `Ctrl+KeyZ`), so that they work in any layout.
 * A key that the focused control uses for itself is left to it.
 */
export function useHotkeys(bindings: Record<string, () => void>): void {
  const latest = useRef(bindings);
  latest.current = bindings;
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const focused = event.target instanceof Element ? event.target : document.body;
      if (event.defaultPrevented || event.altKey || focused.closest(TYPING)) return;
      if (/^(Space|Enter)$/.test(event.code) && focused.closest(PRESSABLE)) return;
      if (/^(Arrow|Home|End)/.test(event.code) && focused.closest("input")) return;
      const modifiers = `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${event.shiftKey ? "Shift+" : ""}`;
      const action = latest.current[modifiers + event.code];
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
