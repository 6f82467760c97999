// Stored battles, as any page starts them.
import type { Battle } from "might-and-random";
import { go } from "./route";
import { shelves } from "./store/shelf";

export interface Packed {
  bytes: Uint8Array;
  isOver: boolean;
}

/** Takes a battle over, and leaves what is needed to store it. */
export function pack(battle: Battle): Packed {
  try {
    return { bytes: battle.save(), isOver: battle.state().winner !== null };
  } finally {
    battle.free();
  }
}

export const routeOf = (id: string, isOver: boolean): string[] => [isOver ? "replay" : "battle", id];

/** Takes a new battle over, and shows it. */
export function startBattle(battle: Battle): void {
  const { bytes, isOver } = pack(battle);
  go(...routeOf(shelves.battle.create(bytes).id, isOver));
}
