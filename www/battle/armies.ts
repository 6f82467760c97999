// Paints both armies, and the blow in flight, at the places that the page's buttons mark out.
import type { BattleView, Side } from "might-and-random";
import { type Box, boxOn, type Painter, prefersStillness } from "../ui/canvas";
import { FIGURES } from "./art";
import { drawDeathChance, drawFigure, drawHealth, rank, type Spot } from "./figures";
import { drawLand, drawSeam } from "./scenery";
import { type Acts, actsAt, drawArrow, drawRoll, drawShare, flinch, lunge, type Strike } from "./strike";

export const SIDES = [0, 1] as const;
export const enemyOf = (side: Side): Side => (side === 0 ? 1 : 0);

/** The side that a lone person plays, and else side 0. */
export const nearSide = ({ players }: BattleView): Side => (players[0] !== "human" && players[1] === "human" ? 1 : 0);

const FALLEN_OPACITY = 0.13;

function boxes(canvas: HTMLCanvasElement, side: Side, part: string): Box[] {
  const elements = canvas.parentElement?.querySelectorAll(`[data-side="${side}"]${part}`) ?? [];
  return [...elements].map((element) => boxOn(canvas, element));
}

const boxOf = (canvas: HTMLCanvasElement, side: Side, part = ""): Box => boxes(canvas, side, part)[0] as Box;
const sideBySide = (canvas: HTMLCanvasElement): boolean => boxOf(canvas, 1).x > 1;

export function paintLands(castles: BattleView["castles"]): Painter {
  return (context, field) => {
    for (const side of SIDES) {
      const banner = boxOf(context.canvas, side, " .banner");
      drawLand(context, castles[side], boxOf(context.canvas, side), banner.y + banner.height, side === 1);
    }
    if (sideBySide(context.canvas)) drawSeam(context, field);
    return false;
  };
}

/** By side and squad, where each unit stands. */
function ranksOn(canvas: HTMLCanvasElement, { armies }: BattleView): [Spot[][], Spot[][]] {
  const ofSide = (side: Side): Spot[][] => {
    const ranks = boxes(canvas, side, " .rank");
    const facesLeft = side === 1 || !sideBySide(canvas);
    return armies[side].map((squad, index) => rank(squad, ranks[index] as Box, facesLeft));
  };
  return [ofSide(0), ofSide(1)];
}

/** Every unit that takes no part in the blow in flight. `view` is from before that blow. */
export function paintStanding(view: BattleView, strike: Strike | null): Painter {
  const inStrike = (side: Side, squad: number): boolean =>
    squad === (side === strike?.report.side ? strike.report.blow.attacker : strike?.report.blow.target);
  return (context) => {
    const ranks = ranksOn(context.canvas, view);
    for (const side of SIDES) {
      for (const [index, { places, stats }] of view.armies[side].entries()) {
        for (const [place, hp] of places.entries()) {
          const spot = ranks[side][index]?.[place] as Spot;
          if (hp > 0 && inStrike(side, index)) continue;
          drawFigure(context, stats.unit, spot, hp > 0 ? 1 : FALLEN_OPACITY);
          if (hp > 0) drawHealth(context, spot, hp, stats.hp);
        }
      }
    }
    return false;
  };
}

/** Over each living unit of the squad that is aimed at, its chance of dying. */
export function paintAim(view: BattleView, target: number, deaths: string[]): Painter {
  const foe = enemyOf(view.toMove);
  return (context) => {
    const spots = ranksOn(context.canvas, view)[foe][target] ?? [];
    const living = spots.filter((_, place) => view.armies[foe][target]?.places[place]);
    for (const [index, spot] of living.entries()) drawDeathChance(context, spot, deaths[index] ?? "");
    return false;
  };
}

export function paintStrike(view: BattleView, strike: Strike): Painter {
  const { side, blow } = strike.report;
  return (context, field) => {
    const { canvas } = context;
    const ranks = ranksOn(canvas, view);
    const progress = (performance.now() - strike.startedAt) / strike.duration;
    const acts = actsAt(prefersStillness() ? 1 : progress);
    drawStrike(context, view, strike, acts, ranks[side][blow.attacker] ?? [], ranks[enemyOf(side)][blow.target] ?? []);
    const banner = boxOf(canvas, side, " .banner");
    // Clear of the names: below them where the armies face each other, and beside them where one is above the other.
    const plate = sideBySide(canvas)
      ? { ...banner, x: 0, y: banner.y + banner.height * 0.14, width: field.width }
      : { ...banner, x: (side * field.width) / 2, width: field.width / 2 };
    drawRoll(context, plate, strike.report, acts.roll);
    return progress < 1 && !prefersStillness();
  };
}

function drawStrike(
  context: CanvasRenderingContext2D,
  view: BattleView,
  { report }: Strike,
  acts: Acts,
  attackers: Spot[],
  defenders: Spot[],
): void {
  const { attacker, target, shares } = report;
  for (const { place, hit, before, after } of shares) {
    const spot = defenders[place] as Spot;
    const opacity = after > 0 ? 1 : 1 - acts.fall * (1 - FALLEN_OPACITY);
    drawFigure(context, target.unit, hit > 0 ? flinch(spot, acts) : spot, opacity);
    if (after > 0 || acts.fall < 1) drawHealth(context, spot, before + (after - before) * acts.impact, target.hp);
  }
  const places = view.armies[report.side][report.blow.attacker]?.places ?? [];
  const [leader, front] = [attackers[places.findIndex(Boolean)] as Spot, defenders[shares[0]?.place ?? 0] as Spot];
  for (const [place, hp] of places.entries()) {
    if (hp === 0) continue;
    const spot = attackers[place] as Spot;
    const victim = defenders[shares[place % shares.length]?.place ?? 0] as Spot;
    const { shoots } = FIGURES[attacker.unit];
    drawHealth(context, spot, hp, attacker.hp);
    drawFigure(context, attacker.unit, shoots ? spot : lunge(spot, leader, front, acts), 1);
    if (shoots) drawArrow(context, spot, victim, acts.charge);
  }
  if (acts.aftermath === 0) return;
  for (const share of shares) drawShare(context, defenders[share.place] as Spot, share, acts.aftermath);
}
