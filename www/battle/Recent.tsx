import { useSignal } from "@preact/signals";
import { FolderOpen } from "lucide-preact";
import type { BattleView, Side } from "might-and-random";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { assign, Button, GameIcon } from "../shared/controls";
import { pickBytes } from "../shared/files";
import { href } from "../shared/route";
import type { Stored } from "../shared/store/database";
import { StoredItem } from "../shared/store/StoredItem";
import { useShelf } from "../shared/store/shelf";
import { shellText } from "../shared/text";
import { FIGURES } from "./art";
import { coachText } from "./coachText";
import { openFile, peek, saves } from "./saves";
import { savesText } from "./savesText";
import { battleText } from "./text";
import { matchName, sideName } from "./wording";

const PAGE = 6;

export function Recent(): VNode {
  const text = battleText.value;
  const all = useShelf(saves);
  const shown = useSignal(PAGE);
  return (
    <section class="stack" aria-label={text.recent}>
      <div class="panel-head">
        <h2>{text.recent}</h2>
        <Button
          icon={FolderOpen}
          label={shellText.value.openFile}
          onClick={() => pickBytes(() => shellText.value.notOpened, openFile)}
        />
      </div>
      {all?.length === 0 && <p class="muted">{text.noRecent}</p>}
      <ul class="plain-list stored-list">
        {all?.slice(0, shown.value).map((stored) => (
          <Entry key={stored.id} stored={stored} />
        ))}
      </ul>
      {all && all.length > shown.value && <Button label={text.older} onClick={assign(shown, shown.value + 4 * PAGE)} />}
    </section>
  );
}

/** None if the save is damaged. */
function latest(stored: Stored): BattleView | null {
  try {
    return peek(stored.bytes, (battle) => battle.view(battle.state().turn));
  } catch {
    return null;
  }
}

function Entry({ stored }: { stored: Stored }): VNode {
  const text = battleText.value;
  const view = useMemo(() => latest(stored), [stored.stamp, stored.time]);
  const title = view ? matchName(view) : text.badSave;
  const state =
    view &&
    (view.winner === null ? text.blowsSoFar(view.turn) : text.wins(sideName(view, view.winner), view.turn));
  return (
    <StoredItem
      {...{ stored, title }}
      isDamaged={!view}
      detail={state ?? undefined}
      picture={
        view && (
          <span class="row survivors">
            <Survivors view={view} side={0} /> {savesText.value.against} <Survivors view={view} side={1} />
          </span>
        )
      }
    >
      {(view?.winner ?? null) === null && (
        <a class={`button ${view ? "primary" : ""}`} href={href("battle", stored.id)}>
          {view ? text.resume : text.details}
        </a>
      )}
      {view && (
        <a class="button" href={href("replay", stored.id)}>
          {view.winner === null ? text.replay : coachText.value.review}
        </a>
      )}
    </StoredItem>
  );
}

function Survivors({ view, side }: { view: BattleView; side: Side }): VNode {
  return (
    <>
      {view.armies[side].map(({ stats, living, places }) => (
        <span key={stats.unit} class={`row ${living > 0 ? "" : "muted"}`}>
          <GameIcon path={FIGURES[stats.unit].icon} />
          <span class="visually-hidden">{battleText.value.squads[stats.unit]}</span>
          {living}/{places.length}
        </span>
      ))}
    </>
  );
}
