import type { BattleView, Side } from "might-and-random";
import type { VNode } from "preact";
import { percent, words } from "../platform/language";
import { showChances } from "./settings";
import { isMirror, playerName, sideName } from "./wording";

/** The win-chance bar. `left` is side 0's chance, once that is known. */
export function Chances({ view, left }: { view: BattleView; left: number | undefined }): VNode | null {
  if (!showChances.value) return null;
  const [near, far] = view.castles;
  const label = words.value.coach.chances;
  const [ours, theirs] = left === undefined ? ["", ""] : [percent(left), percent(1 - left)];
  const name = (side: Side): string => (isMirror(view) ? playerName(view, side) : "");
  return (
    <div
      class={`chances ${near} ${isMirror(view) ? "mirror" : `against-${far}`}`}
      role="img"
      aria-label={`${label}: ${sideName(view, 0)} ${ours}, ${sideName(view, 1)} ${theirs}`}
    >
      <div style={{ scale: `${left ?? 0.5} 1` }} />
      <b>
        {name(0)} {ours}
      </b>
      <span>{label}</span>
      <b>
        {name(1)} {theirs}
      </b>
    </div>
  );
}
