import { ONE_GOOD_MOVE, openBattle, press } from "./hands.js";
import {
  blows,
  button,
  chooseOptions,
  clickMove,
  expect,
  expectAccessible,
  mayMove,
  PHONE,
  startBattle,
  test,
  USABLE,
} from "./support.js";

// One elf rolls 20 to 30: it kills a zombie of 28 HP with three rolls in eleven, and wastes 3/11 on average.
const ELF_AGAINST_TWO = [
  [[], [200], []],
  [[150], [28], []],
];

async function expectZombiePreview(page) {
  await expect(page.locator(".preview")).toContainText(
    "Their best blow: 25 → about 24Elves → Zombies: damage 20–30, kills ≈0.3, wasted ≈0",
  );
  await expect(page.locator(".preview")).toContainText("chance of dying: 27%");
  await expect(page.locator(".histogram")).toHaveAccessibleName(/0: 73%, 1: 27%$/);
  await expect(blows(page)).toHaveCount(0);
}

test("pointing at a target previews it, and the preview is never stale", async ({ page }) => {
  await openBattle(page, ELF_AGAINST_TWO);
  await page.locator(USABLE).click();
  await page.locator(".foe").nth(1).hover();
  await expectZombiePreview(page);
  await expectAccessible(page);
  await page.locator(".foe").nth(0).hover();
  await expect(page.locator(".preview")).toContainText("stays 25Elves → Skeletons: damage 20–30, kills ≈0.0");
  await page.locator(".foe").nth(0).click();
  await expect(page.locator(".preview")).toHaveCount(0);
  await blows(page).locator("summary").click();
  await expect(blows(page)).toContainText(/Better than \d+% of outcomes\. Expected: dealt 25/);
  await button(page, "Menu").click();
  await page.getByText("Are the dice fair?").click();
  await expect(page.locator(".dice")).toContainText(/Rolls add up to \d\d; fair dice give 25 ± 6/);
});

test("focusing a target previews it", async ({ page }) => {
  await openBattle(page, ELF_AGAINST_TWO);
  await page.locator(USABLE).press("Enter");
  await expect(page.locator(".foe:focus")).toHaveCount(1);
  await page.keyboard.press("Tab");
  await expectZombiePreview(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the first tap previews", async ({ page }) => {
    await openBattle(page, ELF_AGAINST_TWO);
    await page.locator(USABLE).tap();
    await page.locator(".foe").nth(0).tap();
    await page.locator(".foe").nth(1).tap();
    await expectZombiePreview(page);
  });
});

for (const level of ["Random", "Tactician", "Champion"]) {
  test(`a battle against the ${level} level`, async ({ page }) => {
    await startBattle(page, { choices: [level] });
    await expect(page.getByRole("region", { name: `Necropolis, ${level}` })).toBeVisible();
    await expect(page.locator(".chances")).toHaveAccessibleName(/\d+%/);
    while (await mayMove(page)) await clickMove(page);
    await expect(page.locator(".chances")).toHaveAccessibleName(/100%/);
  });
}

test("the tactician is the default, and shows its path", async ({ page }) => {
  await startBattle(page);
  await clickMove(page);
  await button(page, "Why that move?").click();
  await expect(page.locator(".path li")).toHaveText([
    /^Could it finish a squad\? The best chance was <?\d+%, under the 75% it wants\.$/,
    /^So it took the move that deals most: \w+ → \w+, about \d+\.$/,
  ]);
  await expectAccessible(page);
});

test("a newcomer's battle is even, and the classic draw stays a choice", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByRole("region", { name: "Battle", exact: true })).toContainText(
    "Rampart · Tactician · Even battle",
  );
  await chooseOptions(page, "Classic draw");
  await page.reload();
  await expect(page.getByRole("region", { name: "Battle", exact: true })).toContainText("Classic draw");
});

