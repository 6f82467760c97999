// The pages in Chromium, against dist/: `scripts/bench page`. An argument picks one benchmark by name.
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import runLighthouse from "lighthouse";
import { args, executablePath } from "../scripts/browser.mjs";
import { host } from "../scripts/host.mjs";
import { longLog } from "./longLog.mjs";

const SITE = "target/gzipped";
const DEBUG_PORT = 9333;

rmSync(SITE, { recursive: true, force: true });
cpSync("dist", SITE, { recursive: true });
const kilobytes = {};
for (const name of readdirSync("dist", { recursive: true }).filter((name) => statSync(`dist/${name}`).isFile())) {
  const packed = gzipSync(readFileSync(`dist/${name}`));
  writeFileSync(`${SITE}/${name}.gz`, packed);
  kilobytes[name] = packed.length / 1000;
}
const { url, close } = await host(SITE, true);
const browser = await chromium.launch({ executablePath, args: [...args, `--remote-debugging-port=${DEBUG_PORT}`] });

const report = (what, figure) => console.log(`${what.padEnd(52)} ${figure}`);
const button = (page, name) => page.getByRole("button", { name, exact: true });

async function open(route, settings = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block", locale: "en" });
  await page.addInitScript(
    (settings) => {
      for (const [name, value] of Object.entries(settings))
        localStorage.setItem(`might-and-random/setting/${name}`, value);
      window.longTasks = [];
      new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration))).observe({
        type: "longtask",
      });
      const instantiate = WebAssembly.instantiate;
      WebAssembly.instantiate = async (...given) => {
        window.instance = await instantiate(...given);
        return instance;
      };
    },
    { even: "true", ...settings },
  );
  await page.goto(url + route);
  await page.locator("main button").first().waitFor();
  return [page, await page.context().newCDPSession(page)];
}

async function download() {
  const sum = (names) => `${[...names].reduce((sum, name) => sum + kilobytes[name], 0).toFixed(0)} KB`;
  const [page] = await open("");
  const needed = new Set(["index.html"]);
  page.on("request", (request) => needed.add(request.url().slice(url.length) || "index.html"));
  await page.reload();
  await button(page, "To battle!").click();
  await button(page, "Finish for me").click();
  await page.locator("dialog .primary").click();
  await page.locator(".result").waitFor();
  report("wasm, gzipped (500 KB)", sum(Object.keys(kilobytes).filter((name) => name.endsWith(".wasm"))));
  report("All that the battle needs (450 KB)", sum(needed));
  report("The whole site (800 KB)", sum(Object.keys(kilobytes)));
  await page.close();
}

async function lighthouse() {
  for (const route of ["", "#/lab", "#/list"]) {
    const { lhr } = await runLighthouse(url + route, {
      port: DEBUG_PORT,
      onlyCategories: ["performance", "accessibility", "best-practices"],
    });
    const scores = Object.values(lhr.categories).map(({ score }) => Math.round(score * 100));
    const weighed = Object.values(lhr.categories).flatMap(({ auditRefs }) =>
      auditRefs.filter(({ weight }) => weight > 0),
    );
    const short = weighed.map(({ id }) => lhr.audits[id]).filter(({ score }) => score !== null && score < 0.99);
    report(
      `Lighthouse ${route || "#/battle"} (95, 100, 100)`,
      `${scores.join(", ")}; interactive in ${lhr.audits.interactive.displayValue}; ${short.map(({ id, displayValue }) => `${id} ${displayValue ?? ""}`).join("; ")}`,
    );
  }
}

const USABLE = '.own[aria-disabled="false"]';
const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

/** Runs in a page that is loading. It presses "To battle!" as soon as that is drawn, and notes the times. */
function playAtOnce(usable) {
  const drawn = async (isThere) => {
    while (!isThere()) await new Promise(requestAnimationFrame);
    await new Promise((done) => setTimeout(done));
    return performance.now();
  };
  window.visit = (async () => {
    const start = await drawn(() => document.querySelector(".invitation .primary"));
    document.querySelector(".invitation .primary").click();
    // A canvas is 300 wide until it is first painted.
    await drawn(() => [...document.querySelectorAll(".field canvas")].filter(({ width }) => width !== 300).length > 2);
    const isOwn = document.querySelector(usable) !== null;
    const isUnderWay = () => /cast…|брошена…/.test(document.querySelector(".prompt").textContent);
    const blow = isOwn ? performance.now() : await drawn(isUnderWay);
    const turn = isOwn ? blow : await drawn(() => document.querySelector(usable));
    const files = performance.getEntriesByType("resource").filter(({ startTime }) => startTime < blow);
    return { start, blow, turn, isOwn, files: files.map((file) => file.toJSON()) };
  })();
}

