// The JS API in Node, against dist/: `scripts/build && node benches/api.mjs`.
import { BehaviourTree, State } from "mistreevous";
import { api, memory } from "../scripts/module.mjs";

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

function npcAgainstMistreevous() {
  const TICKS = 1_000_000;
  const definition = `root { selector {
    selector while(Sees) {
      sequence while(HasAmmo) { selector { condition [IsNear] action [Run] until(IsNear) } action [Run] }
      action [Run]
    }
    sequence until(Sees) { action [Run] action [Run] }
  } }`;
  const peer = new BehaviourTree(definition, {
    Sees: () => false,
    HasAmmo: () => true,
    IsNear: () => false,
    Run: () => State.RUNNING,
  });
  const theirs = time(() => {
    for (let tick = 0; tick < TICKS; tick++) peer.step();
  });
  const npc = new api.Npc({ seed: 1 });
  npc.set({ sleepChance: 0 });
  const ours = time(() => npc.run(TICKS));
  report(
    "Npc.run, patrolling (target 8× mistreevous)",
    `${ours.toFixed(1)} ns a tick; mistreevous ${theirs.toFixed(0)} ns: ${(theirs / ours).toFixed(1)}×`,
  );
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

history();
npcAgainstMistreevous();
