import { button, downloaded, expect, expectAccessible, node, PHONE, test } from "./support.js";

const why = (page) => page.locator(".why");
const clock = (page) => page.locator(".clock");
const board = (page, key) => page.locator(".blackboard > div", { hasText: key }).locator("dd");

async function paused(page, scenario) {
  await page.goto("./#/lab");
  await button(page, scenario).click();
  await button(page, "Reset").click();
  await expect(clock(page)).toContainText("Tick 0");
}

async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const enemy = (page) => page.locator(".enemy-handle");
const distance = async (page) => Number(await board(page, "distance_m").textContent());

/** Presses on the enemy and moves by that many pixels. The button stays down. */
async function pullEnemy(page, across, down) {
  const { x, y } = await middle(enemy(page));
  await page.mouse.move(x, y, { steps: 3 });
  await page.mouse.down();
  await page.mouse.move(x + across, y + down, { steps: 12 });
  return { x: x + across, y: y + down };
}

async function expectEnemyAt(page, { x, y }) {
  const at = await middle(enemy(page));
  expect(Math.hypot(at.x - x, at.y - y)).toBeLessThan(1);
}

/** "Long approach", one node before the shot that is fired with this many rounds left. */
async function aboutToShoot(page, rounds) {
  await paused(page, "Long approach");
  await node(page, "Shoot").click();
  await button(page, "Stop on: running").click();
  while (Number(await board(page, "ammo").textContent()) >= rounds) await page.keyboard.press("n");
  await button(page, "One node back").click();
  await expect(board(page, "ammo")).toHaveText(String(rounds));
}

test("the lab opens playing, with all 14 nodes legible", async ({ page }) => {
  await page.goto("./#/lab");
  await expect(why(page)).toHaveText("Patrolling: sees no enemy.");
  await expect(clock(page)).toContainText(/Tick [1-9]\d/);
  await expect(page.getByRole("treeitem")).toHaveCount(14);
  for (const item of await page.getByRole("treeitem").all()) {
    await expect(item).toBeInViewport({ ratio: 0.999 });
    expect((await item.boundingBox()).height).toBeGreaterThan(40);
    expect(await item.locator(".node-label").evaluate((label) => label.scrollWidth - label.clientWidth)).toBe(0);
  }
  await node(page, "Patrol").click();
  await expect(page.locator(".inspector")).toContainText("Walks the route");
  await expectAccessible(page);
  await button(page, "Save").click();
  expect(String(await downloaded(page, button(page, "Export as SVG")))).toContain(">TryToSleep</text>");
});

for (const [scenario, story] of Object.entries({
  "Quiet patrol": [/^Patrolling: sees no enemy\.$/],
  Nap: [/^Patrolling/, /^Sleeping: sees no enemy and is back at the start\.$/],
  "Ambush while asleep": [/^Patrolling/, /^Sleeping/, /^Closing in/, /^Shooting/, /^Patrolling/],
  "Long approach": [
    /^Patrolling/,
    /^Closing in: sees an enemy, has 8 rounds, but 50\.0\sm is not under 30\sm\.$/,
    /^Shooting: sees an enemy, has 8 rounds and 29\.\d\sm is under 30\sm\.$/,
  ],
  "Last bullet": [/^Closing in.*has 1 round,/, /^Shooting/, /^Running away: sees an enemy, but has no rounds\.$/],
})) {
  test(`scenario: ${scenario}`, async ({ page }) => {
    await paused(page, scenario);
    for (const sentence of story) {
      await button(page, "Run to the next change").click();
      await expect(why(page)).toHaveText(sentence);
    }
  });
}

test("a breakpoint on a halt stops play at that step", async ({ page }) => {
  await paused(page, "Long approach");
  await node(page, "GetClose").click();
  await button(page, "Stop on: halted").click();
  await page.getByLabel("Speed").selectOption("100×");
  await button(page, "Play").click();
  await expect(clock(page)).toContainText(/Breakpoint, step \d+ of \d+: GetClose, halted/);
  await expect(node(page, "GetClose")).toHaveAccessibleName(/halted, breakpoint/);
  await expect(board(page, "ammo")).toHaveText("8");
  await page.keyboard.press(".");
  await expect(board(page, "ammo").locator("mark")).toHaveText("7");
});

test("an override is marked, and changes what the NPC does", async ({ page }) => {
  await paused(page, "Last bullet");
  await node(page, "CheckAmmo").click();
  await page.getByRole("combobox", { name: "Force" }).selectOption("failure");
  await button(page, "One tick forward").click();
  await expect(node(page, "CheckAmmo").locator(".warning")).toHaveText("failure");
  await expect(why(page)).toHaveText("Running away: sees an enemy and CheckAmmo is forced to failure.");
});

