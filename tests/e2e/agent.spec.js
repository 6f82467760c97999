// Trees whose leaves are JavaScript functions, in Node.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { api, memory } from "../../scripts/module.mjs";

const tree = (body, options) =>
  new api.Tree(`<root BTCPP_format="4"><BehaviorTree>${body}</BehaviorTree></root>`, options);
const succeed = () => "success";

test("every recorded trace of version 4 matches through an agent", () => {
  const STATUS = { S: "success", F: "failure", R: "running" };
  for (const [file, stateful] of Object.entries({ conformance: true, nav2: false })) {
    const lines = readFileSync(`crates/rewind-bt/tests/data/${file}.jsonl`, "utf8").trim().split("\n");
    for (const { xml, scripts, conditions = {}, ticks } of lines.map(JSON.parse)) {
      let [now, events] = [0, []];
      const handler = (tag) => ({
        tick() {
          events.push(`${tag}:${scripts[tag][now]}`);
          return STATUS[scripts[tag][now]];
        },
        halt: () => events.push(`${tag}:halt`),
      });
      const handlers = Object.fromEntries(Object.keys(scripts).map((tag) => [tag, handler(tag)]));
      // With `@`, a subtree reads the main tree's entry.
      const agent = new api.Tree(xml.replaceAll(/="(c\d)"/g, '="@$1"'), { stateful }).agent(handlers);
      const found = ticks.map((_, tick) => {
        [now, events] = [tick, []];
        for (const [name, letters] of Object.entries(conditions)) agent.set(name, letters[tick] === "T");
        return { status: agent.tick(agent.hasYielded() ? 1 : 100), events };
      });
      expect(found, xml).toEqual(ticks);
    }
  }
});

test("each agent has its own clock, state and blackboard", () => {
  const shared = tree('<Sequence><Script code="runs += 1"/><Sleep msec="50"/></Sequence>', { blackboard: { runs: 0 } });
  const [quick, slow] = [shared.agent({}), shared.agent({})];
  expect([0, 49.5, 0.5, 0].map((time) => quick.tick(time))).toEqual(["running", "running", "success", "running"]);
  expect([0, 10].map((time) => slow.tick(time))).toEqual(["running", "running"]);
  expect([quick.get("runs"), slow.get("runs"), shared.get("runs"), slow.get("none")]).toEqual([2, 1, 0, null]);
  shared.free();
  expect(slow.tick(40)).toBe("success");
});

test("a handler reads and writes ports and entries, and knows when it is resumed", () => {
  const seen = [];
  const agent = tree(
    '<Sequence><Look found="{target}"/><Walk to="{target}" speed="2" pace="{unset}"/></Sequence>',
  ).agent({
    Look(leaf) {
      leaf.output("found", agent.get("near") + 1);
      agent.set("looked", true);
      return "success";
    },
    Walk(leaf) {
      seen.push([leaf.resumed, ...["to", "speed", "pace", "other"].map((port) => leaf.input(port))]);
      return "running";
    },
  });
  agent.set("near", 6);
  agent.tick(0);
  agent.tick(0);
  expect(seen).toEqual([
    [false, 7, "2", null, null],
    [true, 7, "2", null, null],
  ]);
  expect([agent.get("target"), agent.get("looked")]).toEqual([7, 1]);
});

test("handlers may be the methods of a class, and may tick other agents", () => {
  const other = tree('<Count to="{n}"/>').agent({
    Count(leaf) {
      leaf.output("to", 5);
      return "failure";
    },
  });
  class Leader {
    answers = [];
    Order(leaf) {
      this.answers.push(other.tick(1), other.get("n"), leaf.input("word"));
      return "success";
    }
  }
  const leader = new Leader();
  expect(tree('<Order word="go"/>').agent(leader).tick(1)).toBe("success");
  expect(leader.answers).toEqual(["failure", 5, "go"]);
});