test("the hint aims the best move, and both aids can be switched off", async ({ page }) => {
  await openBattle(page, ONE_GOOD_MOVE);
  await button(page, "Hint").click();
  await expect(page.locator(".preview")).toContainText("Elves → Vampires");
  await page.keyboard.press("Escape");
  await button(page, "Menu").click();
  for (const name of ["Show the win-chance bar", "Show the hint button"]) await page.getByLabel(name).uncheck();
  await page.reload();
  await mayMove(page);
  await expect(page.locator(".chances").or(button(page, "Hint"))).toHaveCount(0);
});

test("a review opens on the blunder, adds up, and judges a retry before the dice", async ({ page }) => {
  await openBattle(page, ONE_GOOD_MOVE, { players: ["human", "champion"] });
  while (await mayMove(page)) await clickMove(page);
  const dice = (await page.locator(".outcome").innerText()).includes("(You)") ? "gave you 59" : "cost you 41";
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.locator(".ledger")).toHaveText(
    `You started at 100%. Your choices cost 59 points, the computer’s gave you 0, and the dice ${dice}.`,
  );
  await expect(page.locator(".lessons")).toContainText(
    /Blow 1 −58\.8Elves → Skeletons cost 58\.8 points\. .*Elves → Vampires/,
  );
  await expect(page.locator(".move-arrows")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Retry").click();
  await mayMove(page);
  await expect(page.locator(".foe", { hasText: "1 of 1 alive" })).toHaveCount(2);
  await press(page, "4", "Enter");
  await expect(page.locator(".note")).toContainText("Not this one: it costs 58.8 points.");
  await page.locator(".foe").nth(2).click();
  await expect(page.locator(".note")).toContainText("Right!");
  await expect(blows(page)).toHaveCount(0);
  await expect(button(page, "Roll the dice")).toBeFocused();
  await press(page, "Enter");
  await expect(blows(page).last()).toContainText("Elves hit Vampires");
  while (await mayMove(page)) await clickMove(page);
  await expect(page.locator(".score")).toContainText("A retry earns no grade.");
});

test("the champion's turn is analysed once, and its move is the same with the aids off", async ({ page }) => {
  await page.addInitScript(() => {
    window.jobs = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      jobs.push(request.job);
      post.call(this, request);
    };
  });
  const expectOneGoodMove = async (elfHp, jobs) => {
    await openBattle(page, [[[], [elfHp], []], ONE_GOOD_MOVE[1]], { players: ["champion", "human"] });
    await mayMove(page);
    await expect(blows(page)).toContainText([/Elves.*Vampires/i]);
    expect(await page.evaluate(() => window.jobs.splice(0))).toEqual(jobs);
  };
  // One for the champion's turn, and one for the person's.
  await expectOneGoodMove(31, ["analyse", "analyse"]);
  await button(page, "Menu").click();
  for (const name of ["Show the win-chance bar", "Show the hint button"]) await page.getByLabel(name).uncheck();
  await page.reload();
  // The battle that was reloaded has its own turn analysed.
  await page.waitForFunction(() => window.jobs.splice(0).length > 0);
  // Another start, since the same link would resume the first battle.
  await expectOneGoodMove(32, ["analyse", "analyse"]);
});

test("a new battle that starts while the champion thinks gets no stale move", async ({ page }) => {
  // Holds back the worker's analyses, which carry the champion's move, until the test lets them go.
  await page.addInitScript(() => {
    window.held = [];
    const listen = Worker.prototype.addEventListener;
    Worker.prototype.addEventListener = function (type, listener) {
      listen.call(this, type, (event) =>
        event.data?.result?.best === undefined ? listener(event) : held.push(() => listener(event)),
      );
    };
  });
  await openBattle(page, ELF_AGAINST_TWO, { players: ["human", "champion"], toMove: 1 });
  await page.waitForFunction(() => held.length === 1);
  await page.getByRole("link", { name: "Battle", exact: true }).click();
  await chooseOptions(page, "A friend");
  await button(page, "To battle!").click();
  await mayMove(page);
  await page.evaluate(() => held[0]());
  await clickMove(page);
  await expect(blows(page)).toHaveCount(1);
});
