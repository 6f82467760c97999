// How the units move in one blow. It is planned from the blow's report, and holds no state of the game.
import type { BlowReport, SquadView } from "might-and-random";
import { prefersStillness } from "../ui/canvas";
import { FIGURES } from "../ui/units";
import { drawFallen, drawFigure, drawHealth, type Spot } from "./figures";
import { IMPACT, phase, scatter, type Timeline } from "./timeline";

export interface Strike {
  report: BlowReport;
  timeline: Timeline;
  /** By `performance.now()`. */
  startedAt: number;
  duration: number;
  /** Where on the timeline it starts. A hurried blow leaves out the roll. */
  from: number;
}

/** Where on its timeline the blow is now. Without motion, it is one picture of its end. */
export function timeIn({ timeline: { end }, startedAt, duration, from }: Strike): number {
  return prefersStillness() ? end : from + (end - from) * phase(performance.now(), startedAt, duration);
}

const [CHARGE, RETREAT, FLINCH, FALL] = [260, 320, 200, 380];
/** Between one attacker and the next. */
const STAGGER = 48;

/** Each defender stands unhurt until its own share lands. */
export function drawDefenders(
  context: CanvasRenderingContext2D,
  { report: { shares, target }, timeline }: Strike,
  rank: Spot[],
  time: number,
): void {
  for (const [index, { place, hit, before, after }] of shares.entries()) {
    const spot = rank[place] as Spot;
    const at = timeline.landings[index]?.at ?? Number.POSITIVE_INFINITY;
    const [flinch, fall] = [phase(time, at, FLINCH), after === 0 ? phase(time, at + 40, FALL) : 0];
    const force = hit > 0 ? 0.08 + 0.25 * Math.min(1, hit / target.hp) : 0;
    const recoil = Math.sin(flinch * Math.PI) * force * (spot.facesLeft ? 1 : -1);
    const shaken = { ...spot, x: spot.x + recoil * spot.size * 0.6 };
    if (fall > 0) drawFallen(context, target.unit, shaken, fall);
    else drawFigure(context, target.unit, shaken, 1, recoil);
    if (fall < 1) drawHealth(context, spot, before + (after - before) * flinch, target.hp);
  }
}

/** One after another from the front, each attacker runs at the enemy and back, or looses its arrow. */
export function drawAttackers(
  context: CanvasRenderingContext2D,
  { report: { shares } }: Strike,
  { places, stats }: SquadView,
  [rank, enemies]: [Spot[], Spot[]],
  time: number,
): void {
  const living = rank.flatMap((spot, place) => (places[place] ? [{ spot, hp: places[place] }] : []));
  for (const { spot, hp } of living) drawHealth(context, spot, hp, stats.hp);
  for (const [order, { spot }] of living.entries()) {
    const victim = (index: number): Spot => enemies[shares[index % shares.length]?.place ?? 0] as Spot;
    const arrival = IMPACT + order * STAGGER;
    const out = phase(time, arrival - CHARGE, CHARGE);
    const forward = spot.facesLeft ? -1 : 1;
    if (FIGURES[stats.unit].shoots) {
      const draw = Math.sin(phase(time, arrival - CHARGE - 140, 200) * Math.PI);
      drawFigure(context, stats.unit, spot, 1, -forward * draw * 0.25);
      drawArrow(context, spot, victim(order), out);
    } else {
      const reach = out ** 2 * (1 - phase(time, arrival, RETREAT)) ** 2;
      drawFigure(context, stats.unit, charging(spot, victim(0), reach, order), 1, forward * reach * 0.3);
    }
  }
}

/** Each takes an arc of its own, and stops short of the victim, whose number must stay in sight. */
function charging(from: Spot, victim: Spot, reach: number, order: number): Spot {
  const [across, down] = [victim.x - from.x, victim.y - from.y];
  const way = reach * Math.max(0.3, 1 - (victim.size * 1.05) / Math.hypot(across, down));
  const leap = Math.sin(reach * Math.PI) * (0.15 + 0.45 * scatter(order));
  const aside = reach * (scatter(order, 1) - 0.5) * 0.6;
  return { ...from, x: from.x + across * way, y: from.y + down * way + (aside - leap) * from.size };
}

function drawArrow(context: CanvasRenderingContext2D, from: Spot, to: Spot, flight: number): void {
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
