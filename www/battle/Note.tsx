import { Dices, FastForward } from "lucide-preact";
import type { BattleView, Marking, Tip } from "might-and-random";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { decimal, words } from "../platform/language";
import { Button } from "../ui/controls";
import { PathButton } from "./Path";
import type { Session } from "./session";
import { whyLine } from "./why";
import { blowLine, moveName, points, verdictOf } from "./wording";

/** A line under the field, which is always there so that nothing moves: a tip, a reason, an offer or the last blow. */
export function Note({ session }: { session: Session }): VNode {
  const text = words.value.skill;
  const { stage } = session;
  const remark = session.remark.value;
  const [kind, line] = noteOf(session);
  const actions = useRef<HTMLDivElement>(null);
  // So that Enter, which asked for the verdict, can roll next.
  useLayoutEffect(() => {
    if (remark?.kind === "verdict") queueMicrotask(() => actions.current?.querySelector("button")?.focus());
  }, [remark]);
  return (
    <div class={`note ${kind}`}>
      {(!remark || remark.kind === "tip") && session.awaitsPerson.value && (
        <PathButton stage={stage} turn={stage.view.value.turn} look="compact" />
      )}
      {/* The blows have a live region of their own. */}
      <p role="status" aria-live={kind === "blow" ? "off" : "polite"}>
        {line}
      </p>
      <div ref={actions}>
        {remark?.kind === "verdict" ? (
          <Button icon={Dices} look="compact primary" label={text.roll} onClick={() => session.roll()} />
        ) : (
          session.isDecided.value && (
            <Button
              icon={FastForward}
              look="primary"
              label={text.playOut}
              hotkey="F"
              onClick={() => session.finish()}
            />
          )
        )}
      </div>
    </div>
  );
}

function noteOf(session: Session): [string, string] {
  const text = words.value.skill;
  const [view, remark, log] = [session.stage.view.value, session.remark.value, session.stage.log.value];
  if (remark?.kind === "tip") return ["tip", tipLine(remark.tip)];
  if (remark?.kind === "hint") return ["hint", remark.marking.why ? whyLine(view, remark.marking.why) : text.noChoice];
  if (remark) return [remark.marking.made.isRight ? "right" : "wrong", verdictLine(view, remark.marking)];
  if (session.isDecided.value) return ["offer", text.decided];
  if (session.stage.battle.awaitsRetry()) return ["hint", text.retryPrompt];
  if (view.challenge && session.showsChallenge()) {
    return ["challenge", text.toBeat(view.challenge.name, points(view.challenge.tenths))];
  }
  const last = log.at(-1);
  return ["blow", last ? blowLine(view, last) : words.value.skill.idea];
}

function tipLine(tip: Tip): string {
  const text = words.value.skill.tips;
  if (tip.kind === "count") return text.count(decimal(tip.before, 0), decimal(tip.after, 0));
  return tip.kind === "front" ? text.front(tip.hit, tip.total) : text.wasted(tip.wasted);
}

/** A wrong move gives no better one away, since the person may choose again. */
function verdictLine(view: BattleView, { made, why }: Marking): string {
  const text = words.value.skill;
  const move = moveName(view, view.toMove, made);
  if (!made.isRight) return `${move}? ${verdictOf(made)} ${text.chooseAgain}`;
  return `${verdictOf(made)} ${why ? whyLine(view, why) : move}`;
}
