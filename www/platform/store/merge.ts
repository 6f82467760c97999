// Bringing records in from elsewhere, beside those that are here.
import { battleContinues } from "might-and-random";
import { type Change, commit, freshId, type Kind, readAll, type Stored } from "./database";

export interface Incoming extends Omit<Stored, "stamp"> {
  /** The stamps of the versions that it follows. */
  replaces?: string[];
}

export const sameBytes = (one: Uint8Array, other: Uint8Array): boolean =>
  one.length === other.length && one.every((byte, index) => byte === other[index]);

/** Whether `whole` holds all that `part` does, so that `part` need not be kept beside it. */
export function covers(kind: Kind, whole: Uint8Array, part: Uint8Array): boolean {
  return sameBytes(whole, part) || (kind === "battle" && battleContinues(whole, part));
}

/** Stores what is not here yet, all or nothing, and replaces nothing that it does not cover. Returns how many. */
export async function merge(incoming: Incoming[]): Promise<number> {
  const kinds = [...new Set(incoming.map(({ kind }) => kind))];
  for (;;) {
    const changes = plan(incoming, (await Promise.all(kinds.map(readAll))).flat());
    // Strict, because the caller may remove the original next.
    if (await commit(changes, "strict")) return changes.length;
  }
}

const keyOf = ({ kind, id }: Change["known"] | Incoming): string => `${kind} ${id}`;

function plan(incoming: Incoming[], present: Stored[]): Change[] {
  const byKey = new Map(present.map((record) => [keyOf(record), record]));
  const taken = new Set<string>();
  return incoming.flatMap((record): Change[] => {
    const { kind, bytes } = record;
    const namesake = byKey.get(keyOf(record));
    // An entry of progress never changes, so the one that is here stands.
    if (kind === "progress" && (namesake || taken.has(keyOf(record)))) return [];
    if (namesake && covers(kind, namesake.bytes, bytes)) return [];
    const follows = ({ stamp, bytes: earlier }: Stored): boolean =>
      record.replaces?.includes(stamp ?? "") || covers(kind, bytes, earlier);
    const keepsItsId = !taken.has(keyOf(record)) && (!namesake || follows(namesake));
    // An earlier merge may have had to give it another id.
    if (!keepsItsId && present.some((other) => other.kind === kind && covers(kind, other.bytes, bytes))) return [];
    const known = keepsItsId ? (namesake ?? { ...record, stamp: null }) : { kind, id: freshId(), stamp: null };
    taken.add(keyOf(known));
    return [{ known, next: { kind, id: known.id, time: record.time, bytes, stamp: freshId() } }];
  });
}