test("nodes are stepped forward and back within a tick", async ({ page }) => {
  await paused(page, "Last bullet");
  for (const expected of ["1 of 14: Guard, entered", "2 of 14: Face an enemy", "3 of 14: LookForEnemy, success"]) {
    await page.keyboard.press("]");
    await expect(clock(page)).toContainText(expected);
  }
  await expect(node(page, "LookForEnemy")).toHaveAccessibleName(/success, visit 3/);
  await expect(board(page, "enemy_seen")).toHaveText("1");
  await page.keyboard.press("[");
  await expect(node(page, "LookForEnemy")).not.toHaveAccessibleName(/success/);
  await expect(board(page, "enemy_seen")).toHaveText("0");
});

test("dragging the timeline rewinds, and a change there starts a new future", async ({ page }) => {
  await paused(page, "Long approach");
  for (let changes = 0; changes < 4; changes++) await page.keyboard.press("n");
  await expect(board(page, "ammo")).toHaveText("3");
  const timeline = page.getByRole("slider", { name: "Timeline" });
  const { x, y, width } = await timeline.boundingBox();
  await page.mouse.move(x + width - 2, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + 20, { steps: 4 });
  await page.mouse.up();
  await expect(why(page)).toContainText("Closing in");
  await expect(board(page, "ammo")).toHaveText("8");
  await expect(node(page, "GetClose")).toHaveAccessibleName(/running/);

  await page.getByLabel("Rounds").fill("0");
  await page.getByLabel("Rounds").press("Enter");
  await expect(timeline).toHaveAttribute("max", await timeline.inputValue());
  await button(page, "One tick forward").click();
  await expect(why(page)).toContainText("Running away");
});

test("the enemy is placed, dragged and removed, by pointer and by keyboard", async ({ page }) => {
  await paused(page, "Quiet patrol");
  await button(page, "Place an enemy").press("Enter");
  await expect(board(page, "distance_m")).toHaveText("42");
  await page.locator(".enemy-handle").press("ArrowLeft");
  await expect(board(page, "distance_m")).toHaveText("40");
  await page.locator(".enemy-handle").dragTo(page.locator(".ground"));
  await expect(board(page, "distance_m")).toHaveText(/^2\d(\.\d+)?$/);
  await page.locator(".enemy-handle").press("Delete");
  await expect(board(page, "enemy_hp")).toHaveText("0");
  await page.locator(".ground canvas").click();
  await expect(board(page, "enemy_hp")).toHaveText("10");
  await page.getByLabel("Rounds").fill("-1");
  await page.getByLabel("Rounds").press("Enter");
  await expect(page.getByRole("alert")).toContainText("whole number from 0 to 1000000");
});

for (const [rounds, hp] of [
  [8, "5"],
  [4, "1"],
]) {
  test(`an enemy with ${hp} HP that is dragged away just before a shot is neither hit nor healed`, async ({ page }) => {
    await aboutToShoot(page, rounds);
    const tick = await clock(page).locator("b").textContent();
    await page.getByRole("combobox", { name: "Enemy" }).selectOption("Chases");
    const end = await pullEnemy(page, 50, -20);
    await expectEnemyAt(page, end);
    await page.mouse.up();
    await button(page, "One tick forward").click();
    await expect(clock(page)).toContainText(tick);
    await expect(why(page)).toContainText("Closing in");
    await expect(board(page, "ammo")).toHaveText(String(rounds));
    await expect(board(page, "enemy_hp")).toHaveText(hp);
  });
}

test("no rounds, or a forced failure, just before a shot prevents it", async ({ page }) => {
  for (const change of [
    () => page.getByLabel("Rounds").fill("0"),
    () => page.getByRole("combobox", { name: "Force" }).selectOption("failure"),
  ]) {
    await page.goto("about:blank");
    await aboutToShoot(page, 8);
    await change();
    await button(page, "One tick forward").click();
    await expect(why(page)).toContainText("Running away");
    await expect(board(page, "enemy_hp")).toHaveText("5");
  }
});

test("the ground holds still under a drag while the NPC runs, and then widens to hold the enemy", async ({ page }) => {
  await paused(page, "Last bullet");
  const ground = await page.locator(".ground").boundingBox();
  await page.getByLabel("Speed").selectOption("25×");
  await button(page, "Play").click();
  await expect(board(page, "ammo")).toHaveText("0");
  await button(page, "Pause").click();
  const end = await pullEnemy(page, 0, ground.y + 4 - (await middle(enemy(page))).y);
  await page.keyboard.press("p");
  await page.waitForTimeout(500);
  await page.keyboard.press("p");
  await expectEnemyAt(page, end);
  await page.mouse.up();
  await expect.poll(async () => (await enemy(page).boundingBox()).y).toBeGreaterThanOrEqual(ground.y);
});

