// Where each unit stands, and how one is drawn.
import type { SquadView, Unit } from "might-and-random";
import { type Box, drawIcon, drawLabel } from "../ui/canvas";
import { FIGURES } from "./art";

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

export function drawFigure(context: CanvasRenderingContext2D, unit: Unit, spot: Spot, opacity: number): void {
  const picture = sprite(unit, Math.round(spot.size * devicePixelRatio), spot.facesLeft);
  const side = picture.width / devicePixelRatio;
  const snap = (length: number): number => Math.round(length * devicePixelRatio) / devicePixelRatio;
  context.globalAlpha = opacity;
  context.drawImage(picture, snap(spot.x - side / 2), snap(spot.y + spot.size * SPRITE_MARGIN - side), side, side);
  context.globalAlpha = 1;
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
