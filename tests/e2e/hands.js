// A pointer and a keyboard that behave like a person's, and battles to use them in.
import { api } from "../../scripts/module.mjs";
import { button, expect, mayMove } from "./support.js";

export async function centre(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Moves the mouse across whatever lies on the way. */
export const glide = async (page, control) => page.mouse.move(...(await centre(control)), { steps: 20 });

/** Clicks where the mouse is. Two of these are two clicks, and no double click. */
export async function click(page) {
  await page.mouse.down();
  await page.mouse.up();
}

export async function glideAndClick(page, control) {
  await glide(page, control);
  await click(page);
}

export async function hold(page, key) {
  for (let repeat = 0; repeat < 12; repeat++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function openBattle(page, squads, { castles = ["rampart", "necropolis"], players, toMove = 0 } = {}) {
  const battle = new api.Battle({ seed: 1, players, position: { castles, squads, toMove } });
  await page.addInitScript(() => localStorage.setItem("might-and-random/setting/speed", "instant"));
  await page.goto(`./#/link/${api.packLink(battle.save())}`);
  await page.locator(".field").waitFor();
}

export async function finishForMe(page) {
  await button(page, "Finish for me").click();
  await button(page.getByRole("dialog"), "Finish").click();
}

/** Presses "Copy link", and returns what that has copied. */
export async function copiedLink(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy link").click();
  await expect(page.getByRole("alert")).toHaveText("The link is copied.");
  return page.evaluate(() => navigator.clipboard.readText());
}

export const own = (page, squad) => page.locator(".squad.own").nth(squad);
export const foe = (page, squad) => page.locator(".squad.foe").nth(squad);

export async function playKeys(page, ...turns) {
  for (const keys of turns) {
    await mayMove(page);
    await press(page, ...keys, "Enter");
  }
}

const army = (hps, units) => hps.map((hp) => Array(units).fill(hp));
export const rampart = (units) => army([100, 200, 50], units);
export const necropolis = (units) => army([150, 50, 150], units);

export const FULL = [rampart(10), necropolis(10)];

// Killing the vampire wins for certain. Killing the skeleton lets the vampire win 30 times in 51.
export const ONE_GOOD_MOVE = [
  [[], [31], []],
  [[1], [], [1]],
];
