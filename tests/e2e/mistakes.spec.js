// Finding a mistake in a tree, and showing it to a colleague.
import { readdirSync, readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { api } from "../../scripts/module.mjs";
import { button, downloaded, expect, expectAccessible, node, openFile, openTree, PHONE, test } from "./support.js";

const ROVER = readFileSync("tests/data/trees/rover.xml", "utf8");
const DATA = "crates/rewind-bt/tests/data";
const clock = (page) => page.locator(".clock");
const answer = (page, leaf) =>
  page.getByRole("region", { name: "Whole tree" }).getByRole("combobox", { name: leaf, exact: true });

async function pick(page, files) {
  await page.goto("./#/lab/other");
  await button(page, "Open").click();
  await openFile(page, "Files…", files);
  await page.waitForURL(/draft/);
}

test("every log matches through the API", () => {
  for (const name of readdirSync(`${DATA}/logs`).filter((name) => name.endsWith(".btlog"))) {
    const recording = new api.Recording(readFileSync(`${DATA}/logs/${name}`));
    const seen = JSON.parse(readFileSync(`${DATA}/logs/${name.replace("btlog", "json")}`));
    expect(recording.nodes().map(({ id, tag, name }) => [id + 1, tag, name])).toEqual(
      seen.nodes.map(({ uid, type, name }) => [uid, type, name]),
    );
    expect(recording.transitions().map(({ node, status }) => [node + 1, status])).toEqual(
      seen.transitions.map(({ uid, status }) => [uid, status]),
    );
  }
  expect(() => new api.Recording(new Uint8Array(9))).toThrow(/not a \.btlog/);
});

test("a tree with an error opens, and its notice has a severity and a place", () => {
  const tree = new api.Tree(readFileSync(`${DATA}/reported/dotted-port.xml`, "utf8"));
  expect(tree.notices()).toMatchObject([{ code: "badPortName", severity: "error", file: "", line: 3 }]);
  expect(tree.tick({}).events[0].inputs).toEqual({});
});

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(screen, () => {
    test.use(options);

    test("a port typo and a missing remapping are found and mended", async ({ page }) => {
      await openTree(
        page,
        readFileSync(`${DATA}/reported/nav2-subtree-no-remap.xml`, "utf8").replace("<Follow route", "<Follow ruote"),
      );
      await expect(page.locator(".diagnostics")).toContainText(
        "line 3: <Follow> has no port ruote; did you mean route?",
      );
      await expect(node(page, "Follow")).toHaveAccessibleName(/Error/);
      await button(page, "XML").click();
      await expect(page.locator(".cm-lintRange-error").first()).toBeAttached();
      await expectAccessible(page);
      await button(page, "Write route").click();
      await expect(node(page, "Plan")).toHaveAccessibleName(/Warning/);
      await page.locator(".diagnostics").getByRole("button", { name: 'Write route="{route}"' }).click();
      await expect(page.locator(".diagnostics")).toBeEmpty();
      await expect(page.locator(".cm-content")).toContainText('<SubTree ID="Plan" route="{route}"/><Follow route=');
    });

    test("a recording is stepped back to its first failure", async ({ page }) => {
      await pick(page, `${DATA}/logs/subtrees.btlog`);
      await page.getByRole("slider", { name: "Timeline" }).press("End");
      await expect(clock(page)).toContainText("step 56 of 56");
      await expect(page.getByRole("row", { name: /^IsOpen/ }).first()).toContainText(/IsOpen21/);
      for (let step = 56; step > 7; step--) await page.keyboard.press("[");
      await expect(clock(page)).toContainText("step 7 of 56: IsOpen, failure");
      await expect(node(page, "IsOpen")).toHaveAccessibleName(/failure/);
      await expectAccessible(page);

      await node(page, "MoveTo").click();
      await button(page, "Stop on: success").click();
      await page.reload();
      await button(page, "Play").click();
      await expect(clock(page)).toContainText(/Breakpoint.*MoveTo, success/);
      await button(page, "Go to the first failure").click();
      await expect(clock(page)).toContainText("step 7 of 56");
    });
  });
}

