import type { Muster } from "might-and-random";
import type { VNode } from "preact";
import { percent } from "../shared/language";
import { coachText } from "./coachText";
import { showChances } from "./settings";
import { sideName } from "./wording";

/** The win-chance bar. `left` is side 0's chance, once that is known. */
export function Chances({ muster, left }: { muster: Muster; left: number | undefined }): VNode | null {
  if (!showChances.value) return null;
  const [near, far] = muster.castles;
  const label = coachText.value.chances;
  const [ours, theirs] = left === undefined ? ["", ""] : [percent(left), percent(1 - left)];
  return (
    <div
      class={`chances ${near} ${near === far ? "mirror" : `against-${far}`}`}
      role="img"
      aria-label={`${label}: ${sideName(muster, 0)} ${ours}, ${sideName(muster, 1)} ${theirs}`}
    >
      <div style={{ scale: `${left ?? 0.5} 1` }} />
      <b>{ours}</b>
      <span>{label}</span>
      <b>{theirs}</b>
    </div>
  );
}