async function visit(locale) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale });
  const devtools = await page.context().newCDPSession(page);
  const speed = 1.6e6 / 8;
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: speed,
    uploadThroughput: speed,
  });
  await page.addInitScript(playAtOnce, USABLE);
  await page.goto(url, { waitUntil: "commit" });
  const times = await page.evaluate(() => window.visit);
  await page.close();
  return times;
}

/** A first visit at 1.6 Mbit/s and 150 ms, with the default options. The draw decides who strikes first. */
async function firstVisit() {
  for (const locale of ["en", "ru"]) {
    const visits = [];
    const [own, computers] = [true, false].map((isOwn) => () => visits.filter((one) => one.isOwn === isOwn));
    while (own().length < 3 || computers().length < 3) visits.push(await visit(locale));
    const time = (visits, moment) => `${(median(visits.map((one) => one[moment])) / 1000).toFixed(2)} s`;
    report(`First visit, ${locale}: the start screen works (1.2 s)`, time(visits, "start"));
    report("  the person can strike first (3.5 s)", time(own(), "blow"));
    report("  or the computer strikes first (3.5 s)", time(computers(), "blow"));
    report("  and the person can answer", time(computers(), "turn"));
    for (const { name, startTime, responseEnd, encodedBodySize } of computers()[0].files) {
      const span = `${startTime.toFixed(0)} to ${responseEnd.toFixed(0)} ms`;
      report(`    ${name.slice(url.length)}`, `${(encodedBodySize / 1000).toFixed(1)} KB, ${span}`);
    }
  }
}

/** A real click. The page finds the place, because a driver's own search for the element would be a long task. */
async function press(page, selector) {
  const place = await page.evaluate(async (selector) => {
    for (let tries = 0; tries < 100; tries++) {
      await new Promise((done) => setTimeout(done, 200));
      const control = document.querySelector(selector);
      if (!control) continue;
      control.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = control.getBoundingClientRect();
      const centre = [x + width / 2, y + height / 2];
      if (control.contains(document.elementFromPoint(...centre))) return centre;
    }
    throw new Error(`${selector} cannot be pressed`);
  }, selector);
  await page.mouse.move(...place);
  await page.waitForTimeout(200);
  await page.mouse.click(...place, { delay: 60 });
}

async function openForPresses() {
  const [page, devtools] = await open("", { opponent: "champion", speed: "fast" });
  await page.locator(".marks").waitFor();
  await page.waitForTimeout(1000);
  return [page, devtools];
}

/** Goes through the site's screens. `measure` gets the name of each step, and the function that takes it. */
async function tour(page, measure) {
  const during = (what, act) => measure(what, () => act().then(() => page.waitForTimeout(1000)));
  const pressing = (what, ...selectors) =>
    during(what, async () => {
      for (const selector of selectors) await press(page, selector);
    });
  await pressing("the options", "[aria-expanded]", ".choice :checked", "[aria-expanded]");
  await pressing("the rules", "[aria-expanded] + .button", "dialog .button");
  await pressing("opening a battle", ".invitation .primary");
  await pressing("five blows each", ...Array(5).fill([USABLE, ".foe.inviting"]).flat());
  await pressing("the menu", ".battle-tools > .button:last-child", "dialog .button");
  await pressing("finishing", ".battle-tools .button", "dialog .primary");
  await pressing("opening a review", '.result:has(.graph) a[href*="replay"]');
  await during("stepping a review", async () => {
    await press(page, ".replay-prompt input + .button");
    for (const key of ["ArrowRight", "ArrowRight", "End", "ArrowLeft", "Home"])
      await page.keyboard.press(key, { delay: 400 });
  });
  await pressing("back to the start", ".site-title");
  await pressing("a puzzle", ".todays > a", USABLE, ".foe.inviting");
  await pressing("opening the list", 'nav a[href="#/list"]');
  await pressing("opening the lab", 'nav a[href="#/lab"]', "#node-12");
  await page.getByLabel("Speed").selectOption("100×");
  await during("the lab at 100×", () => page.waitForTimeout(5000));
  await page.close();
}

