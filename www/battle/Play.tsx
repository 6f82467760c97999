import { FastForward } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../shared/controls";
import { href } from "../shared/route";
import { Chances } from "./Chances";
import { Field } from "./Field";
import { Prompt } from "./Prompt";
import { Result } from "./Result";
import { Screen } from "./Screen";
import type { Session } from "./session";
import { battleText } from "./text";

export function Play({ session }: { session: Session }): VNode {
  const text = battleText.value;
  const { stage } = session;
  const muster = stage.muster.value;
  const { winner } = muster;
  const analysis = session.analysis.value;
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
      <Chances
        muster={muster}
        left={analysis ? (analysis.side === 0 ? analysis.value : 1 - analysis.value) : undefined}
      />
      <Field {...{ stage, session }}>
        {winner !== null && <Result {...{ session, winner }} />}
      </Field>
      <Prompt session={session} />
    </Screen>
  );
}
