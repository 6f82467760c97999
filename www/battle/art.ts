import bowman from "game-icon:bowman";
import castleRuins from "game-icon:castle-ruins";
import centaur from "game-icon:centaur";
import deadWood from "game-icon:dead-wood";
import elvenCastle from "game-icon:elven-castle";
import evilTower from "game-icon:evil-tower";
import forest from "game-icon:forest";
import graveyard from "game-icon:graveyard";
import holyOak from "game-icon:holy-oak";
import pegasus from "game-icon:pegasus";
import zombie from "game-icon:shambling-zombie";
import skeleton from "game-icon:skeleton";
import vampire from "game-icon:vampire-cape";
import type { Castle, Unit } from "might-and-random";

export interface Figure {
  icon: string;
  fill: readonly [string, string];
  /** Which way the icon looks as it is drawn. */
  looksLeft?: boolean;
  /** It shoots from where it stands, in place of a lunge. */
  shoots?: boolean;
}

export const FIGURES: Record<Unit, Figure> = {
  centaur: { icon: centaur, fill: ["#ffe9a8", "#d9953c"], looksLeft: true },
  elf: { icon: bowman, fill: ["#e9ffb8", "#69c457"], shoots: true },
  pegasus: { icon: pegasus, fill: ["#ffffff", "#a5d8f0"] },
  skeleton: { icon: skeleton, fill: ["#ffffff", "#eee2c2"] },
  zombie: { icon: zombie, fill: ["#d5ecd2", "#7fa596"] },
  vampire: { icon: vampire, fill: ["#f6dcff", "#c55fb4"] },
};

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
