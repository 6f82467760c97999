import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { expectSaved } from "./storage.js";
import {
  button,
  clickMove,
  downloaded,
  expect,
  expectAccessible,
  mayMove,
  node,
  openFile,
  openTree,
  paste,
  test,
} from "./support.js";

const HARBOUR = readFileSync("tests/data/trees/harbour.xml", "utf8");
const stub = (page, name) => page.getByRole("region", { name: "Whole tree" }).getByLabel(name);
const tick = (page) => button(page, "One tick forward").click();

async function open(page, control, files) {
  await page.goto("./#/lab");
  await button(page, "Open").click();
  await openFile(page, control, files);
}

async function saved(page, name) {
  await button(page, "Save").click();
  const text = String(await downloaded(page, button(page, name)));
  await page.keyboard.press("Escape");
  return text;
}

async function commit(field, value) {
  await field.fill(value);
  await field.press("Enter");
}

test("a folder with includes is opened, stepped, edited and downloaded", async ({ page }) => {
  await open(page, "A folder…", "tests/data/trees");
  await expect(page.getByRole("treeitem")).toHaveCount(11);
  await expect(node(page, "Paint")).toHaveAccessibleName(/missing/);
  await expect(node(page, "Repeat")).toHaveAccessibleName(/assumed/);
  await expectAccessible(page);

  await stub(page, "HoldIsFull").selectOption("failure");
  await stub(page, "fog &&").selectOption("true");
  await stub(page, "EveryOtherDay").first().selectOption("Inverter");
  await tick(page);
  await tick(page);
  await expect(node(page, "Sail")).toHaveAccessibleName(/skipped/);
  await expect(node(page, "EveryOtherDay")).toHaveAccessibleName(/failure/);
  await button(page, "One tick back").click();
  // Its file is of version 3, where it does not yield.
  await expect(node(page, "SequenceStar")).toHaveAccessibleName(/success/);
  await expect(page.locator(".clock")).toContainText("Tick 1 ·");
  expect(await saved(page, "trees/harbour.xml")).toBe(HARBOUR);

  for (const key of ["Home", "ArrowDown"]) await page.getByRole("tree").press(key);
  await button(page, "Edit").click();
  await commit(page.getByRole("textbox", { name: "name" }), "<img src=x>");
  await expect(node(page, "<img src=x")).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  expect(await saved(page, "trees/harbour.xml")).toBe(
    HARBOUR.replace('"TideIsHigh"', '"TideIsHigh" name="&lt;img src=x>"'),
  );
});

test("a UTF-16 file opens alone, and its missing include is added later", async ({ page }) => {
  const crlf = HARBOUR.replaceAll("\n", "\r\n");
  await open(page, "Files…", {
    name: "harbour.xml",
    mimeType: "text/xml",
    buffer: Buffer.from(`\ufeff${crlf}`, "utf16le"),
  });
  await page.getByText("./parts/cargo.xml is missing").first().click();
  await openFile(page, "Add the missing files…", "tests/data/trees/parts/cargo.xml");
  await expect(page.getByRole("treeitem")).toHaveCount(11);
  expect(await saved(page, "harbour.xml")).toBe(crlf);
  await page.getByRole("combobox", { name: "Tree" }).selectOption("Load");
  await expect(page.getByRole("treeitem")).toHaveCount(4);
});

test("a dropped file opens, and a bad one changes nothing", async ({ page }) => {
  await page.goto("./#/lab");
  await expect(page.getByRole("treeitem")).toHaveCount(14);
  await paste(page, "<root>\n<BehaviorTree>");
  await expect(page.getByRole("alert")).toContainText("line 2: <BehaviorTree> is never closed");
  await expect(page.getByRole("treeitem")).toHaveCount(14);
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "harbour.xml"));
    return data;
  }, HARBOUR);
  await page.getByRole("tree").dispatchEvent("drop", { dataTransfer });
  await expect(node(page, "Sail")).toBeAttached();
});

