import { Swords } from "lucide-preact";
import type { Side, SquadMuster } from "might-and-random";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { useCanvas } from "../shared/canvas";
import { useHotkeys } from "../shared/hotkeys";
import { percent } from "../shared/language";
import { enemyOf, nearSide, paintAim, paintLands, paintStanding, paintStrike, SIDES } from "./armies";
import type { Session } from "./session";
import type { Stage } from "./stage";
import { battleText } from "./text";
import { playerName } from "./wording";

interface FieldProps {
  stage: Stage;
  /** Left out, the field is only for looking at. */
  session?: Session;
  children?: ComponentChildren;
}

/** The battlefield: canvases, with a real button over each squad. */
export function Field({ stage, session, children }: FieldProps): VNode {
  const text = battleText.value;
  const muster = stage.muster.value;
  const { castles, armies, toMove, winner } = muster;
  const lands = useCanvas(() => paintLands(castles), [stage]);
  const standing = useCanvas(() => paintStanding(stage.muster.value, stage.strike.value), [stage]);
  const action = useCanvas(() => {
    const [odds, target] = [session?.odds.value, session?.target.value ?? null];
    if (stage.strike.value) return paintStrike(stage.muster.value, stage.strike.value);
    return odds && target !== null ? paintAim(stage.muster.value, target, odds.deaths.map(percent)) : () => false;
  }, [stage]);

  const press = (squad: number) => () => squadButton(toMove, squad)?.click();
  const aim = (squad: number) => () => squadButton(enemyOf(toMove), squad)?.focus();
  useHotkeys({
    Digit1: press(0),
    Digit2: press(1),
    Digit3: press(2),
    Digit4: aim(0),
    Digit5: aim(1),
    Digit6: aim(2),
    Escape: () => session?.choose(null),
  });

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
          class={`army ${castles[side]} ${side === nearSide(muster) ? "near" : ""}`}
          aria-label={`${text.castles[castles[side]]}, ${playerName(muster, side)}`}
        >
          <div class="banner">
            <h2 class={side === toMove && winner === null ? "to-move" : ""}>
              {text.castles[castles[side]]}
              <small>
                {playerName(muster, side)}
                {side === toMove && winner === null && ` · ${text.toMove}`}
              </small>
            </h2>
          </div>
          {armies[side].map((squad, index) => (
            <Squad key={squad.stats.unit} {...{ squad, index, side, session }} own={side === toMove} />
          ))}
        </section>
      ))}
      {children}
    </div>
  );
}

export function squadButton(side: Side, squad: number): HTMLElement | undefined {
  return document.querySelectorAll<HTMLElement>(`[data-side="${side}"] .squad`)[squad];
}

interface SquadProps {
  squad: SquadMuster;
  index: number;
  side: Side;
  /** It belongs to the side to move. */
  own: boolean;
  session?: Session;
}

function Squad({ squad, index, side, own, session }: SquadProps): VNode {
  const text = battleText.value;
  const { living, places, stats } = squad;
  const attacker = session?.attacker.value ?? null;
  const usable = session !== undefined && living > 0 && session.awaitsPerson.value && (own || attacker !== null);
  const chosen = index === (own ? attacker : session?.target.value);
  const damage = `${squad.minTotal}–${squad.maxTotal}`;
  /** Whether the press under way may only preview: a finger cannot hover, so its first tap stands for that. */
  const previewOnly = useRef(false);

  const aim = (): void => {
    if (usable && !own) session.aim(index);
  };
  const click = (event: MouseEvent): void => {
    const byKey = event.detail === 0;
    if (!usable) return;
    if (own) {
      session.choose(index);
      // After the render that makes the targets usable.
      if (byKey) setTimeout(() => focusFirst(enemyOf(side)));
      return;
    }
    aim();
    if (previewOnly.current && !byKey) return;
    session.confirm();
    if (byKey && attacker !== null) squadButton(enemyOf(side), attacker)?.focus();
  };

  return (
    <button
      type="button"
      class={`squad ${own ? "own" : "foe"} ${usable && own === (attacker === null) ? "inviting" : ""}`}
      aria-disabled={!usable}
      aria-pressed={chosen}
      onPointerDown={(event) => {
        previewOnly.current = event.pointerType !== "mouse" && !chosen;
      }}
      onPointerMove={(event) => event.pointerType === "mouse" && aim()}
      onFocus={aim}
      onClick={click}
    >
      <span class="squad-title">
        <b>{text.squads[stats.unit]}</b>
        <span aria-hidden="true" class="squad-count">
          {living}/{places.length}
        </span>
        {living > 0 && (
          <span aria-hidden="true" class="squad-damage">
            <Swords size="1em" /> {damage}
          </span>
        )}
      </span>
      <span class="visually-hidden">
        {living > 0 ? text.squadState(living, places.length, damage, places.filter(Boolean).join(", ")) : text.fallen}
      </span>
      <span class="rank" />
    </button>
  );
}

function focusFirst(side: Side): void {
  document.querySelector<HTMLElement>(`[data-side="${side}"] .squad[aria-disabled="false"]`)?.focus();
}
