import ammoBox from "game-icon:ammo-box";
import crosshair from "game-icon:crosshair";
import sleep from "game-icon:night-sleep";
import run from "game-icon:run";
import enemyIcon from "game-icon:vampire-cape";
import walk from "game-icon:walk";
import type { Leaf, NpcScene, Point } from "might-and-random";
import { decimal, words } from "../platform/language";
import { drawIcon, drawLabel, type Painter } from "../ui/canvas";
import { leafColour } from "./palette";

const METRES_ACROSS = 104;
/** How far the NPC may stray from the middle before the view follows. */
const LEASH = 26;
const GRID = 10;
/** The pixels that the enemy's figure and its HP need around its place. */
const MARGIN = { x: 24, y: 32 };
const POSES: Partial<Record<Leaf, string>> = { GetClose: run, RunAway: run, Shoot: crosshair, TryToSleep: sleep };

interface Size {
  width: number;
  height: number;
}

export interface Projection {
  pixelsPerMetre: number;
  toScreen: (point: Point) => Point;
  toWorld: (point: Point) => Point;
}

/** The middle depends on the NPC alone. The view widens as far as it must to hold the enemy. */
export function project({ route, position, enemy }: NpcScene, { width, height }: Size): Projection {
  const middle = (axis: "x" | "y"): number => {
    const along = route.map((point) => point[axis]);
    const home = (Math.min(...along) + Math.max(...along)) / 2;
    return Math.min(Math.max(home, position[axis] - LEASH), position[axis] + LEASH);
  };
  const [x, y] = [middle("x"), middle("y")];
  const far = enemy?.position ?? { x, y };
  const pixelsPerMetre = Math.min(
    Math.max(1, Math.min(width, height)) / METRES_ACROSS,
    Math.max(1, width / 2 - MARGIN.x) / Math.abs(far.x - x),
    Math.max(1, height / 2 - MARGIN.y) / Math.abs(far.y - y),
  );
  return {
    pixelsPerMetre,
    toScreen: (at) => ({ x: width / 2 + (at.x - x) * pixelsPerMetre, y: height / 2 + (at.y - y) * pixelsPerMetre }),
    toWorld: (at) => ({ x: x + (at.x - width / 2) / pixelsPerMetre, y: y + (at.y - height / 2) / pixelsPerMetre }),
  };
}

/** `held` is a projection to use in place of the scene's own. */
export function paintWorld(scene: NpcScene, held?: Projection): Painter {
  const text = words.value.lab;
  return (context, size) => {
    const projection = held ?? project(scene, size);
    const npc = projection.toScreen(scene.position);
    drawGround(context, size, projection);
    drawRoute(context, scene.route.map(projection.toScreen), text.start);
    drawSenses(context, scene, npc, projection.pixelsPerMetre, text.metres);

    if (scene.shot) {
      const target = projection.toScreen(scene.shot);
      stroke(context, `M${npc.x} ${npc.y}L${target.x} ${target.y}`, "#fff3c4", 2.5);
    }
    if (scene.enemy) {
      const { x, y } = projection.toScreen(scene.enemy.position);
      drawIcon(context, enemyIcon, x, y + 16, 34, { fill: ["#ffd0c9", "#e8574a"], outline: "#0b0d13" });
      drawLabel(context, `♥ ${scene.enemy.hp}`, x, y + 24, 12, "#ffb3aa");
    }
    const { doing } = scene.why;
    const pose = (doing && POSES[doing]) ?? walk;
    const fill = ["#fff", doing ? leafColour(doing) : "#ccc"] as const;
    drawIcon(context, pose, npc.x, npc.y + 16, 34, {
      fill,
      outline: "#0b0d13",
      mirrored: pose !== sleep && Math.cos(scene.heading) < 0,
    });
    if (scene.sleepSeconds > 0) {
      drawLabel(context, `${decimal(scene.sleepSeconds, 1)} ${text.seconds}`, npc.x, npc.y - 28, 14, "#d5d0ff");
    }
    drawIcon(context, ammoBox, 24, 36, 28, { fill: scene.ammo > 0 ? "#e3bd63" : "#ff958a", outline: "#0b0d13" });
    drawLabel(context, String(scene.ammo), 48 + String(scene.ammo).length * 5, 24, 18, "#fff");
    return false;
  };
}

function stroke(context: CanvasRenderingContext2D, path: string, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(new Path2D(path));
}

function drawGround(context: CanvasRenderingContext2D, { width, height }: Size, projection: Projection): void {
  context.fillStyle = "#1a2a24";
  context.fillRect(0, 0, width, height);
  const origin = projection.toScreen({ x: 0, y: 0 });
  let gap = GRID * projection.pixelsPerMetre;
  // However wide the view, the lines stay few.
  while (gap < GRID) gap *= GRID;
  context.fillStyle = "#ffffff0d";
  for (let x = origin.x % gap; x < width; x += gap) context.fillRect(Math.round(x), 0, 1, height);
  for (let y = origin.y % gap; y < height; y += gap) context.fillRect(0, Math.round(y), width, 1);
}

function drawRoute(context: CanvasRenderingContext2D, route: Point[], startLabel: string): void {
  const [start] = route;
  context.lineJoin = "round";
  stroke(context, `M${route.map(({ x, y }) => `${x} ${y}`).join("L")}Z`, "#8a7a52", 5);
  if (!start) return;
  context.fillStyle = "#e3bd63";
  context.fillRect(start.x - 5, start.y - 5, 10, 10);
  drawLabel(context, startLabel, start.x - 38, start.y, 12, "#e3bd63");
}

function drawSenses(context: CanvasRenderingContext2D, scene: NpcScene, at: Point, scale: number, unit: string): void {
  for (const sight of scene.sights) {
    context.beginPath();
    context.moveTo(at.x, at.y);
    context.arc(at.x, at.y, sight * scale, scene.heading - scene.halfCone, scene.heading + scene.halfCone);
    context.fillStyle = scene.tracking ? "#ff8a6a30" : "#fff3c41f";
    context.fill();
  }
  for (const range of scene.ranges) {
    context.beginPath();
    context.arc(at.x, at.y, range * scale, 0, 2 * Math.PI);
    // A huge ring would have millions of dashes.
    context.setLineDash(range * scale < 1e4 ? [5, 5] : []);
    context.strokeStyle = "#f2a094";
    context.lineWidth = 1.5;
    context.stroke();
    context.setLineDash([]);
    drawLabel(context, `${decimal(range, range % 1 ? 1 : 0)} ${unit}`, at.x, at.y - range * scale, 11, "#f2a094");
  }
}
