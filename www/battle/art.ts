import castleRuins from "game-icon:castle-ruins";
import deadWood from "game-icon:dead-wood";
import elvenCastle from "game-icon:elven-castle";
import evilTower from "game-icon:evil-tower";
import forest from "game-icon:forest";
import graveyard from "game-icon:graveyard";
import holyOak from "game-icon:holy-oak";
import type { Castle } from "might-and-random";

export interface Land {
  castle: string;
  walls: readonly [string, string];
  sky: readonly string[];
  light: string;
  hills: readonly [string, string];
  ground: readonly string[];
  scenery: readonly string[];
}

export const LANDS: Record<Castle, Land> = {
  rampart: {
    castle: elvenCastle,
    walls: ["#fff3c4", "#c9a34e"],
    sky: ["#1f4660", "#5f9290", "#f6cd85"],
    light: "#fff2bf",
    hills: ["#4b7d5c", "#28533a"],
    ground: ["#28533a", "#1c3d2a", "#12271c"],
    scenery: [forest, holyOak, forest],
  },
  necropolis: {
    castle: evilTower,
    walls: ["#efe7d6", "#8873ad"],
    sky: ["#150f2b", "#472c6b", "#b5637f"],
    light: "#e9e2ff",
    hills: ["#483566", "#2d2244"],
    ground: ["#2d2244", "#231a36", "#161123"],
    scenery: [deadWood, graveyard, castleRuins],
  },
};
