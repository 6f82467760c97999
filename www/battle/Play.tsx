import { FastForward, Swords } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../shared/controls";
import { href } from "../shared/route";
import { Field } from "./Field";
import { Result } from "./Result";
import { Screen } from "./Screen";
import type { Session } from "./session";
import { battleText } from "./text";
import { rollLine, sideName } from "./wording";

export function Play({ session }: { session: Session }): VNode {
  const text = battleText.value;
  const { stage } = session;
  const { winner } = stage.muster.value;
  const tools = (
    <Button icon={FastForward} label={text.finish} disabled={winner !== null} onClick={() => session.finish()} />
  );
  const menu = (
    <a class="button" href={href("replay", session.id)}>
      {text.replay}
    </a>
  );
  return (
    <Screen {...{ stage, tools, menu }}>
      <Field {...{ stage, session }}>{winner !== null && <Result {...{ session, winner }} />}</Field>
      <Prompt session={session} />
    </Screen>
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

function situation({ stage, attacker, awaitsPerson }: Session): [string, string] {
  const text = battleText.value;
  const muster = stage.muster.value;
  const strike = stage.strike.value;
  if (muster.winner !== null) return [text.wins(sideName(muster, muster.winner), muster.turn), ""];
  if (strike) return [text.whoHit(strike.report), `${rollLine(strike.report)}: ${text.outcome(strike.report)}`];
  const mover = text.turnOf(sideName(muster, muster.toMove));
  if (!awaitsPerson.value) return [mover, text.thinking];
  const chosen = muster.armies[muster.toMove][attacker.value ?? -1];
  return [
    muster.players[0] === muster.players[1] ? mover : text.yourTurn,
    chosen ? text.pickTarget(text.squads[chosen.stats.unit]) : text.pickAttacker,
  ];
}
