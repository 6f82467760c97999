import { battleContinues } from "might-and-random";
import { peek, routeOf } from "../platform/battles";
import { words } from "../platform/language";
import { tell } from "../platform/notice";
import { go } from "../platform/route";
import { sameBytes } from "../platform/store/merge";
import { shelves } from "../platform/store/shelf";

export const saves = shelves.battle;

const checked = (bytes: Uint8Array): Uint8Array => peek(bytes, (battle) => battle.save());

/** A file opens as it was saved, even if the battle has gone on since. */
export const openFile = async (bytes: Uint8Array): Promise<void> => go(...routeOf(await saves.adopt(checked(bytes))));

/** The route of a link's battle. One that has been opened before goes on where it was left. */
export async function adoptLink(bytes: Uint8Array): Promise<string[]> {
  const slot = await saves.adopt(checked(bytes), battleContinues);
  if (!sameBytes(slot.record.bytes, bytes)) tell(() => words.value.battle.linkWentOn);
  return routeOf(slot);
}
