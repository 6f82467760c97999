// Pan and zoom of the tree. It outlives edits, so that the view keeps its zoom.
import { signal } from "@preact/signals";
import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import type { Rect } from "might-and-random";
import { lab } from "./workbench";

const MARGIN = 16;
/** A small tree is enlarged no more than this, or than fills a frame of `USUAL_WIDTH`. */
const MAX_FIT = 1.15;
const USUAL_WIDTH = 1000;
/** Below this a label cannot be read, so a tree opens no smaller. */
const LEGIBLE = 0.45;
/** For a tree that cannot be read whole. */
const OPENING_SCALE = 0.75;

export const transform = signal(zoomIdentity);

/** The part of the diagram to draw: the view with room around it, so that most panning redraws nothing. */
export const region = signal<Rect>({ x: 0, y: 0, width: 0, height: 0 });

let frame: HTMLElement | undefined;
/** How to keep the tree in view as the frame resizes, until the person moves it. */
let refit: (() => void) | null = showRoot;

const behaviour = zoom<HTMLElement, unknown>()
  .scaleExtent([1e-5, 3])
  .clickDistance(4)
  .on("zoom", (event) => {
    if (event.sourceEvent) refit = null;
    transform.value = event.transform;
    updateRegion();
  });

function visible(): Rect {
  const { x, y, k } = transform.peek();
  return { x: -x / k, y: -y / k, width: (frame?.clientWidth ?? 0) / k, height: (frame?.clientHeight ?? 0) / k };
}

function contains(outer: Rect, inner: Rect): boolean {
  const fitsAcross = inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width;
  return fitsAcross && inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

function updateRegion(): void {
  const { x, y, width, height } = visible();
  if (contains(region.peek(), { x, y, width, height }) && region.peek().width < width * 2.2) return;
  region.value = { x: x - width / 4, y: y - height / 4, width: width * 1.5, height: height * 1.5 };
}

/** Makes `element` the frame. Returns the undoing. */
export function attach(element: HTMLElement): () => void {
  frame = element;
  select(element).call(behaviour).on("dblclick.zoom", null).call(behaviour.transform, transform.peek());
  const observer = new ResizeObserver(() => (refit ?? updateRegion)());
  observer.observe(element);
  return () => {
    observer.disconnect();
    frame = undefined;
  };
}

function fitAbove(smallest: number): void {
  if (!frame?.clientWidth) return;
  const [bounds, root] = [lab().bounds(), lab().rect(0)];
  const [width, height] = [frame.clientWidth, frame.clientHeight];
  const whole = Math.min(
    Math.max(MAX_FIT, width / USUAL_WIDTH),
    (width - 2 * MARGIN) / bounds.width,
    (height - 2 * MARGIN) / bounds.height,
  );
  const scale = whole >= smallest ? whole : OPENING_SCALE;
  const middle = root && bounds.width * scale > width ? root.x + root.width / 2 : bounds.width / 2;
  const top = Math.max(MARGIN, (height - bounds.height * scale) / 2);
  select(frame).call(behaviour.transform, zoomIdentity.translate(width / 2 - middle * scale, top).scale(scale));
}

/** Shows the whole tree, however small that makes it. */
export function fit(): void {
  refit = fit;
  fitAbove(1e-5);
}

/** Shows as much around the root as can be read. */
export function showRoot(): void {
  refit = showRoot;
  fitAbove(LEGIBLE);
}

export function zoomBy(factor: number): void {
  refit = null;
  if (frame) select(frame).call(behaviour.scaleBy, factor);
}

/** Brings a node into view and to a legible size, if it is not. */
export function bringIntoView(rect: Rect | null): void {
  if (!frame || !rect || (contains(visible(), rect) && transform.peek().k >= LEGIBLE)) return;
  refit = null;
  if (transform.peek().k < LEGIBLE) select(frame).call(behaviour.scaleTo, 1);
  select(frame).call(behaviour.translateTo, rect.x + rect.width / 2, rect.y + rect.height / 2);
}
