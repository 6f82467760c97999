import { finishForMe } from "./hands.js";
import {
  blows,
  button,
  clickMove,
  downloaded,
  expect,
  expectAccessible,
  mayMove,
  PHONE,
  startBattle,
  test,
  USABLE,
} from "./support.js";

async function expectEnd(page) {
  await expect(page.locator(".result .graph")).toBeVisible({ timeout: 60_000 });
  await expect(page.locator(".result h2")).toHaveText(/Victory|Defeat|play\. /);
  const turns = Number((await page.locator(".result p").first().innerText()).match(/after (\d+)/)[1]);
  await expect(blows(page)).toHaveCount(turns);
  const armies = await page
    .locator(".army")
    .evaluateAll((all) => all.map((army) => army.textContent.match(/all fallen/g)?.length));
  expect(armies.filter((fallen) => fallen === 3)).toHaveLength(1);
  await expect(button(page, "Rematch, sides swapped")).toBeVisible();
  await expectAccessible(page);
}

test("the start shows the castles and the rules when they are asked for", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator(".marks")).toBeVisible();
  await expect(page.getByRole("radio")).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "Options").click();
  await expect(page.locator(".castle-card.necropolis")).toContainText("Vampire150 HPDamage 10–60");
  await expectAccessible(page);
  await button(page, "Rules").click();
  await expect(page.getByRole("dialog")).toContainText("is wasted");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(button(page, "Rules")).toBeFocused();
});

test("a whole battle by mouse, then its log and a rematch", async ({ page }) => {
  await startBattle(page, { choices: ["Necropolis"] });
  await expect(page.getByRole("region", { name: "Necropolis, You" })).toBeVisible();
  await expectAccessible(page);
  while (await mayMove(page)) await clickMove(page);
  await expectEnd(page);

  const first = blows(page).last();
  const [roll, attackers, total] = (await first.textContent())
    .match(/(\d+) × (\d+) = (\d+)/)
    .slice(1)
    .map(Number);
  expect(roll * attackers).toBe(total);
  await first.locator("summary").click();
  await expect(first.locator("table")).toBeVisible();
  const shares = await first.locator("td:nth-of-type(1)").allTextContents();
  expect(shares.reduce((sum, share) => sum + Number(share), 0)).toBe(total);
  await button(page, "Menu").click();
  expect(String(await downloaded(page, button(page, "Download the log")))).toContain(
    `${roll} × ${attackers} = ${total}`,
  );
  await page.keyboard.press("Escape");

  await button(page, "Rematch, sides swapped").click();
  await expect(page.getByRole("region", { name: "Rampart, You" })).toBeVisible();
});

test("a whole battle by keyboard", async ({ page }) => {
  await startBattle(page);
  while (await mayMove(page)) {
    while ((await page.locator(`${USABLE}:focus`).count()) === 0) await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Enter");
    await expect(page.locator(".foe:focus")).toHaveAttribute("aria-pressed", "true");
    await page.keyboard.press("Enter");
  }
  await expectEnd(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a whole battle by touch, where the first tap only previews", async ({ page }) => {
    await startBattle(page);
    expect(await page.locator("main").evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);
    await expectAccessible(page);
    while (await mayMove(page)) {
      const struck = await blows(page).count();
      await page.locator(USABLE).first().tap();
      await page.locator(".foe.inviting").first().tap();
      await expect(button(page, "Attack")).toBeEnabled();
      expect(await blows(page).count()).toBe(struck);
      await page.locator(".foe.inviting").first().tap();
    }
    await expectEnd(page);
  });
});

test("a choice can be changed until it is confirmed", async ({ page }) => {
  await startBattle(page, { choices: ["A friend", "The same"] });
  await page.keyboard.press("1");
  await page.keyboard.press("Escape");
  await expect(page.locator(".prompt")).toContainText("Pick a squad");
  await page.locator(".own").nth(0).click();
  await page.locator(".own").nth(1).click();
  await page.keyboard.press("6");
  await page.keyboard.press("Enter");
  await expect(blows(page)).toHaveText([/Elves hit Pegasi/]);
});

test("clicks during an animation make no move", async ({ page }) => {
  await startBattle(page, { speed: "normal", choices: ["A friend"] });
  await clickMove(page);
  await page.locator(".squad").evaluateAll((squads) => {
    for (const squad of [...squads, ...squads]) squad.click();
  });
  await mayMove(page);
  await expect(blows(page)).toHaveCount(1);
  await expect(page.locator('.foe[aria-pressed="true"]')).toHaveCount(0);
});

test("Finish for me ends the battle, and Back leaves it", async ({ page }) => {
  await startBattle(page, { speed: "fast" });
  await clickMove(page);
  await finishForMe(page);
  await expectEnd(page);
  await page.goBack();
  await expect(button(page, "To battle!")).toBeVisible();
});

test.describe("in a Russian browser", () => {
  test.use({ locale: "ru-RU" });

  test("the page is in Russian until it is switched", async ({ page }) => {
    await page.goto("./");
    await expect(button(page, "В бой!")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "ru");
    await button(page, "English").click();
    await page.reload();
    await expect(button(page, "To battle!")).toBeVisible();
  });
});

test("a module that fails to load is reported", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "not wasm" }));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
});

test("a trap in the module is reported", async ({ page, complaints }) => {
  await startBattle(page);
  await page.evaluate(() => reportError(new WebAssembly.RuntimeError("unreachable")));
  await expect(page.getByRole("alert")).toContainText("has stopped");
  expect(complaints.splice(0)).toHaveLength(1);
});
