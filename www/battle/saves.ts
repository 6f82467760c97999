import { Battle, battleContinues } from "might-and-random";
import { isOver, peek, routeOf } from "../platform/battles";
import { words } from "../platform/language";
import { tell } from "../platform/notice";
import { go } from "../platform/route";
import { freshId, type Stored } from "../platform/store/database";
import { sameBytes } from "../platform/store/merge";
import { shelves } from "../platform/store/shelf";

export const saves = shelves.battle;

const checked = (bytes: Uint8Array): Uint8Array => peek(bytes, (battle) => battle.save());

/** A battle that arrives finished is someone else's. Its ID says so, which leaves its bytes as they came. */
const SHARED = "shared-";
const idFor = (bytes: Uint8Array): string => (isOver(bytes) ? SHARED : "") + freshId();

/** Opens a stored battle, or throws why it cannot be. */
export function load({ id, bytes }: Stored): Battle {
  const battle = Battle.load(bytes);
  if (id.startsWith(SHARED)) battle.markShared();
  return battle;
}

/** A file opens as it was saved, even if the battle has gone on since. */
export async function openFile(bytes: Uint8Array): Promise<void> {
  go(...routeOf(await saves.adopt(checked(bytes), sameBytes, idFor(bytes))));
}

/** The route of a link's battle. One that has been opened before goes on where it was left. */
export async function adoptLink(bytes: Uint8Array): Promise<string[]> {
  const slot = await saves.adopt(checked(bytes), battleContinues, idFor(bytes));
  if (!sameBytes(slot.record.bytes, bytes)) tell(() => words.value.battle.linkWentOn);
  return routeOf(slot);
}
