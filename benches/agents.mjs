// Agents with JavaScript leaves beside mistreevous, on the guard's tree: `scripts/bench agents`.
// Targets: 3× with one agent, and 15× with 10,000. It times the npm package too, if that is built.
import assert from "node:assert";
import { existsSync, readFileSync } from "node:fs";
import { BehaviourTree, State } from "mistreevous";
import { api } from "../scripts/module.mjs";

const TICKS = 200_000;
const ROUNDS = 5;
const PACKAGE = "target/npm/package/index.js";
const LEAVES = ["LookForEnemy", "CheckAmmo", "CheckDistance", "GetClose", "Shoot", "RunAway", "Patrol", "TryToSleep"];

/**
 * Agent i at tick t is in phase (t + 7i) mod 100: no enemy up to 39, with the patrol ending at 24 and the sleep refused;
 * then a far enemy, a near one, and no ammunition, 20 phases each.
 */
const world = { phase: 0, calls: new Float64Array(LEAVES.length) };

function count(leaf, answer) {
  world.calls[leaf] += 1;
  return answer;
}

const handlers = {
  LookForEnemy: () => count(0, world.phase >= 40 ? "success" : "failure"),
  CheckAmmo: () => count(1, world.phase < 80 ? "success" : "failure"),
  CheckDistance: () => count(2, world.phase >= 60 ? "success" : "failure"),
  GetClose: () => count(3, "running"),
  Shoot: () => count(4, "running"),
  RunAway: () => count(5, "running"),
  Patrol: () => count(6, world.phase === 24 ? "success" : "running"),
  TryToSleep: () => count(7, "failure"),
};

// mistreevous has no reactive composites, so the checks are guards. Those run once for every node below them, and are
// not counted: only the actions are held equal.
const DEFINITION = `root { selector {
  selector while(Sees) {
    sequence while(HasAmmo) { selector { condition [IsNear] action [GetClose] until(IsNear) then succeed } action [Shoot] while(IsNear) }
    action [RunAway] until(HasAmmo)
  }
  sequence until(Sees) { action [Patrol] action [TryToSleep] }
} }`;
const theirLeaves = {
  Sees: () => world.phase >= 40,
  HasAmmo: () => world.phase < 80,
  IsNear: () => world.phase >= 60,
  GetClose: () => count(3, State.RUNNING),
  Shoot: () => count(4, State.RUNNING),
  RunAway: () => count(5, State.RUNNING),
  Patrol: () => count(6, world.phase === 24 ? State.SUCCEEDED : State.RUNNING),
  TryToSleep: () => count(7, State.FAILED),
};

/** A guard that trips can end the whole tree, which must then be stepped again to act in that tick. */
function step(peer) {
  const before = actions();
  peer.step();
  if (!peer.isRunning() && actions() === before) peer.step();
}

const actions = () => world.calls[3] + world.calls[4] + world.calls[5] + world.calls[6];

function time(agents, tick) {
  world.calls.fill(0);
  const start = performance.now();
  for (let now = 0; now < TICKS / agents.length; now++) {
    for (let index = 0; index < agents.length; index++) {
      world.phase = (now + 7 * index) % 100;
      tick(agents[index]);
    }
  }
  return { nanoseconds: ((performance.now() - start) / TICKS) * 1e6, actions: world.calls.slice(3) };
}

const median = (rounds) => rounds.map(({ nanoseconds }) => nanoseconds).sort((a, b) => a - b)[ROUNDS >> 1];

const modules = { "dist/": api, ...(existsSync(PACKAGE) && { "the package": await import(`../${PACKAGE}`) }) };
for (const [name, { Tree }] of Object.entries(modules)) {
  const tree = new Tree(readFileSync("src/npc/npc.xml", "utf8"));
  for (const length of [1, 10_000]) {
    const agents = Array.from({ length }, () => tree.agent(handlers));
    const peers = Array.from({ length }, () => new BehaviourTree(DEFINITION, theirLeaves));
    const rounds = Array.from({ length: ROUNDS }, () => [time(agents, (agent) => agent.tick(100)), time(peers, step)]);
    for (const [ours, theirs] of rounds)
      assert.deepEqual(ours.actions, theirs.actions, "both must run each action equally often");
    const [ours, theirs] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
    console.log(
      `${name}, ${length} agents: ${ours.toFixed(0)} ns a tick, mistreevous ${theirs.toFixed(0)} ns: ${(theirs / ours).toFixed(1)}×`,
    );
  }
}
