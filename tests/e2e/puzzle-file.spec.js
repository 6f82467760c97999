// The file of puzzles in dist/, through the JS API in Node.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { api } from "../../scripts/module.mjs";

const { Battle, Puzzles } = api;
const names = () => readdirSync("dist").filter((name) => name.startsWith("puzzles"));
const bytes = () => readFileSync(`dist/${names()[0]}`);

function codeOf(call) {
  try {
    call();
  } catch (error) {
    return error.code;
  }
}

test("the site has one file of puzzles, named by its content and cached for offline use", () => {
  expect(names()).toEqual([expect.stringMatching(/^puzzles-\w{8}\.bin$/)]);
  expect(bytes().equals(readFileSync("data/puzzles.bin"))).toBe(true);
  expect(readFileSync("dist/sw.js", "utf8")).toContain(names()[0]);
});

test("each puzzle opens as a battle, and rates every legal move", () => {
  const puzzles = new Puzzles(bytes());
  expect(puzzles.count()).toBeGreaterThanOrEqual(2000);
  for (const index of [0, 500, 1000, 1500, puzzles.count() - 1]) {
    const { position, moves } = puzzles.get(index);
    const battle = new Battle({ position });
    expect(battle.state()).toStrictEqual({ ...position, turn: 0, winner: null });
    expect(moves).toStrictEqual(battle.analyse().moves.map((move) => ({ ...move, value: expect.any(Number) })));
  }
});

test("a bad file or index throws a coded error, and the module goes on working", () => {
  expect(codeOf(() => new Puzzles("puzzles"))).toBe("badArgument");
  expect(codeOf(() => new Puzzles(new Uint8Array()))).toBe("notPuzzles");
  expect(codeOf(() => new Puzzles(bytes().subarray(0, 1000)))).toBe("damagedPuzzles");
  const puzzles = new Puzzles(bytes());
  for (const index of [-1, 0.5, puzzles.count()]) expect(codeOf(() => puzzles.get(index))).toBe("notWhole");
  for (const index of ["0", null]) expect(codeOf(() => puzzles.get(index))).toBe("badArgument");
  expect(puzzles.get(0).moves.length).toBeGreaterThan(1);
});
