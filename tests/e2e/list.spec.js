import { writeFileSync } from "node:fs";
import { api } from "../../scripts/module.mjs";
import { expectSaved } from "./storage.js";
import { button, downloaded, expect, expectAccessible, openFile, test } from "./support.js";

const rows = (page) => page.locator(".list-row");

test("nodes are added, edited, pointed and removed, and the file follows", async ({ page }) => {
  await page.goto("./#/list");
  await button(page, "Add a node").click();
  await page.getByRole("textbox", { name: "Node 1" }).fill("<b>é");
  await button(page, "Point rand at…").click();
  await rows(page).nth(5).click();
  await expect(rows(page).nth(1)).toHaveText('1"<b>é"rand → 5');
  await expect(page.locator(".byte.tied")).toHaveText(["061", "06", "3C", "62", "3E", "C3", "A9"]);
  await expectAccessible(page);
  await rows(page).nth(0).click();
  await button(page, "Remove the node").click();
  expect(api.decodeList(await downloaded(page, button(page, "Download")))).toEqual([
    { data: "<b>é", rand: 4 },
    { data: "Эльф", rand: 1 },
    { data: null, rand: null },
    { data: "", rand: null },
    { data: "Pegasus", rand: 2 },
  ]);
});

test("a changed byte shows the reader's error, in either language", async ({ page }) => {
  await page.goto("./#/list");
  await page.locator("#byte-28").click();
  await page.getByLabel("Byte 28").fill("ff");
  await page.getByLabel("Byte 28").press("Enter");
  await expect(page.getByRole("status")).toContainText("checksum does not match");
  await button(page, "Русский").click();
  await expect(page.getByRole("status")).toContainText("контрольная сумма не сходится");
  await button(page, "Починить").click();
  await expect(page.getByRole("status")).toContainText("5 узлов");
});

test("a saved battle opens, a wrong file changes nothing, and a long list draws only what is in view", async ({
  page,
}) => {
  await page.goto("./#/list");
  await openFile(page, "Open a file", "tests/data/battle-v1.hmr");
  await expect(rows(page).nth(3)).toContainText("rand → 1");
  await openFile(page, "Open a file", "README.md");
  await expect(page.getByRole("alert")).toContainText("not a list file");
  await expect(rows(page)).toHaveCount(4);

  const buffer = Buffer.from(
    api.encodeList(Array.from({ length: 1_000_000 }, (_, index) => ({ data: `n${index}`, rand: index >> 1 }))),
  );
  await openFile(page, "Open a file", { name: "long.hmr", mimeType: "application/octet-stream", buffer });
  await expect(page.getByRole("status")).toContainText("1,000,000 nodes");
  await page.getByRole("listbox", { name: "Nodes" }).press("End");
  await expect(page.locator("#row-999999")).toBeInViewport();
  await expect(page.locator(".byte.tied").first()).toBeInViewport();
  expect(await page.getByRole("option").count()).toBeLessThan(300);
});

test("a list outlives a reload and another file, and so does its undo", async ({ page }) => {
  await page.goto("./#/list");
  await button(page, "Remove the node").dblclick();
  await expect(rows(page)).toHaveCount(4);
  await page.getByLabel("no data").click();
  await page.reload();
  await page.getByLabel("no data").click();
  await expect(rows(page).first()).toContainText("Эльф");

  await openFile(page, "Open a file", "tests/data/battle-v1.hmr");
  await expect(rows(page).first()).toContainText("battle 1");
  await page.reload();
  await button(page, "Your lists").click();
  await expectAccessible(page);
  await page.getByRole("listitem").filter({ hasText: "Эльф, Pegasus" }).getByText("Open").click();
  await expect(rows(page).first()).toContainText("Эльф");
  await button(page, "Undo").dblclick();
  await page.keyboard.press("Control+z");
  await expect(rows(page)).toHaveText([/Centaur.*3/, /Эльф.*1/, /none.*0/, /none/, /Pegasus.*2/]);
});

test("a rand that names no node is refused in plain words", async ({ page }) => {
  await page.goto("./#/list");
  await page.getByLabel("rand", { exact: true }).fill("-1");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveText(
    "Nothing was changed. Rand must be the number of a node, from 0 to 4, or empty.",
  );
  await button(page, "Русский").click();
  await expect(page.getByRole("alert")).toHaveText(
    "Ничего не изменено. Rand — это номер узла от 0 до 4 или пустое поле.",
  );
});

test("a list with a text of 100 MB opens, and is stored", async ({ page }, info) => {
  const path = info.outputPath("huge.hmr");
  writeFileSync(path, api.encodeList([{ data: "x".repeat(100 << 20), rand: null }]));
  await page.goto("./#/list");
  await openFile(page, "Open a file", path);
  await expect(page.getByText("too long to edit")).toBeVisible();
  await expectSaved(page);
  await page.reload();
  await expect(page.getByRole("status")).toContainText("1 node in 104,857,634 bytes");
});

test("a file that opens after its page was left is kept, and pulls no one back", async ({ page }) => {
  await page.goto("./#/list");
  const picking = page.waitForEvent("filechooser");
  await button(page, "Open a file").click();
  const chooser = await picking;
  await page.goto("./#/battle");
  await chooser.setFiles("tests/data/battle-v1.hmr");
  // Nothing on this page shows that the file has been stored.
  await page.waitForTimeout(1000);
  await expect(button(page, "To battle!")).toBeVisible();
  await page.getByRole("link", { name: "List", exact: true }).click();
  await expect(page.getByRole("option").first()).toContainText("battle 1");
});

test("a page that changes its own address does not undo a link that was just followed", async ({ page }) => {
  await page.goto("./#/list");
  // In one task, so that the list is stored, and takes its address, before the browser tells of the link.
  await button(page, "Add a node").evaluate((add) => {
    document.querySelector('a[href="#/lab"]').click();
    add.click();
  });
  await expect(page.getByRole("tree")).toBeVisible();
});
