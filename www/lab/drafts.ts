// Opening trees, changing them, and keeping them stored. Each has an address: `#/lab/draft/ID`.

import { batch } from "@preact/signals";
import { type Edit, Lab, type Revision, type Subject, type TextFile, unpackLink } from "might-and-random";
import { words } from "../platform/language";
import { attempt, attemptAsync, tell, warn } from "../platform/notice";
import { go, relabel, route } from "../platform/route";
import { Desk } from "../platform/store/desk";
import { shelves } from "../platform/store/shelf";
import type { Slot } from "../platform/store/slot";
import { showRoot } from "./camera";
import { stop } from "./playback";
import { changeDraft, lab, replaceLab, selected, source } from "./workbench";

export const drafts = shelves.draft;

const desk = new Desk(drafts, ["lab", "draft"]);
let original: Subject = "npc";

export const openDraftId = (): string | undefined => desk.slot?.id;

function show(next: Lab, as: Slot | null): void {
  batch(() => {
    stop();
    replaceLab(next);
    desk.slot = as;
    showRoot();
  });
}

/** Changes the draft, or shows why it cannot. */
export function revise(revision: Revision): void {
  attempt(
    () => words.value.shell.notChanged,
    () => {
      changeDraft((lab) => {
        selected.value = lab.revise(revision, selected.value);
      });
      desk.keep(lab().save());
    },
  );
}

export const edit = (edit: Edit): void => revise({ edit });

/** Opens the project's own tree beside the edited one, which stays as it is. */
export function restoreOriginal(): void {
  go("lab", source.peek().subject);
  tell(() => words.value.edit.editIsKept);
}

/** Shows a tree from outside, as a draft beside the others. */
async function adopt(next: Lab): Promise<Slot> {
  const adopted = await drafts.adopt(next.save());
  show(next, adopted);
  return adopted;
}

export async function openTexts(files: TextFile[]): Promise<void> {
  go("lab", "draft", (await adopt(Lab.fromFiles(files))).id);
}

/** Opens what the address names. A bare `#/lab`, or one that cannot be opened, names what is open already. */
export async function follow(address: string[]): Promise<void> {
  const [, kind, argument = ""] = address;
  if (kind === "link") {
    await attemptAsync(
      () => words.value.edit.badLink,
      async () => {
        await adopt(Lab.load(unpackLink(argument)));
      },
    );
  } else if (kind === "draft") {
    const found = await drafts.open(argument);
    if (route.peek() === address) openStored(found);
  } else if (kind === "npc" || kind === "tactics" || kind === "other") {
    original = kind;
    show(new Lab(kind), null);
  }

  if (route.peek() !== address) return;
  if (desk.slot) relabel("lab", "draft", desk.slot.id);
  else relabel("lab", original);
}

function openStored(found: Slot | null): void {
  if (!found) warn(() => words.value.edit.noSuchDraft);
  else if (!desk.shows(found)) {
    attempt(
      () => words.value.edit.badDraft,
      () => show(Lab.load(found.record.bytes), found),
    );
  }
}
