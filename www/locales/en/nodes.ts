// What each node does, in a sentence.
import type { Builtin, Flag, Leaf } from "might-and-random";

type BattleLeaf = `${"Pick" | "Check"}${"Attacker" | "Target"}` | "PickMove" | "CheckArmy";
type Described = Builtin | BattleLeaf | Leaf | Exclude<Flag, "assumed"> | "subtree" | "action" | "condition";

export const nodes: Record<Described, string> = {
  Sequence: "Runs its children in order until one fails. It resumes at the one that was running.",
  Fallback: "Tries its children in order until one succeeds. It resumes at the one that was running.",
  ReactiveSequence:
    "Starts at its first child on every tick, and goes on until one fails or runs. Any other is halted.",
  ReactiveFallback:
    "Starts at its first child on every tick, and goes on until one succeeds or runs. Any other is halted.",
  SequenceWithMemory: "A sequence that keeps its place after a failure or a halt.",
  Parallel: "Ticks every unfinished child, and ends once enough have succeeded or failed.",
  ParallelAll: "Ticks every child to its end, and fails if too many have failed.",
  IfThenElse: "Its first child chooses the second or the third, and the choice holds until that finishes.",
  WhileDoElse: "Its first child chooses the second or the third on every tick.",
  Inverter: "Turns success into failure, and failure into success.",
  ForceSuccess: "Succeeds however its child finishes.",
  ForceFailure: "Fails however its child finishes.",
  Repeat: "Runs its child num_cycles times, unless it fails.",
  RetryUntilSuccessful: "Tries its child up to num_attempts times.",
  KeepRunningUntilFailure: "Restarts its child until it fails.",
  RunOnce: "Runs its child once. From then on it is skipped, or repeats that result.",
  Timeout: "Halts its child and fails after msec.",
  Delay: "Waits for delay_msec, and then runs its child.",
  AlwaysSuccess: "Succeeds.",
  AlwaysFailure: "Fails.",
  Sleep: "Runs for msec, and then succeeds.",
  RecoveryNode: "When its first child fails, runs the second and tries again, up to number_of_retries times.",
  PipelineSequence: "A sequence that keeps ticking its earlier children while a later one runs.",
  RoundRobin: "Tries its children in turn until one succeeds, and next time starts after that one.",
  RateController: "Starts its child at most hz times a second, and runs in between.",
  LookForEnemy: "Succeeds if an enemy is within 50 m in a 120° cone. Once seen, it is tracked all round up to 60 m.",
  CheckAmmo: "Succeeds if a round is left.",
  CheckDistance: "Succeeds if the enemy is under 30 m away.",
  GetClose: "Moves toward the enemy.",
  Shoot: "Fires a round every half second.",
  RunAway: "Moves directly away from the enemy.",
  Patrol: "Walks the route, and succeeds back at its start.",
  TryToSleep: "Fails if the NPC stays awake. Otherwise it sleeps for two minutes, and succeeds on waking.",
  PickAttacker: "Picks your squad with the most, or the least, of something. Odds need a target picked first.",
  PickTarget: "Picks the enemy squad with the most, or the least, of something. Odds need an attacker picked first.",
  PickMove: "Picks the attacker and the target together, by the exact odds of every move.",
  CheckAttacker: "Succeeds if the picked attacker has at least so much of something.",
  CheckTarget: "Succeeds if the picked target, or the move against it, has at least so much of something.",
  CheckArmy: "Succeeds if your army, or the enemy’s, has at least so much of something.",
  subtree: "Runs another tree.",
  missing: "Calls a tree that is missing, so it answers like a leaf.",
  unknown: "An unknown control or decorator. It answers like a leaf until you say what it behaves as.",
  action: "A custom action. It returns what you set, and once finished repeats that until it is reset.",
  condition: "A custom condition. It returns what you set.",
};
