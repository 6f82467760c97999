import { Swords } from "lucide-preact";
import type { SquadView } from "might-and-random";
import type { ButtonHTMLAttributes, VNode } from "preact";
import { useRef } from "preact/hooks";
import { words } from "../platform/language";
import { chooseAndGlance, strikeByKey } from "./commands";
import type { Session } from "./session";

interface SquadProps {
  squad: SquadView;
  index: number;
  /** It belongs to the side to move. */
  own: boolean;
  session?: Session;
}

/** The button over one squad. */
export function Squad({ squad, index, own, session }: SquadProps): VNode {
  const text = words.value.battle;
  const { living, places, stats } = squad;
  const attacker = session?.aim.attacker.value ?? null;
  const usable = session !== undefined && living > 0 && session.awaitsPerson.value && (own || attacker !== null);
  const damage = `${squad.minTotal}–${squad.maxTotal}`;
  const shownAtPress = useRef(false);
  return (
    <button
      type="button"
      class={`squad ${own ? "own" : "foe"} ${usable && own === (attacker === null) ? "inviting" : ""}`}
      aria-disabled={!usable}
      aria-pressed={index === (own ? attacker : session?.aim.move.value?.target)}
      data-repeats={!own || undefined}
      {...(session && (own ? asAttacker(session, index) : asTarget(session, index, shownAtPress)))}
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

type Handlers = ButtonHTMLAttributes<HTMLButtonElement>;

const byKey = (click: MouseEvent): boolean => click.detail === 0;

function asAttacker(session: Session, squad: number): Handlers {
  return {
    onClick: (event) => (byKey(event) ? chooseAndGlance(session, squad) : session.choose(squad)),
    // A click leaves the focus here while the mouse goes on to a target.
    onKeyDown: (event) => session.aim.move.value?.attacker === squad && onEnter(event, () => strikeByKey(session)),
  };
}

/** A press strikes only if this squad's odds were on show before it began. Otherwise it shows them. */
function asTarget(session: Session, squad: number, shownAtPress: { current: boolean }): Handlers {
  const { aim } = session;
  const shown = (): boolean => aim.move.value?.target === squad;
  return {
    onPointerMove: (event) => event.pointerType === "mouse" && aim.glance(squad),
    onPointerLeave: (event) => event.pointerType === "mouse" && aim.lookAway(squad),
    onFocus: () => aim.glance(squad),
    onBlur: () => aim.lookAway(squad),
    onPointerDown: () => {
      shownAtPress.current = shown();
    },
    onClick: (event) => {
      if (shown() && byKey(event)) strikeByKey(session);
      else if (shown() && shownAtPress.current) session.confirm();
      else aim.pick(squad);
    },
    onKeyDown: (event) => onEnter(event, () => (aim.move.value ? strikeByKey(session) : aim.pick(squad))),
  };
}

/** Takes Enter from the button, which would click the focused squad and not the one on show. */
function onEnter(event: KeyboardEvent, action: () => void): void {
  if (event.key !== "Enter") return;
  event.preventDefault();
  if (!event.repeat) action();
}
