import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Command, Frame, Gait, Lab, NodeId, NpcChange, Point, Position, Rect, Revision } from "might-and-random";

/** The parts of a frame that come only when they have changed. */
type Lasting = "source" | "palette" | "diagram" | "stubs" | "blackboard" | "calls";
type Shown = Omit<Frame, Lasting> & { [Part in Lasting]: NonNullable<Frame[Part]> };

/** What may be asked of the lab at any time, because it changes nothing. */
type Queries = Pick<
  Lab,
  | "bounds"
  | "challenge"
  | "copy"
  | "editorText"
  | "link"
  | "neighbour"
  | "rect"
  | "save"
  | "search"
  | "share"
  | "starter"
  | "svg"
  | "text"
  | "timeline"
>;

/** The open lab. Every change goes through here and ends with a frame, from which all that is drawn follows. */
export class Workbench {
  readonly view = this.part("view");
  readonly inspection = this.part("inspection");
  readonly source = this.part("source");
  readonly palette = this.part("palette");
  readonly diagram = this.part("diagram");
  readonly blackboard = this.part("blackboard");
  readonly calls = this.part("calls");
  readonly stubs = this.part("stubs");
  /** Changes when another node is selected, and when a collapse or an edit moves the one that is. */
  readonly focus = this.part("focus");
  /** Counts the trees that have been opened. */
  readonly opened = signal(0);
  private readonly selection = signal<NodeId | null>(null);
  readonly selected: ReadonlySignal<NodeId | null> = this.selection;
  private readonly shown: Signal<Shown>;
  private viewport: Rect = { x: 0, y: 0, width: 0, height: 0 };

  /** `onSettings` is told when an answer, a value or a breakpoint has changed, and so the draft has. */
  constructor(
    private current: Lab,
    private readonly onSettings: () => void,
  ) {
    // A lab's first frame has every part.
    this.shown = signal(current.frame(this.viewport, null) as Shown);
  }

  get lab(): Queries {
    return this.current;
  }

  open(next: Lab): void {
    this.change((old) => {
      old.free();
      this.current = next;
      this.selection.value = next.linkedNode();
      this.opened.value += 1;
    });
  }

  /** True if play must stop. */
  act(command: Command): boolean {
    return this.change((lab) => lab.act(command));
  }

  revise(revision: Revision): void {
    this.change((lab) => {
      this.selection.value = lab.revise(revision, this.selection.peek());
    });
  }

  select(node: NodeId | null): void {
    this.change((lab) => {
      if (node !== null) lab.act({ reveal: node });
      this.selection.value = node;
    });
  }

  /** Sets the part of the diagram to draw. */
  lookAt(viewport: Rect): void {
    this.change(() => {
      this.viewport = viewport;
    });
  }

  script(leaf: string, text: string): void {
    this.change((lab) => lab.script(leaf, text));
  }

  setWorld(world: NpcChange): void {
    this.change((lab) => lab.set(world));
  }

  moveEnemy(to: Point): void {
    this.change((lab) => lab.moveEnemy(to));
  }

  setGait(gait: Gait): void {
    this.change((lab) => lab.setGait(gait));
  }

  setPosition(position: Position): void {
    this.change((lab) => lab.setPosition(position));
  }

  /** A part that a frame leaves out stays the same object, so nothing that shows it is rendered again. */
  private part<Part extends keyof Shown>(name: Part): ReadonlySignal<Shown[Part]> {
    return computed(() => this.shown.value[name]);
  }

  private change<T>(make: (lab: Lab) => T): T {
    return batch(() => {
      const result = make(this.current);
      this.applyFrame();
      return result;
    });
  }

  /** The lab sends each change once, so no frame may be asked for and then dropped. */
  private applyFrame(): void {
    const [last, frame] = [this.shown.peek(), this.current.frame(this.viewport, this.selection.peek())];
    this.shown.value = {
      view: frame.view,
      inspection: frame.inspection,
      source: frame.source ?? last.source,
      palette: frame.palette ?? last.palette,
      diagram: frame.diagram ?? last.diagram,
      blackboard: frame.blackboard ?? last.blackboard,
      calls: frame.calls ?? last.calls,
      settings: frame.settings,
      stubs: frame.stubs ?? last.stubs,
      focus: frame.inspection && (frame.focus ?? last.focus),
    };
    if (frame.settings !== null) this.onSettings();
  }
}
