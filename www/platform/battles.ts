// Stored battles, as any page starts them.
import { Battle } from "might-and-random";
import { go } from "./route";
import { shelves } from "./store/shelf";
import type { Slot } from "./store/slot";

/** Reads something of a save, or throws why it cannot be opened. */
export function peek<T>(bytes: Uint8Array, read: (battle: Battle) => T): T {
  const battle = Battle.load(bytes);
  try {
    return read(battle);
  } finally {
    battle.free();
  }
}

export const isOver = (bytes: Uint8Array): boolean => peek(bytes, (battle) => battle.state().winner !== null);
export const routeOf = ({ id, record }: Slot): string[] => [isOver(record.bytes) ? "replay" : "battle", id];

/** Takes a new battle over, and shows it. */
export function startBattle(battle: Battle): void {
  const bytes = battle.save();
  battle.free();
  go(...routeOf(shelves.battle.create(bytes)));
}
