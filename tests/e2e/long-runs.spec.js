import { button, expect, expectAccessible, node, paste, test } from "./support.js";

const RETRIES = '<RecoveryNode number_of_retries="999999"><AlwaysFailure/><A/></RecoveryNode>';
const THOUSAND_NODES = `<Sequence>${`<Sequence>${"<A/>".repeat(26)}</Sequence>`.repeat(37)}</Sequence>`;

const clock = (page) => page.locator(".clock");
const progress = (page) => page.getByRole("progressbar");
const tickNow = async (page) => Number(await page.getByRole("slider", { name: "Timeline" }).inputValue());

async function open(page, body) {
  await page.goto("./#/lab/other");
  await page.getByRole("tree").waitFor();
  await paste(page, `<root><BehaviorTree>${body}</BehaviorTree></root>`);
  await page.getByRole("treeitem").first().waitFor();
}

/** The longest wait for a frame, in milliseconds, over a second that begins with a press of this key. */
const longestFrame = (page, key) =>
  page.evaluate(async (key) => {
    const times = [performance.now()];
    dispatchEvent(new KeyboardEvent("keydown", { key }));
    while (times.at(-1) - times[0] < 1000) {
      await new Promise(requestAnimationFrame);
      times.push(performance.now());
    }
    return Math.max(...times.slice(1).map((time, index) => time - times[index]));
  }, key);

for (const [name, body] of Object.entries({ "999,999 retries": RETRIES, "1,000 nodes": THOUSAND_NODES })) {
  test(`the tab answers while a tree of ${name} runs`, async ({ page }) => {
    await open(page, body);
    await page.getByLabel("Speed").selectOption("100×");
    for (const key of ["n", "p"]) {
      await button(page, "Reset").click();
      expect(await longestFrame(page, key)).toBeLessThan(500);
      expect(await tickNow(page)).toBeGreaterThan(1);
    }
  });
}

test("a long run shows its progress, and is stopped by Stop, Pause, Esc or an edit", async ({ page }) => {
  await open(page, RETRIES);
  await node(page, "A").click();
  await button(page, "Edit").click();
  const places = () =>
    page.locator(".transport .button").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const before = await places();
  for (const stop of [
    () => button(page, "Stop the run").click(),
    () => button(page, "Pause").click(),
    () => page.getByRole("tree").press("Escape"),
    () => button(page, "Inverter").click(),
  ]) {
    await page.getByRole("radio", { name: "Around" }).check();
    await button(page, "Run to the next change").click();
    await expect(clock(page)).toContainText("Looking for a change");
    await expect.poll(() => progress(page).evaluate(({ value }) => value)).toBeGreaterThan(0);
    expect(await places()).toEqual(before);
    await stop();
    await expect(progress(page)).toHaveCount(0);
    await expect(clock(page)).not.toContainText("change");
    await expect(button(page, "Stop the run")).toBeDisabled();
    const stoppedAt = await tickNow(page);
    await page.waitForTimeout(200);
    expect(await tickNow(page)).toBe(stoppedAt);
  }
});

test("a run that finds no change goes through all ten minutes, and says so", async ({ page }) => {
  await open(page, THOUSAND_NODES);
  await button(page, "Run to the next change").click();
  await expect(clock(page)).toHaveText(/^Tick 6000 .* No change in ten simulated minutes$/, { timeout: 60_000 });
  await expect(button(page, "Play")).toBeVisible();
  await expectAccessible(page);
  await button(page, "One tick back").click();
  await expect(clock(page)).not.toContainText("No change");
});