/** With the CPU slowed four times. Event Timing gives the time from a press to the next paint, in steps of 8 ms. */
async function slowed() {
  const [page, devtools] = await openForPresses();
  await page.evaluate(() => {
    window.presses = [];
    const note = (list) => presses.push(...list.getEntries().filter(({ interactionId }) => interactionId));
    new PerformanceObserver(note).observe({ type: "event", durationThreshold: 16 });
  });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  console.log("4× slower: the longest from a press to a paint (100 ms), and tasks over 50 ms (none in a blow)");
  await tour(page, async (what, act) => {
    await page.evaluate(() => [longTasks.splice(0), presses.splice(0)]);
    await act();
    const [tasks, waits] = await page.evaluate(() => [longTasks, presses.map(({ duration }) => duration)]);
    const long = tasks.length ? `${tasks.length}, of up to ${Math.max(...tasks)} ms` : "none";
    report(`  ${what}`, `${Math.max(16, ...waits)} ms; ${long}`);
  });
}

/** The same in the main thread's own CPU time, times four, which other work on the machine disturbs far less. */
async function traced() {
  const [page] = await openForPresses();
  console.log("CPU time × 4: the most from a press to the end of its frame, and the longest task");
  await tour(page, async (what, act) => {
    await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
    await page.evaluate(() => console.timeStamp("This thread is the page's"));
    await act();
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const main = traceEvents.find(({ name }) => name === "TimeStamp").tid;
    const events = traceEvents.filter(({ tid }) => tid === main).sort((one, other) => one.ts - other.ts);
    const commits = events.filter(({ name }) => name === "Commit");
    const tasks = events.filter(({ name, tdur }) => name === "RunTask" && tdur);
    const waits = events
      .filter(({ name, args }) => name === "EventDispatch" && ["click", "keydown"].includes(args.data.type))
      .map((pressed) => {
        const painted = commits.find(({ ts }) => ts > pressed.ts) ?? pressed;
        const between = tasks.filter(({ ts, dur }) => ts + dur > pressed.ts && ts <= painted.ts);
        return between.reduce((sum, { tdur }) => sum + tdur, 0);
      });
    const most = (times) => `${((4 * Math.max(0, ...times)) / 1000).toFixed(0)} ms`;
    report(`  ${what}`, `${most(waits)}; ${most(tasks.map(({ tdur }) => tdur))}`);
  });
}

async function largeTrees() {
  for (const nodes of [5_000, 49_000]) {
    const [page] = await open("#/lab");
    const opening = await page.evaluate(async (nodes) => {
      const branch = (first, size) =>
        size < 2
          ? `<Leaf${first % 300} port="{value${first}}"/>`
          : `<Sequence>${[0, 1, 2, 3, 4, 5, 6]
              .filter((part) => part < size - 1)
              .map((part) => branch(first + 1 + part * Math.ceil(size / 7), Math.floor((size - 1 + 6 - part) / 7)))
              .join("\n")}</Sequence>`;
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", `<root><BehaviorTree>${branch(0, nodes)}</BehaviorTree></root>`);
      const start = performance.now();
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      // The tree is shown once the store has been asked whether it holds that draft already.
      while (!document.querySelector(".search")) await new Promise((done) => setTimeout(done));
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      return performance.now() - start;
    }, nodes);
    const pan = () =>
      page.evaluate(async () => {
        const send = (target, type, x) =>
          target.dispatchEvent(new MouseEvent(type, { clientX: x, clientY: 300, view: window, bubbles: true }));
        send(document.querySelector(".tree-frame"), "mousedown", 300);
        const start = performance.now();
        for (let frame = 0; frame < 120; frame++) {
          send(window, "mousemove", 300 + 300 * Math.sin(frame / 10));
          await new Promise(requestAnimationFrame);
        }
        send(window, "mouseup", 300);
        return Math.round(120_000 / (performance.now() - start));
      });
    const near = await pan();
    await button(page, "Fit").click();
    report(
      `${nodes} nodes (5,000 open in 200 ms)`,
      `open in ${opening.toFixed(0)} ms; pan at ${near} frames a second, ${await pan()} with all in view`,
    );
    await page.close();
  }
}

