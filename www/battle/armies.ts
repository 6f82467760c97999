// Paints both armies, and the blow in flight, at the places that the page's buttons mark out.
import type { BattleView, Side, SquadView } from "might-and-random";
import { words } from "../platform/language";
import { type Box, boxOn, type Painter, prefersStillness } from "../ui/canvas";
import { cheering, drawDefeat, drawVictory, type Ending, flourishOf } from "./ending";
import { drawDeathChance, drawFallen, drawFigure, drawHealth, drawWipedOut, rank, type Spot } from "./figures";
import { drawLand, drawSeam } from "./scenery";
import { enemyOf, SIDES } from "./sides";
import { drawAttackers, drawDefenders, type Strike, timeIn } from "./strike";
import { drawAllWaste, drawRemainder, drawRoll, drawShares } from "./tally";
import { phase } from "./timeline";

function boxes(canvas: HTMLCanvasElement, side: Side, part: string): Box[] {
  const elements = canvas.parentElement?.querySelectorAll(`[data-side="${side}"]${part}`) ?? [];
  return [...elements].map((element) => boxOn(canvas, element));
}

const boxOf = (canvas: HTMLCanvasElement, side: Side, part = ""): Box => boxes(canvas, side, part)[0] as Box;
const sideBySide = (canvas: HTMLCanvasElement): boolean => boxOf(canvas, 1).x > 1;

export function paintLands(castles: BattleView["castles"], ending: Ending | null): Painter {
  return (context, field) => {
    const flourish = ending ? flourishOf(ending) : 1;
    const skyOf = (side: Side): Box => {
      const [land, banner] = [boxOf(context.canvas, side), boxOf(context.canvas, side, " .banner")];
      return { ...land, height: banner.y + banner.height - land.y };
    };
    for (const side of SIDES) {
      const [sky, ruin] = [skyOf(side), ending && ending.winner !== side ? flourish : 0];
      drawLand(context, castles[side], boxOf(context.canvas, side), sky.y + sky.height, side === 1, ruin);
    }
    if (sideBySide(context.canvas)) drawSeam(context, field);
    if (ending?.mood === "victory") drawVictory(context, field, flourish);
    if (ending?.mood === "defeat")
      drawDefeat(context, field, skyOf(enemyOf(ending.winner)), ending.winner === 0, flourish);
    return flourish < 1;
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
export function paintStanding(view: BattleView, strike: Strike | null, ending: Ending | null): Painter {
  const { wipedOut } = words.value.field;
  const inStrike = (side: Side, squad: number): boolean =>
    squad === (side === strike?.report.side ? strike.report.blow.attacker : strike?.report.blow.target);
  return (context) => {
    const ranks = ranksOn(context.canvas, view);
    const flourish = ending ? flourishOf(ending) : 1;
    for (const side of SIDES) {
      for (const [index, { places, stats, living }] of view.armies[side].entries()) {
        for (const [place, hp] of places.entries()) {
          const spot = ranks[side][index]?.[place] as Spot;
          if (hp === 0) drawFallen(context, stats.unit, spot, 1);
          if (hp === 0 || inStrike(side, index)) continue;
          drawFigure(context, stats.unit, flourish < 1 ? cheering(spot, index * 10 + place, flourish) : spot, 1);
          drawHealth(context, spot, hp, stats.hp);
        }
        if (living === 0) drawWipedOut(context, boxes(context.canvas, side, " .rank")[index] as Box, wipedOut, 1);
      }
    }
    return flourish < 1;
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
  const text = words.value.field;
  const { report, timeline } = strike;
  const { side, blow } = report;
  const foe = enemyOf(side);
  return (context, field) => {
    const { canvas } = context;
    const ranks = ranksOn(canvas, view);
    const [attackers, defenders] = [ranks[side][blow.attacker] ?? [], ranks[foe][blow.target] ?? []];
    const [time, land, plate] = [timeIn(strike), boxOf(canvas, foe), rollBox(canvas, side, field)];
    const wipeOut = timeline.wipedOutAt === null ? 0 : phase(time, timeline.wipedOutAt, 380);
    drawDefenders(context, strike, defenders, time);
    drawAttackers(context, strike, view.armies[side][blow.attacker] as SquadView, [attackers, defenders], time);
    // The numbers give way to the mark of a wipe-out, except in a still picture, which has no other time for them.
    context.globalAlpha = prefersStillness() ? 1 : 1 - phase(wipeOut, 0, 0.4);
    drawShares(context, report, timeline, defenders, land, time);
    context.globalAlpha = 1;
    if (wipeOut > 0 && !prefersStillness())
      drawWipedOut(context, boxes(canvas, foe, " .rank")[blow.target] as Box, text.wipedOut, wipeOut);
    // A hurried blow is gone before any of these could be read.
    if (strike.from === 0) {
      drawRoll(context, plate, report, time);
      drawRemainder(context, report, timeline, defenders, plate, time);
      if (time >= timeline.spentAt && blow.burned > 0) drawAllWaste(context, text.wasted(blow.burned), defenders, land);
    }
    return time < timeline.end;
  };
}

/** Clear of the names: below them where the armies face each other, and beside them where one is above the other. */
function rollBox(canvas: HTMLCanvasElement, side: Side, field: Box): Box {
  const banner = boxOf(canvas, side, " .banner");
  return sideBySide(canvas)
    ? { ...banner, x: 0, y: banner.y + banner.height * 0.14, width: field.width }
    : { ...banner, x: (side * field.width) / 2, width: field.width / 2 };
}
