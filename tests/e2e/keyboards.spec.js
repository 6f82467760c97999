// Keys on other layouts: `key` is what a press types, and `code` is its place on a US keyboard.
import { readFileSync } from "node:fs";
import { hold, necropolis, openBattle, rampart } from "./hands.js";
import { blows, button, expect, node, test } from "./support.js";

const [CTRL, SHIFT] = [2, 8];

async function type(page, key, code, modifiers = 0) {
  const devtools = await page.context().newCDPSession(page);
  for (const type of ["rawKeyDown", "keyUp"])
    await devtools.send("Input.dispatchKeyEvent", { type, key, code, modifiers });
  await devtools.detach();
}

for (const [layout, { undo, redo, neither }] of Object.entries({
  QWERTZ: { undo: ["z", "KeyY"], redo: ["y", "KeyZ"], neither: ["ü", "BracketLeft"] },
  AZERTY: { undo: ["z", "KeyW"], redo: ["y", "KeyY"], neither: ["w", "KeyZ"] },
  Dvorak: { undo: ["z", "Slash"], redo: ["y", "KeyT"], neither: [";", "KeyZ"] },
  Russian: { undo: ["я", "KeyZ"], redo: ["н", "KeyY"], neither: ["ч", "KeyX"] },
})) {
  test(`undo and redo on ${layout}`, async ({ page }) => {
    const nodes = page.getByRole("treeitem");
    await page.goto("./#/lab");
    await button(page, "Edit").click();
    await node(page, "RunAway").click();
    await button(page, "Delete the node").click();
    await type(page, ...neither, CTRL);
    await expect(nodes).toHaveCount(13);
    await type(page, ...undo, CTRL);
    await expect(nodes).toHaveCount(14);
    await type(page, ...redo, CTRL);
    await expect(nodes).toHaveCount(13);
  });
}

test("the digits of AZERTY work with Shift and without, and H by its letter or its place", async ({ page }) => {
  const preview = page.locator(".move-name");
  await openBattle(page, [rampart(5), necropolis(5)]);
  await expect(button(page, "Hint")).toBeEnabled();
  await type(page, "é", "Digit2");
  await type(page, "-", "Digit6");
  await expect(preview).toHaveText("Elves → Vampires");
  await type(page, "3", "Digit3", SHIFT);
  await type(page, "5", "Digit5", SHIFT);
  await expect(preview).toHaveText("Pegasi → Zombies");
  for (const [key, code, previews] of [
    ["h", "KeyJ", 1],
    ["р", "KeyH", 1],
    ["d", "KeyH", 0],
  ]) {
    await page.keyboard.press("Escape");
    await type(page, key, code);
    await expect(preview).toHaveCount(previews);
  }
});

test("a held stepping key goes on", async ({ page }) => {
  await page.goto(`./#/link/${readFileSync("tests/data/battle-v1.link", "utf8").trim()}`);
  await expect(blows(page)).toHaveCount(3);
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(blows(page)).toHaveCount(0);
  await hold(page, "ArrowRight");
  await expect(blows(page)).toHaveCount(3);
});
