import { signal } from "@preact/signals";
import { select } from "d3-selection";
import { type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import type { Orientation, Rect } from "might-and-random";
import type { Workbench } from "./workbench";

const MARGIN = 16;
/** A small tree is enlarged no more than this, or than fills a frame of `USUAL_WIDTH`. */
const MAX_FIT = 1.15;
const USUAL_WIDTH = 1000;
const SMALLEST = 1e-5;
/** Below this a label cannot be read, so a tree opens no smaller. */
const LEGIBLE = 0.45;
/** For a tree that cannot be read whole. */
const OPENING_SCALE = 0.75;
/** A tree that fits less well than this from the top down is tried from left to right. */
const COMFORTABLE = 0.7;
/** The frame's share of the window's height when no panel takes from it, which is what the direction is chosen for. */
const USUAL_SHARE = 0.55;
const CLEARLY_LARGER = 1.15;
/** A tree with more nodes cannot be read whole either way. */
const MOST_TURNED = 500;
/** So many pixels of the tree always stay in the frame. */
const KEPT_IN_VIEW = 80;

function contains(outer: Rect, inner: Rect): boolean {
  const fitsAcross = inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width;
  return fitsAcross && inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

/** Pan and zoom of the tree. It outlives edits, so that the view keeps its zoom. */
export class Camera {
  readonly transform = signal(zoomIdentity);
  /** The part of the diagram to draw: the view with room around it, so that most panning redraws nothing. */
  private region: Rect = { x: 0, y: 0, width: 0, height: 0 };
  private frame: HTMLElement | null = null;
  /** The least scale at which the tree is fitted again as the frame resizes. None once the person has moved it. */
  private refitAbove: number | null = LEGIBLE;
  /** Whether the direction is still to be chosen, which takes a frame of some size. */
  private mayTurn = true;
  private readonly behaviour = zoom<HTMLElement, unknown>()
    .scaleExtent([SMALLEST, 3])
    .clickDistance(4)
    .filter((event) => this.takes(event))
    .constrain((transform) => this.keptInView(transform))
    .on("zoom", (event) => {
      if (event.sourceEvent) this.refitAbove = null;
      this.transform.value = event.transform;
      this.updateRegion();
    });

  constructor(private readonly bench: Workbench) {}

  /** Makes `element` the frame. Returns the undoing. */
  attach(element: HTMLElement): () => void {
    this.frame = element;
    select(element)
      .call(this.behaviour)
      .on("dblclick.zoom", null)
      .call(this.behaviour.transform, this.transform.peek());
    // At once, or a linked node that is brought into view would settle the view first.
    if (this.refitAbove !== null) this.fitAbove(this.refitAbove);
    let room = [element.clientWidth, innerHeight].join();
    const observer = new ResizeObserver(() => {
      // The panel of the selected node changes the height too, and must not move a node from under the pointer.
      const [before, now] = [room, [element.clientWidth, innerHeight].join()];
      room = now;
      if (this.refitAbove !== null && (now !== before || this.bench.selected.peek() === null))
        this.fitAbove(this.refitAbove);
      else this.updateRegion();
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      this.frame = null;
    };
  }

  /** Shows the whole tree, however small that makes it. */
  fit(): void {
    this.fitAbove(SMALLEST);
  }

  /** Shows as much around the root as can be read, in the direction that suits the tree. */
  showRoot(): void {
    this.mayTurn = true;
    this.fitAbove(LEGIBLE);
  }

  orient(orientation: Orientation): void {
    this.bench.act({ orient: orientation });
    this.fitAbove(LEGIBLE);
  }

  zoomBy(factor: number): void {
    this.refitAbove = null;
    if (this.frame) select(this.frame).call(this.behaviour.scaleBy, factor);
  }

  /** Brings a node into view and to a legible size, if it is not. */
  bringIntoView(rect: Rect | null): void {
    const isLegible = this.transform.peek().k >= LEGIBLE;
    if (!this.frame || !rect || (isLegible && contains(this.visible(), rect))) return;
    this.refitAbove = null;
    if (!isLegible) select(this.frame).call(this.behaviour.scaleTo, 1);
    select(this.frame).call(this.behaviour.translateTo, rect.x + rect.width / 2, rect.y + rect.height / 2);
  }

  /** One finger on a tree that is all in view scrolls the page. */
  private takes(event: MouseEvent | TouchEvent): boolean {
    if ("touches" in event) return event.touches.length > 1 || !contains(this.visible(), this.bench.lab.bounds());
    return (!event.ctrlKey || event.type === "wheel") && !event.button;
  }

  private keptInView({ x, y, k }: ZoomTransform): ZoomTransform {
    const { width, height } = this.bench.lab.bounds();
    const within = (offset: number, length: number, frame = 0): number => {
      const kept = Math.min(KEPT_IN_VIEW, length * k);
      return Math.max(kept - length * k, Math.min(offset, frame - kept));
    };
    return zoomIdentity
      .translate(within(x, width, this.frame?.clientWidth), within(y, height, this.frame?.clientHeight))
      .scale(k);
  }

  private visible(): Rect {
    const { x, y, k } = this.transform.peek();
    const [width, height] = [this.frame?.clientWidth ?? 0, this.frame?.clientHeight ?? 0];
    return { x: -x / k, y: -y / k, width: width / k, height: height / k };
  }

  private updateRegion(): void {
    const { x, y, width, height } = this.visible();
    if (contains(this.region, { x, y, width, height }) && this.region.width < width * 2.2) return;
    this.region = { x: x - width / 4, y: y - height / 4, width: width * 1.5, height: height * 1.5 };
    this.bench.lookAt(this.region);
  }

  private fitAbove(smallest: number): void {
    this.refitAbove = smallest;
    if (!this.frame?.clientWidth) return;
    const [width, height] = [this.frame.clientWidth, this.frame.clientHeight];
    if (this.mayTurn) this.turnToFit(width, Math.max(height, Math.min(innerHeight * USUAL_SHARE, width)));
    const [bounds, root] = [this.bench.lab.bounds(), this.bench.lab.rect(0)];
    const whole = this.wholeScale(width, height);
    const scale = whole >= smallest ? whole : OPENING_SCALE;
    // Along a side that is too long, the root comes as near to the middle as leaves no gap before the tree.
    const offset = (length: number, frame: number, rootAt: number): number =>
      length * scale <= frame ? (frame - length * scale) / 2 : Math.min(MARGIN, frame / 2 - rootAt * scale);
    const x = offset(bounds.width, width, root ? root.x + root.width / 2 : 0);
    const y = offset(bounds.height, height, root ? root.y + root.height / 2 : 0);
    select(this.frame).call(this.behaviour.transform, zoomIdentity.translate(x, y).scale(scale));
  }

  private wholeScale(width: number, height: number): number {
    const bounds = this.bench.lab.bounds();
    const largest = Math.max(MAX_FIT, width / USUAL_WIDTH);
    return Math.min(largest, (width - 2 * MARGIN) / bounds.width, (height - 2 * MARGIN) / bounds.height);
  }

  private turnToFit(width: number, height: number): void {
    this.mayTurn = false;
    if (this.bench.source.peek().nodes > MOST_TURNED) return;
    const scaleIn = (orient: Orientation): number => {
      if (this.bench.view.peek().orientation !== orient) this.bench.act({ orient });
      return this.wholeScale(width, height);
    };
    const topDown = scaleIn("topDown");
    if (topDown < COMFORTABLE && scaleIn("leftToRight") < topDown * CLEARLY_LARGER) scaleIn("topDown");
  }
}
