import { effect, signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Draws in CSS pixels. Returns true while it wants another frame. */
export type Painter = (context: CanvasRenderingContext2D, size: Box) => boolean | undefined;

const pixelRatio = signal(devicePixelRatio);

/** The ratio changes with the zoom and between monitors, where no size need change. */
function watchPixelRatio(): void {
  pixelRatio.value = devicePixelRatio;
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, { once: true });
}
watchPixelRatio();

let lastSizedAt = 0;

const motionQuery = matchMedia("(prefers-reduced-motion: reduce)");
export const prefersStillness = (): boolean => motionQuery.matches;

/**
 * Keeps a canvas sharp and current. It repaints, at most once a frame, when its size or a signal that `plan` reads
 * changes; otherwise it draws nothing. A backdrop follows a change one frame late, and leaves that frame to the
 * canvases over it.
 */
export function useCanvas(
  plan: () => Painter,
  inputs: unknown[],
  { isBackdrop = false } = {},
): RefObject<HTMLCanvasElement | null> {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current;
    const context = canvas?.getContext("2d");
    if (!canvas || !context) return;
    let paint: Painter;
    let frame = 0;
    const draw = (time: number): void => {
      frame = 0;
      const { width, height } = canvas.getBoundingClientRect();
      if (width === 0 || height === 0) return;
      const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
      if (canvas.width !== across || canvas.height !== down) {
        // Sizing and painting a canvas afresh is slow, so a frame does that for only one.
        const isFrameTaken = lastSizedAt === time;
        lastSizedAt = time;
        if (isFrameTaken) {
          request();
          return;
        }
        Object.assign(canvas, { width: across, height: down });
      }
      context.setTransform(across / width, 0, 0, down / height, 0, 0);
      context.clearRect(0, 0, width, height);
      if (paint(context, { x: 0, y: 0, width, height })) request();
    };
    const request = (): void => {
      frame ||= requestAnimationFrame(draw);
    };
    const requestLate = (): void => {
      frame ||= requestAnimationFrame(() => {
        frame = requestAnimationFrame(draw);
      });
    };
    const stop = effect(() => {
      const isLate = isBackdrop && paint !== undefined;
      paint = plan();
      if (pixelRatio.value > 0) (isLate ? requestLate : request)();
    });
    const observer = new ResizeObserver(request);
    observer.observe(canvas);
    return () => {
      stop();
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, inputs);
  return ref;
}

/** Where `element` lies on `canvas`. */
export function boxOn(canvas: Element, element: Element): Box {
  const origin = canvas.getBoundingClientRect();
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x - origin.x, y: y - origin.y, width, height };
}

const outlines = new Map<string, Path2D>();

export interface IconStyle {
  /** One colour, or the two ends of a gradient from the top. */
  fill: string | readonly [string, string];
  outline?: string;
  mirrored?: boolean;
}

/** Draws a game icon that stands on the point (x, y). */
export function drawIcon(
  context: CanvasRenderingContext2D,
  icon: string,
  x: number,
  y: number,
  size: number,
  { fill, outline, mirrored }: IconStyle,
): void {
  const path = outlines.get(icon) ?? new Path2D(icon);
  outlines.set(icon, path);
  context.save();
  context.translate(x, y);
  context.scale((mirrored ? -size : size) / 512, size / 512);
  context.translate(-256, -496);
  if (outline) {
    context.strokeStyle = outline;
    context.lineWidth = Math.max(14, 1500 / size);
    context.lineJoin = "round";
    context.stroke(path);
  }
  context.fillStyle = typeof fill === "string" ? fill : gradient(context, 0, 512, fill);
  context.fill(path);
  context.restore();
}

/** Evenly spaced colours from `top` down to `bottom`. */
export function gradient(
  context: CanvasRenderingContext2D,
  top: number,
  bottom: number,
  colours: readonly string[],
): CanvasGradient {
  const blend = context.createLinearGradient(0, top, 0, bottom);
  for (const [index, colour] of colours.entries()) blend.addColorStop(index / (colours.length - 1), colour);
  return blend;
}

/** In whole pixels: each new size is a new font, whose letters are shaped and traced afresh. */
export const labelFont = (size: number): string => `700 ${Math.round(size)}px system-ui, sans-serif`;

/** Centred text with a dark rim, legible on any ground. */
export function drawLabel(
  context: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
): void {
  context.font = labelFont(size);
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineJoin = "round";
  context.lineWidth = Math.max(3, size / 4);
  context.strokeStyle = "#0b0d13";
  context.strokeText(text, x, y);
  context.fillStyle = colour;
  context.fillText(text, x, y);
}
