import type { Marking, Move, Side } from "might-and-random";
import type { VNode } from "preact";
import { words } from "../platform/language";
import { type Box, boxOn, drawLabel, useCanvas } from "../ui/canvas";
import { enemyOf } from "./sides";

const [RIGHT, WRONG, OUTLINE] = ["#8fe69a", "#ff958a", "#0b0d13"];

type Point = [number, number];

interface Arrow {
  from: Point;
  to: Point;
  /** Where its label stands. */
  middle: Point;
}

/** Draws the move that was made over the field, and the better one if there is one. */
export function MoveArrows({ side, marking }: { side: Side; marking: Marking }): VNode {
  const canvas = useCanvas(() => {
    const { made, better } = marking;
    const moves = [{ move: made as Move, colour: better ? WRONG : RIGHT, label: words.value.skill.played }];
    if (better) moves.push({ move: better, colour: RIGHT, label: words.value.coach.better });
    // In the order of their squads, so that two from one squad do not cross.
    moves.sort(({ move: one }, { move: other }) => one.attacker - other.attacker || one.target - other.target);
    return (context) => {
      const arrows = moves.map(({ move, ...look }, index) => {
        const from = squadBox(context.canvas, side, move.attacker);
        const to = squadBox(context.canvas, enemyOf(side), move.target);
        return { ...look, ...arrowBetween(from, to, better ? 2 * index - 1 : 0) };
      });
      for (const arrow of arrows) drawArrow(context, arrow, arrow.colour);
      for (const { middle, label, colour } of arrows) drawPill(context, middle, label, colour);
      return false;
    };
  }, [marking]);
  return <canvas ref={canvas} class="move-arrows" />;
}

function squadBox(canvas: HTMLCanvasElement, side: Side, squad: number): Box {
  return boxOn(canvas, canvas.parentElement?.querySelectorAll(`[data-side="${side}"] .squad`)[squad] as Element);
}

/** `lane`, from −1 to 1, keeps two arrows apart. They end above the units' HP. */
function arrowBetween(attacker: Box, target: Box, lane: number): Arrow {
  const across = Math.abs(target.x - attacker.x) > attacker.width / 2 ? Math.sign(target.x - attacker.x) : 0;
  const end = ({ x, y, width, height }: Box, toward: number): Point =>
    across
      ? [x + width * (0.5 + toward * 0.25), y + height * (0.47 + lane * 0.15)]
      : [x + width * (0.58 + lane * 0.14), y + height * 0.45];
  const [from, to] = [end(attacker, across), end(target, -across)];
  const along = across ? 0.5 + lane * 0.2 : 0.5;
  return { from, to, middle: [from[0] + (to[0] - from[0]) * along, from[1] + (to[1] - from[1]) * along] };
}

function drawArrow(context: CanvasRenderingContext2D, { from: [x, y], to: [endX, endY] }: Arrow, colour: string): void {
  const length = Math.hypot(endX - x, endY - y);
  const shape = new Path2D(`M0-2.5H${length - 20}V-11L${length} 0L${length - 20} 11V2.5H0A7 7 0 1 1 0-2.5Z`);
  context.save();
  context.translate(x, y);
  context.rotate(Math.atan2(endY - y, endX - x));
  Object.assign(context, { fillStyle: colour, strokeStyle: OUTLINE, lineWidth: 3, lineJoin: "round" });
  context.stroke(shape);
  context.fill(shape);
  context.restore();
}

function drawPill(context: CanvasRenderingContext2D, [x, y]: Point, label: string, colour: string): void {
  const width = label.length * 9 + 14;
  context.beginPath();
  context.roundRect(x - width / 2, y - 12, width, 24, 12);
  Object.assign(context, { fillStyle: OUTLINE, strokeStyle: colour, lineWidth: 2 });
  context.fill();
  context.stroke();
  drawLabel(context, label, x, y, 14, colour);
}