test("an edit changes what the NPC does, travels in a link, and is kept when the original is restored", async ({
  page,
  context,
  browser,
}) => {
  await page.goto("./#/lab");
  await button(page, "Last bullet").click();
  await button(page, "Reset").click();
  await button(page, "Zoom in").click();
  const zoom = await page.locator(".tree-nodes").getAttribute("style");
  await node(page, "GetClose").dispatchEvent("click");
  await button(page, "Edit").click();
  await page.getByRole("radio", { name: "In its place" }).check();
  await button(page, "RunAway").click();
  expect((await page.locator(".tree-nodes").getAttribute("style")).match(/scale.*/)[0]).toBe(zoom.match(/scale.*/)[0]);
  await button(page, "World").click();
  await tick(page);
  await expect(page.locator(".why")).toContainText("Running away: sees an enemy, has 1 round");

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Save").click();
  await button(page, "Copy link").click();
  await expect(page.getByRole("alert")).toContainText("copied");
  const friend = await browser.newPage();
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(friend.getByRole("treeitem", { name: /^RunAway/ })).toHaveCount(2);
  await friend.close();

  await page.keyboard.press("Escape");
  await button(page, "Restore the original").dblclick();
  await expect(node(page, "GetClose")).toBeAttached();
  await page.reload();
  await expect(node(page, "GetClose")).toBeAttached();
  await button(page, "Open").click();
  await page.getByRole("listitem").filter({ hasText: "npc.xml" }).getByText("Open").click();
  await expect(page.getByRole("treeitem", { name: /^RunAway/ })).toHaveCount(2);
  await button(page, "Undo").click();
  await expect(node(page, "GetClose")).toBeAttached();
});

test("nodes move by pointer and by keyboard, with undo and redo", async ({ page }) => {
  const lastThree = async () => (await page.locator(".node-label").allTextContents()).slice(-3).join();
  await page.goto("./#/lab");
  await button(page, "Edit").click();
  await node(page, "RunAway").dragTo(node(page, "Keep watch"));
  await expect.poll(lastThree).toBe("Patrol,TryToSleep,RunAway");
  await page.getByRole("tree").press("Shift+ArrowLeft");
  await expect.poll(lastThree).toBe("Patrol,RunAway,TryToSleep");
  await page.keyboard.press("Delete");
  await expect.poll(lastThree).toBe("Keep watch,Patrol,TryToSleep");
  for (const key of ["Control+z", "Control+z", "Control+y"]) await page.keyboard.press(key);
  await expect.poll(lastThree).toBe("Patrol,RunAway,TryToSleep");
});

test("a node that is dropped on the middle of a full decorator goes beside it", async ({ page }) => {
  await openTree(page, "<root><BehaviorTree><Sequence><A/><Inverter><B/></Inverter></Sequence></BehaviorTree></root>");
  await button(page, "Edit").click();
  const { width, height } = await node(page, "Inverter").boundingBox();
  await node(page, "A").dragTo(node(page, "Inverter"), { targetPosition: { x: width * 0.6, y: height / 2 } });
  await expect(page.locator(".node-label")).toHaveText(["Sequence", "Inverter", "B", "A"]);
});

test("a node is not pasted into the tree behind a dialog", async ({ page }) => {
  await page.goto("./#/lab");
  await node(page, "Patrol").click();
  await button(page, "Save").click();
  await paste(page, "<Hidden/>");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await paste(page, "<Shown/>");
  await expect(node(page, "Shown")).toBeVisible();
  await expect(node(page, "Hidden")).toHaveCount(0);
});

test("a search backwards from another node starts at the last match", async ({ page }) => {
  const leaves = `<Hit1/><Hit2/><Hit3/>${"<A/>".repeat(12)}`;
  await openTree(page, `<root><BehaviorTree><Sequence>${leaves}</Sequence></BehaviorTree></root>`);
  await page.getByRole("searchbox").fill("hit");
  await page.getByRole("tree").press("ArrowUp");
  await page.getByRole("searchbox").press("Shift+Enter");
  await expect(node(page, "Hit3")).toHaveAttribute("aria-selected", "true");
});

test("the XML stays in step, and a broken edit keeps the text and the last good tree", async ({ page }) => {
  await page.goto("./#/lab");
  await node(page, "Shoot").click();
  await button(page, "XML").click();
  await expect(page.locator(".cm-activeLine")).toContainText("<Shoot/>");
  await page.locator(".cm-content").focus();
  await page.keyboard.type("<Patrol");
  await expect(page.getByRole("alert")).toContainText("line 14: malformed XML");
  await expect(page.locator(".cm-lintRange-error").first()).toBeVisible();
  await expect(page.getByRole("treeitem")).toHaveCount(14);
  await expectAccessible(page);
  await page.reload();
  await button(page, "XML").click();
  await page.locator(".cm-lintRange-error").click();
  await page.keyboard.press("Home");
  for (let letter = 0; letter < 7; letter++) await page.keyboard.press("ArrowRight");
  await page.keyboard.type("/>");
  await expect(page.getByRole("treeitem")).toHaveCount(15);
  await button(page, "Restore the original").click();
  await expect(page.locator(".cm-line", { hasText: "<Shoot/>" })).toHaveText("<Shoot/>");
});