test("an enemy that is killed in a drag ends the drag", async ({ page }) => {
  await aboutToShoot(page, 4);
  const end = await pullEnemy(page, -10, 0);
  await page.keyboard.press(".");
  await page.mouse.move(end.x - 30, end.y, { steps: 4 });
  await page.mouse.up();
  await expect(board(page, "enemy_hp")).toHaveText("0");
  await button(page, "Place an enemy").click();
  const { x, y } = await middle(enemy(page));
  await page.mouse.move(x + 5, y + 5, { steps: 12 });
  await expect(board(page, "distance_m")).toHaveText("42");
});

test("Recent gives a long spell from its first tick", async ({ page }) => {
  await paused(page, "Nap");
  await node(page, "TryToSleep").click();
  for (let changes = 0; changes < 3; changes++) await page.keyboard.press("n");
  await expect(page.getByRole("list", { name: "Recent" })).toContainText("running 12–1211");
});

test("after a change between ticks, the sentence says that it waits for the next", async ({ page }) => {
  await paused(page, "Last bullet");
  await button(page, "One tick forward").click();
  await button(page, "Remove the enemy").click();
  await expect(why(page)).toHaveText("Last tick: closing in. Your change takes effect on the next.");
  await button(page, "One tick forward").click();
  await expect(why(page)).toHaveText("Patrolling: sees no enemy.");
});

test("a double click steps twice, and places one enemy", async ({ page }) => {
  await paused(page, "Quiet patrol");
  await button(page, "One tick forward").dblclick();
  await expect(clock(page)).toContainText("Tick 2");
  await button(page, "One node forward").dblclick();
  await expect(clock(page)).toContainText("step 2 of");
  await button(page, "Place an enemy").dblclick();
  await expect(board(page, "enemy_hp")).toHaveText("10");
  await expect(button(page, "Place an enemy")).toBeDisabled();
});

for (const [locale, field, refusal] of [
  ["en", "Rounds", "The rounds were not changed. Enter a whole number from 0 to 1000000."],
  ["ru", "Патроны", "Число патронов не изменено. Введите целое число от 0 до 1000000."],
]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test("rounds that cannot be are refused in plain words", async ({ page }) => {
      await page.goto("./#/lab");
      for (const typed of ["", "1.5", "1e9"]) {
        await page.getByLabel(field).fill(typed);
        await page.getByLabel(field).press("Enter");
        await expect(page.getByRole("alert")).toHaveText(refusal);
        await expect(page.getByLabel(field)).toHaveValue("8");
      }
    });
  });
}

test("the tree is a list for the keyboard", async ({ page }) => {
  await paused(page, "Quiet patrol");
  for (const key of ["Home", "ArrowRight", "ArrowDown"]) await page.getByRole("tree").press(key);
  await expect(node(page, "LookForEnemy")).toHaveAttribute("aria-selected", "true");
  for (const key of ["ArrowLeft", "Enter"]) await page.getByRole("tree").press(key);
  await expect(page.getByRole("treeitem")).toHaveCount(5);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the world, the tree and the transport are all in view", async ({ page }) => {
    await paused(page, "Last bullet");
    await button(page, "Run to the next change").tap();
    for (const part of [why(page), node(page, "GetClose"), button(page, "Play")]) await expect(part).toBeInViewport();
    await expectAccessible(page);
  });

  test("an enemy is drawn to scale however far north it is", async ({ page }) => {
    await paused(page, "Quiet patrol");
    await button(page, "Place an enemy").tap();
    for (let steps = 0; steps < 21; steps++) await enemy(page).press("ArrowLeft");
    for (const metres of [36, 72]) {
      while ((await distance(page)) < metres) await enemy(page).press("ArrowUp");
      // The NPC stands 19.5 m west and 13.5 m north of the middle. East and north must share one scale.
      const [at, centre] = [await middle(enemy(page)), await middle(page.locator(".ground"))];
      expect(((centre.y - at.y) / (centre.x - at.x)) * 19.5 - 13.5).toBeCloseTo(metres, 0);
      await expect(enemy(page)).toBeInViewport({ ratio: 0.99 });
    }
  });
});

test("leaving the page loses nothing", async ({ page }) => {
  await paused(page, "Last bullet");
  await button(page, "One tick forward").click();
  await node(page, "GetClose").click();
  await button(page, "Zoom in").click();
  await button(page, "Edit").click();
  const view = await page.locator(".tree-nodes").getAttribute("style");
  await page.goto("./#/list");
  await page.getByRole("link", { name: "Tree lab" }).click();
  await expect(clock(page)).toContainText("Tick 1 ");
  await expect(node(page, "GetClose")).toHaveAttribute("aria-selected", "true");
  await expect(page.locator(".tree-nodes")).toHaveAttribute("style", view);
  await expect(button(page, "Edit")).toHaveAttribute("aria-pressed", "true");
});
