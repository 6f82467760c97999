// CodeMirror, kept in step with the lab. The lab holds the text and the undo history; this only shows and forwards.
import { defaultKeymap } from "@codemirror/commands";
import { xml } from "@codemirror/lang-xml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic as LintMark, lintGutter, setDiagnostics } from "@codemirror/lint";
import { type ChangeSpec, EditorState, Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { computed, effect } from "@preact/signals";
import type { Diagnostic, Explained } from "might-and-random";
import { explain } from "../platform/errors";
import type { Session } from "./session";

const COLOURS = HighlightStyle.define([
  { tag: [tags.tagName, tags.angleBracket], color: "#f3cf6b" },
  { tag: tags.attributeName, color: "#96c2ff" },
  { tag: tags.attributeValue, color: "#a3e29b" },
  { tag: tags.comment, color: "#b3b6c0", fontStyle: "italic" },
]);

/** Only what differs, so that the cursor and the scroll stay. */
function difference(old: string, next: string): ChangeSpec & { from: number } {
  let [from, tail] = [0, 0];
  const shorter = Math.min(old.length, next.length);
  while (from < shorter && old[from] === next[from]) from++;
  while (tail < shorter - from && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: next.slice(from, next.length - tail) };
}

/** Shows a file in `parent`. Returns the undoing. */
export function mountEditor(session: Session, parent: HTMLElement, file: number): () => void {
  const { bench, drafts } = session;
  const command = (revision: "undo" | "redo") => (): boolean => {
    session.retrace(revision);
    return true;
  };
  const view = new EditorView({
    parent,
    doc: bench.lab.editorText(file),
    extensions: [
      EditorState.readOnly.of(bench.source.peek().isRecording),
      lineNumbers(),
      lintGutter(),
      highlightActiveLine(),
      // It would add a closing tag, and not type over it when the person closes that tag too.
      xml({ autoCloseTags: false }),
      syntaxHighlighting(COLOURS),
      EditorView.theme({}, { dark: true }),
      EditorView.contentAttributes.of({ "aria-label": "XML", tabindex: "0" }),
      keymap.of([
        { key: "Mod-z", run: command("undo"), shift: command("redo") },
        { key: "Mod-y", run: command("redo") },
        ...defaultKeymap,
      ]),
      EditorView.updateListener.of(({ docChanged, transactions, state, changes }) => {
        const isTyped = docChanged && !transactions.some((transaction) => transaction.annotation(Transaction.remote));
        if (!isTyped) return;
        let from = state.doc.length;
        changes.iterChangedRanges((start) => {
          from = Math.min(from, start);
        });
        drafts.revise({ type: { file, text: state.doc.toString(), from } });
      }),
    ],
  });
  const lineAt = (number: number) => view.state.doc.line(Math.min(number, view.state.doc.lines));

  const stopSync = effect(() => {
    const { files, error, findings, touched } = bench.source.value;
    const path = files[file]?.path;
    if (path === undefined) return;
    const [shown, text] = [view.state.doc.toString(), bench.lab.editorText(file)];
    if (shown !== text) view.dispatch({ changes: difference(shown, text), annotations: Transaction.remote.of(true) });
    const mark = (found: Explained<Diagnostic>): LintMark => {
      const { from, to } = lineAt(found.line);
      return { from, to, severity: found.severity === "note" ? "info" : found.severity, message: explain(found) };
    };
    const here = [...(error ? [error] : []), ...findings.map(({ notice }) => notice)].filter(
      (found) => found.file === path,
    );
    view.dispatch(setDiagnostics(view.state, here.map(mark)));
    if (touched?.[0] === file)
      view.dispatch({ effects: EditorView.scrollIntoView(lineAt(touched[1]).from, { y: "nearest" }) });
  });

  const selectedLine = computed(() => (bench.inspection.value?.file === file ? bench.inspection.value.line : null));
  const stopFollowing = effect(() => {
    if (selectedLine.value === null || view.hasFocus) return;
    const anchor = lineAt(selectedLine.value).from;
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "nearest" }) });
  });

  return () => {
    stopSync();
    stopFollowing();
    view.destroy();
  };
}
