import { Scale } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../shared/controls";
import { percent } from "../shared/language";
import { coachText } from "./coachText";
import { replaceDraw } from "./saves";
import type { Session } from "./session";
import { sideName } from "./wording";

/** Says that the draw all but decides the battle, and offers an even one. */
export function Lopsided({ session }: { session: Session }): VNode | null {
  const text = coachText.value;
  const balance = session.lopsided.value;
  if (!balance) return null;
  const muster = session.stage.muster.value;
  return (
    <div class="lopsided parchment row">
      <p role="status">
        {text.lopsided(sideName(muster, balance.favourite), percent(balance.chances[balance.favourite]))}
      </p>
      <Button
        icon={Scale}
        look="primary"
        label={text.drawEven}
        onClick={() => replaceDraw(session.id, session.stage.battle.redraw())}
      />
      <Button label={text.playAnyway} onClick={() => session.acceptDraw()} />
    </div>
  );
}
