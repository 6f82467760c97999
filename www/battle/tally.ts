// The numbers of a blow: the roll, the total on its way down the rank, and each unit's share.
import type { BlowReport } from "might-and-random";
import { type Box, drawLabel, labelFont } from "../ui/canvas";
import type { Spot } from "./figures";
import { placeApart, type Span } from "./placing";
import { easeOut, IMPACT, phase, ROLLED, scatter, type Timeline } from "./timeline";

const [GOLD, DEADLY, WASTED] = ["#ffe9a8", "#ff7d70", "#b9c4d6"];
/** The sign of waste and the gap after it, against the size of its number. */
const SIGN_WIDTH = 0.95;
/** Room for the dark rims of two neighbours, against their size. */
const GAP = 0.3;
/** A number may be so many times as wide as its unit's place. Wider ones would push each other over other units. */
const WIDEST = 1.2;

const numberSize = (spot: Spot): number => Math.min(Math.max(14, spot.width * 0.4), spot.size * 0.42, 38);

const MEASURED_AT = 32;
/** Every frame of a blow asks for the same few, and measuring is slow. */
const widths = new Map<string, number>();

function textWidth(context: CanvasRenderingContext2D, text: string, size: number): number {
  let width = widths.get(text);
  if (width === undefined) {
    context.font = labelFont(MEASURED_AT);
    width = context.measureText(text).width;
    widths.set(text, width);
  }
  return (width * size) / MEASURED_AT;
}

/** The number over each unit that has been hit, larger for a larger share, and below it what was wasted. */
export function drawShares(
  context: CanvasRenderingContext2D,
  { blow }: BlowReport,
  { landings }: Timeline,
  rank: Spot[],
  land: Box,
  time: number,
): void {
  const numbers = landings.map(({ share, at }) => {
    const spot = rank[share.place] as Spot;
    const [size, small] = [numberSize(spot) * (0.9 + 0.5 * (share.hit / blow.total)), numberSize(spot) * 0.8];
    const text = share.hit > 0 ? `−${share.hit}` : "0";
    const below = share.burned > 0 ? textWidth(context, String(share.burned), small) + small * SIGN_WIDTH : 0;
    const width = Math.max(textWidth(context, text, size), below) + size * GAP;
    return { share, at, spot, size, small, text, width };
  });
  const wanted = numbers.map(({ spot, width }) => ({ x: spot.x, width: Math.min(width, spot.width * WIDEST) }));
  const placed = placeApart(wanted, land.x, land.x + land.width);
  for (const [index, { share, at, spot, size, small, text, width }] of numbers.entries()) {
    if (time < at) break;
    const span = placed[index] as Span;
    // It grows to its size and never past it, so that it stays in its place.
    const scale = (span.width / width) * (0.6 + 0.4 * easeOut(phase(time, at, 120)));
    const colour = share.after === 0 ? DEADLY : share.hit > 0 ? GOLD : WASTED;
    const y = spot.y - spot.size * 0.7;
    context.fillStyle = "#0b0d13d0";
    context.beginPath();
    context.roundRect(
      span.x - (width * scale) / 2 + 1,
      y - size * scale * 0.62,
      width * scale - 2,
      size * scale * 1.2,
      4,
    );
    context.fill();
    drawLabel(context, text, span.x, y, size * scale, colour);
    if (share.burned > 0) drawWaste(context, String(share.burned), span.x, spot.y - spot.size * 0.2, small * scale);
  }
}

/** A struck-out ring and `text`, centred together on (x, y). */
function drawWaste(context: CanvasRenderingContext2D, text: string, x: number, y: number, size: number): void {
  const radius = size * 0.32;
  const centre = x - (textWidth(context, text, size) + size * SIGN_WIDTH) / 2 + radius;
  context.beginPath();
  context.arc(centre, y, radius, -Math.PI / 4, Math.PI * 1.75);
  context.lineTo(centre - radius * Math.SQRT1_2, y + radius * Math.SQRT1_2);
  for (const [colour, width] of [
    ["#0b0d13", size * 0.38],
    [WASTED, size * 0.13],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
  }
  drawLabel(context, text, x + (size * SIGN_WIDTH) / 2, y, size, WASTED);
}

function drawPlate(context: CanvasRenderingContext2D, x: number, y: number, width: number, height: number): void {
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, Math.min(height / 2, 14));
  context.fill();
  context.lineWidth = 1.5;
  context.stroke();
}

