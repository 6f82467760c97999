import { readdirSync } from "node:fs";
import { button, expect, expectAccessible, PHONE, test } from "./support.js";

async function follow(page, link) {
  const [opened] = await Promise.all([page.context().waitForEvent("page"), link.click()]);
  return opened;
}

const title = (page) => page.getByRole("heading", { level: 1 });

test("the header leads to the manual, and the manual back to the game", async ({ page }) => {
  await page.goto("./");
  const manual = await follow(page, page.getByRole("link", { name: "Manual" }));
  await manual.getByRole("navigation", { name: "Manual" }).getByRole("link", { name: "Hosting" }).click();
  await expect(title(manual)).toHaveText("Hosting");
  await manual.getByRole("link", { name: "what is stored" }).click();
  await expect(manual.getByRole("heading", { name: "Storage" })).toBeInViewport();
  await manual.getByRole("link", { name: "Battle", exact: true }).click();
  await expect(button(manual, "To battle!")).toBeVisible();
});

test("the lab leads to the page on nodes", async ({ page }) => {
  await page.goto("./#/lab");
  const manual = await follow(page, page.getByRole("link", { name: "What each node does" }));
  await expect(title(manual)).toHaveText("Nodes");
});

test("a first visit asks for nothing of the manual", async ({ page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto("./", { waitUntil: "networkidle" });
  await expect(button(page, "To battle!")).toBeVisible();
  expect(asked.filter((url) => url.includes("manual"))).toEqual([]);
});

test("every page is reached, and no link, anchor or image is broken", async ({ page, site }) => {
  const manual = `${site}manual/`;
  const links = new Set([`${manual}index.html`]);
  const anchors = new Map();
  for (const link of links) {
    const [address, anchor] = link.split("#");
    if (!anchors.has(address)) {
      expect((await page.goto(address)).status(), link).toBe(200);
      const found = await page.evaluate(() => ({
        ids: [...document.querySelectorAll("[id]")].map(({ id }) => id),
        hrefs: [...document.querySelectorAll("main a")].map(({ href }) => href),
        brokenImages: [...document.images].filter(({ naturalWidth }) => !naturalWidth).map(({ src }) => src),
      }));
      expect(found.brokenImages, link).toEqual([]);
      anchors.set(address, found.ids);
      for (const href of found.hrefs) if (!href.startsWith("https://")) links.add(href);
    }
    if (anchor) expect(anchors.get(address), link).toContain(decodeURIComponent(anchor));
  }
  const docs = readdirSync("docs").filter((name) => name.endsWith(".md"));
  const expected = [...docs.map((name) => name.replace(/md$/, "html")), "crates-rewind-bt.html"];
  expect([...anchors.keys()]).toEqual(expect.arrayContaining(expected.map((name) => manual + name)));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the manual is under About", async ({ page }) => {
    await page.goto("./");
    await button(page, "About").click();
    await expectAccessible(page);
    const manual = await follow(page, page.getByRole("dialog").getByRole("link", { name: "Manual" }));
    await expect(title(manual)).toHaveText("Heroes of Might and Random");
  });

  test("every page is accessible, and fits the screen", async ({ page }) => {
    const names = readdirSync("dist/manual").filter((name) => name.endsWith(".html"));
    expect(names).toContain("nodes.html");
    for (const name of names) {
      await test.step(name, async () => {
        await page.goto(`manual/${name}`);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
        await expectAccessible(page);
      });
    }
  });
});
