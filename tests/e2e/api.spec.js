// The JS API in Node, from the files in dist/.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { api, memory } from "../../scripts/module.mjs";

const { Arena, Battle, Lab, Npc, Tree, Workbook, decodeList, encodeList } = api;
const cases = (file) => readFileSync(`crates/rewind-bt/tests/data/${file}`, "utf8").trim().split("\n").map(JSON.parse);
const xml = (body) => `<root><BehaviorTree>${body}</BehaviorTree></root>`;
const POSITION = {
  castles: ["rampart", "necropolis"],
  squads: [
    [[9], [], []],
    [[9], [], []],
  ],
  toMove: 0,
};

test("the examples in the docs run", async () => {
  const examples = [...readFileSync("docs/api.md", "utf8").matchAll(/```js\n(.*?)```/gs)].map((match) => match[1]);
  expect(examples.length).toBeGreaterThan(3);
  const console = { assert: (holds) => expect(holds).toBe(true) };
  const scope = { console, Battle, Npc, Tree, decodeList, encodeList };
  for (const example of examples) new Function(...Object.keys(scope), example)(...Object.values(scope));
});

test("every recorded trace matches through Tree", () => {
  const STATUS = { S: "success", F: "failure", R: "running" };
  const at = (letters, tick, read) =>
    Object.fromEntries(Object.entries(letters ?? {}).map(([name, all]) => [name, read(all[tick])]));
  const files = { conformance: true, conditions: true, version3: false, nav2: false };
  const all = Object.entries(files).flatMap(([file, stateful]) =>
    cases(`${file}.jsonl`).map((one) => ({ ...one, stateful })),
  );
  for (const { xml, scripts, conditions, ticks, stateful } of all) {
    const tree = new Tree(xml, { stateful });
    const found = ticks.map((_, tick) => {
      const { status, events } = tree.tick(
        at(scripts, tick, (letter) => STATUS[letter]),
        at(conditions, tick, (letter) => letter === "T"),
      );
      return {
        status,
        events: events.map(({ name, event }) => `${name}:${event === "halt" ? event : event[0].toUpperCase()}`),
      };
    });
    expect(found).toEqual(ticks);
  }
});

test("values cross as plain data, with null for none", () => {
  expect(new Battle({ position: POSITION }).state()).toStrictEqual({ ...POSITION, turn: 0, winner: null });
  expect(new Npc().state()).toStrictEqual({
    tick: 0,
    position: { x: 0, y: 0 },
    heading: 0,
    ammo: 8,
    enemy: null,
    doing: null,
  });
  const [node] = new Tree(xml('<Action ID="A" __proto__="x" b="&amp;&&"/>')).nodes();
  expect(node).toMatchObject({ id: 0, parent: null, tag: "A", name: "A", subtree: false });
  expect(Object.entries(node.attributes)).toEqual([
    ["ID", "A"],
    ["__proto__", "x"],
    ["b", "&&&"],
  ]);
  const items = [
    { data: "\ufeff\0\r\n🎲\ufffd", rand: 2 },
    { data: "", rand: 1 },
    { data: null, rand: null },
  ];
  expect(decodeList(encodeList(items))).toStrictEqual(items);
  expect(new Tree(`\ufeff${xml("<A/>")}\r\n`).toXml()).toBe(`\ufeff${xml("<A/>")}\r\n`);
});

test("encodeList writes no list that decodeList would refuse", () => {
  const list = (bytes) => [{ data: "x".repeat(bytes), rand: null }];
  expect(() => encodeList(list(256 << 20))).toThrow(/too large/);
  expect(decodeList(encodeList(list((256 << 20) - 40)))[0].data.length).toBe((256 << 20) - 40);
});

test("advice changes nothing, not even later dice", () => {
  const [asked, plain] = [new Battle({ seed: 2 ** 53 - 1 }), new Battle({ seed: 2 ** 53 - 1 })];
  for (const level of ["random", "tactician", "champion"]) asked.suggest(level);
  asked.analyse();
  expect(asked.attack(0, 0)).toEqual(plain.attack(0, 0));
});

