import { button, expect, expectAccessible, node, PHONE, paste, test } from "./support.js";

const tree = (body) => `<root><BehaviorTree>${body}</BehaviorTree></root>`;
const environment = (page) => page.getByRole("combobox", { name: "Runs with" });
const chosen = (page) => environment(page).locator("option:checked");
const stub = (page, name) => page.getByRole("region", { name: "Whole tree" }).getByLabel(name);
const tick = (page) => button(page, "One tick forward").click();
const picked = (page, pick) => page.locator(`.sparring [data-pick="${pick}"]`);
const armies = (page) => page.locator(".sparring code").allTextContents();

/** Replaces the whole text in the XML tab, and goes back to the first tab. */
async function write(page, body) {
  await button(page, "XML").click();
  await page.locator(".cm-content").press("Control+a");
  await page.keyboard.insertText(tree(body));
  await page.locator(".lab-tabs .button").first().click();
}

async function open(page, body) {
  await page.goto("./#/lab/other");
  await environment(page).waitFor();
  await paste(page, tree(body));
  await page.getByRole("treeitem").first().waitFor();
}

test("a tree that is built from nothing gets the NPC's world", async ({ page }) => {
  await page.goto("./#/lab/other");
  await expect(chosen(page)).toHaveText("automatic: stubs");
  await expect(page.getByRole("treeitem")).toHaveCount(0);
  await expect(page).toHaveURL(/#\/lab\/other$/);
  await button(page, "Edit").click();
  await page.getByRole("textbox", { name: "A tag of your own" }).fill("Patrol");
  await page.keyboard.press("Enter");
  await button(page, "World").click();
  await tick(page);
  await expect(page.locator(".why")).toContainText("Patrolling");
});

test("a tree that is typed from nothing gets a battle and the arena", async ({ page }) => {
  await page.goto("./#/lab/other");
  await write(page, '<Sequence><PickAttacker by="strength"/><PickTarget by="strength"/></Sequence>');
  await expect(chosen(page)).toHaveText("automatic: a battle");
  await expect(page.locator(".sparring li")).toHaveCount(6);
  await button(page, "Run").click();
  await expect(page.locator(".standing")).toContainText("Win rate");
});

test("a Nav2 tree that is written over the NPC's runs with stubs", async ({ page }) => {
  await page.goto("./#/lab");
  await button(page, "Pause").click();
  await write(
    page,
    `<RecoveryNode number_of_retries="6"><PipelineSequence>
      <RateController hz="1.0"><ComputePathToPose goal="{goal}" path="{path}"/></RateController>
      <FollowPath path="{path}"/>
    </PipelineSequence><Spin spin_dist="1.57"/></RecoveryNode>`,
  );
  await expect(chosen(page)).toHaveText("automatic: stubs");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await stub(page, "FollowPath").selectOption("running");
  await tick(page);
  await expect(node(page, "ComputePathToPose")).toHaveAccessibleName(/success/);
  await expect(node(page, "FollowPath")).toHaveAccessibleName(/running/);
  await button(page, "Undo").click();
  await expect(chosen(page)).toHaveText("automatic: the NPC’s world");
});

test("a chosen environment is kept until it is set to automatic again", async ({ page }) => {
  await page.goto("./#/lab");
  await environment(page).selectOption("stubs");
  await expect(stub(page, "LookForEnemy")).toBeVisible();
  await page.reload();
  await expect(chosen(page)).toHaveText("stubs");
  await environment(page).selectOption("automatic");
  await expect(page.locator(".ground")).toBeVisible();
});

for (const [world, leaves, shown] of [
  ["the NPC's world", "<Patrol/>", ".ground"],
  ["a battle", '<PickAttacker by="hp"/><PickTarget by="hp"/>', ".sparring"],
]) {
  test(`a leaf that ${world} lacks is a stub beside it`, async ({ page }) => {
    await open(page, `<Sequence><Whistle/>${leaves}</Sequence>`);
    await button(page, "Reset").click();
    await expect(page.locator(shown)).toBeVisible();
    await expect(page.locator(".diagnostics")).toContainText("Whistle");
    await stub(page, "Whistle").selectOption("failure");
    await tick(page);
    await expect(node(page, "Sequence")).toHaveAccessibleName(/failure/);
    await expectAccessible(page);
  });
}

test("a battle tree's picks are marked node by node, and the next tick makes its move", async ({ page }) => {
  await open(page, '<Sequence><PickAttacker by="strength"/><PickTarget by="strength"/></Sequence>');
  const before = await armies(page);
  for (const marks of [
    [0, 0],
    [1, 0],
    [1, 1],
  ]) {
    await button(page, "One node forward").click();
    await expect(picked(page, "attacker")).toHaveCount(marks[0]);
    await expect(picked(page, "target")).toHaveCount(marks[1]);
  }
  const [attacker, target] = await page.locator(".sparring [data-pick] b").allTextContents();
  await tick(page);
  expect(await armies(page)).toEqual(before);
  await tick(page);
  await expect(page.locator(".last-blows")).toHaveText(new RegExp(`^${attacker} hit ${target}: dealt .* hit .*\\.$`));
  expect(await armies(page)).not.toEqual(before);
  await expectAccessible(page);
  await button(page, "One tick back").click();
  await expect.poll(() => armies(page)).toEqual(before);

  await button(page, "Another position").click();
  await expect(page.locator(".clock")).toContainText("Tick 0");
  expect(await armies(page)).not.toEqual(before);
});

test("a position that fails in the arena is debugged", async ({ page }) => {
  await open(page, '<PickTarget by="hp"/>');
  await button(page, "Another position").click();
  const before = await armies(page);
  await button(page, "Run").click();
  await expect(button(page, "Debug this position")).toBeInViewport();
  await button(page, "Debug this position").click();
  const reported = await page.getByRole("alert").locator("p:has(code)").allTextContents();
  const [own, enemy] = reported[0].includes("to move") ? reported : reported.toReversed();
  const squads = [...`${own}${enemy}`.matchAll(/\[(.*?)\]/g)].map(([, hps]) => hps);
  expect(squads).not.toEqual(before);
  await expect.poll(() => armies(page)).toEqual(squads);
  await tick(page);
  await expect(picked(page, "target")).toHaveCount(1);
  await expect(picked(page, "attacker")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the armies, the tree and the transport are all in view", async ({ page }) => {
    await page.goto("./#/lab/tactics");
    await button(page, "One tick forward").tap();
    for (const part of [picked(page, "target"), node(page, "Fallback"), button(page, "Play")])
      await expect(part).toBeInViewport();
    await expectAccessible(page);
  });
});
