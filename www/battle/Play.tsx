import type { VNode } from "preact";
import { words } from "../platform/language";
import { href } from "../platform/route";
import { useHotkeys } from "../ui/hotkeys";
import { Chances } from "./Chances";
import { moveKeys, takeHint } from "./commands";
import { Field } from "./Field";
import { Finish } from "./Finish";
import { Note } from "./Note";
import { Prompt } from "./Prompt";
import { Result } from "./Result";
import { Screen } from "./Screen";
import type { Session } from "./session";

export function Play({ session }: { session: Session }): VNode {
  const { stage } = session;
  const [view, analysis, debriefer] = [stage.view.value, session.analysis.value, session.debriefer.value];
  useHotkeys({
    ...moveKeys(session),
    KeyH: () => takeHint(session),
    KeyF: () => session.isDecided.value && session.finish(),
  });
  const menu = (
    <a class="button" href={href("replay", session.id)}>
      {words.value.battle.replay}
    </a>
  );
  return (
    <Screen {...{ stage, menu }} tools={<Finish session={session} />}>
      <Chances view={view} left={analysis ? (analysis.side === 0 ? analysis.value : 1 - analysis.value) : undefined} />
      <Field stage={stage} commander={session}>
        {view.winner !== null && stage.hasEnded.value && debriefer && (
          <Result {...{ session, debriefer }} winner={view.winner} />
        )}
      </Field>
      <Note session={session} />
      <Prompt session={session} />
    </Screen>
  );
}
