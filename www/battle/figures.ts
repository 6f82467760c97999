// Where each unit stands, and how one is drawn.
import skull from "game-icon:skull-crossed-bones";
import type { SquadView, Unit } from "might-and-random";
import { type Box, drawIcon, drawLabel } from "../ui/canvas";
import { FIGURES } from "../ui/units";
import { easeOut } from "./timeline";

/** A unit's spot: it stands on (x, y), with its HP bar below. */
export interface Spot {
  x: number;
  y: number;
  size: number;
  width: number;
  facesLeft: boolean;
}

/** Small squads get no larger figures than a squad of this many. */
const ROOMIEST = 7;

/** One rank in `box`. Unit 0 is hit first, so it stands nearest to the enemy. */
export function rank(squad: SquadView, box: Box, facesLeft: boolean): Spot[] {
  const width = box.width / Math.max(squad.places.length, ROOMIEST);
  const footing = barHeight(width) + 3;
  const size = Math.max(8, Math.min(width * 1.22, box.height - footing));
  const y = box.y + (box.height - footing + size) / 2;
  return squad.places.map((_, place) => {
    const offset = (place + 0.5) * width;
    return { x: box.x + (facesLeft ? offset : box.width - offset), y, size, width, facesLeft };
  });
}

const barHeight = (width: number): number => Math.min(Math.max(13, width * 0.3), 30);

// Tracing an icon costs far more than copying its picture, and a frame shows sixty.
const sprites = new Map<string, HTMLCanvasElement>();
const SPRITE_MARGIN = 0.1;
const MAX_SPRITES = 48;

function sprite(unit: Unit, pixels: number, facesLeft: boolean): HTMLCanvasElement {
  const key = `${unit} ${pixels} ${facesLeft}`;
  const known = sprites.get(key);
  if (known) return known;
  if (sprites.size >= MAX_SPRITES) sprites.clear();
  const side = Math.ceil(pixels * (1 + 2 * SPRITE_MARGIN));
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const { icon, fill, looksLeft = false } = FIGURES[unit];
  const style = { fill, outline: "#0b0d13", mirrored: looksLeft !== facesLeft };
  drawIcon(
    canvas.getContext("2d") as CanvasRenderingContext2D,
    icon,
    side / 2,
    side - pixels * SPRITE_MARGIN,
    pixels,
    style,
  );
  sprites.set(key, canvas);
  return canvas;
}

/** `tilt` leans it about its feet, clockwise in radians. */
export function drawFigure(context: CanvasRenderingContext2D, unit: Unit, spot: Spot, opacity: number, tilt = 0): void {
  const picture = sprite(unit, Math.round(spot.size * devicePixelRatio), spot.facesLeft);
  const side = picture.width / devicePixelRatio;
  const snap = (length: number): number => Math.round(length * devicePixelRatio) / devicePixelRatio;
  context.save();
  context.globalAlpha = opacity;
  context.translate(spot.x, spot.y);
  context.rotate(tilt);
  const [left, top] = [snap(spot.x - side / 2), snap(spot.y + spot.size * SPRITE_MARGIN - side)];
  context.drawImage(picture, left - spot.x, top - spot.y, side, side);
  context.restore();
}

const FALLEN_OPACITY = 0.13;

/** A unit that topples backwards and fades as `fall` goes from 0 to 1, and then lies in its place. */
export function drawFallen(context: CanvasRenderingContext2D, unit: Unit, spot: Spot, fall: number): void {
  const [back, drop] = [spot.facesLeft ? 1 : -1, fall ** 2];
  const lying = { ...spot, x: spot.x - back * drop * spot.size * 0.45, y: spot.y - drop * spot.size * 0.22 };
  drawFigure(context, unit, lying, 1 - drop * (1 - FALLEN_OPACITY), back * drop * 1.45);
}

/** A shroud over a rank with no one left, and a skull that is stamped on it as `stamp` goes from 0 to 1. */
export function drawWipedOut(context: CanvasRenderingContext2D, box: Box, label: string, stamp: number): void {
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const size = Math.min(box.height * 0.72, box.width * 0.14);
  context.save();
  context.globalAlpha = easeOut(stamp);
  context.beginPath();
  context.roundRect(box.x, box.y, box.width, box.height, 8);
  context.fillStyle = "#0b0d1366";
  context.fill();
  context.fillStyle = `rgb(207 68 54 / ${Math.sin(stamp * Math.PI) * 0.6})`;
  context.fill();
  context.translate(x, y);
  const swell = 1 + 0.9 * (1 - easeOut(stamp));
  context.scale(swell, swell);
  // It dims as it settles, so that the living squads are what catches the eye.
  context.globalAlpha *= 1 - 0.35 * stamp ** 3;
  context.font = `700 ${size * 0.42}px Philosopher, serif`;
  const left = -(size * 1.2 + context.measureText(label).width) / 2;
  drawIcon(context, skull, left + size / 2, size / 2, size, { fill: ["#d9d2c0", "#8d8574"], outline: "#0b0d13" });
  context.textAlign = "left";
  context.textBaseline = "middle";
  context.fillStyle = "#d9d2c0";
  context.fillText(label, left + size * 1.2, 0);
  context.restore();
}

export function drawHealth(context: CanvasRenderingContext2D, spot: Spot, hp: number, fullHp: number): void {
  const [width, height] = [spot.width * 0.9, barHeight(spot.width)];
  const [left, top] = [spot.x - width / 2, spot.y + 2];
  const health = hp / fullHp;
  context.fillStyle = "#0b0d13";
  context.beginPath();
  context.roundRect(left, top, width, height, 3);
  context.fill();
  context.fillStyle = health > 0.6 ? "#3f9d4b" : health > 0.3 ? "#c2911f" : "#cf4436";
  context.fillRect(left + 1.5, top + 1.5, Math.max(1.5, (width - 3) * health), height - 3);
  drawLabel(context, String(Math.round(hp)), spot.x, top + height / 2 + 0.5, height * 0.8, "#fff");
}

/** A plate over a unit with its chance of dying. */
export function drawDeathChance(context: CanvasRenderingContext2D, spot: Spot, chance: string): void {
  const [height, y] = [barHeight(spot.width) * 1.15, spot.y - spot.size * 0.3];
  context.fillStyle = "#5e1712e6";
  context.beginPath();
  context.roundRect(spot.x - spot.width * 0.47, y - height / 2, spot.width * 0.94, height, 4);
  context.fill();
  drawLabel(context, chance, spot.x, y + 0.5, Math.min(height * 0.72, spot.width * 0.38), "#ffd9d3");
}
