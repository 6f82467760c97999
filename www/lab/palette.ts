import type { Leaf } from "might-and-random";

const NPC_COLOURS: Partial<Record<Leaf, string>> = {
  Patrol: "#6fbf73",
  TryToSleep: "#9c94f0",
  GetClose: "#f0b84f",
  Shoot: "#f27a6b",
  RunAway: "#5fc6e0",
};

/** The colour of a running leaf, on the timeline and in the world. */
export function leafColour(name: string): string {
  if (Object.hasOwn(NPC_COLOURS, name)) return NPC_COLOURS[name as Leaf] as string;
  const hue = [...name].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 0);
  return `hsl(${hue} 60% 66%)`;
}