async function longLogs() {
  for (const count of [1_000_000, 7_000_000]) {
    const [page] = await open("#/lab");
    writeFileSync(`${SITE}/long.btlog`, longLog(count));
    await button(page, "Open").click();
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Files…").click()]);
    const start = performance.now();
    await chooser.setFiles(`${SITE}/long.btlog`);
    await button(page, "Go to the first failure").waitFor();
    const opening = performance.now() - start;
    report(`A log of ${count} transitions (a million: 1 s)`, `open in ${opening.toFixed(0)} ms`);
    await page.close();
  }
}

async function longRuns() {
  for (const [what, body] of Object.entries({
    "999,999 retries": '<RecoveryNode number_of_retries="999999"><AlwaysFailure/><A/></RecoveryNode>',
    "1,000 nodes": `<Sequence>${`<Sequence>${"<A/>".repeat(26)}</Sequence>`.repeat(37)}</Sequence>`,
  })) {
    const [page] = await open("#/lab/other");
    await page.evaluate((body) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", `<root><BehaviorTree>${body}</BehaviorTree></root>`);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, body);
    await page.getByRole("treeitem").first().waitFor();
    await page.getByLabel("Speed").selectOption("100×");
    for (const control of ["Run to the next change", "Play"]) {
      await button(page, "Reset").click();
      await page.evaluate(() => longTasks.splice(0));
      await button(page, control).click();
      await page.waitForTimeout(3000);
      const [tasks, ticks] = await page.evaluate(() => [longTasks, document.querySelector(".timeline input").value]);
      const longest = tasks.length ? `longest task ${Math.max(...tasks)} ms` : "no task over 50 ms";
      report(`${control}, ${what}`, `${ticks} ticks in 3 s; ${longest}`);
    }
    await page.close();
  }
}

async function memory() {
  const [page, devtools] = await open("", { speed: "instant", opponent: "random", chances: "false", hint: "false" });
  const sample = async (when) => {
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const [wasm, alive] = await page.evaluate(() => [instance.exports.memory.buffer.byteLength, window.alive.size]);
    report(
      `Memory ${when}`,
      `wasm ${(wasm / 1e6).toFixed(1)} MB, JS ${(usedSize / 1e6).toFixed(1)} MB, ${alive} wasm objects not freed`,
    );
  };
  // The glue registers each wasm object when it is made, and unregisters it when it is freed.
  await page.evaluate(() => {
    window.alive = new Set();
    const { register, unregister } = FinalizationRegistry.prototype;
    FinalizationRegistry.prototype.register = function (object, ...rest) {
      alive.add(object);
      return register.call(this, object, ...rest);
    };
    FinalizationRegistry.prototype.unregister = function (object) {
      alive.delete(object);
      return unregister.call(this, object);
    };
  });
  const battles = (count) =>
    page.evaluate(async (count) => {
      for (let battle = 0; battle < count; battle++) {
        for (const selector of [
          ".invitation .primary",
          ".battle-tools .button",
          "dialog .primary",
          '.result a[href="#/battle"]',
        ]) {
          while (!document.querySelector(selector)) await new Promise((done) => setTimeout(done, 5));
          document.querySelector(selector).click();
        }
      }
    }, count);
  for (const [count, total] of [
    [100, 100],
    [200, 300],
    [200, 500],
  ]) {
    await battles(count);
    await sample(`after ${total} battles`);
  }
  await page.goto(`${url}#/lab`);
  await page.getByLabel("Speed").selectOption("100×");
  for (const minutes of [20, 40, 60]) {
    await page.waitForFunction(
      (ticks) => document.querySelector(".timeline input").valueAsNumber >= ticks,
      minutes * 600,
      { timeout: 0 },
    );
    await sample(`after ${minutes} simulated minutes in the lab`);
  }
  await page.close();
}

try {
  const only = process.argv[2] ?? "";
  for (const bench of [download, firstVisit, lighthouse, slowed, traced, largeTrees, longLogs, longRuns, memory])
    if (bench.name.includes(only)) await bench();
} finally {
  await browser.close();
  close();
}
