import { Swords } from "lucide-preact";
import type { SquadView } from "might-and-random";
import type { ButtonHTMLAttributes, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { decimal, words } from "../platform/language";
import type { Commander } from "./commander";
import { chooseAndGlance, strikeByKey } from "./commands";

interface SquadProps {
  squad: SquadView;
  index: number;
  /** It belongs to the side to move. */
  own: boolean;
  commander?: Commander;
}

/** The button over one squad. */
export function Squad({ squad, index, own, commander }: SquadProps): VNode {
  const text = words.value.battle;
  const { living, places, stats } = squad;
  const attacker = commander?.aim.attacker.value ?? null;
  const usable = commander !== undefined && living > 0 && commander.awaitsPerson.value && (own || attacker !== null);
  const damage = `${squad.minTotal}–${squad.maxTotal}`;
  const average = decimal(squad.averageBlow, 0);
  const press = useRef<Press>({ wasShown: false, hasStruck: false }).current;
  const isUnderMouse = useRef(false);
  const track = (event: PointerEvent): void => {
    isUnderMouse.current = event.pointerType === "mouse" && event.type === "pointerenter";
  };
  // A mouse that has rested here since the last turn is still pointing, so that one click strikes again.
  useLayoutEffect(() => {
    if (usable && !own && isUnderMouse.current) commander.aim.glance(index);
  }, [usable, own]);
  return (
    <button
      type="button"
      class={`squad ${own ? "own" : "foe"} ${usable && own === (attacker === null) ? "inviting" : ""}`}
      aria-disabled={!usable}
      aria-pressed={index === (own ? attacker : commander?.aim.move.value?.target)}
      data-repeats={!own || undefined}
      {...(commander && (own ? asAttacker(commander, index) : asTarget(commander, index, press)))}
      onPointerEnter={track}
      onPointerLeave={(event) => {
        track(event);
        if (event.pointerType === "mouse") commander?.aim.lookAway(index);
      }}
    >
      <span class="squad-title">
        <b>{text.squads[stats.unit]}</b>
        <span aria-hidden="true" class="squad-count">
          {living}/{places.length}
        </span>
        {living > 0 && (
          <span
            aria-hidden="true"
            class={`squad-damage ${squad.isStrongest ? "strongest" : ""}`}
            title={text.averageBlow(damage)}
          >
            <Swords size="1em" /> ≈{average}
          </span>
        )}
      </span>
      <span class="visually-hidden">
        {living > 0 ? text.squadState(living, places.length, average, places.filter(Boolean).join(", ")) : text.fallen}
      </span>
      <span class="rank" />
    </button>
  );
}

/** What came of the latest press on a target. */
interface Press {
  wasShown: boolean;
  hasStruck: boolean;
}

type Handlers = ButtonHTMLAttributes<HTMLButtonElement>;

const byKey = (click: MouseEvent): boolean => click.detail === 0;

function asAttacker(commander: Commander, squad: number): Handlers {
  return {
    onClick: (event) => (byKey(event) ? chooseAndGlance(commander, squad) : commander.choose(squad)),
    // A click leaves the focus here while the mouse goes on to a target.
    onKeyDown: (event) => commander.aim.move.value?.attacker === squad && onEnter(event, () => strikeByKey(commander)),
  };
}

/** A press strikes only if this squad's odds were on show before it began. Otherwise it shows them. */
function asTarget(commander: Commander, squad: number, press: Press): Handlers {
  const { aim } = commander;
  const shown = (): boolean => aim.move.value?.target === squad;
  return {
    onPointerMove: (event) => event.pointerType === "mouse" && aim.glance(squad),
    onFocus: () => aim.glance(squad),
    onBlur: () => aim.lookAway(squad),
    onPointerDown: () => {
      press.wasShown = shown();
    },
    onClick: (event) => {
      // The turn can be back before the second click of a double click.
      if (event.detail > 1 && press.hasStruck) return;
      press.hasStruck = shown() && press.wasShown && !byKey(event);
      if (shown() && byKey(event)) strikeByKey(commander);
      else if (press.hasStruck) commander.confirm();
      else aim.pick(squad);
    },
    onKeyDown: (event) => onEnter(event, () => (aim.move.value ? strikeByKey(commander) : aim.pick(squad))),
  };
}

/** Takes Enter from the button, which would click the focused squad and not the one on show. */
function onEnter(event: KeyboardEvent, action: () => void): void {
  if (event.key !== "Enter") return;
  event.preventDefault();
  if (!event.repeat) action();
}
