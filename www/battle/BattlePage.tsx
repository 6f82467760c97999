import { signal } from "@preact/signals";
import type { Battle } from "might-and-random";
import type { VNode } from "preact";
import { go, route } from "../shared/route";
import { Play } from "./Play";
import { Start } from "./Start";
import { type Players, Session } from "./session";

const session = signal<Session | null>(null);

export function open(battle: Battle, players: Players): void {
  session.value?.close();
  session.value = new Session(battle, players);
  go("battle", "play");
}

export function BattlePage(): VNode {
  return route.value[1] === "play" && session.value ? <Play key={session.value} session={session.value} /> : <Start />;
}
