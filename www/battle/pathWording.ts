// Puts into sentences what a tree looked for and found. Every number and verdict comes from Rust.
import type { BattleView, BlowReport, PathCheck, PathMeasure, PathNode, Side } from "might-and-random";
import { decimal, percent, words } from "../platform/language";
import { enemyOf } from "./sides";
import { moveName } from "./wording";

/** A sentence or two for each node of the `path` that led to the blow in `report`. */
export function pathLines(view: BattleView, { side, blow }: BlowReport, path: PathNode[]): string[] {
  const text = words.value.path;
  const lines = path.map((node, index) => {
    if (node.value === null || node.value === undefined) return text.tooEarly;
    const name = nameIn(view, side, node);
    if (node.check) return checkLine(node, node.value, node.check, name);
    const concludes = index === path.length - 1 && path[index - 1]?.check;
    return (concludes ? text.soTook : text.picked)(sought(node), name, amount(node.measure, node.value));
  });
  return path.at(-1)?.check ? [...lines, text.soStruck(moveName(view, side, blow))] : lines;
}

const isOwn = ({ subject }: PathNode): boolean => subject === "attacker" || subject === "ownArmy";

/** The move or the squad that a node speaks of. An army has no name. */
function nameIn(view: BattleView, side: Side, node: PathNode): string {
  const { subject, measure, check, attacker, target } = node;
  const isOfMove = subject === "move" || (check && measure.of === "move");
  if (isOfMove) return moveName(view, side, { attacker: attacker ?? 0, target: target ?? 0 });
  const squad = isOwn(node) ? view.armies[side][attacker ?? -1] : view.armies[enemyOf(side)][target ?? -1];
  return squad && measure.of !== "army" ? words.value.battle.squads[squad.stats.unit] : "";
}

function sought(node: PathNode): string {
  const text = words.value.path;
  const { subject, measure } = node;
  const end = node.prefers ?? "most";
  if (measure.of === "squad") return text.squad(isOwn(node), text.squadWith[measure.name][end]);
  const which = measure.of === "move" ? text.moveThat[measure.name][end] : "";
  return subject === "move" ? text.move(which) : text.squadFor(isOwn(node), which);
}

function checkLine(node: PathNode, value: number, check: PathCheck, name: string): string {
  const text = words.value.path;
  const { measure, prefers } = node;
  const [found, verdict] = [amount(measure, value), verdictOn(measure, value, check)];
  if (measure.of !== "move") {
    const who = measure.of === "army" ? text.army(isOwn(node)) : text.squadNamed(isOwn(node), name);
    return `${text.about[measure.name](who)} ${found.charAt(0).toUpperCase()}${found.slice(1)}, ${verdict}.`;
  }
  const extreme = measure.name === "finishChance" ? text.extremeChance : text.extreme;
  const answer = prefers ? `${extreme[prefers]} ${found}` : text.withMove(name, found);
  return `${text.aboutMove[measure.name]} ${answer}, ${verdict}.`;
}

const isShare = ({ name }: PathMeasure): boolean => name === "finishChance" || name === "relativeStrength";
const digitsOf = ({ name }: PathMeasure): number => (name === "strengthPerHp" ? 2 : name === "kills" ? 1 : 0);
const figure = (measure: PathMeasure, value: number): string =>
  isShare(measure) ? percent(value) : decimal(value, digitsOf(measure));

function amount(measure: PathMeasure, value: number): string {
  const text = words.value.path;
  const written = figure(measure, value);
  if (measure.name === "strengthPerHp") return text.perHp(written);
  const isMean = !isShare(measure) && (measure.of === "move" || measure.name === "strength");
  return isMean ? text.roughly(written) : written;
}

function verdictOn(measure: PathMeasure, value: number, { bar, wantsUnder, isMet }: PathCheck): string {
  const text = words.value.path;
  // The bar is the author's own number, so it is not rounded as a measure is.
  const exact = Number((isShare(measure) ? bar * 100 : bar).toFixed(3));
  const written = decimal(exact, String(exact).split(".")[1]?.length ?? 0) + (isShare(measure) ? "%" : "");
  if (wantsUnder) return (isMet ? text.staysUnder : text.goesOver)(written);
  if (isMet) return text.reaches(written);
  return (figure(measure, value) === figure(measure, bar) ? text.fallsJustShort : text.fallsShort)(written);
}
