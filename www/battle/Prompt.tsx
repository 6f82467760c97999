import { Lightbulb, RotateCcw, Swords } from "lucide-preact";
import type { VNode } from "preact";
import { explain } from "../platform/errors";
import { words } from "../platform/language";
import { Button } from "../ui/controls";
import { takeHint } from "./commands";
import { Preview } from "./Preview";
import type { Session } from "./session";
import { showHint } from "./settings";
import { sideName, whoHit } from "./wording";

/** Whose turn it is and what to do next, or the odds of the move that is aimed. */
export function Prompt({ session }: { session: Session }): VNode {
  const refusal = session.refusal.value;
  const [title, advice] = situation(session);
  return (
    <div class="prompt">
      {refusal && <Button icon={RotateCcw} look="compact" label={words.value.coach.tryAgain} onClick={refusal.retry} />}
      <Preview commander={session} {...{ title, advice }} />
      <Actions session={session} />
    </div>
  );
}

/** Hint and Attack are always there, each in its own place, so that a press meant for one never meets the other. */
function Actions({ session }: { session: Session }): VNode {
  const hint = (): void => {
    const pressedByKey = document.querySelector<HTMLElement>(".prompt-actions :focus");
    takeHint(session);
    // Left on the target, the focus would turn a second Enter into a blow.
    pressedByKey?.focus();
  };
  return (
    // A press must not take the focus off a target, which would change the move on show before the click.
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus where it is
    <div class="prompt-actions" onMouseDown={(event) => event.preventDefault()}>
      {showHint.value && (
        <Button
          icon={Lightbulb}
          look="compact"
          label={words.value.coach.hint}
          hotkey="H"
          detail={words.value.skill.hintPrice}
          disabled={!session.hasHint()}
          onClick={hint}
        />
      )}
      <Button
        icon={Swords}
        look="compact primary"
        label={words.value.battle.attack}
        disabled={!session.aim.settled.value}
        onClick={() => session.confirm()}
      />
    </div>
  );
}

function situation({ stage, aim, awaitsPerson, refusal }: Session): [string, string] {
  const text = words.value.battle;
  const view = stage.view.value;
  const strike = stage.strike.value;
  if (view.winner !== null) return [text.wins(sideName(view, view.winner), view.turn), ""];
  if (strike) return [whoHit(view, strike.report), words.value.field.rolling];
  const mover = text.turnOf(sideName(view, view.toMove));
  if (refusal.value) return [mover, explain(refusal.value.error)];
  if (!awaitsPerson.value) return [mover, text.thinking];
  const chosen = view.armies[view.toMove][aim.attacker.value ?? -1];
  return [
    view.players[0] === view.players[1] ? mover : text.yourTurn,
    chosen ? text.pickTarget(text.squads[chosen.stats.unit]) : text.pickAttacker,
  ];
}
