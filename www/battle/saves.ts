import { Battle } from "might-and-random";
import { go, redirect } from "../shared/route";
import { Shelf } from "../shared/shelf";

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

/** Shows a new battle in place of one in which nothing has happened. */
export function replaceDraw(id: string, battle: Battle): void {
  saves.remove(id);
  redirect(...shelve(battle));
}