/** The total flies from the `roll` to the front unit and runs down the rank, shrinking by each share. */
export function drawRemainder(
  context: CanvasRenderingContext2D,
  { blow }: BlowReport,
  { landings, spentAt }: Timeline,
  rank: Spot[],
  roll: Box,
  time: number,
): void {
  const next = landings.findIndex(({ at }) => at > time);
  const [last, coming] = [landings[next - 1], landings[next]];
  if (time < ROLLED || time >= spentAt || !coming) return;
  const goal = rank[coming.share.place] as Spot;
  const left = last?.left ?? blow.total;
  const size = numberSize(goal) * (0.85 + 0.5 * Math.sqrt(left / blow.total));
  const height = goal.y - goal.size - size * 0.55;
  // It arrives early and waits, so that the whole total is seen over the front unit.
  const [from, way] = last
    ? [{ x: (rank[last.share.place] as Spot).x, y: height }, phase(time, last.at, coming.at - last.at)]
    : [{ x: roll.x + roll.width / 2, y: roll.y + roll.height / 2 }, phase(time, ROLLED, IMPACT - ROLLED)];
  const width = textWidth(context, String(left), size) + size * 0.7;
  const x = from.x + (goal.x - from.x) * easeOut(way);
  const y = from.y + (height - from.y) * easeOut(way);
  const inView = Math.min(Math.max(x, width / 2), context.canvas.clientWidth - width / 2);
  context.fillStyle = "#f3cf6e";
  context.strokeStyle = "#0b0d13";
  drawPlate(context, inView, y, width, size * 1.25);
  context.font = labelFont(size);
  context.fillStyle = "#2b2113";
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillText(String(left), inView, y + 1);
}

/** Over the middle of a rank, says in words what the struck-out rings add up to. */
export function drawAllWaste(context: CanvasRenderingContext2D, text: string, rank: Spot[], land: Box): void {
  const spot = rank[0] as Spot;
  const size = numberSize(spot) * 0.85;
  const [x, y] = [land.x + land.width / 2, spot.y - spot.size - size * 0.75];
  context.fillStyle = "#12161f";
  context.strokeStyle = WASTED;
  drawPlate(context, x, y, textWidth(context, text, size) + size * (SIGN_WIDTH + 1), size * 1.4);
  drawWaste(context, text, x, y, size);
}

/** A plate centred in `box`: the die tumbles, settles, and is multiplied by the attackers. */
export function drawRoll(context: CanvasRenderingContext2D, box: Box, report: BlowReport, time: number): void {
  const { turn, blow, attacker, attackers } = report;
  const tumble = phase(time, 0, ROLLED);
  const unit = Math.min(Math.max(box.height * 0.3, 30), 96);
  const faces = attacker.maxRoll - attacker.minRoll + 1;
  // The passing faces owe nothing to the roll.
  const face = tumble < 1 ? attacker.minRoll + Math.floor(scatter(Math.floor(tumble * 6), turn) * faces) : blow.roll;
  context.save();
  context.translate(box.x + box.width / 2, box.y + box.height / 2);
  context.fillStyle = "#12161ff0";
  context.strokeStyle = "#e3bd63";
  drawPlate(context, 0, 0, unit * 5, unit * 1.36);
  drawLabel(context, `× ${attackers} = ${tumble < 1 ? "?" : blow.total}`, unit * 0.55, 1, unit * 0.52, GOLD);

  context.translate(-unit * 1.8, 0);
  context.rotate(Math.sin(tumble * Math.PI * 3) * 0.5 * (1 - tumble));
  context.beginPath();
  context.roundRect(-unit / 2, -unit / 2, unit, unit, unit * 0.18);
  context.fillStyle = "#efe4c8";
  context.fill();
  context.fillStyle = tumble < 1 ? "#2b211380" : "#2b2113";
  context.fillText(String(face), 0, 1);
  context.restore();
}
