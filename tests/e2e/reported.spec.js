// Trees written after public bug reports about how BehaviorTree.CPP runs.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { api } from "../../scripts/module.mjs";

const open = (name) => new api.Tree(readFileSync(`crates/rewind-bt/tests/data/reported/${name}.xml`, "utf8"));

/** Each tick as its status and its calls, with what they read. */
function run(name, ticks, outputs) {
  const tree = open(name);
  const call = ({ name, event, inputs }) =>
    event === "halt" ? `!${name}` : name + Object.values(inputs).map((value) => `(${value})`);
  return ticks
    .map((leaves) => tree.tick(leaves, {}, outputs))
    .map(({ status, events }) => [`${status}:`, ...events.map(call)].join(" "));
}

const serving = ["running: Serve(4)", "running: Serve(5)", "running: Serve(6)", "success:"];

for (const [name, ticks, expected, outputs] of [
  ["skipif-set-by-script", [{ Dry: "running" }, {}], ["running: Wash Dry", "success: Dry"]],
  ["precondition-once", Array(2).fill({ Roast: "running" }), Array(2).fill("running: Roast")],
  ["switch", [{}], ["success: Ladle"]],
  ["loop-static-queue", Array(8).fill({}), [...serving, ...serving]],
  ["whiledoelse-two", [{ Eat: "running" }, { Hungry: "failure" }], ["running: Hungry Eat", "failure: Hungry !Eat"]],
  [
    "retry-in-one-tickonce",
    Array(3).fill({ Strike: "failure" }),
    ["running: Strike", "running: Strike", "failure: Strike"],
  ],
  ["roundrobin-wrap", [{ Drive: "failure", Reverse: "failure" }], ["failure: Drive Honk Drive Reverse Call"]],
  ["v3-subtree-braces", [{}], ["success: Walk(null)"]],
  ["nav2-subtree-no-remap", [{}], ["success: Chart Follow(null)"], { Chart: { route: "north" } }],
]) {
  test(name, () => expect(run(name, ticks, outputs)).toEqual(expected));
}

test("subtree-key-unseen", () => {
  const tree = open("subtree-key-unseen");
  expect(tree.tick({}).errors).toMatchObject([
    { severity: "error", message: expect.stringContaining("`ready` has no value") },
  ]);
  expect([tree.get("ready"), tree.get("ready", 1)]).toEqual([null, 1]);
});
