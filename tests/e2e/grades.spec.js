// Grades, the record, and challenges.
import { copiedLink, ONE_GOOD_MOVE, openBattle, playKeys, press } from "./hands.js";
import { expectSaved } from "./storage.js";
import { button, clickMove, downloaded, expect, expectAccessible, mayMove, openFile, test } from "./support.js";

const open = (page) => openBattle(page, ONE_GOOD_MOVE, { players: ["human", "champion"] });
const score = (page) => page.locator(".score");
const record = (page) => page.getByRole("region", { name: "Your record" });

async function playOn(page, ...keys) {
  await playKeys(page, ...keys);
  while (await mayMove(page)) await clickMove(page);
}

test("the best move earns the best grade, which outlives the battle and is in a backup", async ({
  page,
  browser,
  site,
}) => {
  await open(page);
  await playOn(page, "6");
  await expect(page.locator(".result h2")).toHaveText("Near-perfect play. You won with the stronger army.");
  await expect(score(page)).toHaveText("A0.0 points of win chance lost.");
  await expectAccessible(page);
  await page.reload();
  await page.locator(".result:has(.graph)").getByRole("link", { name: "New battle" }).click();
  await button(page, "Delete").click();
  await button(page.getByRole("dialog"), "Delete").click();
  await expect(page.locator(".stored-list > li")).toHaveCount(0);
  await expect(record(page).locator("tbody tr > *")).toHaveText(["Champion", "1", "0"]);
  await expectAccessible(page);

  await button(page, "Your saves").click();
  const backup = {
    name: "backup.hmr",
    mimeType: "application/octet-stream",
    buffer: await downloaded(page, button(page, "Download a backup")),
  };
  const elsewhere = await browser.newPage({ baseURL: site, locale: "en-GB" });
  await elsewhere.goto("./");
  await button(elsewhere, "Your saves").click();
  for (const told of ["Restored: 1 save.", "here already"]) {
    await openFile(elsewhere, "Restore a backup", backup);
    await expect(elsewhere.getByRole("alert")).toContainText(told);
  }
  await elsewhere.keyboard.press("Escape");
  await expect(record(elsewhere).locator("tbody tr > *")).toHaveText(["Champion", "1", "0"]);
  await expect(record(elsewhere)).toContainText("0.0 on average");
  await elsewhere.close();
});

test("the same move after a hint earns nothing, even after a reload", async ({ page }) => {
  await open(page);
  await expect(button(page, "Hint")).toBeEnabled();
  await press(page, "h");
  await expect(page.locator(".note")).toContainText(/Elves → Vampires.*\d.*Elves → Skeletons/);
  await expectSaved(page);
  await page.reload();
  await playOn(page, "6");
  await expect(page.locator(".result h2")).toHaveText("Victory!");
  await expect(score(page)).toContainText("No grade: the moves that mattered were made with help.");
  await expect(button(page, "Challenge a friend")).toHaveCount(0);
});

test("a challenge opens on the battlefield in a new browser, and a shared replay calls no one You", async ({
  page,
  browser,
}) => {
  await open(page);
  await playOn(page, "4");
  await expect(score(page)).toHaveText("D58.8 points of win chance lost.");
  await button(page, "Challenge a friend").click();
  await page.getByLabel("Your name").fill("<b>Ann</b>");
  const challenge = await copiedLink(page);
  await expectAccessible(page);
  await press(page, "Escape");
  await button(page, "Menu").click();
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await expect.poll(() => copiedLink(page)).not.toBe("");
  const replay = await page.evaluate(() => navigator.clipboard.readText());

  const friend = await browser.newPage({ locale: "en-GB" });
  await friend.goto(replay);
  await expect(friend.locator(".ledger")).toContainText("Rampart (Player) started at 100%");
  await expect(friend.locator("main")).not.toContainText(/\bYour?\b/);
  await friend.goto(challenge);
  await expect(friend.locator(".note")).toContainText(
    "from <b>Ann</b>, whose mistakes with these armies cost 58.8 points",
  );
  await expect(friend.getByRole("region", { name: "Necropolis, Champion" })).toBeVisible();
  await playOn(friend, "6");
  await expect(score(friend)).toContainText("That beats <b>Ann</b>’s 58.8.");
  await friend.getByRole("link", { name: "New battle" }).click();
  await expect(friend.locator(".stored-list > li")).toHaveText([/Rampart \(You\)/, /Rampart \(Player\)/]);
  await expect(record(friend).locator("tbody tr > *")).toHaveText(["Champion", "1", "0"]);
  await friend.close();
});

test("a mistake comes back in practice until it is put right", async ({ page }) => {
  await open(page);
  await playOn(page, "4");
  await score(page).waitFor();
  await page.goto("./#/puzzles/practice");
  const titles = [];
  for (const keys of ["24", null, null, null, "26", null, null, null, null]) {
    await mayMove(page);
    titles.push(await page.locator("h1").innerText());
    await (keys ? playKeys(page, keys) : clickMove(page));
    await expectSaved(page);
    await button(page, "Next").click();
  }
  const [own, other] = ["From your own battle", "Practice"];
  expect(titles).toEqual([own, other, other, other, own, other, other, other, other]);
});
