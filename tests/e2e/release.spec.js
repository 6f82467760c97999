import { appendFileSync, cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import sharp from "sharp";
import { host } from "../../scripts/host.mjs";
import { api } from "../../scripts/module.mjs";
import { finishForMe } from "./hands.js";
import { refuseWrites } from "./storage.js";
import { blows, button, chooseOptions, clickMove, expect, node, startBattle, test, USABLE } from "./support.js";

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  test("after one visit the site works with its host gone, and can be installed", async ({ page, context }) => {
    const { url, close } = await host();
    await page.goto(url);
    await controlled(page);
    const devtools = await context.newCDPSession(page);
    expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    close();
    await page.reload();
    await button(page, "To battle!").click();
    await finishForMe(page);
    await expect(page.locator(".result")).toBeVisible();
    await page.goto(`${url}#/puzzles`);
    await expect(page.locator(".prompt")).toContainText("Find the best move");
    await page.getByRole("link", { name: "Tree lab" }).click();
    await button(page, "XML").click();
    await expect(page.locator(".cm-content")).toContainText("LookForEnemy");
    await page.goto(`${url}manual/`);
    await expect(page.getByRole("img")).not.toHaveJSProperty("naturalWidth", 0);
    await page.getByRole("main").getByRole("link", { name: "Nodes" }).click();
    await expect(page.getByRole("main")).toContainText("ReactiveSequence");
    await expect(page.getByRole("heading", { level: 1 })).toHaveCSS("font-family", /Philosopher/);
  });

  function release(folder) {
    appendFileSync(`${folder}/index.html`, '<meta name="release" content="2">');
    writeFileSync(`${folder}/sw.js`, readFileSync(`${folder}/sw.js`, "utf8").replace('"index.html",revision:"', "$&2"));
  }

  /** Serves a copy of the site, which a test may change, and waits until the page has cached it. */
  async function visitCopy(page, info) {
    const folder = info.outputPath("site");
    cpSync("dist", folder, { recursive: true });
    const { url, close } = await host(folder);
    await page.goto(url);
    await controlled(page);
    return { folder, url, close };
  }

  const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

  for (const [when, happen] of Object.entries({
    "within half an hour": (page) => page.clock.fastForward("30:00"),
    "when it is shown again": comeBack,
    "when the connection returns": async (page) => {
      await page.context().setOffline(true);
      await comeBack(page);
      await page.context().setOffline(false);
    },
  })) {
    test(`a tab that stays open learns of a release ${when}`, async ({ page }, info) => {
      await page.clock.install();
      const { folder, close } = await visitCopy(page, info);
      release(folder);
      await happen(page);
      await button(page, "Update to the new version").click();
      await expect(page.locator('meta[name="release"]')).toBeAttached();
      await expect(button(page, "To battle!")).toBeVisible();
      await expect(button(page, "Update to the new version")).toHaveCount(0);
      close();
    });
  }

  test("a release whose download broke is offered once it arrives whole", async ({ page, complaints }, info) => {
    const { folder, close } = await visitCopy(page, info);
    release(folder);
    renameSync(`${folder}/index.html`, `${folder}/away`);
    await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      registration.onupdatefound = () => {
        window.found = registration.installing;
      };
    });
    await comeBack(page);
    await page.waitForFunction(() => window.found?.state === "redundant");
    await expect(button(page, "Update to the new version")).toHaveCount(0);
    complaints.splice(0, complaints.length, ...complaints.filter((text) => !text.includes("bad-precaching-response")));

    renameSync(`${folder}/away`, `${folder}/index.html`);
    await comeBack(page);
    await button(page, "Update to the new version").click();
    await expect(page.locator('meta[name="release"]')).toBeAttached();
    close();
  });

  test("an update asks before it would lose unsaved work", async ({ page }, info) => {
    const { folder, close } = await visitCopy(page, info);
    release(folder);
    await page.reload();
    await refuseWrites(page, true);
    await chooseOptions(page, "A friend");
    await button(page, "To battle!").click();
    await clickMove(page);

    await button(page, "Update to the new version").dblclick();
    await expect(page.getByRole("dialog")).toContainText("Some work is not saved");
    await expect(page.locator('meta[name="release"]')).toHaveCount(0);
    await page.keyboard.press("Escape");
    await refuseWrites(page, false);
    await button(page, "Update to the new version").click();
    await expect(page.locator('meta[name="release"]')).toBeAttached();
    await expect(blows(page)).toHaveCount(1);
    close();
  });

  test("a new release replaces the cached one, and keeps a battle and a draft", async ({ page, context }, info) => {
    const { folder, url, close } = await visitCopy(page, info);
    await chooseOptions(page, "A friend");
    await button(page, "To battle!").click();
    await clickMove(page);
    const lab = await context.newPage();
    await lab.goto(`${url}#/lab`);
    await button(lab, "Edit").click();
    await node(lab, "RunAway").click();
    await button(lab, "Delete the node").click();

    release(folder);
    await lab.reload();
    await button(lab, "Update to the new version").click();
    for (const tab of [lab, page]) await expect(tab.locator('meta[name="release"]')).toBeAttached();
    await expect(lab.getByRole("treeitem")).toHaveCount(13);
    await expect(blows(page)).toHaveCount(1);
    close();
  });
});

