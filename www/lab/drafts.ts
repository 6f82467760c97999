import { batch } from "@preact/signals";
import { type Edit, type EnvironmentKind, Lab, type Revision, unpackLink } from "might-and-random";
import { words } from "../platform/language";
import { attempt, attemptAsync, tell, warn } from "../platform/notice";
import { go, goWithinPage, relabel, route } from "../platform/route";
import { Desk } from "../platform/store/desk";
import { shelves } from "../platform/store/shelf";
import type { Slot } from "../platform/store/slot";
import type { Workbench } from "./workbench";

/** The project's own tree for each environment, and its address under `#/lab`. People have links to these. */
export const ORIGINALS: Record<EnvironmentKind, string> = { npc: "npc", tactics: "tactics", stubs: "other" };
export const ENVIRONMENTS = Object.keys(ORIGINALS) as EnvironmentKind[];

/** Opens trees, changes them, and keeps them stored. Each has an address: `#/lab/draft/ID`. */
export class Drafts {
  private readonly desk = new Desk(shelves.draft, ["lab", "draft"]);
  /** Whose tree is open, while that is not a draft. */
  private original: EnvironmentKind = "npc";

  constructor(
    private readonly bench: Workbench,
    private readonly onOpen: () => void,
  ) {}

  get openId(): string | undefined {
    return this.desk.slot?.id;
  }

  /** Changes the draft, or shows why it cannot. */
  revise(revision: Revision): void {
    attempt(
      () => words.value.shell.notChanged,
      () => {
        this.bench.revise(revision);
        this.keep();
      },
    );
  }

  /** Stores the draft as it is. */
  keep(): void {
    this.desk.keep(this.bench.lab.save());
  }

  edit(edit: Edit): void {
    this.revise({ edit });
  }

  /** Opens the project's own tree beside the edited one, which stays as it is. */
  restoreOriginal(): void {
    go("lab", ORIGINALS[this.bench.source.peek().environment]);
    tell(() => words.value.edit.editIsKept);
  }

  /** Opens files, or a log, from outside. */
  async open(next: Lab): Promise<void> {
    goWithinPage("lab", "draft", (await this.adopt(next)).id);
  }

  /** Opens what the address names. A bare `#/lab`, or one that cannot be opened, names what is open already. */
  async follow(address: string[]): Promise<void> {
    const [, kind, argument = ""] = address;
    const original = ENVIRONMENTS.find((environment) => ORIGINALS[environment] === kind);
    if (kind === "link") {
      await attemptAsync(
        () => words.value.edit.badLink,
        async () => {
          await this.adopt(Lab.load(unpackLink(argument)));
        },
      );
    } else if (kind === "draft") {
      const found = await shelves.draft.open(argument);
      if (route.peek() === address) this.openStored(found);
    } else if (original) {
      this.original = original;
      this.show(new Lab(original), null);
    }

    if (route.peek() !== address) return;
    if (this.desk.slot) relabel("lab", "draft", this.desk.slot.id);
    else relabel("lab", ORIGINALS[this.original]);
  }

  private show(next: Lab, as: Slot | null): void {
    batch(() => {
      this.bench.open(next);
      this.desk.slot = as;
      this.onOpen();
    });
  }

  /** Shows a tree from outside, as a draft beside the others. */
  private async adopt(next: Lab): Promise<Slot> {
    const adopted = await shelves.draft.adopt(next.save());
    this.show(next, adopted);
    return adopted;
  }

  private openStored(found: Slot | null): void {
    if (!found) warn(() => words.value.edit.noSuchDraft);
    else if (!this.desk.shows(found)) {
      attempt(
        () => words.value.edit.badDraft,
        () => this.show(Lab.load(found.record.bytes), found),
      );
    }
  }
}
