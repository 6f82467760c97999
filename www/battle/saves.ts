import { Battle, battleContinues } from "might-and-random";
import { tell } from "../shared/notice";
import { go } from "../shared/route";
import { sameBytes } from "../shared/store/merge";
import { shelves } from "../shared/store/shelf";
import type { Slot } from "../shared/store/slot";
import { savesText } from "./savesText";

export const saves = shelves.battle;

/** Reads something of a save, or throws why it cannot be opened. */
export function peek<T>(bytes: Uint8Array, read: (battle: Battle) => T): T {
  const battle = Battle.load(bytes);
  try {
    return read(battle);
  } finally {
    battle.free();
  }
}

const isOver = (bytes: Uint8Array): boolean => peek(bytes, (battle) => battle.state().winner !== null);
const routeOf = ({ id, record }: Slot): string[] => [isOver(record.bytes) ? "replay" : "battle", id];

/** Takes a new battle over, and shows it. */
export function open(battle: Battle): void {
  const bytes = battle.save();
  battle.free();
  go(...routeOf(saves.create(bytes)));
}

const checked = (bytes: Uint8Array): Uint8Array => peek(bytes, (battle) => battle.save());

/** A file opens as it was saved, even if the battle has gone on since. */
export const openFile = async (bytes: Uint8Array): Promise<void> => go(...routeOf(await saves.adopt(checked(bytes))));

/** The route of a link's battle. One that has been opened before goes on where it was left. */
export async function adoptLink(bytes: Uint8Array): Promise<string[]> {
  const slot = await saves.adopt(checked(bytes), battleContinues);
  if (!sameBytes(slot.record.bytes, bytes)) tell(() => savesText.value.linkWentOn);
  return routeOf(slot);
}
