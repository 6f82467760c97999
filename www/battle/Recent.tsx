import { useSignal } from "@preact/signals";
import { FolderOpen } from "lucide-preact";
import type { Muster, Side } from "might-and-random";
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
function latest(stored: Stored): Muster | null {
  try {
    return peek(stored.bytes, (battle) => battle.muster(battle.state().turn));
  } catch {
    return null;
  }
}

function Entry({ stored }: { stored: Stored }): VNode {
  const text = battleText.value;
  const muster = useMemo(() => latest(stored), [stored.stamp, stored.time]);
  const title = muster ? matchName(muster) : text.badSave;
  const state =
    muster &&
    (muster.winner === null ? text.blowsSoFar(muster.turn) : text.wins(sideName(muster, muster.winner), muster.turn));
  return (
    <StoredItem
      {...{ stored, title }}
      isDamaged={!muster}
      detail={state ?? undefined}
      picture={
        muster && (
          <span class="row survivors">
            <Survivors muster={muster} side={0} /> {savesText.value.against} <Survivors muster={muster} side={1} />
          </span>
        )
      }
    >
      {(muster?.winner ?? null) === null && (
        <a class={`button ${muster ? "primary" : ""}`} href={href("battle", stored.id)}>
          {muster ? text.resume : text.details}
        </a>
      )}
      {muster && (
        <a class="button" href={href("replay", stored.id)}>
          {muster.winner === null ? text.replay : coachText.value.review}
        </a>
      )}
    </StoredItem>
  );
}

function Survivors({ muster, side }: { muster: Muster; side: Side }): VNode {
  return (
    <>
      {muster.armies[side].map(({ stats, living, places }) => (
        <span key={stats.unit} class={`row ${living > 0 ? "" : "muted"}`}>
          <GameIcon path={FIGURES[stats.unit].icon} />
          <span class="visually-hidden">{battleText.value.squads[stats.unit]}</span>
          {living}/{places.length}
        </span>
      ))}
    </>
  );
}
