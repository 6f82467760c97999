// A blow is struck only if its odds were on show, and it is the very move that they were for.
import {
  centre,
  click,
  FULL,
  foe,
  glide,
  glideAndClick,
  hold,
  openBattle,
  own,
  playKeys,
  press,
  rampart,
} from "./hands.js";
import { blows, button, expect, mayMove, PHONE, test } from "./support.js";

const preview = (page) => page.locator(".move-name");
const places = (page) => Promise.all(["Hint", "Attack"].map((name) => button(page, name).boundingBox()));

async function open(page, squads = FULL) {
  await openBattle(page, squads);
  await expect(button(page, "Hint")).toBeEnabled();
}

test("a mouse that crosses squads on its way to Attack aims at none of them", async ({ page }) => {
  await open(page);
  await glideAndClick(page, own(page, 0));
  await glide(page, foe(page, 0));
  await expect(preview(page)).toHaveText("Centaurs → Skeletons");
  await glideAndClick(page, button(page, "Attack"));
  await expect(preview(page)).toHaveCount(0);
  await expect(blows(page)).toHaveCount(0);

  await glide(page, foe(page, 0));
  await press(page, "4");
  await glide(page, foe(page, 2));
  await expect(preview(page)).toHaveText("Centaurs → Vampires");
  await glide(page, button(page, "Attack"));
  await expect(preview(page)).toHaveText("Centaurs → Skeletons");
  await click(page);
  await expect(blows(page)).toHaveText([/Centaurs hit Skeletons/]);
});

test("Hint keeps its place beside the odds, and never attacks", async ({ page }) => {
  await open(page);
  const before = await places(page);
  await glideAndClick(page, own(page, 0));
  await glide(page, foe(page, 0));
  expect(await places(page)).toEqual(before);
  await glideAndClick(page, button(page, "Hint"));
  const hinted = await preview(page).innerText();
  await click(page);
  await button(page, "Hint").dblclick();
  await expect(blows(page)).toHaveCount(0);
  await glide(page, foe(page, 1));
  await glideAndClick(page, button(page, "Attack"));
  await expect(blows(page)).toContainText([hinted.replace("→", "hit")]);
  expect(await places(page)).toEqual(before);
});

test("a second Enter on Hint does not attack, but one after H does", async ({ page }) => {
  await open(page);
  await button(page, "Hint").focus();
  await press(page, "Enter", "Enter");
  const hinted = await preview(page).innerText();
  await expect(blows(page)).toHaveCount(0);
  await press(page, "h", "Enter");
  await expect(blows(page)).toContainText([hinted.replace("→", "hit")]);
});

test("Tab passes other targets on its way to Attack, and the aim stays", async ({ page }) => {
  await open(page);
  await press(page, "2", "4", "Tab");
  await expect(preview(page)).toHaveText("Elves → Zombies");
  await press(page, "Tab", "Tab", "Tab");
  await expect(button(page, "Attack")).toBeFocused();
  await expect(preview(page)).toHaveText("Elves → Skeletons");
  await hold(page, "Enter");
  await expect(blows(page)).toHaveText([/Elves hit Skeletons/]);
});

test("Attack does not strike an aim that another squad's odds hide", async ({ page }) => {
  await open(page);
  await glide(page, button(page, "Attack"));
  await press(page, "1", "4", "Tab");
  await click(page);
  await expect(preview(page)).toHaveText("Centaurs → Zombies");
  await expect(blows(page)).toHaveCount(0);
});

for (const [how, choose] of Object.entries({
  key: (page) => press(page, "1"),
  click: (page) => glideAndClick(page, own(page, 0)),
})) {
  test(`after a ${how}, Enter strikes the squad that is pointed at`, async ({ page }) => {
    await open(page);
    await choose(page);
    await glide(page, foe(page, 2));
    await press(page, "Enter");
    await expect(blows(page)).toHaveText([/Centaurs hit Vampires/]);
  });
}

test("a click or Enter on a squad whose odds are not on show only shows them", async ({ page }) => {
  await open(page);
  await glide(page, foe(page, 2));
  await press(page, "1", "4");
  await click(page);
  await expect(preview(page)).toHaveText("Centaurs → Vampires");
  await press(page, "2");
  await glide(page, foe(page, 1));
  await glide(page, button(page, "Menu"));
  await expect(preview(page)).toHaveCount(0);
  await hold(page, "Enter");
  await expect(preview(page)).toHaveText("Elves → Skeletons");
  await expect(blows(page)).toHaveCount(0);
});

