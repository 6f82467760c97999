import { Battle } from "might-and-random";
import { tell } from "../shared/notice";
import { go, redirect, relabel } from "../shared/route";
import { Shelf, type Slot, type Stored } from "../shared/shelf";
import { battleText } from "./text";

export const saves = new Shelf("battle");

/** Stores a battle beside the others, frees it, and returns its route. */
function shelve(battle: Battle): [string, string] {
  try {
    return [battle.state().winner === null ? "battle" : "replay", saves.add(battle.save()).id];
  } finally {
    battle.free();
  }
}

/** Takes a new battle over, and shows it. */
export const open = (battle: Battle): void => go(...shelve(battle));

export const openFile = (bytes: Uint8Array): void => open(Battle.load(bytes));

/** The link is not left in the history, where Back would open it again. */
export const openLink = (bytes: Uint8Array): void => redirect(...shelve(Battle.load(bytes)));

export function slotOf(stored: Stored): Slot {
  return {
    get id() {
      return stored.id;
    },
    write(bytes) {
      const { id } = stored;
      stored = saves.update(stored, bytes);
      if (stored.id === id) return;
      relabel("battle", stored.id);
      tell(() => battleText.value.forked);
    },
  };
}
