// The weather of a battle's end: sunbeams and confetti for a victory, and rain and ravens for a defeat.
import type { Side } from "might-and-random";
import { type Box, gradient } from "../ui/canvas";
import type { Spot } from "./figures";
import { easeOut, phase, scatter } from "./timeline";

export interface Ending {
  winner: Side;
  /** For the lone person who played. With two people or none, it is the winner's victory. */
  mood: "victory" | "defeat";
  /** By `performance.now()`. */
  startedAt: number;
  /** Of the flourish, which leaves a still picture. With 0 there is only that picture. */
  duration: number;
}

/** How far the flourish has come, from 0 to 1. */
export const flourishOf = ({ startedAt, duration }: Ending): number =>
  duration > 0 ? phase(performance.now(), startedAt, duration) : 1;

/** A survivor's spot as it jumps for joy, in its own time. */
export function cheering(spot: Spot, unit: number, flourish: number): Spot {
  const jumps = Math.abs(Math.sin(phase(flourish, scatter(unit) * 0.35, 0.65) * Math.PI * 2));
  return { ...spot, y: spot.y - jumps * spot.size * 0.28 };
}

const BEAMS = 18;
const CONFETTI = ["#ffe9a8", "#f3cf6e", "#ffffff", "#ff9d8a", "#a5d8f0"];

/** The beams spread from the middle, so that they frame whatever is shown there. */
export function drawVictory(context: CanvasRenderingContext2D, field: Box, flourish: number): void {
  const spread = easeOut(flourish);
  const [x, y, reach] = [field.width / 2, field.height / 2, Math.hypot(field.width, field.height) / 2];
  context.save();
  context.globalAlpha = spread;
  context.globalCompositeOperation = "screen";
  const glow = context.createRadialGradient(x, y, 0, x, y, reach * (0.3 + spread));
  glow.addColorStop(0, "#e0a83c88");
  glow.addColorStop(1, "#e0a83c10");
  context.fillStyle = glow;
  context.fillRect(0, 0, field.width, field.height);
  context.beginPath();
  for (let beam = 0; beam < BEAMS; beam++) {
    const angle = (beam / BEAMS) * Math.PI * 2 + spread * 0.3;
    context.moveTo(x, y);
    context.arc(x, y, reach, angle, angle + (Math.PI / BEAMS) * 0.8);
  }
  context.fill();
  context.globalCompositeOperation = "source-over";
  const size = Math.max(6, reach / 60);
  for (let piece = 0; piece < 90; piece++) {
    const [goalX, goalY] = [scatter(piece) * field.width, scatter(piece, 1) ** 1.6 * field.height];
    context.save();
    context.translate(x + (goalX - x) * spread, y + (goalY - y) * spread);
    context.rotate(scatter(piece, 2) * 9 * spread);
    context.fillStyle = CONFETTI[piece % CONFETTI.length] as string;
    context.fillRect(-size / 2, -size / 4, size, size / 2);
    context.restore();
  }
  context.restore();
}

/** Where the ravens come to hang, in parts of the loser's sky from its outer edge, and their sizes. */
const RAVENS = [
  [0.08, 0.25, 0.2],
  [0.2, 0.14, 0.16],
  [0.36, 0.26, 0.28],
  [0.5, 0.45, 0.22],
  [0.62, 0.34, 0.15],
] as const;
/** A bird in flight, 1 wide. */
const RAVEN = "M-.5 0Q-.25-.36 0-.04Q.25-.36.5 0Q.25-.16 0 .16Q-.25-.16-.5 0";

/** The colour drains from both lands, and ravens gather in the loser's `sky`. */
export function drawDefeat(
  context: CanvasRenderingContext2D,
  field: Box,
  sky: Box,
  mirrored: boolean,
  flourish: number,
): void {
  const gloom = easeOut(flourish);
  context.save();
  context.globalAlpha = gloom;
  context.globalCompositeOperation = "saturation";
  context.fillStyle = "#808080";
  context.fillRect(0, 0, field.width, field.height);
  context.globalCompositeOperation = "source-over";
  context.fillStyle = gradient(context, 0, field.height, ["#0a102055", "#0a102066", "#4a0a0a99"]);
  context.fillRect(0, 0, field.width, field.height);
  context.beginPath();
  for (let drop = 0; drop < 140; drop++) {
    const down = (scatter(drop, 1) + gloom * 0.8) % 1;
    const [x, y, length] = [(scatter(drop) * 1.2 - down * 0.2) * field.width, down * field.height, 14 + (drop % 5) * 5];
    context.moveTo(x, y);
    context.lineTo(x - length * 0.25, y + length);
  }
  context.strokeStyle = "#b9c4d655";
  context.lineWidth = 1;
  context.stroke();
  for (const [across, down, size] of RAVENS) {
    const part = across + (1 - gloom) * 0.4;
    const [x, y] = [sky.x + sky.width * (mirrored ? 1 - part : part), sky.y + sky.height * down * gloom];
    const span = Math.max(16, sky.height * size);
    context.save();
    context.translate(x, y);
    context.scale(span, span * (0.75 + 0.25 * Math.cos(flourish * 18 + across * 20)));
    context.fillStyle = "#05060a";
    context.fill(new Path2D(RAVEN));
    context.restore();
  }
  context.restore();
}
