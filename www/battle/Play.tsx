import { useSignal } from "@preact/signals";
import { FastForward, Menu, ScrollText, Swords } from "lucide-preact";
import type { VNode } from "preact";
import { assign, Button, Choice, Dialog } from "../shared/controls";
import { href } from "../shared/route";
import { Field } from "./Field";
import { Log } from "./Log";
import { Result } from "./Result";
import { Rules } from "./Rules";
import type { Session } from "./session";
import { speed } from "./settings";
import { battleText } from "./text";
import { rollLine, sideName } from "./wording";

export function Play({ session }: { session: Session }): VNode {
  const text = battleText.value;
  const { stage, players } = session;
  const { winner } = stage.muster.value;
  const showLog = useSignal(false);
  const showMenu = useSignal(false);
  return (
    <main class={`battle ${showLog.value ? "with-log" : ""}`}>
      <h1 class="visually-hidden">
        {sideName(stage.muster.value, players, 0)} — {sideName(stage.muster.value, players, 1)}
      </h1>
      <Field {...{ stage, players, session }}>{winner !== null && <Result {...{ session, winner }} />}</Field>
      <Prompt session={session} />
      <div class="battle-tools row">
        <Button icon={FastForward} label={text.finish} disabled={winner !== null} onClick={() => session.finish()} />
        <span class="narrow-only">
          <Button
            icon={ScrollText}
            look="icon"
            label={text.log}
            pressed={showLog.value}
            onClick={assign(showLog, !showLog.value)}
          />
        </span>
        <Rules look="icon" />
        <Button icon={Menu} look="icon" label={text.menu} onClick={assign(showMenu, true)} />
      </div>
      <div class="battle-side parchment">
        <Log {...{ stage, players }} />
      </div>
      {showMenu.value && (
        <Dialog title={text.menu} onClose={assign(showMenu, false)}>
          <Choice
            legend={text.speed}
            choice={speed}
            options={(["normal", "fast", "instant"] as const).map((name) => [name, text.speeds[name]])}
          />
          <a class="button" href={href("battle")}>
            {text.newBattle}
          </a>
        </Dialog>
      )}
    </main>
  );
}

/** Whose turn it is, and what to do next. */
function Prompt({ session }: { session: Session }): VNode {
  const text = battleText.value;
  const [title, advice] = situation(session);
  return (
    <div class="prompt">
      <div class="prompt-text" role="status">
        <h2>{title}</h2>
        <p>{advice}</p>
      </div>
      {session.target.value !== null && (
        <Button icon={Swords} look="primary" label={text.attack} onClick={() => session.confirm()} />
      )}
    </div>
  );
}

function situation({ stage, players, attacker, awaitsPerson }: Session): [string, string] {
  const text = battleText.value;
  const muster = stage.muster.value;
  const strike = stage.strike.value;
  if (muster.winner !== null) return [text.wins(sideName(muster, players, muster.winner), muster.turn), ""];
  if (strike) return [text.whoHit(strike.report), `${rollLine(strike.report)}: ${text.outcome(strike.report)}`];
  const mover = text.turnOf(sideName(muster, players, muster.toMove));
  if (!awaitsPerson.value) return [mover, text.thinking];
  const chosen = muster.armies[muster.toMove][attacker.value ?? -1];
  return [
    players[0] === players[1] ? mover : text.yourTurn,
    chosen ? text.pickTarget(text.squads[chosen.stats.unit]) : text.pickAttacker,
  ];
}