test("a bad call names its cause", () => {
  for (const [call, cause] of [
    [() => new Battle({ seed: 2 ** 53 }), /seed must be a whole number from 0 to 9007199254740991/],
    [() => new Battle({ sead: 1 }), /unknown field `sead`/],
    [() => new Battle({ castles: ["rampart", "tower"] }), /castles\[1\].*tower/],
    [() => new Battle({ castles: ["rampart", "rampart", "rampart"] }), /castles: expected 2 items/],
    [() => new Battle({ position: { ...POSITION, toMove: undefined } }), /toMove/],
    [
      () =>
        new Battle({
          position: {
            ...POSITION,
            squads: [
              [[101], [], []],
              [[9], [], []],
            ],
          },
        }),
      /101 HP/,
    ],
    [() => new Battle({ position: POSITION }).attack(1, 0), /attacker, squad 1, is dead/],
    [() => new Battle().attack(0, 0.5), /target must be a whole number from 0 to 2, but is 0.5/],
    [() => new Battle().suggest("genius"), /level.*genius/],
    [() => new Tree(xml("")).tick({}), /empty/],
    [() => new Tree(xml("<A/>")).tick({ B: "failure" }), /no node has the name `B`/],
    [() => new Tree(xml("<A/>")).tick({ A: "done" }), /leaves.*done/],
    [() => new Tree(xml("<A/>"), { main: "B" }), /no tree with the ID "B"/],
    [() => new Npc().set({ enemy: { x: 1 } }), /missing field `y`/],
    [() => new Npc().set({ sleepChance: Number.NaN }), /sleepChance/],
    [() => new Npc().seek(1), /tick 1 is outside the history/],
    [() => new Npc().run(4e9), /a run ends at tick/],
    [() => encodeList([{ data: "a", rand: 1 }]), /rand of node 0/],
    [() => encodeList([{ data: "\ud83c", rand: null }]), /items\[0\].*surrogate/],
  ]) {
    expect(call).toThrow(cause);
  }
});

test("a lab's frame holds only the parts that have changed", () => {
  const [lab, viewport] = [new Lab("npc"), { x: 0, y: 0, width: 900, height: 600 }];
  const sent = (selected) =>
    Object.entries(lab.frame(viewport, selected)).flatMap(([part, value]) => (value === null ? [] : part));
  expect(sent(null)).toEqual(["view", "source", "palette", "diagram", "blackboard", "calls", "stubs"]);
  expect(sent(null)).toEqual(["view"]);
  lab.act("tickForward");
  expect(sent(null)).toEqual(["view", "diagram", "blackboard"]);
  expect(sent(2)).toEqual(["view", "inspection", "diagram", "stubs", "focus"]);
  expect(sent(2)).toEqual(["view", "inspection"]);
});

test("every method refuses junk with an Error, changes nothing, and leaks nothing", () => {
  const [battle, tree, npc, lab, book] = [
    new Battle({ seed: 1 }),
    new Tree(xml("<A/>")),
    new Npc(),
    new Lab("tactics"),
    new Workbook(encodeList([])),
  ];
  battle.attack(0, 0);
  const arena = new Arena(lab.save(), "random");
  const rect = { x: 0, y: 0, width: 1, height: 1 };
  const { castles, squads, toMove } = battle.state();
  const position = { castles, squads, toMove };
  const make =
    (Class) =>
    (...args) =>
      new Class(...args).free();
  const methods = (object, calls) =>
    Object.entries(calls).map(([name, args]) => [name, object[name].bind(object), args]);
  // Each call with sound arguments, of which one at a time is replaced.
  const calls = [
    ["Battle", make(Battle), [{}]],
    ["Tree", make(Tree), [xml("<A/>"), {}]],
    ["Npc", make(Npc), [{}]],
    ["Lab", make(Lab), ["npc"]],
    ["Workbook", make(Workbook), [book.file()]],
    ["Arena", make(Arena), [lab.save(), "random", [0, 0, 0]]],
    ...methods(Battle, { load: [battle.save()] }),
    ...methods(Workbook, { load: [book.save()] }),
    ...methods(Lab, { load: [lab.save()], fromFiles: [[]] }),
    ...methods(battle, {
      attack: [0, 0],
      odds: [0, 0],
      suggest: ["random"],
      view: [0],
      report: [1],
      path: [1],
      rolls: [0],
      branch: [0],
      review: [undefined],
    }),
    ...methods(tree, { tick: [{}, {}], agent: [{ A: () => "success" }] }),
    ...methods(npc, { set: [{}], run: [1], seek: [0] }),
    ...methods(lab, {
      act: ["reset"],
      set: [{}],
      timeline: [1],
      frame: [rect, 0],
      rect: [0],
      neighbour: [0, "next"],
      text: [0],
      editorText: [0],
      revise: ["undo", 0],
      setPosition: [position],
    }),
    ...methods(book, { rows: [0, 1], bytes: [0, 1], edit: ["repair"] }),
    ...methods(arena, { play: [1] }),
    ...methods(api, {
      encodeList: [[]],
      decodeList: [book.file()],
      castleUnits: ["rampart"],
      unpackLink: [""],
      readBackup: [api.writeBackup([])],
      writeBackup: [[]],
      draftName: [lab.save()],
      setLogLevel: ["warn"],
      onPanic: [() => {}],
    }),
  ];
  const junk = [
    Number.NaN,
    -1,
    1.5,
    1e300,
    Number.POSITIVE_INFINITY,
    "1",
    "junk",
    [[]],
    { junk: 1 },
    Symbol("junk"),
    10n ** 30n,
    new Uint8Array([1]),
  ];
  const state = () => [battle.save(), npc.state(), lab.frame(rect, null).view, lab.save(), book.file()];
  const isRefusal = (error) =>
    error.constructor === Error && typeof error.code === "string" && error.message.length > 9;
  const tryJunk = () =>
    calls.flatMap(([name, call, sound]) =>
      sound.flatMap((_, place) =>
        junk.flatMap((value, kind) => {
          try {
            call(...sound.with(place, value));
          } catch (error) {
            if (isRefusal(error)) return [];
          }
          return `${name}, argument ${place}, junk ${kind}`;
        }),
      ),
    );
  const before = state();
  expect(tryJunk()).toEqual([]);
  const size = memory.buffer.byteLength;
  for (let round = 0; round < 20; round++) tryJunk();
  expect([state(), memory.buffer.byteLength]).toEqual([before, size]);
});

