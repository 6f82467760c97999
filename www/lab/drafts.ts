// Opening trees, changing them, and keeping them stored. Each has an address: `#/lab/draft/ID`.
import { batch } from "@preact/signals";
import { type Edit, Lab, type Revision, type Subject, type TextFile, unpackLink } from "might-and-random";
import { attempt, complain, tell } from "../shared/notice";
import { go, relabel, route } from "../shared/route";
import { Shelf, type Stored, unpack } from "../shared/shelf";
import { showRoot } from "./camera";
import { editText } from "./editText";
import { stop } from "./playback";
import { changeDraft, lab, replaceLab, selected } from "./workbench";

/** Typing is stored once it pauses this long. */
const STORE_AFTER_MS = 400;

export const drafts = new Shelf("draft");

/** What the open tree is stored as. An original that has not been changed is not stored. */
let stored: Stored | null = null;
let original: Subject = "npc";
let timer = 0;

function show(next: Lab, as: Stored | null): void {
  flush();
  stop();
  replaceLab(next);
  stored = as;
  showRoot();
}

function store(): void {
  timer = 0;
  const before = stored;
  stored = attempt(() => (before ? drafts.update(before, lab().save()) : drafts.add(lab().save()))) ?? before;
  if (!stored || stored.id === before?.id) return;
  if (route.peek()[0] === "lab") relabel("lab", "draft", stored.id);
  if (before) tell(() => editText.value.forked);
}

function flush(): void {
  clearTimeout(timer);
  if (timer) store();
}

addEventListener("pagehide", flush);
document.addEventListener("visibilitychange", flush);

/** Changes the draft, or shows why it cannot. */
export function revise(revision: Revision): void {
  const isMade = attempt(() =>
    changeDraft((lab) => {
      selected.value = lab.revise(revision, selected.value);
      return true;
    }),
  );
  if (!isMade) return;
  clearTimeout(timer);
  if (stored && typeof revision === "object" && "type" in revision) timer = setTimeout(store, STORE_AFTER_MS);
  else store();
}

export const edit = (edit: Edit): void => revise({ edit });

/** Shows a tree from outside, as a draft beside the others. */
function adopt(next: Lab): Stored {
  try {
    const added = drafts.add(next.save());
    show(next, added);
    return added;
  } catch (refusal) {
    next.free();
    throw refusal;
  }
}

export function openTexts(files: TextFile[]): void {
  attempt(() => go("lab", "draft", adopt(Lab.fromFiles(files)).id));
}

/** Opens what the address names. A bare `#/lab`, or one that cannot be opened, names what is open already. */
export function follow([, kind, argument = ""]: string[]): void {
  batch(() => {
    if (kind === "link") attempt(() => adopt(Lab.load(unpackLink(argument))));
    else if (kind === "draft" && argument !== stored?.id) openStored(argument);
    else if (kind === "npc" || kind === "tactics" || kind === "other") {
      original = kind;
      show(new Lab(kind), null);
    }
  });
  if (stored) relabel("lab", "draft", stored.id);
  else if (original === "npc") relabel("lab");
  else relabel("lab", original);
}

function openStored(id: string): void {
  const found = drafts.get(id);
  if (found) attempt(() => show(Lab.load(unpack(found)), found));
  else complain(editText.peek().noSuchDraft);
}