test("each icon is a picture of the size that it claims", async ({ page, request }) => {
  await page.goto("./");
  const links = await page
    .locator('link[rel$="icon"][href$=".png"]')
    .evaluateAll((links) => links.map(({ href, sizes }) => ({ src: href, sizes: sizes.value })));
  const { icons } = await (await request.get("manifest.json")).json();
  const pictures = [...links, ...icons.filter(({ type }) => type === "image/png")];
  expect(pictures.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["180x180", "192x192", "512x512"]));
  for (const { src, sizes } of pictures) {
    const picture = sharp(await (await request.get(src)).body());
    const { format, width, height } = await picture.metadata();
    expect([format, `${width}x${height}`], src).toEqual(["png", sizes]);
    expect((await picture.stats()).channels[0].stdev, `${src} is not blank`).toBeGreaterThan(20);
  }
  const apple = await request.get(await page.locator('link[rel="apple-touch-icon"]').getAttribute("href"));
  expect((await sharp(await apple.body()).stats()).isOpaque).toBe(true);
});

test("a shared link has a title and a description before any script runs", async ({ request }) => {
  const html = await (await request.get("./")).text();
  expect(html).toContain('<meta property="og:title" content="Heroes of Might and Random"');
  expect(html).toMatch(/<meta property="og:description" content="[^"]{50,300}"/);
});

test("a page whose script does not arrive fails alone", async ({ page, complaints }) => {
  await page.route("**/LabPage-*.js", (route) => route.abort());
  await page.goto("./#/lab");
  await expect(page.getByRole("alert")).toContainText("This page could not be downloaded");
  await page.getByRole("link", { name: "List" }).click();
  await expect(page.locator(".list-row")).toHaveCount(5);
  await page.unrouteAll();
  await page.getByRole("link", { name: "Tree lab" }).click();
  await button(page, "Reload").or(button(page, "Fit")).click();
  await expect(page.getByRole("treeitem")).toHaveCount(14);
  expect(complaints.splice(0).join()).toContain("Failed to load");
});

test("a worker whose script does not arrive is asked for again", async ({ page, context, complaints }) => {
  await context.route("**/worker-*.js", (route) => route.abort());
  await startBattle(page, { choices: ["A friend"] });
  await finishForMe(page);
  await expect(page.locator(".prompt")).toContainText("could not be downloaded");
  await context.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.locator(".result")).toBeVisible();
  complaints.splice(0, complaints.length, ...complaints.filter((text) => !text.includes("Failed to load")));
});

test("an idle page draws no frames", async ({ page }) => {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => {
      window.lastFrameAt = performance.now();
      return request(draw);
    };
  });
  const settles = () =>
    page.waitForFunction(() => performance.now() - lastFrameAt > 1000 && document.getAnimations().length === 0, null, {
      polling: 100,
    });
  await startBattle(page, { speed: "fast" });
  await settles();
  await page.goto("./#/lab");
  await button(page, "Pause").click();
  await settles();
  await expect(button(page, "Play")).toBeVisible();
});

// The largest squads, with the widest preview: ten vampires against ten wounded elves.
const army = (hps) => hps.map((hp) => Array(10).fill(hp));
const position = { castles: ["necropolis", "rampart"], squads: [army([150, 50, 150]), army([100, 12, 50])], toMove: 0 };
const FULLEST_BATTLE = api.packLink(new api.Battle({ seed: 1, position, players: ["human", "tactician"] }).save());