test("a digit aims at a squad that has the focus already", async ({ page }) => {
  await open(page);
  await press(page, "1", "2", "4");
  await expect(preview(page)).toHaveText("Elves → Skeletons");
  await press(page, "Enter");
  await mayMove(page);
  await press(page, "1", "5");
  await expect(preview(page)).toHaveText("Skeletons → Elves");
});

test("aiming at a dead squad clears the odds, and nothing strikes", async ({ page }) => {
  await open(page, [rampart(10), [[150], [], [150]]]);
  for (const aimAtDead of [() => press(page, "5"), () => press(page, "Tab"), () => glide(page, foe(page, 1))]) {
    await press(page, "1", "4");
    await expect(preview(page)).toBeVisible();
    await aimAtDead();
    await expect(preview(page)).toHaveCount(0);
    await expect(button(page, "Attack")).toBeDisabled();
    await press(page, "Enter");
    await expect(blows(page)).toHaveCount(0);
  }
});

test("a held key or a double click strikes once", async ({ page }) => {
  await open(page);
  await press(page, "1");
  await hold(page, "Enter");
  await page.reload();
  await expect(blows(page)).toHaveCount(1);
  await own(page, 0).focus();
  await hold(page, "Enter");
  await expect(blows(page)).toHaveCount(1);
  await glide(page, foe(page, 1));
  await foe(page, 1).dblclick();
  await expect(blows(page)).toHaveCount(2);
  await expect(page.locator('.foe[aria-pressed="true"]')).toHaveCount(0);
});

test("the number pad plays", async ({ page }) => {
  await open(page);
  await press(page, "Numpad2", "Numpad6", "NumpadEnter");
  await playKeys(page, ["Shift+Numpad3", "Shift+Numpad4"]);
  await expect(blows(page)).toHaveText([/Vampires hit Centaurs/, /Elves hit Vampires/]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  const doubleTap = async (page, control) => {
    const spot = await centre(control);
    for (const _ of [1, 2]) await page.touchscreen.tap(...spot);
  };

  test("a double tap on Hint only hints, and one on a target strikes it once", async ({ page }) => {
    await open(page);
    const before = await places(page);
    await doubleTap(page, button(page, "Hint"));
    const hinted = await preview(page).innerText();
    await expect(blows(page)).toHaveCount(0);
    expect(await places(page)).toEqual(before);
    await doubleTap(page, button(page, "Attack"));
    await expect(blows(page)).toContainText([hinted.replace("→", "hit")]);
    await mayMove(page);
    await own(page, 1).tap();
    await doubleTap(page, foe(page, 2));
    await expect(blows(page)).toHaveText([/Zombies hit Pegasi/, /hit/]);
  });
});

test("under seeded random input, every blow is the move that was on show", async ({ page }) => {
  await open(page);
  let state = 7919;
  const pick = (items) => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
  const spots = await Promise.all((await page.locator(".squad, .prompt-actions .button").all()).map(centre));
  const keys = [..."123456h", "Enter", "Enter", "Space", "Shift+Tab", "Escape"];
  const seen = () =>
    page.evaluate(() => ({
      shown: document.querySelector(".move-name")?.textContent,
      last: document.querySelector(".log-line b")?.textContent,
      over: document.querySelector(".result") !== null,
    }));
  let [before, struck] = [await seen(), 0];
  for (let step = 0; step < 400 && !before.over && struck < 20; step++) {
    const key = pick(keys);
    // Shift+Tab must not wander into the site's header.
    const inField = key !== "Shift+Tab" || (await page.locator(".squad:focus:not(:nth-child(2))").count()) > 0;
    await pick([
      () => page.mouse.move(...pick(spots), { steps: 3 }),
      () => step > 0 && click(page),
      () => inField && press(page, key),
      () => inField && press(page, key),
    ])();
    const after = await seen();
    if (after.last !== before.last) expect(after.last).toBe(`${++struck}. ${before.shown?.replace("→", "hit")}`);
    before = after;
  }
  expect(struck).toBeGreaterThan(5);
});