test("a tree of 5,000 nodes draws only what is in view, and can be searched and collapsed", async ({ page }) => {
  await page.goto("./#/lab");
  await expect(page.getByRole("tree")).toBeVisible();
  const group = (index) =>
    `<Fallback name="group ${index}">${Array.from({ length: 49 }, (_, leaf) => `<L${index}_${leaf}/>`).join("")}</Fallback>`;
  await paste(
    page,
    `<root><BehaviorTree><Sequence>${Array.from({ length: 100 }, (_, index) => group(index)).join("")}</Sequence></BehaviorTree></root>`,
  );
  await page.getByRole("searchbox").fill("l77_31");
  await expect(node(page, "L77_31")).toBeInViewport();
  expect(await page.getByRole("treeitem").count()).toBeLessThan(60);
  for (const key of ["ArrowLeft", "Enter"]) await page.getByRole("tree").press(key);
  await expect(node(page, "group 77")).toContainText("+49");
  await expect(node(page, "group 77")).toBeInViewport();
});

test("the tactician is improved in the arena, and played against", async ({ page }) => {
  const winRate = async () => {
    await button(page, "Run").click();
    await expect(page.locator(".standing")).toContainText(/± [0-2]\.\d/, { timeout: 25_000 });
    return Number.parseFloat(await page.locator(".standing b").innerText());
  };
  await page.addInitScript(() => localStorage.setItem("might-and-random/setting/speed", "instant"));
  await page.goto("./#/lab/tactics");
  expect(await winRate()).toBe(50);
  await expectAccessible(page);

  await button(page, "Edit").click();
  await node(page, "Fallback").click();
  await page.getByRole("radio", { name: "Around" }).check();
  await button(page, "Sequence").click();
  await page.getByRole("radio", { name: "Inside" }).check();
  await button(page, "PickAttacker").click();
  await page.getByRole("radio", { name: "After" }).check();
  await button(page, "PickTarget").click();
  await button(page, "Arena").click();
  expect(await winRate()).toBeGreaterThan(60);

  await button(page, "Play against this tree").click();
  await mayMove(page);
  await clickMove(page);
  await button(page, "Why that move?").click();
  await expect(page.locator(".path li").last()).toContainText("It picked the enemy squad that hits hardest");
});

