// One blow as a short story. It is planned from the blow's report, and holds no state of the game.
import type { BlowReport, Share } from "might-and-random";
import { type Box, drawLabel } from "../ui/canvas";
import type { Spot } from "./figures";

export interface Strike {
  report: BlowReport;
  /** By `performance.now()`. */
  startedAt: number;
  duration: number;
}

/** When each part of the story starts and ends, in parts of its duration. */
const ACTS = {
  roll: [0, 0.18],
  charge: [0.22, 0.42],
  impact: [0.42, 0.62],
  aftermath: [0.42, 1],
  fall: [0.62, 0.95],
} as const;

/** How far each act has come, from 0 to 1. */
export type Acts = Record<keyof typeof ACTS, number>;

export function actsAt(progress: number): Acts {
  const act = ([start, end]: readonly [number, number]): number =>
    Math.min(1, Math.max(0, (progress - start) / (end - start)));
  const { roll, charge, impact, aftermath, fall } = ACTS;
  return { roll: act(roll), charge: act(charge), impact: act(impact), aftermath: act(aftermath), fall: act(fall) };
}

/** An attacker's spot as its rank charges and returns. All keep in step with `leader`, who makes for `victim`. */
export function lunge(spot: Spot, leader: Spot, victim: Spot, acts: Acts): Spot {
  const reach = 0.85 * acts.charge ** 2 * (1 - acts.impact) ** 2;
  return { ...spot, x: spot.x + (victim.x - leader.x) * reach, y: spot.y + (victim.y - leader.y) * reach };
}

/** A defender's spot as it shakes under the hit. */
export function flinch(spot: Spot, acts: Acts): Spot {
  return { ...spot, x: spot.x + Math.sin(acts.impact * Math.PI * 5) * (1 - acts.impact) * spot.size * 0.12 };
}

export function drawArrow(context: CanvasRenderingContext2D, from: Spot, to: Spot, flight: number): void {
  if (flight <= 0 || flight >= 1) return;
  const arc = Math.abs(to.x - from.x) * 0.2;
  const at = (part: number): [number, number] => [
    from.x + (to.x - from.x) * part,
    from.y + (to.y - from.y) * part - from.size * 0.6 - Math.sin(part * Math.PI) * arc,
  ];
  const [[x, y], [nextX, nextY]] = [at(flight), at(flight + 0.01)];
  context.save();
  context.translate(x, y);
  context.rotate(Math.atan2(nextY - y, nextX - x));
  context.strokeStyle = "#fff3c4";
  context.lineWidth = 2;
  context.stroke(new Path2D("M-24 0H4M-3-4L4 0L-3 4"));
  context.restore();
}

/** The number over a unit that is hit, and below it what burned. */
export function drawShare(context: CanvasRenderingContext2D, spot: Spot, share: Share, rise: number): void {
  if (share.hit === 0) return;
  const size = Math.min(Math.max(13, spot.width * 0.42), 40);
  const y = spot.y - spot.size * (0.62 + 0.25 * rise);
  drawLabel(context, `−${share.hit}`, spot.x, y, size, share.after === 0 ? "#ff7d70" : "#ffe9a8");
  if (share.burned === 0) return;
  const small = Math.max(11, size * 0.7);
  drawFlame(context, spot.x - small * 0.95, y + size, small);
  drawLabel(context, String(share.burned), spot.x + small * 0.4, y + size, small, "#ffb04d");
}

function drawFlame(context: CanvasRenderingContext2D, x: number, y: number, size: number): void {
  const flame = new Path2D("M0-6C1-2 4-1 4 2A4 4 0 0 1-4 2C-4 0-2-1-2-3L-1-2Z");
  context.save();
  context.translate(x, y);
  context.scale(size / 11, size / 11);
  context.lineWidth = 2.5;
  context.strokeStyle = "#0b0d13";
  context.stroke(flame);
  context.fillStyle = "#ffb04d";
  context.fill(flame);
  context.restore();
}

/** A plate centred in `box`: the die tumbles, settles, and is multiplied by the attackers. */
export function drawRoll(context: CanvasRenderingContext2D, box: Box, report: BlowReport, tumble: number): void {
  const { blow, attacker, attackers } = report;
  const unit = Math.min(Math.max(box.height * 0.3, 30), 96);
  const faces = attacker.maxRoll - attacker.minRoll + 1;
  const face = tumble < 1 ? attacker.minRoll + ((blow.roll + Math.floor(tumble * 6) * 7) % faces) : blow.roll;
  context.save();
  context.translate(box.x + box.width / 2, box.y + box.height / 2);
  context.beginPath();
  context.roundRect(-unit * 2.3, -unit * 0.68, unit * 4.6, unit * 1.36, unit * 0.2);
  context.fillStyle = "#12161ff0";
  context.fill();
  context.strokeStyle = "#e3bd63";
  context.lineWidth = 1.5;
  context.stroke();
  drawLabel(context, `× ${attackers} = ${tumble < 1 ? "?" : blow.total}`, unit * 0.6, 1, unit * 0.54, "#ffe9a8");

  context.translate(-unit * 1.6, 0);
  context.rotate(Math.sin(tumble * Math.PI * 3) * 0.5 * (1 - tumble));
  context.beginPath();
  context.roundRect(-unit / 2, -unit / 2, unit, unit, unit * 0.18);
  context.fillStyle = "#efe4c8";
  context.fill();
  context.fillStyle = "#2b2113";
  context.fillText(String(face), 0, 1);
  context.restore();
}
