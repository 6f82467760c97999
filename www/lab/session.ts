import { computed, effect, signal } from "@preact/signals";
import { type Inspection, Lab, type Level, type Place, type Standing } from "might-and-random";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { words } from "../platform/language";
import { tell } from "../platform/notice";
import { Camera } from "./camera";
import { Drafts } from "./drafts";
import { Dragging } from "./dragging";
import { Playback } from "./playback";
import { Workbench } from "./workbench";

/** Where the palette puts a node, from the selected one. */
export type Placement = Place | "wrap" | "replace";

export interface Measured {
  standing: Standing;
  opponent: Level;
  /** The tree, as a draft. */
  draft: Uint8Array;
  /** Counts the versions of the tree that have been measured. */
  version: number;
}

/** All that the lab page remembers. */
export class Session {
  readonly bench: Workbench = new Workbench(new Lab("npc"), () => this.drafts.keep());
  readonly camera = new Camera(this.bench);
  readonly playback = new Playback(this.bench);
  readonly drafts: Drafts = new Drafts(this.bench, () => {
    this.playback.stop();
    this.camera.showRoot();
    this.earlierStandings.value = [];
    this.standing.value = this.shownFile.value = null;
  });
  readonly dragging = new Dragging(this.bench, (move) => this.drafts.edit({ move }));
  readonly panel = signal<"run" | "board" | "edit" | "xml">("run");
  /** Whether the side panel is folded away, which leaves the tree the whole width. */
  readonly isFolded = signal(false);
  /** The file in the XML tab, unless that is the entry. */
  readonly shownFile = signal<number | null>(null);
  /** The XML of the node that was copied last. */
  readonly copied = signal<string | null>(null);
  /** The place that was chosen last, and the node that was selected then. */
  readonly placement = signal<[Placement, Inspection | null]>(["after", null]);
  /** Whom the tree meets in the arena. */
  readonly opponent = signal<Level>("tactician");
  /** The arena's result for the tree as it is, with what it was measured on. */
  readonly standing = signal<Measured | null>(null);
  /** Those for other opponents and earlier versions of the tree, the latest first. */
  readonly earlierStandings = signal<Measured[]>([]);
  /** The text in the Open dialog. It outlives the dialog, which one key closes. */
  readonly pasted = signal("");

  constructor() {
    // The XML tab follows the selected node.
    const ofSelected = computed(() => this.bench.inspection.value?.file);
    effect(() => {
      if (this.bench.selected.value !== null) this.shownFile.value = ofSelected.value ?? null;
    });
  }

  /** Undoes or redoes a change, and shows the file that this changes. */
  retrace(revision: "undo" | "redo"): void {
    this.drafts.revise(revision);
    const { touched, files, entry } = this.bench.source.peek();
    if (!touched) return;
    const [file, line] = touched;
    this.shownFile.value = file;
    if (file !== entry) tell(() => words.value.edit.touched(files[file]?.path ?? "", line));
  }
}

export const SessionContext = createContext<Session | null>(null);

/** For the components below `LabPage`, which provides it. */
export const useSession = (): Session => useContext(SessionContext) as Session;
