// How a battle looks and sounds: a blow's suspense, its numbers, the endings, and the words for a tree's move.
import { api } from "../../scripts/module.mjs";
import { placeApart } from "../../www/battle/placing.ts";
import { FULL, finishForMe, necropolis, press, rampart } from "./hands.js";
import { blows, button, expect, expectAccessible, generator, mayMove, PHONE, test } from "./support.js";

const LAST_ZOMBIE = [rampart(3), [[], [1], []]];
const LAST_CENTAUR = [[[1], [], []], necropolis(3)];

const battleOf = (squads, { seed = 1, players = ["human", "human"], toMove = 0 } = {}) =>
  new api.Battle({ seed, players, position: { castles: ["rampart", "necropolis"], squads, toMove } });

async function open(page, battle) {
  await page.goto(`./#/link/${api.packLink(battle.save())}`);
  await page.locator(".field").waitFor();
}

/** Opens a battle with the clock stopped, and keeps in `window.written` the texts of the blow's latest frame. */
async function openStopped(page, battle) {
  await page.clock.install();
  await page.addInitScript(() => {
    const { clearRect, fillText } = CanvasRenderingContext2D.prototype;
    const isTop = ({ canvas }) => canvas.matches(".field > canvas:last-of-type");
    CanvasRenderingContext2D.prototype.clearRect = function (...box) {
      if (isTop(this)) window.written = [];
      clearRect.apply(this, box);
    };
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      if (isTop(this)) window.written.push({ text, x, width: this.measureText(text).width, ink: this.fillStyle });
      fillText.call(this, text, x, y);
    };
  });
  await open(page, battle);
  await page.waitForFunction(() => window.written);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
}

const written = (page) => page.evaluate(() => window.written);
const sharesIn = (texts) => texts.filter(({ text }) => text.startsWith("−"));

test("placed numbers keep their order, stay inside and never overlap", () => {
  const random = generator(1);
  for (let round = 0; round < 2000; round++) {
    const step = round % 2 ? 37 : -37;
    const wanted = Array.from({ length: 1 + random(10) }, (_, place) => ({
      x: 195 + step * (place - 4.5),
      width: 10 + random(70),
    }));
    const placed = placeApart(wanted, 0, 390);
    const row = step > 0 ? placed : placed.toReversed();
    const edges = [0, ...row.flatMap(({ x, width }) => [x - width / 2, x + width / 2]), 390];
    if (edges.some((edge, index) => !(edge >= (edges[index - 1] ?? 0) - 1e-6))) throw new Error(JSON.stringify(wanted));
  }
});

test("numbers move only when crowded, and shrink only when they cannot fit", () => {
  const spans = (...pairs) => pairs.map(([x, width]) => ({ x, width }));
  expect(placeApart(spans([20, 30], [60, 30]), 0, 100)).toEqual(spans([20, 30], [60, 30]));
  expect(placeApart(spans([40, 30], [60, 30]), 0, 100)).toEqual(spans([35, 30], [65, 30]));
  expect(placeApart(spans([40, 100], [60, 100]), 0, 100)).toEqual(spans([25, 50], [75, 50]));
});

test("nothing tells of a blow before it lands, which is within 1.7 s", async ({ page }) => {
  const battle = battleOf([rampart(10), [[150], Array(10).fill(1), [150]]]);
  await openStopped(page, battle);
  await expect(page.locator(".chances")).toHaveAccessibleName(/\d+%/);
  const state = () => page.locator(".squad-count, .chances b, .log, [aria-live]").allTextContents();
  const before = await state();
  await press(page, "1", "5", "Enter");
  await page.clock.runFor(300);
  expect((await written(page)).map(({ text }) => text)).toContain("× 10 = ?");
  await page.clock.runFor(280);
  expect(sharesIn(await written(page))).toEqual([]);
  expect(await state()).toEqual(before);
  await expect(page.locator(".prompt")).not.toContainText(/\d/);
  await page.clock.runFor(1120);
  await expect(blows(page)).toHaveCount(1);
  await expect(page.getByRole("log")).toContainText(`= ${battle.attack(0, 1).total}`);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the total runs down the rank, and leaves numbers that do not overlap", async ({ page }) => {
    const battle = battleOf(FULL, { seed: 3 });
    await openStopped(page, battle);
    await press(page, "1", "5", "Enter");
    const { total, hits } = battle.attack(0, 1);
    const remainders = new Set();
    await page.clock.runFor(400);
    for (let time = 400; time < 1500; time += 32) {
      await page.clock.runFor(32);
      // The die and the remainder are in dark ink, and the die is drawn first.
      const [, remainder] = (await written(page)).filter(({ ink }) => ink === "#2b2113");
      if (remainder) remainders.add(Number(remainder.text));
    }
    const left = hits.map((_, taken) => hits.slice(0, taken).reduce((rest, hit) => rest - hit, total));
    expect([...remainders]).toEqual([...new Set(left.filter(Boolean))]);
    const shares = sharesIn(await written(page));
    expect(shares.map(({ text }) => text)).toEqual(hits.filter(Boolean).map((hit) => `−${hit}`));
    expect(shares.length).toBeGreaterThan(7);
    for (const [index, { x, width }] of shares.slice(1).entries())
      expect(x - width / 2).toBeGreaterThan(shares[index].x + shares[index].width / 2);
  });
});