test("no two types of the module share a name, which TypeScript would merge without a word", () => {
  const names = readFileSync("target/types/might-and-random.d.ts", "utf8").match(
    /(?<=^export (interface|type|class) )\w+/gm,
  );
  expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([]);
});

test("a yield moves a Tree's clock by one millisecond", () => {
  const tree = new Tree(`<root BTCPP_format="4"><BehaviorTree>
    <Timeout msec="500"><Repeat num_cycles="10"><A/></Repeat></Timeout></BehaviorTree></root>`);
  expect(Array.from({ length: 10 }, () => tree.tick({}).status)).toEqual([...Array(9).fill("running"), "success"]);
});

test("every recorded blackboard trace matches through Tree", () => {
  const STATUS = { S: "success", F: "failure", R: "running" };
  const each = (table, read) => Object.fromEntries(Object.entries(table).map(([name, all]) => [name, read(all)]));
  for (const { xml, scripts, before, outputs, keys, ticks } of cases("blackboard.jsonl")) {
    const tree = new Tree(xml, { blackboard: before, stateful: true });
    const scopes = [undefined, ...tree.nodes().flatMap(({ id, subtree }) => (subtree ? [id] : []))];
    const board = (scope) =>
      Object.fromEntries(keys.map((key) => [key, tree.get(key, scope)]).filter(([, value]) => value !== null));
    const found = ticks.map((_, tick) => {
      const { status, events, errors } = tree.tick(
        each(scripts, (letters) => STATUS[letters[tick]]),
        {},
        each(outputs, (values) => (values[tick] === null ? {} : { out: values[tick] })),
      );
      if (errors.length > 0) return { error: true };
      return {
        status,
        events: events.map(({ name, event }) => `${name}:${event === "halt" ? event : event[0].toUpperCase()}`),
        inputs: events.filter(({ event }) => event !== "halt").map(({ inputs }) => inputs.in),
        boards: scopes.map(board),
      };
    });
    expect(JSON.parse(JSON.stringify(found))).toEqual(ticks);
  }
});

test("a crowd of nodes is drawn as a few blocks, which cover them all", () => {
  const branch = `<Sequence>${"<A/>".repeat(99)}</Sequence>`;
  const lab = Lab.fromFiles([{ path: "wide.xml", text: xml(`<Sequence>${branch.repeat(100)}</Sequence>`) }]);
  const { figures, crowd } = lab.frame({ x: -1e4, y: -1e4, width: 3e6, height: 2e6 }, null).diagram;
  const blocks = [...crowd.idle.matchAll(/M(\S+) (\S+?)h(\d+)v(\d+)/g)].map((block) => block.slice(1).map(Number));
  const isCovered = ({ x, y, width, height }) =>
    blocks.some(
      ([left, top, across, down]) =>
        left < x + width / 2 && x + width / 2 < left + across && top < y + height / 2 && y + height / 2 < top + down,
    );
  expect(figures).toEqual([]);
  // The root, each branch, and each row of leaves.
  expect(blocks.length).toBeLessThanOrEqual(1 + 100 + 100);
  expect(Array.from({ length: 10_001 }, (_, id) => lab.rect(id)).filter((rect) => !isCovered(rect))).toEqual([]);
});
