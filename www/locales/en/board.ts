import type { Written } from "might-and-random";
import { count } from "./numbers";

export const board = {
  title: "Blackboard",
  main: "Main tree",
  subtree: (label: string) => `Subtree ${label}`,
  none: 'This tree has no entries. A port such as goal="{goal}", or a script, makes one.',
  hint: "Type a number, true, false or a word, and press Enter. Quotes make a string of anything: '5'.",
  filter: "Find an entry",
  more: "There are more. Select a node to bring its subtree to the top.",
  by: (node: string) => `by ${node}`,
  fromOutside: "from outside the tree",
  noValue: "no value",
  written: { now: "written in this step", earlier: "written in this tick" } satisfies Record<Written, string>,
  showWriter: (name: string) => `Show the node that last wrote ${name}`,
  watch: (name: string) => `Stop when ${name} changes`,
  faults: (faults: number) => `BehaviorTree.CPP would throw at ${count(faults, "node", "nodes")}`,
  throws: "throws",
  inputs: "Inputs, and the values that they start with",
  inputsHint: "No node is known to write these. If a leaf does, select it and set its output.",
  senses: {
    robot_distance: "metres gone so far",
    robot_speed: "m/s",
    robot_is_paused: "true or false",
    robot_path_is_longer: "true or false",
  },
  outputs: "What each leaf writes",
  byDefault: "by default",
  truths: { true: "true", false: "false", null: "cannot be worked out" },
};
