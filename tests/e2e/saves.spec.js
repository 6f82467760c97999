import { readFileSync } from "node:fs";
import { copiedLink, finishForMe } from "./hands.js";
import { expectSaved, stored } from "./storage.js";
import {
  blows,
  button,
  clickMove,
  downloaded,
  expect,
  expectAccessible,
  mayMove,
  openFile,
  startBattle,
  test,
} from "./support.js";

const field = (page) => page.locator(".squad").allTextContents();

async function playMoves(page, moves) {
  for (let move = 0; move < moves; move++) {
    await clickMove(page);
    await mayMove(page);
  }
}

test("a reload in mid-battle resumes it", async ({ page }) => {
  await startBattle(page);
  await playMoves(page, 3);
  const [before, log] = [await field(page), await blows(page).allTextContents()];
  await page.reload();
  await mayMove(page);
  await expect(blows(page)).toHaveCount(log.length);
  expect([await field(page), await blows(page).allTextContents()]).toEqual([before, log]);
});

test("a link opens in a new browser, and leaves a battle in progress alone", async ({ page, browser, site }) => {
  await startBattle(page);
  await playMoves(page, 2);
  await button(page, "Menu").click();
  const link = await copiedLink(page);
  await page.keyboard.press("Escape");

  const friend = await browser.newPage({ baseURL: site });
  await startBattle(friend, { choices: ["Necropolis"] });
  await expectSaved(friend);
  const [own] = await stored(friend, "battle");
  await friend.goto(link);
  await expect.poll(() => field(friend)).toEqual(await field(page));
  expect(await stored(friend, "battle")).toContainEqual(own);
  await friend.close();
});

test("a link that is cut short or damaged says so", async ({ page }) => {
  const packed = readFileSync("tests/data/battle-v1.link", "utf8").trim();
  await page.goto(`./#/link/${packed.slice(0, -20)}`);
  await expect(page.getByRole("alert")).toContainText("cut short");
  await expectAccessible(page);
  await page.goto(`./#/link/${packed.slice(0, 90)}A${packed.slice(91)}`);
  await expect(page.getByRole("alert")).toContainText("damaged");
  expect(await stored(page, "battle")).toEqual([]);
});

test("two tabs never overwrite each other", async ({ page, context }) => {
  await startBattle(page, { choices: ["A friend"] });
  const other = await context.newPage();
  await other.goto(page.url());
  await mayMove(other);
  await playMoves(page, 3);
  await playMoves(other, 1);
  await expect(other.getByRole("alert")).toContainText("another tab");
  for (const [tab, count] of [
    [page, 3],
    [other, 1],
  ]) {
    await tab.reload();
    await expect(blows(tab)).toHaveCount(count);
  }
});

test("a link that is opened again, with anything attached, is the same battle", async ({ page }) => {
  const link = `./#/link/${readFileSync("tests/data/battle-v1.link", "utf8").trim()}`;
  await page.addInitScript(() => localStorage.setItem("might-and-random/setting/speed", "instant"));
  await page.goto(link);
  await playMoves(page, 1);
  for (const attached of ["…", '"', ")", "%20", "?utm_source=x"]) {
    await page.goto(link + attached);
    await expect(page).toHaveURL(/#\/(battle|replay)\/\w+$/);
    await expect(page.getByRole("alert")).toContainText("has gone on since");
  }
  expect(await stored(page, "battle")).toHaveLength(1);
});

test("the question before deleting names the battle, and spares one that has gone on meanwhile", async ({
  page,
  context,
}) => {
  await startBattle(page, { choices: ["A friend"] });
  await playMoves(page, 2);
  const [address, other] = [page.url(), await context.newPage()];
  await other.goto("./#/battle");
  await expectAccessible(other);
  await button(other, "Delete").dblclick();
  await expect(other.getByRole("dialog")).toContainText(/20\d\d, \d+:\d\d.* · 2 blows so far/);
  await playMoves(page, 1);
  await expectSaved(page);
  await button(other.getByRole("dialog"), "Delete").click();
  await expect(other.getByRole("alert")).toContainText("It was not deleted");
  await expect(other.locator(".stored-list")).toContainText("3 blows so far");

  await button(other, "Delete").click();
  await button(other.getByRole("dialog"), "Delete").click();
  await expect(other.locator(".stored-list > li")).toHaveCount(0);
  await other.goto(address);
  await expect(other.getByRole("alert")).toContainText("It has been deleted");
  // The tab that still has it open goes on, and stores it again.
  await playMoves(page, 1);
  await expectSaved(page);
  await page.reload();
  await expect(blows(page)).toHaveCount(4);
});

test("a file that is no battle is called so", async ({ page }) => {
  await page.goto("./");
  await openFile(page, "Open a file", "README.md");
  await expect(page.getByRole("alert")).toHaveText("The file was not opened. This is not a saved battle.");
});

test("with storage blocked, the game goes on and says that it is not saving", async ({ page }) => {
  await page.addInitScript(() =>
    ["localStorage", "indexedDB"].map((name) =>
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException("", "SecurityError");
        },
      }),
    ),
  );
  await page.goto("./");
  await button(page, "To battle!").click();
  await expect(page.getByRole("alert")).toContainText("Not saving");
  await finishForMe(page);
  await expect(page.locator(".result")).toBeVisible();
});

test("a saved file is replayed, and played on from any turn", async ({ page }) => {
  await page.goto("./");
  await openFile(page, "Open a file", "tests/data/battle-v1.hmr");
  await blows(page).first().locator("summary").click();
  await expect(blows(page).first()).toContainText("Earlier attacks on this squad: 1");
  await button(page, "Menu").click();
  expect(await downloaded(page, button(page, "Download"))).toEqual(readFileSync("tests/data/battle-v1.hmr"));

  await page.getByRole("link", { name: "Replay" }).click();
  await expect(page.locator(".prompt")).toContainText("0 of 3 blows");
  await expectAccessible(page);
  for (const name of ["One blow forward", "One blow forward", "One blow back"]) await button(page, name).click();
  await expect(page.locator(".squad").first()).toContainText("HP 75, 90, 55");
  await button(page, "Play from here").click();
  await mayMove(page);
  await expect(page.locator(".squad").first()).toContainText("HP 75, 90, 55");
  await expect.poll(() => stored(page, "battle")).toHaveLength(2);
});
