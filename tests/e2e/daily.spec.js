// The daily puzzles, on a set clock.
import { readdirSync, readFileSync } from "node:fs";
import { api } from "../../scripts/module.mjs";
import { playKeys } from "./hands.js";
import { expectSaved, stored } from "./storage.js";
import { button, expect, expectAccessible, mayMove, test } from "./support.js";

const puzzles = new api.Puzzles(readFileSync(`dist/${readdirSync("dist").find((name) => name.startsWith("puzzles"))}`));
const dayOf = (date) => Date.parse(date) / 86_400_000;
const field = (page) => page.locator(".squad").allTextContents();

/** The keys of the best move of a day's puzzle, or of its worst. */
function keysFor(date, slot, isRight) {
  const moves = puzzles.daily(dayOf(date), slot).puzzle.moves.toSorted((one, other) => one.value - other.value);
  const { attacker, target } = moves.at(isRight ? -1 : 0);
  return `${attacker + 1}${target + 4}`;
}

async function answer(page, date, marks, first = 0) {
  for (const [index, isRight] of marks.entries()) {
    await expect(page.locator("h1")).toHaveText(`Puzzle ${first + index + 1} of 5`);
    await playKeys(page, keysFor(date, first + index, isRight));
    await expect(page.locator(".answer h2")).toContainText(isRight ? "Right!" : "Not this one");
    await button(page, "Next").click();
  }
}

async function visit(page, time) {
  await page.clock.setFixedTime(new Date(time));
  await page.goto("./");
  await page.getByRole("link", { name: "Today’s puzzles" }).click();
}

test.use({ timezoneId: "Asia/Tokyo" });

test("a streak grows over two days, and starts again after one is missed", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, "2027-03-01T08:00+09:00");
  await answer(page, "2027-03-01", [true, true, false, true, true]);
  await expect(page.locator("h1")).toHaveText("4 of 5 right");
  await expectAccessible(page);
  await button(page, "Copy the result").click();
  await expect(page.getByRole("alert")).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Heroes of Might and Random, March 1, 2027\n🟩🟩🟥🟩🟩 Streak: 1 day\nhttp.*#\/puzzles$/,
  );
  await button(page, "3: wrong").click();
  await expect(page.locator(".values td")).toHaveCount(puzzles.daily(dayOf("2027-03-01"), 2).puzzle.moves.length);
  await expectAccessible(page);

  await visit(page, "2027-03-02T23:00+09:00");
  await answer(page, "2027-03-02", [false, true, true, true, false]);
  await expect(page.locator(".share-line")).toContainText("🟥🟩🟩🟩🟥 Streak: 2 days");

  await page.clock.setFixedTime(new Date("2027-03-04T00:30+09:00"));
  await page.goto("./");
  await expect(page.locator(".todays .mark.open")).toHaveCount(5);
  await expect(page.locator(".todays")).not.toContainText("Streak");
  await page.getByRole("link", { name: "Today’s puzzles" }).click();
  await answer(page, "2027-03-04", Array(5).fill(true));
  await expect(page.locator(".share-line")).toContainText("🟩🟩🟩🟩🟩 Streak: 1 day");
});

test("a set that is begun before midnight is finished after it, and then today's is offered", async ({ page }) => {
  await visit(page, "2027-03-01T23:59+09:00");
  await answer(page, "2027-03-01", [true, true]);
  const before = await field(page);
  await page.clock.setFixedTime(new Date("2027-03-02T00:01+09:00"));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  expect(await field(page)).toEqual(before);
  await answer(page, "2027-03-01", [true, true, true], 2);
  await expect(page.locator(".share-line")).toContainText("March 1, 2027");
  await button(page, "Today’s puzzles").click();
  await answer(page, "2027-03-02", Array(5).fill(true));
  await expect(page.locator(".share-line")).toContainText("Streak: 2 days");
});

test("a second tab or a reload gives no second try", async ({ page, context }) => {
  await visit(page, "2027-03-01T12:00+09:00");
  const [other, deaf] = [await context.newPage(), await context.newPage()];
  // This one has not heard of the first answer by the time that it gives its own.
  await deaf.addInitScript(() => {
    BroadcastChannel.prototype.addEventListener = () => {};
  });
  for (const tab of [other, deaf]) {
    await visit(tab, "2027-03-01T12:00+09:00");
    await mayMove(tab);
  }
  await playKeys(page, keysFor("2027-03-01", 0, false));
  await expect(other.locator(".answer h2")).toContainText("Not this one");
  await playKeys(deaf, keysFor("2027-03-01", 0, true));
  await expect(deaf.locator(".answer h2")).toContainText("Not this one");
  await expectSaved(deaf);
  expect(await stored(page, "progress")).toHaveLength(1);
  await page.reload();
  await expect(page.locator("h1")).toHaveText("Puzzle 2 of 5");
});

test("the puzzles are fetched only when they are asked for, and again if that fails", async ({ page, complaints }) => {
  let requests = 0;
  await page.route("**/puzzles*", (route) => (++requests === 1 ? route.abort() : route.continue()));
  await page.goto("./");
  await page.locator(".marks").waitFor();
  expect(requests).toBe(0);
  await page.getByRole("link", { name: "Today’s puzzles" }).click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await button(page, "Try again").click();
  await expect(page.locator("h1")).toHaveText("Puzzle 1 of 5");
  expect(complaints.splice(0).join()).toContain("Failed to load");
});
