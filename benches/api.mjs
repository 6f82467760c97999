// The JS API in Node, against dist/: `scripts/bench api`. An argument picks one benchmark by name.
import { readFileSync } from "node:fs";
import { api, memory } from "../scripts/module.mjs";
import { longLog } from "./longLog.mjs";

/** The median milliseconds of `work`. */
function time(work, rounds = 9) {
  const times = Array.from({ length: rounds }, (_, round) => {
    const start = performance.now();
    work(round);
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[rounds >> 1];
}

const report = (what, figure) => console.log(`${what.padEnd(58)} ${figure}`);

function patrol() {
  const TICKS = 1_000_000;
  const npc = new api.Npc({ seed: 1 });
  npc.set({ sleepChance: 0 });
  report("Npc.run, patrolling", `${time(() => npc.run(TICKS)).toFixed(1)} ns a tick`);
  npc.free();
}

function history() {
  for (const ticks of [1_000_000, 100_000_000]) {
    const before = memory.buffer.byteLength;
    const npc = new api.Npc({ seed: 2 });
    npc.run(ticks);
    const seeks = Array.from({ length: 200 }, (_, index) => time(() => npc.seek((index * 2_654_435_761) % ticks), 1));
    const grown = (memory.buffer.byteLength - before) / 1e6;
    report(
      `History of ${ticks} ticks (a million: 20 MB, 16 ms)`,
      `${grown.toFixed(1)} MB, worst seek ${Math.max(...seeks).toFixed(2)} ms`,
    );
    npc.free();
  }
}

const each = (work, times) =>
  `${(
    (time(() => {
      for (let index = 0; index < times; index++) work(index);
    }, 5) /
      times) *
      1000
  ).toFixed(1)} µs`;

/** Plays to the end, with `choose` making every move, and returns the battle. */
function play(battle, choose) {
  while (battle.state().winner === null) {
    const { attacker, target } = choose(battle);
    battle.attack(attacker, target);
  }
  return battle;
}
const atRandom = (battle) => battle.suggest("random");

function puzzles() {
  const file = readFileSync("data/puzzles.bin");
  report("Opening the puzzles", `${time(() => new api.Puzzles(file).free()).toFixed(1)} ms`);
  const all = new api.Puzzles(file);
  const mark = (index) => {
    const { position, moves } = all.get(index * 10);
    const battle = new api.Battle({ position });
    battle.mark(moves, moves[0]);
    battle.free();
  };
  report("Marking an answer, with its reason", each(mark, 200));
  for (const days of [365, 3650]) {
    const answer = (_, index) =>
      api.answerEntry(`daily-${Math.floor(index / 5)}-${index % 5}`, { attacker: 0, target: 0 }, true).bytes;
    const entries = Array.from({ length: days * 5 }, answer);
    const read = () => {
      const progress = new api.Progress(entries);
      progress.daily(days);
      progress.practice(all, days);
      progress.free();
    };
    report(`The streak and the next puzzle, after ${days} days`, `${time(read).toFixed(1)} ms`);
  }
  all.free();
}

function battles() {
  report(
    "A random battle, by state, suggest and attack",
    each((seed) => play(new api.Battle({ seed }), atRandom).free(), 500),
  );
  report(
    "An even draw",
    each((seed) => new api.Battle({ seed, even: true }).free(), 2000),
  );
  const army = (hps) => hps.map((hp) => Array(10).fill(hp));
  const largest = new api.Battle({
    position: { castles: ["necropolis", "rampart"], squads: [army([150, 50, 150]), army([100, 200, 50])], toMove: 0 },
  });
  report(
    "Odds, 10 vampires on 10 pegasi (target 5 ms)",
    each(() => largest.odds(2, 2), 500),
  );
  report(
    "A tactician's move between full armies",
    each(() => largest.suggest("tactician"), 200),
  );
  const finished = play(new api.Battle({ seed: 1, even: true }), atRandom);
  report(
    "Saving and loading a finished battle",
    each(() => api.Battle.load(finished.save()).free(), 500),
  );
  report("Reviewing it", `${time(() => finished.review(), 3).toFixed(0)} ms`);
}

function champion() {
  const moves = [];
  const timed = (battle) => {
    let move;
    moves.push(
      time(() => {
        move = battle.suggest("champion");
      }, 1),
    );
    return move;
  };
  for (let seed = 0; seed < 60; seed++) play(new api.Battle({ seed, even: true }), timed).free();
  const mean = moves.reduce((sum, move) => sum + move) / moves.length;
  report(
    "A champion's move (10 ms; 250 ms at worst)",
    `${mean.toFixed(1)} ms; worst of ${moves.length} ${Math.max(...moves).toFixed(0)} ms`,
  );
  // Close, and too large to solve, so that the solver spends its whole budget.
  const hardest = new api.Battle({
    position: {
      castles: ["rampart", "necropolis"],
      squads: [
        [[45], [60], [30]],
        [[], [], [70, 3]],
      ],
      toMove: 1,
    },
  });
  report(
    "A champion's move that uses all its budget",
    `${time(() => hardest.suggest("champion"), 3).toFixed(0)} ms, exact: ${hardest.analyse().exact}`,
  );
}

function trees() {
  for (const nodes of [50, 5_000, 50_000]) {
    const group = `<Sequence>${'<Leaf port="{value}"/>'.repeat(48)}</Sequence>`;
    const xml = `<root><BehaviorTree><Sequence>${group.repeat(Math.floor(nodes / 49))}</Sequence></BehaviorTree></root>`;
    const tree = new api.Tree(xml);
    const figures = [() => new api.Tree(xml).free(), () => tree.nodes(), () => tree.tick({})].map((work) =>
      time(work).toFixed(2),
    );
    report(`A Tree of ${nodes} nodes: new, nodes, tick`, `${figures.join(", ")} ms`);
  }
  const rule =
    '<root><BehaviorTree><Sequence><PickAttacker by="strength"/><PickTarget by="strength"/></Sequence></BehaviorTree></root>';
  const arena = new api.Arena(api.Lab.fromFiles([{ path: "rule.xml", text: rule }]).save(), "random");
  report("10,000 arena battles with no odds (target 3 s)", `${time(() => arena.play(5000), 3).toFixed(0)} ms`);
}

function checks() {
  const model =
    '<TreeNodesModel><Action ID="Go"><input_port name="from"/><output_port name="to"/></Action></TreeNodesModel>';
  for (const nodes of [5_000, 50_000]) {
    // Every leaf has entries of its own, and every tenth a misspelt port and a misspelt entry.
    const leaf = (_, index) =>
      index % 10
        ? `<Go from="{key_${index - 1}}" to="{key_${index}}"/>`
        : `<Go from="{kye_${index - 1}}" ot="{key_${index}}"/>`;
    const leaves = Array.from({ length: nodes - 1 }, leaf).join("\n");
    const xml = `<root BTCPP_format="4"><BehaviorTree><Sequence>${leaves}</Sequence></BehaviorTree>${model}</root>`;
    const tree = new api.Tree(xml);
    const figures = [() => new api.Tree(xml).free(), () => tree.notices()].map((work) => time(work, 5).toFixed(0));
    report(
      `${nodes} nodes: new, notices (5,000: 50 ms)`,
      `${figures.join(", ")} ms, for ${tree.notices().length} findings`,
    );
  }
}

function recordings() {
  for (const count of [100_000, 1_000_000, 7_000_000]) {
    const log = longLog(count);
    const viewport = { x: 0, y: 0, width: 1200, height: 800 };
    const lab = api.Lab.fromLog("a.btlog", log);
    const { last } = lab.frame(viewport, 0).view;
    const seek = (index) => {
      lab.act({ seek: (index * 2_654_435_761) % last });
      lab.frame(viewport, 0);
      lab.timeline(1000);
    };
    const figures = [
      time(() => new api.Recording(log).free(), 3),
      time(() => api.Lab.fromLog("a.btlog", log).free(), 3),
      Math.max(...Array.from({ length: 100 }, (_, index) => time(() => seek(index), 1))),
    ];
    report(
      `${count} transitions: read, open (1 s), worst seek (16 ms)`,
      `${figures.map((ms) => ms.toFixed(1)).join(", ")} ms`,
    );
    lab.free();
  }
}

function labFrames() {
  const [lab, viewport] = [new api.Lab("npc"), { x: 0, y: 0, width: 1200, height: 800 }];
  const played = () => {
    lab.act({ play: 1 });
    lab.frame(viewport, 0);
  };
  report("A tick of the NPC in the lab, with its frame", each(played, 2000));
  lab.free();
}

function lists() {
  for (const length of [1_000, 1_000_000]) {
    const items = Array.from({ length }, (_, index) => ({ data: `node ${index}`, rand: (index * 7919) % length }));
    const bytes = api.encodeList(items);
    const figures = [() => api.encodeList(items), () => api.decodeList(bytes)].map((work) =>
      ((time(work, 5) / length) * 1e6).toFixed(0),
    );
    report(`encodeList, decodeList: ${length} nodes`, `${figures.join(", ")} ns a node`);
  }
}

const only = process.argv[2] ?? "";
for (const bench of [history, patrol, battles, puzzles, champion, trees, checks, recordings, labFrames, lists])
  if (bench.name.includes(only)) bench();
