import { signal } from "@preact/signals";
import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import type { Rect } from "might-and-random";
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
  private readonly behaviour = zoom<HTMLElement, unknown>()
    .scaleExtent([SMALLEST, 3])
    .clickDistance(4)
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
    const observer = new ResizeObserver(() =>
      this.refitAbove === null ? this.updateRegion() : this.fitAbove(this.refitAbove),
    );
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

  /** Shows as much around the root as can be read. */
  showRoot(): void {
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
    const [bounds, root] = [this.bench.lab.bounds(), this.bench.lab.rect(0)];
    const [width, height] = [this.frame.clientWidth, this.frame.clientHeight];
    const whole = Math.min(
      Math.max(MAX_FIT, width / USUAL_WIDTH),
      (width - 2 * MARGIN) / bounds.width,
      (height - 2 * MARGIN) / bounds.height,
    );
    const scale = whole >= smallest ? whole : OPENING_SCALE;
    const middle = root && bounds.width * scale > width ? root.x + root.width / 2 : bounds.width / 2;
    const top = Math.max(MARGIN, (height - bounds.height * scale) / 2);
    const fitted = zoomIdentity.translate(width / 2 - middle * scale, top).scale(scale);
    select(this.frame).call(this.behaviour.transform, fitted);
  }
}
