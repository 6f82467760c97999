// Seeded random use of each page. Any console error fails a test, and at the end everything must still work.
import { button, chooseOptions, clickMove, expect, generator, mayMove, test } from "./support.js";

const STEPS = Number(process.env.MONKEY_STEPS ?? 150);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const KEYS = [
  ..."123456hnrfm[].,-=",
  "Enter",
  "Escape",
  "Space",
  "Tab",
  "Delete",
  "ArrowLeft",
  "ArrowRight",
  "ArrowDown",
  "End",
  "Control+z",
];
const WORDS = ["", "0", "-1", "3", "1e99", "ff", "<b>&", "Эльф", "Shoot", "{x}"];
const SIZES = [
  [1280, 800],
  [390, 844],
  [844, 390],
  [320, 568],
  [1000, 700],
];
const CONTROLS =
  "button, a[href^='#'], summary, input, select, textarea, canvas, [role=treeitem], [role=option], .cm-line";

for (const [index, start] of ["battle", "lab", "lab/tactics", "list", "lab/other", "puzzles"].entries()) {
  test(`random use of ${start}`, async ({ page, context, site }) => {
    const roll = generator(SEED * 10 + index);
    const pick = (items) => items[roll(items.length)];
    page.on("filechooser", (chooser) =>
      chooser.setFiles(pick(["tests/data/battle-v1.hmr", "tests/data/trees/harbour.xml"])).catch(() => {}),
    );
    await context.grantPermissions(["clipboard-write"]);
    await page.goto(`./#/${start}`);
    await page.locator("main button").first().waitFor();

    const click = async () => {
      const spot = await page.evaluate(
        ([controls, choice]) => {
          const scope = [...document.querySelectorAll("dialog")].at(-1) ?? document.querySelector("main");
          const all = [...scope.querySelectorAll(controls)].filter(
            (control) => control.checkVisibility() && control.ariaDisabled !== "true",
          );
          const control = all[choice % all.length];
          if (control?.matches("select")) {
            control.selectedIndex = choice % control.length;
            control.dispatchEvent(new Event("change", { bubbles: true }));
            return null;
          }
          control?.scrollIntoView({ block: "center" });
          return control?.getBoundingClientRect().toJSON();
        },
        [CONTROLS, roll(100_000)],
      );
      if (spot) await page.mouse.click(spot.x + spot.width / 2, spot.y + spot.height / 2);
    };
    const rarely = [
      () =>
        page.setViewportSize(
          Object.fromEntries(pick(SIZES).map((length, axis) => [axis ? "height" : "width", length])),
        ),
      () => page.locator(".site-header > .compact").dispatchEvent("click"),
      () => page.goto(`./#/${start}`),
      () => page.reload(),
      async () => {
        await page.goBack();
        if (!page.url().startsWith(site)) await page.goto(`./#/${start}`);
      },
    ];
    const type = () => page.keyboard.insertText(pick(WORDS));
    const press = () => page.keyboard.press(pick(KEYS));
    // A step can begin while Back or a reload is still replacing the document.
    const comeBack = async (error) => {
      if (!error.message.includes("Execution context was destroyed")) throw error;
      await page.goto(`./#/${start}`);
    };
    for (let step = 0; step < STEPS; step++) {
      await pick([...Array(7).fill(click), press, press, type, pick(rarely)])().catch(comeBack);
    }

    await page.setViewportSize({ width: 1280, height: 800 });
    await page.goto("./#/battle");
    if ((await page.locator("html").getAttribute("lang")) === "ru")
      await page.locator(".site-header > .compact").dispatchEvent("click");
    while (await page.locator("dialog").count()) await page.keyboard.press("Escape");
    await chooseOptions(page, "Even battle");
    await button(page, "To battle!").click();
    await mayMove(page);
    await clickMove(page);
    await page.goto("./#/lab/npc");
    await button(page, "World").click();
    await expect(page.locator(".why")).toContainText("Patrolling");
  });
}