test("a log that was cut off says so", async ({ page }) => {
  await pick(page, `${DATA}/logs/cut-off.btlog`);
  await expect(page.getByText("It plays up to the cut.")).toBeVisible();
});

test("a scripted failure opens from a link in a new browser, at the same node", async ({ page, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openTree(page, ROVER);
  await answer(page, "FollowPath").selectOption({ label: "a script…" });
  await page.getByLabel("Script of FollowPath").fill("running for 0.2 s, fails sometimes");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText('"fails sometimes" is not a status');
  await page.getByLabel("Script of FollowPath").fill("running for 0.2 s, then failure");
  await page.keyboard.press("Enter");
  for (let tick = 0; tick < 3; tick++) await button(page, "One tick forward").click();
  await node(page, "Spin").click();
  const why = "Why did this not run? GoalUpdated answered success, so Remedies went no further.";
  await expect(page.locator(".inspector")).toContainText(why);
  await page
    .locator(".calls")
    .getByRole("button", { name: /^4 .*FollowPath/ })
    .click();
  await expect(clock(page)).toContainText(/Tick 3 .*FollowPath, failure/);
  const moment = await clock(page).textContent();
  await button(page, "Save").click();
  await button(page, "Copy link").click();

  const colleague = await (await browser.newContext()).newPage();
  await colleague.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(clock(colleague)).toHaveText(moment);
  await expect(node(colleague, "Spin")).toHaveAttribute("aria-selected", "true");
  await expect(colleague.locator(".inspector")).toContainText(why);
  await colleague.close();
  await page.reload();
  await expect(page.getByLabel("Script of FollowPath")).toHaveValue("running for 0.2 s, then failure");
});

test("keys work after a choice under Force, and after a click on a scenario or a breakpoint", async ({ page }) => {
  await page.goto("./#/lab/npc");
  await button(page, "Nap").click();
  await page.keyboard.press("Space");
  await expect(button(page, "Play")).toBeVisible();
  await node(page, "Shoot").click();
  await expect(button(page, "Stop on: success")).toHaveCount(0);
  await button(page, "Stop on: running").click();
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();
  await expect(button(page, "Stop on: running")).toHaveAttribute("aria-pressed", "true");
  await page.getByLabel("Force").focus();
  await page.getByLabel("Force").selectOption({ label: "failure" });
  for (const key of ["p", "r", "."]) await page.keyboard.press(key);
  await expect(clock(page)).toContainText("Tick 1 ");
  await expect(node(page, "Shoot")).not.toHaveAccessibleName(/forced/);
});

test("one enemy that is placed by hand is enough to see the NPC flee", async ({ page }) => {
  await page.goto("./#/lab/npc");
  await button(page, "Place an enemy").click();
  await button(page, "Pause").click();
  await expect(async () => {
    await page.keyboard.press("n");
    await expect(page.locator(".why")).toContainText("Running away", { timeout: 200 });
  }).toPass();
});

test("nodes are copied, pasted, switched off and extracted, and the first child of a new tree goes inside", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const labels = () => page.locator(".node-label").allTextContents();
  await page.goto("./#/lab/other");
  await button(page, "Edit").click();
  for (const tag of ["Sequence", "Inverter"]) await button(page, tag).click();
  await page.getByRole("textbox", { name: "A tag of your own" }).fill("Hum");
  await page.keyboard.press("Enter");
  await node(page, "Inverter").click();
  for (const key of ["Control+c", "Control+v", "d", "o"]) await page.keyboard.press(key);
  await expect.poll(labels).toEqual(["Sequence", ...Array(3).fill(["Inverter", "Hum"]).flat()]);
  await expect(page.locator(".node.off")).toHaveCount(2);
  await page.getByRole("textbox", { name: "Extract as a subtree" }).fill("Quiet");
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await labels()).slice(-3)).toEqual(["Quiet", "Inverter", "Hum"]);
});