test("the rest of a battle is played out blow by blow in three seconds", async ({ page }) => {
  await openStopped(page, battleOf(FULL));
  await finishForMe(page);
  await expect(page.locator(".prompt")).toContainText(" hit ", { timeout: 60_000 });
  await page.clock.fastForward(1500);
  await page.clock.runFor(100);
  expect(await blows(page).count()).toBeGreaterThan(5);
  await expect(page.locator(".prompt")).toContainText(" hit ");
  await page.clock.fastForward(1450);
  await expect(page.locator(".prompt")).toContainText("wins after");
});

/** How bright the ground and the sky are, once it has stopped changing. */
async function brightness(page) {
  await page.waitForFunction(() => performance.now() - window.lastFrameAt > 1000, null, { polling: 100 });
  return page
    .locator(".field > canvas")
    .first()
    .evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const sums = [0, 0, 0, 0];
      for (const [index, value] of data.entries()) sums[index % 4] += value;
      return (sums[0] + sums[1] + sums[2]) / (data.length * 0.75);
    });
}

for (const [name, squads, players, isBright] of [
  ["a victory brightens", LAST_ZOMBIE, ["human", "tactician"], true],
  ["a defeat darkens", LAST_CENTAUR, ["human", "tactician"], false],
  ["a friend's victory brightens", LAST_CENTAUR, ["human", "human"], true],
]) {
  test(`${name} the field, which then draws no frames`, async ({ page }) => {
    await page.addInitScript(() => {
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (draw) => {
        window.lastFrameAt = performance.now();
        return request(draw);
      };
    });
    await open(page, battleOf(squads, { players }));
    const before = await brightness(page);
    await finishForMe(page);
    await page.locator(".result").waitFor();
    const change = (await brightness(page)) / before;
    expect(isBright ? change : 1 / change).toBeGreaterThan(1.15);
  });
}

test("there is no sound before a press, and none once muted, even after a reload", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("might-and-random/setting/speed", "fast");
    window.audio = { contexts: 0, sounds: 0 };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        audio.contexts++;
      }
      createBufferSource() {
        audio.sounds++;
        return super.createBufferSource();
      }
    };
  });
  const audio = () => page.evaluate(() => window.audio);
  const playRound = async (count) => {
    await mayMove(page);
    await press(page, "2", "4", "Enter");
    await expect(blows(page)).toHaveCount(count);
  };
  await open(page, battleOf(FULL, { players: ["human", "tactician"], toMove: 1 }));
  await expect(blows(page)).toHaveCount(1);
  expect(await audio()).toEqual({ contexts: 0, sounds: 0 });
  await playRound(3);
  expect((await audio()).sounds).toBeGreaterThan(0);
  await button(page, "Mute").click();
  await page.reload();
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await playRound(5);
  expect(await audio()).toEqual({ contexts: 0, sounds: 0 });
});

test("the computer's luck is bad news, and the player's is good", async ({ page }) => {
  const battle = battleOf(FULL, { seed: 2, players: ["human", "tactician"] });
  while (battle.state().winner === null) {
    const [attacker, target] = [0, 1].map((foe) => {
      const { armies, toMove } = battle.view(battle.state().turn);
      return armies[toMove ^ foe].findIndex(({ living }) => living > 0);
    });
    battle.attack(attacker, target);
  }
  await open(page, battle);
  await page.getByRole("slider").press("End");
  await expect(blows(page)).toHaveCount(battle.state().turn);
  const marks = async (selector) => new Set(await page.locator(selector).allTextContents());
  expect(await marks(".rampart .fortune.good")).toEqual(new Set(["lucky"]));
  expect(await marks(".rampart .fortune.bad")).toEqual(new Set(["unlucky"]));
  expect(await marks(".necropolis .fortune.good")).toEqual(new Set(["unlucky for them"]));
  expect(await marks(".necropolis .fortune.bad")).toEqual(new Set(["lucky for them"]));
});

test("the tactician says why it passed over a straggler", async ({ page }) => {
  const squads = [
    [Array(9).fill(100), [], [1]],
    [[150, 150], [], []],
  ];
  await open(page, battleOf(squads, { players: ["human", "tactician"], toMove: 1 }));
  await button(page, "Why that move?").click();
  await expect(page.locator(".path li")).toHaveText([
    "Could it finish a squad? The best chance was 100%, and it wants at least 75%.",
    "How hard do its enemy’s Pegasi hit, next to the strongest squad of that army? 10%, under the 50% it wants.",
    "How many units are left in its enemy’s army? 10, but it wants under 8.",
    "So it took the move that deals most: Skeletons → Centaurs, about 45.",
  ]);
  await expectAccessible(page);
});

test("a tree of one's own is put into words too", async ({ page }) => {
  const text = `<root><BehaviorTree><Sequence>
    <ForceSuccess><CheckTarget of="hp" atLeast="1"/></ForceSuccess>
    <PickTarget by="frontHp" prefer="least"/>
    <PickAttacker by="burned" prefer="least"/>
    <CheckAttacker of="kills" atLeast="0.01"/>
  </Sequence></BehaviorTree></root>`;
  const battle = api.Lab.fromFiles([{ path: "mine.xml", text }]).challenge();
  const { players, toMove } = battle.view(0);
  if (players[toMove] === "human") battle.attack(0, 0);
  await open(page, battle);
  await button(page, "Why that move?").click();
  await expect(page.locator(".path li")).toHaveText([
    /before it had picked one/,
    /^It picked the enemy squad whose front unit has the least HP: \w+, \d+\.$/,
    /^It picked the attacker for the move that wastes least: \w+, about \d+\.$/,
    /^How many could it kill\? With \w+ → \w+, about \d\.\d, and it wants at least 0\.01\.$/,
    /^So it struck: \w+ → \w+\.$/,
  ]);
});
