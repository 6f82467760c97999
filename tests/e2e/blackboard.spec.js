import { button, expect, expectAccessible, node, PHONE, paste, test } from "./support.js";

const ERRAND = `<root BTCPP_format="4" main_tree_to_execute="Main">
  <BehaviorTree ID="Main"><Sequence>
    <Script code="battery := 15"/><ScriptCondition code="battery > 90"/><Find to="{room}"/><SubTree ID="Go" place="{room}"/>
  </Sequence></BehaviorTree>
  <BehaviorTree ID="Go"><Walk to="{place}" _skipIf="@tired"/></BehaviorTree>
  <TreeNodesModel><Action ID="Find"><output_port name="to"/></Action></TreeNodesModel>
</root>`;

async function fill(page, label, value) {
  await page.getByLabel(label, { exact: true }).first().fill(value);
  await page.keyboard.press("Enter");
}

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(screen, () => {
    test.use(options);

    test("an entry is edited in mid-tick, traced, watched and rewound", async ({ page }) => {
      await page.goto("./#/lab/other");
      await button(page, "Open").waitFor();
      await paste(page, ERRAND);
      await fill(page, "Find: to", "hall");
      await button(page, "Blackboard").click();
      await button(page, "Stop when battery changes").click();
      await button(page, "Play").click();
      await expect(page.locator(".clock")).toContainText("Breakpoint, step 2 of 4: Script");
      await expect(page.locator('.entry[data-written="now"] input')).toHaveValue("15");

      await fill(page, "battery", "95");
      await button(page, "One tick forward").click();
      await node(page, "ScriptCondition").click();
      await expect(page.locator(".inspector")).toContainText("battery (95) > 90 → true");
      await expect(page.getByLabel("place", { exact: true })).toHaveValue("'hall'");
      await expect(node(page, "Walk")).toContainText("throws");
      await expectAccessible(page);
      await button(page, "Show the node that last wrote place").click();
      await expect(page.locator(".inspector")).toContainText(`to="{room}" → 'hall'`);
      for (let step = 0; step < 5; step++) await button(page, "One node back").click();
      await expect(page.getByLabel("room", { exact: true })).toHaveValue("");

      await button(page, "Leaves").click();
      await fill(page, "tired", "true");
      await button(page, "One tick forward").click();
      await expect(node(page, "Walk")).toContainText("skipped");
      await expect(node(page, "Walk")).not.toContainText("throws");
    });
  });
}