test("the XML tab follows the node and the undo, changed files download together, and a draft is renamed", async ({
  page,
}) => {
  await pick(page, ["tests/data/trees/harbour.xml", "tests/data/trees/parts/cargo.xml"]);
  await button(page, "Edit").click();
  const shownFile = page.locator(".lab-side select option:checked");
  for (const edited of [node(page, "Hoist"), page.locator("#node-0")]) {
    await edited.click();
    await page.getByLabel("name", { exact: true }).fill("renamed");
    await page.keyboard.press("Enter");
  }
  await button(page, "Save").click();
  await page.getByLabel("Name of this draft").fill("Night shift");
  await page.keyboard.press("Enter");
  const files = unzipSync(await downloaded(page, button(page, "All 2 changed files, as a zip")));
  expect(Object.entries(files).map(([path, bytes]) => [path, strFromU8(bytes).includes('"renamed"')])).toEqual([
    ["harbour.xml", true],
    ["cargo.xml", true],
  ]);
  await page.keyboard.press("Escape");
  await button(page, "XML").click();
  await expect(shownFile).toHaveText("● harbour.xml");
  for (const _ of [1, 2]) await button(page, "Undo").click();
  await expect(shownFile).toHaveText("cargo.xml");
  await button(page, "Open").click();
  await expect(page.locator(".stored-list")).toContainText("Night shift");
});

test("a tree is turned from left to right, and gets the whole width", async ({ page }) => {
  await openTree(page, ROVER);
  await button(page, "Fold the side panel away").click();
  await page.keyboard.press("l");
  await expect(button(page, "Left to right")).toHaveAttribute("aria-pressed", "true");
  const [root, spin, backUp] = await Promise.all(
    ["Travel", "Spin", "BackUp"].map((name) => node(page, name).boundingBox()),
  );
  expect([root.x + root.width < spin.x, spin.x === backUp.x, spin.y < backUp.y]).toEqual([true, true, true]);
  expect((await page.getByRole("tree").boundingBox()).width).toBe(1280);
});

test("a note's badge stays within its line after a visit to the battle", async ({ page }) => {
  await page.goto("./");
  await button(page, "To battle!").click();
  await page.waitForURL(/battle\/./);
  await openTree(page, "<root><BehaviorTree><Own><A/></Own></BehaviorTree></root>");
  await expect(page.locator(".finding b").first()).toHaveCSS("display", "inline");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a selected node's panel and the focus stay clear of the transport, and a swipe scrolls the page", async ({
    page,
    context,
  }) => {
    const isClear = async (locator) => {
      const [box, transport] = [await locator.boundingBox(), await page.locator(".transport").boundingBox()];
      return box.y + box.height <= transport.y + 1;
    };
    await page.goto("./#/lab/npc");
    await button(page, "Pause").click();
    const [touch, before] = [await context.newCDPSession(page), await page.getByRole("tree").boundingBox()];
    const place = await page.locator(".tree-nodes").getAttribute("style");
    await page.evaluate(() => addEventListener("scrollend", () => Object.assign(window, { hasScrolled: true }), true));
    for (const [step, type] of ["touchStart", ...Array(8).fill("touchMove"), "touchEnd"].entries()) {
      const touchPoints = type === "touchEnd" ? [] : [{ x: 40, y: before.y + 150 - 12 * step }];
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await expect.poll(async () => (await page.getByRole("tree").boundingBox()).y).toBeLessThan(before.y - 40);
    await expect(page.locator(".tree-nodes")).toHaveAttribute("style", place);
    // A page that still glides could bring the panel into view by chance.
    await page.waitForFunction(() => window.hasScrolled);
    await node(page, "Patrol").tap();
    await expect.poll(() => isClear(page.locator(".inspector"))).toBe(true);
    await page.getByLabel("Rounds").focus();
    await expect.poll(() => isClear(page.getByLabel("Rounds"))).toBe(true);
  });
});
