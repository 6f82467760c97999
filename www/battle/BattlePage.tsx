import { useSignal } from "@preact/signals";
import { Battle, unpackLink } from "might-and-random";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../shared/controls";
import { explain } from "../shared/errors";
import { download } from "../shared/files";
import { href, route } from "../shared/route";
import { unpack } from "../shared/shelf";
import { shellText } from "../shared/text";
import { Play } from "./Play";
import { Replay } from "./Replay";
import { Start } from "./Start";
import { openLink, saves, slotOf } from "./saves";
import { Session } from "./session";
import { Stage } from "./stage";
import { battleText } from "./text";

/** `#/battle/ID` plays a stored battle, `#/replay/ID` replays it, and `#/link/DATA` stores one. */
export function BattlePage(): VNode {
  const [screen, argument] = route.value;
  if (screen === "link") return <Link key={argument} packed={argument ?? ""} />;
  // Keyed by the visit, so that the battle is read afresh each time.
  return argument ? <Saved key={route.value} id={argument} replay={screen === "replay"} /> : <Start />;
}

function Link({ packed }: { packed: string }): VNode {
  const error = useSignal<unknown>(null);
  useLayoutEffect(() => {
    try {
      openLink(unpackLink(packed));
    } catch (refusal) {
      error.value = refusal;
    }
  }, []);
  return error.value ? <Unopened title={battleText.value.badLink} detail={explain(error.value)} /> : <main />;
}

function Saved({ id, replay }: { id: string; replay: boolean }): VNode {
  const text = battleText.value;
  const opened = useSignal<Session | Stage | Error | "absent" | null>(null);
  useLayoutEffect(() => {
    const stored = saves.get(id);
    try {
      const battle = stored && Battle.load(unpack(stored));
      const owner = battle && (replay ? new Stage(battle, 0) : new Session(battle, slotOf(stored)));
      opened.value = owner ?? "absent";
      return () => owner?.close();
    } catch (refusal) {
      opened.value = refusal as Error;
      return undefined;
    }
  }, []);

  const shown = opened.value;
  if (shown instanceof Session) return <Play session={shown} />;
  if (shown instanceof Stage) return <Replay stage={shown} id={id} />;
  if (shown === "absent") return <Unopened title={text.noSuchSave} detail={text.noSuchSaveDetail} />;
  if (shown === null) return <main />;
  const keep = (): void => download("damaged-save.txt", saves.get(id)?.packed ?? "", "text/plain");
  return <Unopened title={text.badSave} detail={`${explain(shown)}. ${text.saveIsKept}`} keep={keep} />;
}

function Unopened({ title, detail, keep }: { title: string; detail: string; keep?: () => void }): VNode {
  return (
    <main class="splash unopened">
      <h1>{title}</h1>
      <p role="alert">{detail}</p>
      <div class="row">
        <a class="button primary" href={href("battle")}>
          {battleText.value.newBattle}
        </a>
        {keep && <Button label={shellText.value.download} onClick={keep} />}
      </div>
    </main>
  );
}
