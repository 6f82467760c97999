// A short test of each page of dist/, in the browsers named in BROWSERS. `scripts/test-browsers` runs it.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { By, Key, until } from "selenium-webdriver";
import { host } from "../../scripts/host.mjs";
import { launch } from "./drivers.js";

const PATIENCE_MS = 30_000;
const SCREENSHOTS = "target/browsers";

const css = By.css;
const button = (name) => By.xpath(`//button[normalize-space()="${name}"]`);
const node = (name) => By.xpath(`//*[@role="treeitem"][starts-with(., "${name}")]`);

function collectErrors() {
  if (window.errors) return;
  window.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  console.error = (...parts) => errors.push(parts.join(" "));
}

for (const name of process.env.BROWSERS.split(" ")) {
  describe(name, () => {
    let site, browser, driver;
    before(async () => {
      site = await host();
      browser = await launch(name);
      driver = browser.driver;
      console.log(name, (await driver.getCapabilities()).getBrowserVersion());
      mkdirSync(SCREENSHOTS, { recursive: true });
    });
    after(async () => {
      site.close();
      await browser?.close();
    });

    const find = (locator) => driver.wait(until.elementLocated(locator), PATIENCE_MS);
    const click = async (locator) => (await find(locator)).click();
    const texts = (selector) =>
      driver.executeScript((selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent), selector);
    const waitFor = (selector, holds) =>
      driver.wait(async () => holds(await texts(selector)), PATIENCE_MS, `${selector}: ${holds}`);
    const shows = (selector, pattern) => waitFor(selector, (found) => pattern.test(found.join("\n")));
    const counts = (selector, count) => waitFor(selector, (found) => found.length === count);
    const expectNoErrors = async () => assert.deepEqual(await driver.executeScript("return errors.splice(0)"), []);

    async function reload() {
      await find(css('[data-save-state="saved"]'));
      await expectNoErrors();
      await driver.navigate().refresh();
      await driver.executeScript(collectErrors);
    }

    function page(route, title, use) {
      it(`${route}: ${title}`, async () => {
        try {
          await driver.get(`${site.url}#/${route}`);
          await driver.executeScript(collectErrors);
          await use();
          await expectNoErrors();
        } finally {
          writeFileSync(`${SCREENSHOTS}/${name}-${route}.png`, await driver.takeScreenshot(), "base64");
        }
      });
    }

    page("battle", "a blow is struck, answered and saved, and the battle is played out", async () => {
      await click(button("To battle!"));
      await click(css('.own[aria-disabled="false"]'));
      // A click strikes only once the pointer has brought up the odds.
      await driver
        .actions()
        .move({ origin: await find(css(".foe.inviting")) })
        .perform();
      await find(css(".preview"));
      await driver.actions().press().release().perform();
      await waitFor(".log-line", (lines) => lines.length >= 2);
      await find(css('.own[aria-disabled="false"]'));
      const log = await texts(".log-line");
      await reload();
      await counts(".log-line", log.length);
      assert.deepEqual(await texts(".log-line"), log);
      await click(button("Finish for me"));
      await click(button("Finish"));
      await find(css(".result .graph"));
    });

    page("lab", "the NPC runs and rewinds, and an edit is saved and shows in the XML", async () => {
      await shows(".clock", /Tick [1-9]\d/);
      await counts('[role="treeitem"]', 14);
      await click(button("Reset"));
      await shows(".clock", /Tick 0/);
      await click(button("Edit"));
      await click(node("RunAway"));
      await click(button("Delete the node"));
      await counts('[role="treeitem"]', 13);
      await reload();
      await counts('[role="treeitem"]', 13);
      await click(button("XML"));
      await shows(".cm-content", /LookForEnemy/);
    });

    page("list", "a node is added and saved, and a changed byte is refused", async () => {
      await counts(".list-row", 5);
      await click(button("Add a node"));
      await counts(".list-row", 6);
      await reload();
      await counts(".list-row", 6);
      await click(css("#byte-28"));
      const field = await find(By.xpath('//label[contains(., "Byte 28")]//input'));
      await field.sendKeys(Key.END, Key.BACK_SPACE, Key.BACK_SPACE, "ff", Key.ENTER);
      await shows('[role="status"]', /checksum does not match/);
    });

    it("offline: the lab opens with its host gone", async () => {
      await driver.get(site.url);
      await driver.wait(() => driver.executeScript("return !!navigator.serviceWorker.controller"), PATIENCE_MS);
      site.close();
      await driver.get(`${site.url}manual/nodes.html`);
      await shows("h1", /^Nodes$/);
      await click(By.linkText("Tree lab"));
      await find(node("LookForEnemy"));
    });
  });
}
