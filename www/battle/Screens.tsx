import { useSignal } from "@preact/signals";
import { unpackLink } from "might-and-random";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { explain } from "../platform/errors";
import { downloadList } from "../platform/files";
import { words } from "../platform/language";
import { href, redirect, route } from "../platform/route";
import type { Slot } from "../platform/store/slot";
import { Button, setter } from "../ui/controls";
import { Play } from "./Play";
import { PuzzlePage } from "./puzzle/PuzzlePage";
import { Replay } from "./Replay";
import { adoptLink, load, saves } from "./saves";
import { Session } from "./session";
import { Stage } from "./stage";

/** `#/battle/ID` plays a stored battle, `#/replay/ID` replays it, and `#/link/DATA` stores one. `#/puzzles` sets puzzles. */
export function Screens(): VNode {
  const [screen, argument = ""] = route.value;
  if (screen === "puzzles") return <PuzzlePage key={route.value} isPractice={argument === "practice"} />;
  if (screen === "link") return <Link key={argument} packed={argument} />;
  // Keyed by the visit, so that the battle is read afresh each time.
  return <Saved key={route.value} id={argument} replay={screen === "replay"} />;
}

function Link({ packed }: { packed: string }): VNode {
  const error = useSignal<unknown>(null);
  useLayoutEffect(() => {
    let isShown = true;
    const adopt = async (): Promise<string[]> => adoptLink(unpackLink(packed));
    // The link is not left in the history, where Back would open it again.
    adopt().then((parts) => isShown && redirect(...parts), setter(error));
    return () => {
      isShown = false;
    };
  }, []);
  return error.value ? <Unopened title={words.value.battle.badLink} detail={explain(error.value)} /> : <main />;
}

function Saved({ id, replay }: { id: string; replay: boolean }): VNode {
  const slot = useSignal<Slot | null | undefined>(undefined);
  useLayoutEffect(() => {
    saves.open(id).then(setter(slot));
  }, []);
  if (slot.value === undefined) return <main />;
  if (slot.value) return <Opened slot={slot.value} replay={replay} />;
  return <Unopened title={words.value.battle.noSuchSave} detail={words.value.battle.noSuchSaveDetail} />;
}

function Opened({ slot, replay }: { slot: Slot; replay: boolean }): VNode {
  const text = words.value.battle;
  const opened = useSignal<Session | Stage | Error | null>(null);
  useLayoutEffect(() => {
    try {
      const battle = load(slot.record);
      const owner = replay ? new Stage(battle, 0) : new Session(battle, slot);
      opened.value = owner;
      return () => owner.close();
    } catch (refusal) {
      opened.value = refusal as Error;
      return undefined;
    }
  }, []);

  const shown = opened.value;
  if (shown instanceof Session) return <Play session={shown} />;
  if (shown instanceof Stage) return <Replay stage={shown} id={slot.id} />;
  if (shown === null) return <main />;
  const keep = (): void => downloadList("damaged-save", slot.record.bytes);
  return <Unopened title={text.badSave} detail={`${text.saveIsKept} ${explain(shown)}.`} keep={keep} />;
}

function Unopened({ title, detail, keep }: { title: string; detail: string; keep?: () => void }): VNode {
  return (
    <main class="splash unopened">
      <h1>{title}</h1>
      <p role="alert">{detail}</p>
      <div class="row">
        <a class="button primary" href={href("battle")}>
          {words.value.battle.newBattle}
        </a>
        {keep && <Button label={words.value.shell.download} onClick={keep} />}
      </div>
    </main>
  );
}
