import type { VNode } from "preact";
import { words } from "../platform/language";
import { href } from "../platform/route";
import { useHotkeys } from "../ui/hotkeys";
import { Chances } from "./Chances";
import { chooseAndGlance, pickTarget, strikeByKey, takeHint } from "./commands";
import { Field } from "./Field";
import { Finish } from "./Finish";
import { Prompt } from "./Prompt";
import { Result } from "./Result";
import { Screen } from "./Screen";
import type { Session } from "./session";

export function Play({ session }: { session: Session }): VNode {
  const text = words.value.battle;
  const { stage } = session;
  const view = stage.view.value;
  const { winner } = view;
  const analysis = session.analysis.value;
  useHotkeys({
    Digit1: () => chooseAndGlance(session, 0),
    Digit2: () => chooseAndGlance(session, 1),
    Digit3: () => chooseAndGlance(session, 2),
    Digit4: () => pickTarget(session, 0),
    Digit5: () => pickTarget(session, 1),
    Digit6: () => pickTarget(session, 2),
    Enter: () => strikeByKey(session),
    Escape: () => session.aim.start(null),
    KeyH: () => takeHint(session),
  });
  const menu = (
    <a class="button" href={href("replay", session.id)}>
      {text.replay}
    </a>
  );
  return (
    <Screen {...{ stage, menu }} tools={<Finish session={session} />}>
      <Chances view={view} left={analysis ? (analysis.side === 0 ? analysis.value : 1 - analysis.value) : undefined} />
      <Field {...{ stage, session }}>{winner !== null && <Result {...{ session, winner }} />}</Field>
      <Prompt session={session} />
    </Screen>
  );
}
