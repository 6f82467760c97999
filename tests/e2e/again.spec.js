// Ending a battle and playing it again: a finish, a rematch, a retry, and what is downloaded.
import { click, FULL, finishForMe, foe, glideAndClick, openBattle, own, playKeys, rampart } from "./hands.js";
import { blows, button, downloaded, expect, expectAccessible, mayMove, PHONE, test, USABLE } from "./support.js";

const counts = (page) => page.locator(".squad-count").allTextContents();

async function openReplay(page) {
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Replay" }).click();
  await page.getByRole("slider").press("End");
}

test("Finish for me asks first", async ({ page }) => {
  await openBattle(page, FULL);
  await button(page, "Finish for me").dblclick();
  await click(page);
  await expectAccessible(page);
  await button(page.getByRole("dialog"), "Cancel").click();
  await page.reload();
  await mayMove(page);
  await expect(blows(page)).toHaveCount(0);
});

for (const [screen, options] of Object.entries({
  "a desktop": {},
  "a phone": PHONE,
  "a phone on its side": { viewport: { width: 844, height: 390 } },
})) {
  test.describe(`on ${screen}`, () => {
    test.use(options);

    test("no button takes the place of Play from here", async ({ page }) => {
      await openBattle(page, FULL, { players: ["human", "tactician"] });
      await playKeys(page, "14");
      await mayMove(page);
      await openReplay(page);
      const gone = await button(page, "Play from here").boundingBox();
      await glideAndClick(page, button(page, "Play from here"));
      await mayMove(page);
      for (const control of await page.locator("main .button:visible, .squad").all()) {
        const { x, y, width, height } = await control.boundingBox();
        const apart =
          x >= gone.x + gone.width || gone.x >= x + width || y >= gone.y + gone.height || gone.y >= y + height;
        expect(apart, await control.textContent()).toBe(true);
      }
    });
  });
}

test("a second click after the last blow meets none of the result's buttons", async ({ page }) => {
  const lastStand = [rampart(10), [[], [1], []]];
  await openBattle(page, lastStand);
  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      const controls = [...document.querySelectorAll(".result .button")];
      if (controls.length === 0) return;
      window.shownAtOnce = controls.filter((control) => control.checkVisibility({ visibilityProperty: true })).length;
      observer.disconnect();
    }).observe(document.body, { childList: true, subtree: true });
  });
  await glideAndClick(page, own(page, 0));
  await glideAndClick(page, foe(page, 1));
  await click(page);
  await expect(button(page, "Rematch, sides swapped")).toBeVisible();
  expect(await page.evaluate(() => window.shownAtOnce)).toBe(0);
});

test("two people with the same castle are told apart, and swap armies in a rematch", async ({ page }) => {
  await openBattle(page, [rampart(9), rampart(5)], { castles: ["rampart", "rampart"] });
  await playKeys(page, "14", "14");
  await expect(blows(page)).toHaveText([/2\. Player 2 · Centaurs hit/, /1\. Player 1 · Centaurs hit/]);
  await expect(page.locator(".chances b")).toHaveText([/Player 1 \d+%/, /Player 2 \d+%/]);
  await button(page, "Menu").click();
  expect(String(await downloaded(page, button(page, "Download the log")))).toMatch(/1\. Player 1.*2\. Player 2/s);
  await page.keyboard.press("Escape");
  await finishForMe(page);
  await expect(page.locator(".score")).toHaveText([/Player 1/, /Player 2/], { timeout: 60_000 });
  await button(page, "Rematch, sides swapped").dblclick();
  await expect(blows(page)).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole("region", { name: "Player 1" }).locator(".squad-count")).toHaveText(Array(3).fill("5/5"));
  await expect(page.locator(".prompt")).toContainText("Rampart (Player 2) to move");
});

test("Play from here keeps the history, and its rematch starts unhurt", async ({ page }) => {
  await openBattle(page, FULL);
  await playKeys(page, "15", "36", "15", "36", "24");
  await openReplay(page);
  await button(page, "One blow back").dblclick();
  await expect(blows(page)).toHaveCount(3);
  const before = [await counts(page), await blows(page).allTextContents()];
  expect(before[0]).not.toEqual(Array(6).fill("10/10"));
  await button(page, "Play from here").dblclick();
  await mayMove(page);
  await page.reload();
  await mayMove(page);
  expect([await counts(page), await blows(page).allTextContents()]).toEqual(before);
  await finishForMe(page);
  await button(page, "Rematch, sides swapped").click();
  await expect(page.locator(".squad-count")).toHaveText(Array(6).fill("10/10"));
  await expect(page.getByRole("region", { name: "Necropolis, Player 1" })).toBeVisible();
});

test("a download is named by its castles, time and length", async ({ page }) => {
  const nameOf = async (control) =>
    (await Promise.all([page.waitForEvent("download"), control.click()]))[0].suggestedFilename();
  await page.clock.setFixedTime(new Date(2030, 2, 9, 7, 5, 1));
  await openBattle(page, FULL);
  await playKeys(page, "14");
  await button(page, "Menu").click();
  expect(await nameOf(button(page, "Download the log"))).toBe("rampart-necropolis-2030-03-09-070501-blow-1-log.txt");
  await page.keyboard.press("Escape");
  await playKeys(page, "14");
  await button(page, "Menu").click();
  expect(await nameOf(button(page, "Download"))).toBe("rampart-necropolis-2030-03-09-070501-blow-2.hmr");
});

test.describe("when the worker's jobs fail", () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      window.failing = true;
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (request) {
        const data = { id: request.id, refusal: { message: "out of reach" } };
        if (failing) this.dispatchEvent(new MessageEvent("message", { data }));
        else post.call(this, request);
      };
    }),
  );

  async function expectRecovery(page, place) {
    await expect(page.locator(place)).toContainText("Out of reach");
    await expectAccessible(page);
    await page.evaluate(() => {
      window.failing = false;
    });
    await button(page, "Try again").click();
  }

  const breakAgain = (page) =>
    page.evaluate(() => {
      window.failing = true;
    });

  test("a move, a finish and a review each say why, and can be tried again", async ({ page }) => {
    await openBattle(page, FULL, { players: ["human", "tactician"], toMove: 1 });
    await expectRecovery(page, ".prompt");
    await expect(blows(page)).toHaveCount(1);
    await breakAgain(page);
    await finishForMe(page);
    await expect(page.locator(USABLE)).toHaveCount(3);
    await expectRecovery(page, ".prompt");
    await page.locator(".result .graph").waitFor({ timeout: 60_000 });
    await breakAgain(page);
    await page.getByRole("link", { name: "Review" }).click();
    await expectRecovery(page, ".review");
    await expect(page.locator(".ledger")).toBeVisible({ timeout: 60_000 });
  });

  test("two people play on without the analysis", async ({ page }) => {
    await openBattle(page, FULL);
    await playKeys(page, "14", "14");
    await expect(blows(page)).toHaveCount(2);
    await expect(page.locator(".prompt")).toContainText("Centaurs are ready");
  });
});
