import type { Marking, Move, Side } from "might-and-random";
import type { VNode } from "preact";
import { words } from "../platform/language";
import { type Box, boxOn, drawLabel, useCanvas } from "../ui/canvas";
import { enemyOf } from "./armies";

const COLOURS = { right: "#8fe69a", wrong: "#ff958a" };
const OUTLINE = "#0b0d13";

/** Draws the move that was made over the field, and the better one if it was not the best. */
export function MoveArrows({ side, marking }: { side: Side; marking: Marking }): VNode {
  const canvas = useCanvas(() => {
    const text = words.value.skill;
    const { made, best } = marking;
    const hasBetter = made.attacker !== best.attacker || made.target !== best.target;
    return (context) => {
      const draw = (move: Move, lane: number, colour: string, label: string): void => {
        const from = squadBox(context.canvas, side, move.attacker);
        drawArrow(context, from, squadBox(context.canvas, enemyOf(side), move.target), lane, colour, label);
      };
      draw(made, hasBetter ? -1 : 0, made.isRight ? COLOURS.right : COLOURS.wrong, text.played);
      if (hasBetter) draw(best, 1, made.isRight ? "#ffe9a8" : COLOURS.right, words.value.coach.better);
      return false;
    };
  }, [marking]);
  return <canvas ref={canvas} class="move-arrows" />;
}

function squadBox(canvas: HTMLCanvasElement, side: Side, squad: number): Box {
  return boxOn(canvas, canvas.parentElement?.querySelectorAll(`[data-side="${side}"] .squad`)[squad] as Element);
}

/** `lane`, from −1 to 1, keeps two arrows apart where they share a squad. */
function drawArrow(
  context: CanvasRenderingContext2D,
  from: Box,
  to: Box,
  lane: number,
  colour: string,
  label: string,
): void {
  const across = Math.abs(to.x - from.x) > from.width / 2 ? Math.sign(to.x - from.x) : 0;
  const end = ({ x, y, width, height }: Box, toward: number): [number, number] =>
    across
      ? [x + width * (0.5 + toward * 0.2), y + height * (0.55 + lane * 0.16)]
      : [x + width * (0.5 + lane * 0.17), y + height * 0.55];
  const [[x, y], [endX, endY]] = [end(from, across), end(to, -across)];
  const length = Math.hypot(endX - x, endY - y);
  const arrow = new Path2D(`M0-4H${length - 22}V-13L${length} 0L${length - 22} 13V4H0A9 9 0 1 1 0-4Z`);
  context.save();
  context.translate(x, y);
  context.rotate(Math.atan2(endY - y, endX - x));
  Object.assign(context, { fillStyle: colour, strokeStyle: OUTLINE, lineWidth: 4, lineJoin: "round" });
  context.stroke(arrow);
  context.fill(arrow);
  context.restore();

  const along = across ? 0.5 + lane * 0.22 : 0.5;
  const [labelX, labelY] = [x + (endX - x) * along, y + (endY - y) * along];
  const width = label.length * 9.5 + 16;
  context.beginPath();
  context.roundRect(labelX - width / 2, labelY - 13, width, 26, 13);
  Object.assign(context, { fillStyle: OUTLINE, strokeStyle: colour, lineWidth: 2 });
  context.fill();
  context.stroke();
  drawLabel(context, label, labelX, labelY, 15, colour);
}
