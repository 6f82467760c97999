// How few presses a battle takes, and what it teaches on the way.
import { api } from "../../scripts/module.mjs";
import { click, FULL, foe, glide, glideAndClick, necropolis, openBattle, own, playKeys, rampart } from "./hands.js";
import { blows, button, expect, expectAccessible, mayMove, PHONE, test } from "./support.js";

const AGAINST_TACTICIAN = { players: ["human", "tactician"] };
const note = (page) => page.locator(".note");

async function pressStart(page) {
  await page.addInitScript(() => localStorage.setItem("might-and-random/setting/speed", "instant"));
  await page.goto("./");
  await button(page, "To battle!").click();
  await mayMove(page);
  return blows(page).count();
}

test("the first blow is one click after the start", async ({ page }) => {
  const before = await pressStart(page);
  await glideAndClick(page, foe(page, 2));
  await expect(blows(page)).toHaveCount(before + 2);
});

test("the attacker stays chosen, and a resting mouse strikes again with one click", async ({ page }) => {
  await openBattle(page, FULL, AGAINST_TACTICIAN);
  await expect(own(page, 0)).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".squad-damage")).toHaveText([300, 250, 275, 225, 250, 350].map((mean) => `≈${mean}`));
  await own(page, 1).click();
  await glide(page, foe(page, 2));
  await expect(page.locator(".preview h2")).toHaveText(/^Their best blow: 350 → about 3\d\d$/);
  await click(page);
  await expect(blows(page)).toHaveCount(2);
  await expect(page.locator(".move-name")).toHaveText("Elves → Vampires");
  await click(page);
  await expect(blows(page).nth(1)).toContainText("3. Elves hit Vampires");
  await page.reload();
  await expect(own(page, 1)).toHaveAttribute("aria-pressed", "true");
});

test("each of the three tips comes once", async ({ page }) => {
  const tips = async () => {
    const seen = [];
    for (let turn = 0; turn < 5 && (await mayMove(page)); turn++) {
      seen.push(...(await page.locator(".note.tip").allInnerTexts()));
      await playKeys(page, "6");
    }
    return seen.map((tip) => tip.match(/front|overkill|count/)[0]).sort();
  };
  await openBattle(page, FULL, AGAINST_TACTICIAN);
  expect(await tips()).toEqual(["count", "front", "overkill"]);
  await openBattle(page, [rampart(9), necropolis(10)], AGAINST_TACTICIAN);
  await page.reload();
  expect(await tips()).toEqual([]);
});

test("a decided battle is played out only when that is asked for", async ({ page }) => {
  await openBattle(page, FULL, AGAINST_TACTICIAN);
  await expect(button(page, "Hint")).toBeEnabled();
  await expect(button(page, "Play it out")).toHaveCount(0);
  const squads = [rampart(10), necropolis(2)];
  const position = { castles: ["rampart", "necropolis"], squads, toMove: 0 };
  expect(new api.Battle({ position }).analyse().value).toBeGreaterThan(0.97);
  await openBattle(page, squads, AGAINST_TACTICIAN);
  await expect(note(page)).toContainText("all but decided");
  await expectAccessible(page);
  await expect(blows(page)).toHaveCount(0);
  await button(page, "Play it out").dblclick();
  await expect(page.locator(".outcome")).toContainText("Rampart (You) wins");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the first blow is two taps after the start", async ({ page }) => {
    const before = await pressStart(page);
    await foe(page, 2).tap();
    await foe(page, 2).tap();
    await expect(blows(page)).toHaveCount(before + 2);
  });

  test("the result is not behind the log, and the review shows the field", async ({ page }) => {
    await openBattle(page, [rampart(10), necropolis(2)], AGAINST_TACTICIAN);
    await playKeys(page, "4");
    await button(page, "Log").tap();
    await button(page, "Play it out").tap();
    await page.locator(".result:has(.graph)").getByRole("link", { name: "Review" }).tap();
    await expect(page.locator(".move-arrows")).toBeVisible();
    await expect(page.locator(".battle-side")).toBeHidden();
  });
});
