import { Battle, battleContinues } from "might-and-random";
import { pack, routeOf, startBattle } from "../platform/battles";
import { words } from "../platform/language";
import { tell } from "../platform/notice";
import { goWithinPage } from "../platform/route";
import { freshId, type Stored } from "../platform/store/database";
import { sameBytes } from "../platform/store/merge";
import { shelves } from "../platform/store/shelf";
import { castles, even, opponent } from "./settings";

export const saves = shelves.battle;

/** A battle that arrives finished is someone else's. Its ID says so, which leaves its bytes as they came. */
const SHARED = "shared-";
const idFor = (isOver: boolean): string => (isOver ? SHARED : "") + freshId();

/** Opens a stored battle, or throws why it cannot be. */
export function load({ id, bytes }: Stored): Battle {
  const battle = Battle.load(bytes);
  if (id.startsWith(SHARED)) battle.markShared();
  return battle;
}

/** Starts the battle that the options describe. */
export function beginBattle(): void {
  startBattle(new Battle({ castles: castles(), even: even.value, players: ["human", opponent.value] }));
}

/** A file opens as it was saved, even if the battle has gone on since. */
export async function openFile(file: Uint8Array): Promise<void> {
  const { bytes, isOver } = pack(Battle.load(file));
  const { id } = await saves.adopt(bytes, sameBytes, idFor(isOver));
  goWithinPage(...routeOf(id, isOver));
}

/** The route of a link's battle. One that has been opened before goes on where it was left. */
export async function adoptLink(linked: Uint8Array): Promise<string[]> {
  const { bytes, isOver } = pack(Battle.load(linked));
  const { id, record } = await saves.adopt(bytes, battleContinues, idFor(isOver));
  if (sameBytes(record.bytes, bytes)) return routeOf(id, isOver);
  tell(() => words.value.battle.linkWentOn);
  return routeOf(id, pack(Battle.load(record.bytes)).isOver);
}
