import { Redo2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { words } from "../platform/language";
import { Button } from "./controls";
import { useHotkeys } from "./hotkeys";

interface UndoRedoProps {
  canUndo: boolean;
  canRedo: boolean;
  make: (step: "undo" | "redo") => void;
}

/** The two buttons, and their keys. */
export function UndoRedo({ canUndo, canRedo, make }: UndoRedoProps): VNode {
  const text = words.value.shell;
  const [undo, redo] = [() => canUndo && make("undo"), () => canRedo && make("redo")];
  useHotkeys({ "Ctrl+KeyZ": undo, "Ctrl+Shift+KeyZ": redo, "Ctrl+KeyY": redo });
  return (
    <>
      <Button icon={Undo2} look="icon" label={text.undo} hotkey="Ctrl+Z" repeats disabled={!canUndo} onClick={undo} />
      <Button icon={Redo2} look="icon" label={text.redo} hotkey="Ctrl+Y" repeats disabled={!canRedo} onClick={redo} />
    </>
  );
}