test("a handler that misbehaves gives a clear error, and its agent is as it was", () => {
  const thrown = { any: "value" };
  let [misbehave, kept] = [];
  const agent = tree('<Sequence><Script code="ticks += 1"/><Keep/><Act/></Sequence>', {
    blackboard: { ticks: 0 },
  }).agent({
    Keep(leaf) {
      kept = leaf;
      return "success";
    },
    Act: (leaf) => misbehave(leaf),
  });
  const refusal = (handler) => {
    misbehave = handler;
    try {
      return agent.tick(1);
    } catch (error) {
      return error;
    }
  };
  const throwing = () => {
    throw thrown;
  };
  const endless = () => endless();
  const misbehaveEveryWay = () => {
    expect(refusal(throwing)).toBe(thrown);
    expect(refusal(endless)).toBeInstanceOf(RangeError);
    for (const nonsense of [undefined, null, true, 2, "SUCCESS", ["success"], Promise.resolve("success")])
      expect(refusal(() => nonsense)).toMatchObject({ code: "noStatus", message: expect.stringContaining("<Act>") });
    expect(refusal(() => agent.tick(1)).code).toBe("alreadyTicking");
    expect(refusal(() => kept.input("x")).code).toBe("staleLeaf");
    expect(refusal((leaf) => leaf.output("x", {})).code).toBe("badArgument");
    expect(refusal(() => agent.set("ticks", "text")).message).toContain("ticks");
    expect(() => kept.output("x", 1)).toThrow(/only while its own handler runs/);
  };
  misbehaveEveryWay();
  const size = memory.buffer.byteLength;
  for (let round = 0; round < 200; round++) misbehaveEveryWay();
  expect([agent.get("ticks"), memory.buffer.byteLength]).toEqual([0, size]);
  expect([refusal(succeed), agent.get("ticks")]).toEqual(["success", 1]);
});

test("a leaf that ended in a tick that threw is neither resumed nor halted again", () => {
  const seen = [];
  const agent = tree('<Fallback><Timeout msec="10"><Walk/></Timeout><Fail/></Fallback>').agent({
    Walk: {
      tick({ resumed }) {
        seen.push(resumed);
        return "running";
      },
      halt: () => seen.push("halt"),
    },
    Fail: () => "nonsense",
  });
  agent.tick(0);
  expect(() => agent.tick(20)).toThrow(/<Fail>/);
  agent.tick(1);
  agent.tick(1);
  expect(seen).toEqual([false, "halt", false, true]);
});

test("a fraction is refused by an integer, with the way to start a real", () => {
  const whole = tree("<AlwaysSuccess/>", { blackboard: { hp: 100 } }).agent({});
  expect(() => whole.set("hp", 99.5)).toThrow("`hp := 0.0`");
  const real = tree('<Script code="hp := 100.0"/>').agent({});
  real.tick(0);
  real.set("hp", 99.5);
  expect(real.get("hp")).toBe(99.5);
});

test("a handler that frees its own agent is refused, and harms no other", () => {
  const shared = tree("<Sequence><Die/><After/></Sequence>");
  const other = shared.agent({ Die: succeed, After: succeed });
  const agent = shared.agent({
    Die() {
      shared.free();
      agent.free();
      return "success";
    },
    After: succeed,
  });
  expect(() => agent.tick(1)).toThrow(/while it was borrowed/);
  expect(other.tick(1)).toBe("success");
});

test("what cannot run is refused, with its cause", () => {
  expect(() => tree("<Walk/>").agent({ walk: succeed })).toThrow("there is no handler for <Walk>");
  expect(() => tree("<Walk/>").agent({ Walk: "success" })).toThrow(/handlers\.Walk/);
  expect(() => tree("<Walk/>").agent({ Walk: { halt() {} } })).toThrow(/handlers\.Walk/);
  expect(() => tree("<Mine><Walk/></Mine>").agent({ Mine: succeed, Walk: succeed })).toThrow(/<Mine>/);
  expect(() => tree("<Sequnce><Walk/></Sequnce>").agent({ Walk: succeed })).toThrow("did you mean Sequence?");
  expect(() => tree("<Inverter/>").agent({})).toThrow(/<Inverter> takes one child/);
  expect(() => tree('\n<ScriptCondition code="hp > 0"/>').agent({}).tick(1)).toThrow(/line 2.*hp/);
  for (const time of [-1, Number.NaN, "1", undefined])
    expect(() => tree("<AlwaysSuccess/>").agent({}).tick(time)).toThrow(/elapsedMs/);
});

test("no handler is called behind a condition that cannot be evaluated", () => {
  const xml = '<root BTCPP_format="4"><BehaviorTree><Shoot _skipIf="ammo == 0"/></BehaviorTree></root>';
  const shots = [];
  const agent = new api.Tree(xml).agent({ Shoot: () => (shots.push("shot") ? "success" : "failure") });
  expect(() => agent.tick(1)).toThrow(/ammo/);
  expect(shots).toEqual([]);
  agent.set("ammo", 1);
  expect([agent.tick(1), shots]).toEqual(["success", ["shot"]]);
});
