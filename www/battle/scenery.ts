import ruins from "game-icon:castle-ruins";
import type { Castle } from "might-and-random";
import { type Box, drawIcon, gradient } from "../ui/canvas";
import { LANDS } from "./art";

/** Where the trees and tombs stand, from the outer edge, and how tall they are against the sky. */
const SCENERY_SPOTS = [
  [0.03, 0.5],
  [0.47, 0.44],
  [0.6, 0.33],
  [0.74, 0.4],
  [0.88, 0.27],
] as const;

/** Paints a castle's land over `box`, with the sky down to `horizon`. As `ruin` goes to 1, the castle falls. */
export function drawLand(
  context: CanvasRenderingContext2D,
  castle: Castle,
  box: Box,
  horizon: number,
  mirrored: boolean,
  ruin = 0,
): void {
  const land = LANDS[castle];
  const sky = horizon - box.y;
  const across = (part: number): number => box.x + box.width * (mirrored ? 1 - part : part);
  context.save();
  context.beginPath();
  context.rect(box.x, box.y, box.width, box.height);
  context.clip();

  context.fillStyle = gradient(context, box.y, horizon, land.sky);
  context.fillRect(box.x, box.y, box.width, sky);
  drawLight(context, land.light, across(0.68), box.y + sky * 0.56, sky * 0.11);

  for (const [layer, colour] of land.hills.entries()) {
    context.beginPath();
    context.moveTo(across(0), horizon + 1);
    for (let part = 0; part < 1.02; part += 0.02) {
      const swell = Math.sin(part * (7 - layer * 3) + layer * 0.6) * 0.05;
      context.lineTo(across(part), horizon - sky * (0.22 - layer * 0.14 + swell));
    }
    context.lineTo(across(1), horizon + 1);
    context.fillStyle = colour;
    context.fill();
  }
  for (const [index, [part, height]] of SCENERY_SPOTS.entries()) {
    const icon = land.scenery[index % land.scenery.length] as string;
    drawIcon(context, icon, across(part), horizon - sky * 0.03, sky * height, { fill: land.hills[1], mirrored });
  }
  context.fillStyle = gradient(context, horizon, box.y + box.height, land.ground);
  context.fillRect(box.x, horizon, box.width, box.height - sky);

  const size = Math.min(sky * 0.9, box.width * 0.45);
  const [x, y, outline] = [across(0.23), horizon - sky * 0.02, "#11131c"];
  context.beginPath();
  context.rect(box.x, box.y, box.width, sky + 2);
  context.clip();
  const tremor = Math.sin(ruin * 40) * size * 0.02;
  if (ruin < 1)
    drawIcon(context, land.castle, x + tremor, y + ruin ** 2 * size * 1.1, size, { fill: land.walls, outline });
  context.globalAlpha = ruin ** 3;
  if (ruin > 0) drawIcon(context, ruins, x, y, size * 0.75, { fill: ["#a9a39a", "#55505a"], outline });
  context.restore();
}

function drawLight(context: CanvasRenderingContext2D, colour: string, x: number, y: number, radius: number): void {
  const glow = context.createRadialGradient(x, y, 0, x, y, radius * 5);
  glow.addColorStop(0.19, colour);
  glow.addColorStop(0.21, `${colour}55`);
  glow.addColorStop(1, `${colour}00`);
  context.fillStyle = glow;
  context.fillRect(x - radius * 5, y - radius * 5, radius * 10, radius * 10);
}

/** A dark mist where two lands meet side by side. */
export function drawSeam(context: CanvasRenderingContext2D, field: Box): void {
  const [middle, reach] = [field.width / 2, field.width * 0.09];
  const mist = context.createLinearGradient(middle - reach, 0, middle + reach, 0);
  for (const [index, alpha] of ["00", "50", "f0", "50", "00"].entries())
    mist.addColorStop(index / 4, `#161a26${alpha}`);
  context.fillStyle = mist;
  context.fillRect(middle - reach, 0, reach * 2, field.height);
}