/** What sticks out of the window or out of its own box, and which controls are small or lie on each other. */
function layoutFaults() {
  const faults = [];
  const name = (element) => element.outerHTML.slice(0, 110);
  for (const box of document.querySelectorAll(
    "html, main, .prompt, .note, .answer, .values, .puzzle-head, .lab-side, .sparring li, .squad-title, .button, .choice label, .castle-card",
  )) {
    if (box.scrollWidth > box.clientWidth + 1) faults.push(`too wide: ${name(box)}`);
  }
  const prompt = document.querySelector(".prompt");
  if (prompt && prompt.scrollHeight > prompt.clientHeight + 1) faults.push("the prompt is cut off");
  // The page scrolls under the header and the transport, so each of those is compared only with itself.
  for (const scope of [
    ":is(header *)",
    ":not(header *, .transport *, .battle-side *, .lab-side *, .inspector *)",
    ":is(.transport *)",
  ]) {
    const controls = [
      ...document.querySelectorAll(`:is(.button, .squad, select, nav a, .choice label)${scope}`),
    ].filter((control) => control.checkVisibility());
    const boxes = controls.map((control) => control.getBoundingClientRect());
    for (const [index, box] of boxes.entries()) {
      if (Math.min(box.width, box.height) < 43.5) faults.push(`too small: ${name(controls[index])}`);
      const overlaps = (other) =>
        Math.min(box.right, other.right) - Math.max(box.left, other.left) > 1 &&
        Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top) > 1;
      if (boxes.slice(index + 1).some(overlaps)) faults.push(`overlapped: ${name(controls[index])}`);
    }
  }
  return faults;
}

for (const [screen, options] of Object.entries({
  "320 px wide": { viewport: { width: 320, height: 640 } },
  "a phone on its side": { viewport: { width: 844, height: 390 } },
  "200% zoom": { viewport: { width: 640, height: 400 }, deviceScaleFactor: 2 },
  "4K": { viewport: { width: 3840, height: 2160 } },
  "forced colours and reduced motion": { contextOptions: { forcedColors: "active", reducedMotion: "reduce" } },
})) {
  for (const locale of ["en", "ru"]) {
    test.describe(`${screen}, ${locale}`, () => {
      test.use({ ...options, locale });

      test("nothing overlaps or is cut off", async ({ page }, info) => {
        const check = async (shown, ready) => {
          await page.locator(ready).first().waitFor();
          if (process.env.SCREENSHOTS) await page.screenshot({ path: info.outputPath(`${shown}.png`) });
          expect.soft(await page.evaluate(layoutFaults), shown).toEqual([]);
        };
        await page.clock.setFixedTime(new Date(2027, 0, 4, 12));
        await page.goto("./");
        await check("start", ".marks");
        await page.locator("[aria-expanded]").click();
        await check("options", ".castle-card");
        await page.goto("./#/puzzles");
        await page.locator(USABLE).first().click();
        await page.locator(".foe.inviting").first().focus();
        await check("puzzle", ".preview");
        await page.keyboard.press("Enter");
        await check("answer", ".answer");
        await page.goto(`./#/link/${FULLEST_BATTLE}`);
        await check("turn", USABLE);
        await page.locator(USABLE).last().click();
        await page.locator(".foe.inviting").nth(1).focus();
        await check("preview", ".preview");
        await page.locator(".battle-tools .button").first().click();
        await page.locator("dialog .primary").click();
        await page.locator('.result:has(.graph) a[href*="replay"]').click();
        await check("review", ".lesson-tabs:has(button), .lessons:has(~ .battle-side .ledger)");
        await page.goto("./#/lab");
        await page.getByRole("tree").press("Home");
        await check("lab", ".breakpoints");
        await page.locator(".lab-tabs .button").nth(1).click();
        await check("blackboard", ".lab-side");
        await page.locator(".lab-tabs .button").nth(2).click();
        await check("edit", ".palette");
        await page.goto("./#/lab/tactics");
        await page.locator(".lab-tabs .button").first().click();
        await check("tactics", ".sparring");
        await page.goto("./#/list");
        await check("list", ".byte");
      });
    });
  }
}
