// What works before the wasm module has arrived, and what waits for it.
import { readdirSync, readFileSync } from "node:fs";
import { api } from "../../scripts/module.mjs";
import { finishForMe } from "./hands.js";
import { expectSaved, stored } from "./storage.js";
import {
  button,
  chooseOptions,
  downloaded,
  expect,
  expectAccessible,
  PHONE,
  startBattle,
  test,
  USABLE,
} from "./support.js";

const LINK = readFileSync("tests/data/battle-v1.link", "utf8").trim();
const progress = (page) => page.getByRole("progressbar", { name: "Loading…" });

/** Returns what lets the module through, or else does `end` with its request. */
async function holdModule(page) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.wasm", async (route) => (await released)(route));
  return (end = (route) => route.continue()) => release(end);
}

const places = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("header a, .button, input")].map(
      (control) => `${control.textContent} ${JSON.stringify(control.getBoundingClientRect())}`,
    ),
  );

test("the start screen takes choices and shows Rust's figures without the module", async ({ page }) => {
  await holdModule(page);
  await page.goto("./");
  await chooseOptions(page, "Necropolis", "Champion");
  await expect(page.getByRole("region", { name: "Battle", exact: true })).toContainText("Necropolis · Champion");
  const units = ["rampart", "necropolis"].flatMap((castle) => api.castleUnits(castle));
  await expect(page.locator(".castle-card li")).toHaveText(
    units.map(({ hp, minRoll, maxRoll }) => new RegExp(`\\D${hp} HP\\D+${minRoll}–${maxRoll}$`)),
  );
  await button(page, "Rules").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "Русский").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  await expect(page.getByRole("link", { name: "Битва" })).toBeVisible();
});

test("early presses wait with progress, move nothing, and start one battle", async ({ page }) => {
  const release = await holdModule(page);
  await page.goto("./");
  await chooseOptions(page, "A friend");
  await page.evaluate(() => document.fonts.ready);
  const before = await places(page);
  await button(page, "To battle!").dblclick();
  await button(page, "To battle!").click();
  await expect(progress(page)).toBeVisible();
  expect(await places(page)).toEqual(before);
  await expectAccessible(page);
  release();
  await expect(page.locator(USABLE)).toHaveCount(3);
  await expectSaved(page);
  const battles = await stored(page, "battle");
  expect(battles.map(({ bytes }) => api.Battle.load(Uint8Array.from(bytes)).view(0).players)).toEqual([
    ["human", "human"],
  ]);
});

test("an early press is dropped if the person goes elsewhere", async ({ page }) => {
  const release = await holdModule(page);
  await page.goto("./");
  await button(page, "To battle!").click();
  await page.getByRole("link", { name: "List" }).click();
  release();
  await expect(page.locator(".list-row")).toHaveCount(5);
  await page.goBack();
  await expect(page.getByRole("region", { name: "Recent battles" })).toBeVisible();
  expect(await stored(page, "battle")).toEqual([]);
});

for (const [fault, end] of Object.entries({
  "a lost connection": (route) => route.abort(),
  "a missing file": (route) => route.fulfill({ status: 404 }),
})) {
  test(`${fault} ends the wait with a message, and a reload mends it`, async ({ page, complaints }) => {
    const release = await holdModule(page);
    await page.goto("./");
    await button(page, "To battle!").click();
    release(end);
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await page.unrouteAll();
    await button(page, "Reload").click();
    await button(page, "To battle!").click();
    await expect(page.locator(".field")).toBeVisible();
    expect(complaints.splice(0)).toEqual([expect.stringContaining("Failed to load")]);
  });
}

test("a host need not know the module's content type", async ({ page }) => {
  const path = `dist/${readdirSync("dist").find((name) => name.endsWith(".wasm"))}`;
  await page.route("**/*.wasm", (route) => route.fulfill({ path, contentType: "text/plain" }));
  await startBattle(page);
});

for (const [route, shown] of [
  [`link/${LINK}`, ".field"],
  ["puzzles", ".field"],
  ["lab", ".tree-frame"],
  ["list", ".byte"],
]) {
  test(`a link to #/${route.split("/")[0]} waits with progress`, async ({ page }) => {
    const release = await holdModule(page);
    await page.goto(`./#/${route}`);
    await expect(progress(page)).toHaveAttribute("value", "0");
    release();
    await expect(page.locator(shown).first()).toBeVisible();
  });
}

for (const [screen, options] of Object.entries({ "a desktop": {}, "a phone": PHONE })) {
  test.describe(`on ${screen}`, () => {
    test.use(options);

    test("earlier play comes in without moving a control", async ({ page }) => {
      await startBattle(page);
      await finishForMe(page);
      await expect.poll(() => stored(page, "progress")).toHaveLength(1);
      const release = await holdModule(page);
      await page.goto("./");
      await button(page, "Options").click();
      await page.evaluate(() => document.fonts.ready);
      const before = await places(page);
      release();
      for (const part of [".marks", ".record", ".stored-list li"]) await expect(page.locator(part)).toBeAttached();
      expect((await places(page)).slice(0, before.length)).toEqual(before);
    });
  });
}

test("an early backup waits, and does not take a parked battle for a damaged one", async ({ page }) => {
  await page.addInitScript((link) => localStorage.setItem("might-and-random/battle/old", `1:${link}`), LINK);
  const release = await holdModule(page);
  await page.goto("./");
  await page.locator("header .icon").first().click();
  const backup = downloaded(page, page.locator("dialog .primary"));
  await expect(page.getByRole("dialog").getByRole("progressbar")).toBeVisible();
  release();
  expect(api.readBackup(await backup).map(({ bytes }) => bytes)).toEqual([api.unpackLink(LINK)]);
});

test("nothing that a battle does not need is fetched, and nothing twice", async ({ page }) => {
  const files = [];
  page.on("request", (request) => files.push(request.url().split("/").at(-1)));
  await startBattle(page);
  const needed = files.filter((name) => /\.(js|wasm|woff2|bin)$/.test(name));
  expect(needed).toEqual([...new Set(needed)]);
  expect(needed.filter((name) => !/^(main|chunk|game|worker|ZzFX)-|\.wasm$/.test(name))).toEqual([]);
  const scripts = needed.filter((name) => name.endsWith(".js")).map((name) => readFileSync(`dist/${name}`, "utf8"));
  const all = [readFileSync("dist/index.html", "utf8"), ...scripts].join();
  for (const foreign of ["Delete the node", ".tree-frame", "Битва"]) expect(all.includes(foreign), foreign).toBe(false);
});

test.describe("in a Russian browser", () => {
  test.use({ locale: "ru" });

  test("the words do not wait for the script", async ({ page }) => {
    await page.route("**/main-*.js", () => {});
    await Promise.all([page.waitForRequest("**/ru-*.js"), page.goto("./", { waitUntil: "commit" })]);
    await expect(page.locator(".site-header")).toHaveCount(0);
  });

  test("words that do not arrive leave English, until a reload", async ({ page, complaints }) => {
    await page.route("**/ru-*.js", (route) => route.abort());
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await expect(button(page, "To battle!")).toBeVisible();
    await button(page, "Close").click();
    await expect(page.getByText("could not be downloaded")).toBeHidden();
    await button(page, "Русский").click();
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await page.unrouteAll();
    await page.reload();
    await expect(button(page, "English")).toBeVisible();
    expect(complaints.splice(0).join()).toContain("Failed to load");
  });
});
