// From a real build of release 0.1, in OLD_SITE, to dist/. `scripts/test-update` runs it.
import { cpSync, rmSync } from "node:fs";
import { host } from "../../scripts/host.mjs";
import { blows, button, clickMove, expect, mayMove, node, test } from "../e2e/support.js";

const isNew = (tab) => expect(tab.getByRole("link", { name: "Manual" })).toBeVisible();
const units = (tab) => tab.locator(".squad-count").allTextContents();
const damage = async (tab) => (await blows(tab).allTextContents()).map((line) => line.match(/\d+/g));

/** Makes two moves and an edit in the old release, and then puts the new one on its host. */
async function workThenRelease(context, folder) {
  cpSync(process.env.OLD_SITE, folder, { recursive: true });
  const site = await host(folder);
  const battle = await context.newPage();
  await battle.goto(site.url);
  await battle.waitForFunction(() => navigator.serviceWorker.controller);
  await expect(battle.getByRole("link", { name: "Manual" })).toHaveCount(0);
  for (const name of ["A friend", "Even battle"]) await battle.getByRole("radio", { name }).check();
  await button(battle, "To battle!").click();
  for (const count of [1, 2]) {
    await battle.locator(".own.inviting").first().click();
    await battle.locator(".foe.inviting").first().click();
    await expect(blows(battle)).toHaveCount(count);
    await battle.locator(".own.inviting").first().waitFor();
  }
  const played = { units: await units(battle), damage: await damage(battle) };
  expect(played.units).toHaveLength(6);

  const lab = await context.newPage();
  await lab.goto(`${site.url}#/lab`);
  await button(lab, "Edit").click();
  await node(lab, "RunAway").click();
  await button(lab, "Delete the node").click();
  await expect(lab.getByRole("treeitem")).toHaveCount(13);

  rmSync(folder, { recursive: true });
  cpSync("dist", folder, { recursive: true });
  // That release looks for the next only when a page loads.
  await lab.reload();
  await expect(button(lab, "Update to the new version")).toBeVisible();
  return { site, battle, lab, played };
}

/** Both are as they were left. Then, with the host gone, both take a change and keep it. */
async function expectWorkGoesOn({ site, battle, lab, played }) {
  for (const tab of [battle, lab]) await isNew(tab);
  await expect(blows(battle)).toHaveCount(2);
  expect({ units: await units(battle), damage: await damage(battle) }).toEqual(played);
  await expect(lab.getByRole("treeitem")).toHaveCount(13);
  await expect(node(lab, "RunAway")).toHaveCount(0);

  site.close();
  await mayMove(battle);
  await clickMove(battle);
  await expect(blows(battle)).toHaveCount(3);
  await button(lab, "Edit").click();
  await node(lab, "Shoot").click();
  await button(lab, "Delete the node").click();
  await expect(lab.getByRole("treeitem")).toHaveCount(12);
  for (const tab of [battle, lab]) {
    await expect(tab.locator(".site-header")).toHaveAttribute("data-save-state", "saved");
    await tab.reload();
    await isNew(tab);
  }
  await expect(blows(battle)).toHaveCount(3);
  await expect(lab.getByRole("treeitem")).toHaveCount(12);
}

test("taking the update reloads both tabs, and their work goes on", async ({ context }, info) => {
  const work = await workThenRelease(context, info.outputPath("site"));
  await button(work.lab, "Update to the new version").click();
  await expectWorkGoesOn(work);
});

test("an update that is not taken starts once every tab is closed", async ({ context }, info) => {
  const work = await workThenRelease(context, info.outputPath("site"));
  const addresses = { battle: work.battle.url(), lab: work.lab.url() };
  for (const name of Object.keys(addresses)) await work[name].close();
  const worker = context.serviceWorkers().at(-1);
  await expect.poll(() => worker.evaluate(() => self.serviceWorker.state)).toBe("activated");
  for (const [name, address] of Object.entries(addresses)) {
    work[name] = await context.newPage();
    await work[name].goto(address);
  }
  await expectWorkGoesOn(work);
});
