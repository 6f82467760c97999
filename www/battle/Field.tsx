import type { ComponentChildren, VNode } from "preact";
import { percent, words } from "../platform/language";
import { useCanvas } from "../ui/canvas";
import { paintAim, paintLands, paintStanding, paintStrike } from "./armies";
import type { Commander } from "./commander";
import { Squad } from "./Squad";
import { nearSide, SIDES } from "./sides";
import type { Stage } from "./stage";
import { playerName } from "./wording";

interface FieldProps {
  stage: Stage;
  /** Left out, the field is only for looking at. */
  commander?: Commander;
  children?: ComponentChildren;
}

/** The battlefield: canvases, with a real button over each squad. */
export function Field({ stage, commander, children }: FieldProps): VNode {
  const text = words.value.battle;
  const view = stage.view.value;
  const { castles, armies, toMove, winner } = view;
  const lands = useCanvas(() => paintLands(castles, stage.ending.value), [stage], { isBackdrop: true });
  const standing = useCanvas(() => paintStanding(stage.view.value, stage.strike.value, stage.ending.value), [stage]);
  const action = useCanvas(() => {
    const [odds, move] = [commander?.odds.value, commander?.aim.move.value];
    if (stage.strike.value) return paintStrike(stage.view.value, stage.strike.value);
    return odds && move ? paintAim(stage.view.value, move.target, odds.deaths.map(percent)) : () => false;
  }, [stage]);

  return (
    <div class="field">
      {/* In layers, so that an animation repaints only what moves. */}
      <canvas ref={lands} />
      <canvas ref={standing} />
      <canvas ref={action} />
      {SIDES.map((side) => (
        <section
          key={side}
          data-side={side}
          class={`army ${castles[side]} ${side === nearSide(view) ? "near" : ""}`}
          aria-label={`${text.castles[castles[side]]}, ${playerName(view, side)}`}
        >
          <div class="banner">
            <h2 class={side === toMove && winner === null ? "to-move" : ""}>
              {text.castles[castles[side]]}
              <small>
                {playerName(view, side)}
                {side === toMove && winner === null && ` · ${text.toMove}`}
              </small>
            </h2>
          </div>
          {armies[side].map((squad, index) => (
            <Squad key={squad.stats.unit} {...{ squad, index, commander }} own={side === toMove} />
          ))}
        </section>
      ))}
      {children}
    </div>
  );
}
