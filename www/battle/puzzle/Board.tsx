import { ArrowRight, Swords } from "lucide-preact";
import type { BattleView, Marking, Progress, Task } from "might-and-random";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { decimal, words } from "../../platform/language";
import { Button } from "../../ui/controls";
import { useHotkeys } from "../../ui/hotkeys";
import { moveKeys } from "../commands";
import { Field } from "../Field";
import { MoveArrows } from "../MoveArrows";
import { Mute } from "../Mute";
import { Preview } from "../Preview";
import { Rules } from "../Rules";
import { enemyOf } from "../sides";
import { whyLine } from "../why";
import { verdictOf } from "../wording";
import { Attempt } from "./attempt";

interface BoardProps {
  task: Task;
  progress: Progress;
  title: string;
  /** Beside the title. */
  children?: ComponentChildren;
  next: () => void;
}

/** One puzzle on the field, and then its answer. */
export function Board({ task, progress, title, children, next }: BoardProps): VNode {
  const attempt = useMemo(() => new Attempt(task), []);
  useLayoutEffect(() => () => attempt.stage.close(), []);
  const given = progress.answer(task.id);
  useLayoutEffect(() => {
    if (given) attempt.reveal(given);
  }, [given?.attacker, given?.target]);
  useHotkeys(moveKeys(attempt));
  const [view, marking] = [attempt.stage.view.value, attempt.marking.value];
  return (
    <main class="puzzle">
      <div class="puzzle-head">
        <h1>{title}</h1>
        {children}
        <Mute />
        <Rules look="icon" />
      </div>
      <Field stage={attempt.stage} commander={attempt}>
        {marking && <MoveArrows side={view.toMove} marking={marking} />}
      </Field>
      {marking ? <Answer {...{ view, marking, next }} /> : <Question attempt={attempt} />}
    </main>
  );
}

function Question({ attempt }: { attempt: Attempt }): VNode {
  const { puzzles: text, battle } = words.value;
  const { armies, toMove } = attempt.stage.view.value;
  const chosen = armies[toMove][attempt.aim.attacker.value ?? -1];
  const advice = chosen ? battle.pickTarget(battle.squads[chosen.stats.unit]) : `${battle.pickAttacker} ${text.oneTry}`;
  return (
    <div class="prompt">
      <Preview commander={attempt} title={text.find} advice={advice} />
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus on the target */}
      <div class="prompt-actions" onMouseDown={(event) => event.preventDefault()}>
        <Button
          icon={Swords}
          look="compact primary"
          label={battle.attack}
          disabled={!attempt.aim.settled.value}
          onClick={() => attempt.confirm()}
        />
      </div>
    </div>
  );
}

function Answer({ view, marking, next }: { view: BattleView; marking: Marking; next: () => void }): VNode {
  const { made, why } = marking;
  const panel = useRef<HTMLElement>(null);
  // The panel and not its button, so that the key that answered cannot also skip the answer.
  useEffect(() => panel.current?.focus(), []);
  return (
    <section ref={panel} class="answer" tabIndex={-1} aria-labelledby="marked">
      <div class="answer-text">
        <h2 id="marked" class={made.isRight ? "good" : "bad"}>
          {verdictOf(made)}
        </h2>
        {why && <p>{whyLine(view, why)}</p>}
      </div>
      <Values {...{ view, marking }} />
      <Button icon={ArrowRight} look="compact primary" label={words.value.puzzles.next} onClick={next} />
    </section>
  );
}

/** The win chance after every move: a row for each attacker, and a column for each target. */
function Values({ view: { armies, toMove }, marking: { moves, made } }: { view: BattleView; marking: Marking }): VNode {
  const { battle, puzzles } = words.value;
  const living = (squads: BattleView["armies"][0]): [number, string][] =>
    squads.flatMap(({ living, stats }, index) => (living > 0 ? [[index, battle.squads[stats.unit]]] : []));
  const targets = living(armies[enemyOf(toMove)]);
  return (
    <table class="values" aria-label={puzzles.values}>
      <thead>
        <tr>
          <th scope="col">{puzzles.toWin}</th>
          {targets.map(([target, name]) => (
            <th key={target} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {living(armies[toMove]).map(([attacker, name]) => (
          <tr key={attacker}>
            <th scope="row">{name} →</th>
            {moves
              .filter((move) => move.attacker === attacker)
              .map(({ target, value, isRight }) => (
                <td
                  key={target}
                  class={isRight ? "good" : ""}
                  aria-current={attacker === made.attacker && target === made.target}
                >
                  {isRight && "✓ "}
                  {decimal(value * 100, 1)}%
                </td>
              ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
