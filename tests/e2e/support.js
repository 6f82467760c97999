import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { host } from "../../scripts/host.mjs";

export { expect };

/** The squads that a person may attack with now. */
export const USABLE = '.own[aria-disabled="false"]';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Every test gets the site under a sub-path, and fails on a console error or a request to another origin. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { url, close } = await host();
      await use(url);
      close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  complaints: [
    async ({ context }, use) => {
      const complaints = [];
      context.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
      context.on("weberror", (error) => complaints.push(error.error().stack));
      context.on(
        "request",
        (request) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && complaints.push(request.url()),
      );
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`)).toEqual([]);
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

export async function chooseOptions(page, ...choices) {
  await button(page, "Options").click();
  for (const name of choices) await page.getByRole("radio", { name, exact: true }).check();
}

export async function startBattle(page, { speed = "instant", choices = [] } = {}) {
  await page.addInitScript((speed) => localStorage.setItem("might-and-random/setting/speed", speed), speed);
  await page.goto("./");
  await chooseOptions(page, "Even battle", ...choices);
  await button(page, "To battle!").click();
  await expect(page.locator(USABLE).first()).toBeVisible();
}

/** Waits until a person may move, and says so, or until the battle is over. */
export async function mayMove(page) {
  await page.locator(`${USABLE}, .result`).first().waitFor();
  return !(await page.locator(".result").isVisible());
}

export async function clickMove(page) {
  await page.locator(USABLE).first().click();
  await page.locator(".foe.inviting").first().click();
}

export const blows = (page) => page.locator(".log-line");

export async function openFile(page, name, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, name).click()]);
  await chooser.setFiles(files);
}

/** Pastes on the page, outside any field. */
export async function paste(page, text) {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

/** Opens a tree as a new draft in the lab. */
export async function openTree(page, xml) {
  await page.goto("./#/lab/other");
  await button(page, "Open").waitFor();
  await paste(page, xml);
  await page.waitForURL(/draft/);
}

export const node = (page, name) => page.getByRole("treeitem", { name: new RegExp(`^${name}\\b`) }).first();

/** Seeded whole numbers, each below its argument. */
export function generator(seed) {
  let state = seed * 7919;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}
