import { useSignal } from "@preact/signals";
import { FolderOpen } from "lucide-preact";
import type { BattleView, Side } from "might-and-random";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { pickBytes } from "../platform/files";
import { words } from "../platform/language";
import { href } from "../platform/route";
import type { Stored } from "../platform/store/database";
import { useShelf } from "../platform/store/shelf";
import { assign, Button, GameIcon } from "../ui/controls";
import { StoredItem } from "../ui/StoredItem";
import { FIGURES } from "../ui/units";
import { load, openFile, saves } from "./saves";
import { matchName, sideName } from "./wording";

const PAGE = 6;

export function Recent(): VNode {
  const text = words.value.battle;
  const all = useShelf(saves);
  const shown = useSignal(PAGE);
  return (
    <section class="stack" aria-label={text.recent}>
      <div class="panel-head">
        <h2>{text.recent}</h2>
        <Button
          icon={FolderOpen}
          label={words.value.shell.openFile}
          onClick={() => pickBytes(() => words.value.shell.notOpened, openFile)}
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
    const battle = load(stored);
    const view = battle.view(battle.state().turn);
    battle.free();
    return view;
  } catch {
    return null;
  }
}

function Entry({ stored }: { stored: Stored }): VNode {
  const text = words.value.battle;
  const view = useMemo(() => latest(stored), [stored.stamp, stored.time]);
  const { retry, aChallenge } = words.value.skill;
  const kind = view?.isRetry ? `${retry}: ` : view?.challenge ? `${aChallenge}: ` : "";
  const title = view ? kind + matchName(view) : text.badSave;
  const state =
    view && (view.winner === null ? text.blowsSoFar(view.turn) : text.wins(sideName(view, view.winner), view.turn));
  return (
    <StoredItem
      {...{ stored, title }}
      isDamaged={!view}
      detail={state ?? undefined}
      picture={
        view && (
          <span class="row survivors">
            <Survivors view={view} side={0} /> {words.value.battle.against} <Survivors view={view} side={1} />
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
          {view.winner === null ? text.replay : words.value.coach.review}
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
          <span class="visually-hidden">{words.value.battle.squads[stats.unit]}</span>
          {living}/{places.length}
        </span>
      ))}
    </>
  );
}
