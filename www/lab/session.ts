import { signal } from "@preact/signals";
import { Lab, type Level, type Place } from "might-and-random";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Camera } from "./camera";
import { Drafts } from "./drafts";
import { Dragging } from "./dragging";
import { Playback } from "./playback";
import { Workbench } from "./workbench";

/** Where the palette puts a node, from the selected one. */
export type Placement = Place | "wrap" | "replace";

/** All that the lab page remembers. */
export class Session {
  readonly bench = new Workbench(new Lab("npc"));
  readonly camera = new Camera(this.bench);
  readonly playback = new Playback(this.bench);
  readonly drafts = new Drafts(this.bench, () => {
    this.playback.stop();
    this.camera.showRoot();
  });
  readonly dragging = new Dragging((move) => this.drafts.edit({ move }));
  readonly panel = signal<"run" | "board" | "edit" | "xml">("run");
  readonly placement = signal<Placement>("after");
  /** Whom the tree meets in the arena. */
  readonly opponent = signal<Level>("tactician");
  /** The text in the Open dialog. It outlives the dialog, which one key closes. */
  readonly pasted = signal("");
}

export const SessionContext = createContext<Session | null>(null);

/** For the components below `LabPage`, which provides it. */
export const useSession = (): Session => useContext(SessionContext) as Session;
