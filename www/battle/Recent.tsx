import { useSignal } from "@preact/signals";
import { FolderOpen } from "lucide-preact";
import { Battle, type Muster } from "might-and-random";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { ConfirmDelete } from "../shared/ConfirmDelete";
import { assign, Button } from "../shared/controls";
import { pickBytes } from "../shared/files";
import { dateAndTime } from "../shared/language";
import { href } from "../shared/route";
import { type Stored, unpack } from "../shared/shelf";
import { shellText } from "../shared/text";
import { coachText } from "./coachText";
import { openFile, saves } from "./saves";
import { battleText } from "./text";
import { matchName, sideName } from "./wording";

const PAGE = 6;

export function Recent(): VNode {
  const text = battleText.value;
  const all = saves.all();
  const shown = useSignal(PAGE);
  return (
    <section class="stack" aria-label={text.recent}>
      <div class="panel-head">
        <h2>{text.recent}</h2>
        <Button icon={FolderOpen} label={shellText.value.openFile} onClick={() => pickBytes(openFile)} />
      </div>
      {all.length === 0 && <p class="muted">{text.noRecent}</p>}
      <ul class="plain-list stored-list">
        {all.slice(0, shown.value).map((stored) => (
          <Entry key={stored.id} stored={stored} />
        ))}
      </ul>
      {all.length > shown.value && <Button label={text.older} onClick={assign(shown, shown.value + 4 * PAGE)} />}
    </section>
  );
}

/** None if the save is damaged. */
function latest(stored: Stored): Muster | null {
  try {
    const battle = Battle.load(unpack(stored));
    const muster = battle.muster(battle.state().turn);
    battle.free();
    return muster;
  } catch {
    return null;
  }
}

function Entry({ stored }: { stored: Stored }): VNode {
  const text = battleText.value;
  const muster = useMemo(() => latest(stored), [stored.packed]);
  const title = muster ? matchName(muster) : text.badSave;
  const state =
    muster &&
    (muster.winner === null ? text.blowsSoFar(muster.turn) : text.wins(sideName(muster, muster.winner), muster.turn));
  return (
    <li>
      <p>
        <b class={muster ? "" : "bad"}>{title}</b>
        <span class="muted">{[dateAndTime(stored.time), state].filter(Boolean).join(" · ")}</span>
      </p>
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
      <ConfirmDelete what={title} remove={() => saves.remove(stored.id)} />
    </li>
  );
}
