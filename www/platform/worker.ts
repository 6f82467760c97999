// Work that can take longer than a frame. It gets saves and returns plain data, so it shares no state with the page.
import { Arena, Battle, initSync, type Level, readBackup, type Standing, writeBackup } from "might-and-random";

function withBattle<T>(save: Uint8Array, use: (battle: Battle) => T): T {
  const battle = Battle.load(save);
  try {
    return use(battle);
  } finally {
    battle.free();
  }
}

const ARENA_MS = 20_000;
const REPORT_EVERY_MS = 100;

interface ArenaRun {
  draft: Uint8Array;
  level: Level;
  /** Where to go on from. If that is settled already, the run lasts its whole time. */
  earlier: Standing | null;
}

function runArena({ draft, level, earlier }: ArenaRun, report: (standing: Standing) => void): Standing {
  const arena = new Arena(draft, level, earlier?.score);
  const start = performance.now();
  try {
    for (let reported = -Infinity; ; ) {
      const [standing, now] = [arena.play(1), performance.now()];
      if ((standing.settled && !earlier?.settled) || now - start >= ARENA_MS) return standing;
      if (now - reported < REPORT_EVERY_MS) continue;
      reported = now;
      report(standing);
    }
  } finally {
    arena.free();
  }
}

const jobs = {
  arena: runArena,
  writeBackup,
  readBackup,
  move: (save: Uint8Array) => withBattle(save, (battle) => battle.playerMove()),
  analyse: (save: Uint8Array) => withBattle(save, (battle) => battle.analyse()),
  debrief: (save: Uint8Array, report: (done: number) => void) => withBattle(save, (battle) => battle.debrief(report)),
  /** The moves that play the battle out. */
  finish: (save: Uint8Array) =>
    withBattle(save, (battle) => {
      const moves = [];
      while (battle.state().winner === null) {
        const move = battle.playerMove();
        battle.attack(move.attacker, move.target);
        moves.push(move);
      }
      return moves;
    }),
};

export type Jobs = typeof jobs;

export interface Request {
  id: number;
  module: WebAssembly.Module;
  job: keyof Jobs;
  input: unknown;
}

export type Reply = { id: number } & (
  | { progress: unknown }
  | { result: unknown }
  | { refusal: object }
  | { crash: string }
);

addEventListener("message", ({ data: { id, module, job, input } }: MessageEvent<Request>) => {
  const reply = (message: Reply): void => postMessage(message);
  try {
    initSync({ module });
    const run = jobs[job] as (input: unknown, report: (progress: unknown) => void) => unknown;
    reply({ id, result: run(input, (progress) => reply({ id, progress })) });
  } catch (thrown) {
    const error = thrown as Error;
    // Cloning an Error would drop its code.
    reply("code" in error ? { id, refusal: { ...error, message: error.message } } : { id, crash: String(error) });
  }
});