test("a tree that picks no move is reported with its position", async ({ page }) => {
  await page.goto("./#/lab");
  await expect(page.getByRole("tree")).toBeVisible();
  await paste(page, '<root><BehaviorTree><PickTarget by="hp"/></BehaviorTree></root>');
  await button(page, "Run").click();
  await expect(page.getByRole("alert")).toContainText(/picks no legal move.*Rampart \(to move\), HP: \[100 100/);
});

const xmlFile = (buffer) => ({ name: "a.xml", mimeType: "text/xml", buffer: Buffer.from(buffer) });
const tree = (body) => `<root><BehaviorTree>${body}</BehaviorTree></root>`;

test("a draft keeps every file of its folder, whichever is shown", async ({ page }) => {
  await open(page, "A folder…", "tests/data/trees");
  await node(page, "Sail").waitFor();
  await page.getByRole("tree").press("Home");
  await button(page, "Edit").click();
  await commit(page.getByRole("textbox", { name: "name" }), "Voyage");
  for (const [file, nodes] of [
    ["cargo.xml (trees/parts)", 4],
    ["● harbour.xml (trees)", 11],
  ]) {
    await page.reload();
    await page.getByRole("combobox", { name: "File" }).selectOption(file);
    await page.reload();
    await expect(page.getByRole("treeitem")).toHaveCount(nodes);
  }
  await expect(node(page, "Voyage")).toBeAttached();
});

test("a file of one's own with the NPC's leaves has no original to restore", async ({ page }) => {
  await open(page, "Files…", xmlFile(tree("<Patrol/>")));
  await expect(page.getByRole("treeitem")).toHaveCount(1);
  await expect(button(page, "Restore the original")).toHaveCount(0);
});

test("a typed character is all that differs in a download", async ({ page }) => {
  const text = `\ufeff${tree(`<A _while="mode == 'a' &&\r\n  ok"/>`)}`;
  await open(page, "Files…", xmlFile(text));
  await node(page, "A").click();
  await button(page, "Edit").click();
  await page.getByRole("textbox", { name: "_while" }).press("Control+End");
  await page.keyboard.type("2");
  await page.keyboard.press("Tab");
  expect(await saved(page, "a.xml")).toBe(text.replace("ok", "ok2"));
});

test("a file is read in the encoding that it declares, and a download declares its own", async ({ page }) => {
  const text = (encoding, [one, other]) =>
    `<?xml version="1.0" encoding="${encoding}"?>${tree(`<Sequence><A name="${one}"/><A name="${other}"/></Sequence>`)}`;
  const names = ["Вход", "Стоп"];
  for (const buffer of [
    Buffer.from(text("windows-1251", ["\xc2\xf5\xee\xe4", "\xd1\xf2\xee\xef"]), "latin1"),
    Buffer.from(`\ufeff${text("UTF-16", names)}`, "utf16le"),
    Buffer.from(text("UTF-16", names)),
  ]) {
    await page.goto("./#/lab/npc");
    await open(page, "Files…", xmlFile(buffer));
    await expect(page.locator(".node-label")).toHaveText(["Sequence", ...names]);
    expect(await saved(page, "a.xml")).toBe(text("UTF-8", names));
  }
});

test("a link that no browser would open is not copied", async ({ page }) => {
  await open(page, "Files…", xmlFile(tree(`<A/><!--${randomBytes(900_000).toString("base64")}-->`)));
  await expect(page.getByRole("treeitem")).toHaveCount(1);
  await button(page, "Save").click();
  await button(page, "Copy link").click();
  await expect(page.getByRole("alert")).toContainText("No link was made; download the file instead.");
});

test.describe("in Russian", () => {
  test.use({ locale: "ru" });

  test("an error has no English in it", async ({ page }) => {
    await page.goto("./#/lab");
    await page.getByRole("tree").waitFor();
    for (const [body, message] of [
      ["<A>", "Ничего не открыто. pasted.xml, строка 1: ошибка в XML: <A> закрыт тегом </BehaviorTree>."],
      ['<Sleep msec="x"/>', 'недопустимое msec="x" у <Sleep>: нужно целое число миллисекунд.'],
    ]) {
      await paste(page, tree(body));
      await expect(page.getByText(message.replace(/\.$/, ""))).toBeVisible();
    }
  });
});

test("a new attribute takes what is typed next, even if a reload comes before Enter", async ({ page }) => {
  await open(page, "Files…", xmlFile(tree("<A/>")));
  await node(page, "A").click();
  await button(page, "Edit").click();
  await commit(page.getByRole("combobox", { name: "New attribute" }), "mode");
  await expect(page.getByRole("combobox", { name: "mode" })).toBeFocused();
  await page.keyboard.type("run");
  await page.reload();
  expect(await saved(page, "a.xml")).toBe(tree('<A mode="run"/>'));
});

test("a tree that is typed key by key is the text that was typed", async ({ page }) => {
  const text = "<root><BehaviorTree><Inverter><Patrol/></Inverter></BehaviorTree></root>";
  await page.goto("./#/lab");
  await button(page, "XML").click();
  await page.locator(".cm-content").press("Control+a");
  await page.keyboard.type(text);
  await expect(page.locator(".cm-content")).toHaveText(text);
  await expect(page.getByRole("treeitem")).toHaveCount(2);
});

test("a leaf is made stateful and a RoundRobin is told not to wrap, and both outlast a reload", async ({ page }) => {
  await page.goto("./#/lab/other");
  await button(page, "XML").click();
  await page.locator(".cm-content").press("Control+a");
  await page.keyboard.insertText(
    '<root BTCPP_format="4"><BehaviorTree><RoundRobin><Dock/></RoundRobin></BehaviorTree></root>',
  );
  await node(page, "Dock").click();
  await page.locator(".lab-tabs .button").first().click();
  await page.getByLabel(/^Stateful/).check();
  await page.getByLabel("RoundRobin.wrap_around (assumed)").click();
  await expectSaved(page);
  await page.reload();
  await node(page, "Dock").click();
  await page.locator(".lab-tabs .button").first().click();
  await expect(page.getByLabel(/^Stateful/)).toBeChecked();
  await expect(page.getByLabel("RoundRobin.wrap_around", { exact: true })).not.toBeChecked();
});
