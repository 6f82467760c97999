import { type Signal, useSignal } from "@preact/signals";
import { RotateCcw } from "lucide-preact";
import type { Judgement, Review, Side, Verdict } from "might-and-random";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Background } from "../platform/background";
import { startBattle } from "../platform/battles";
import { explain } from "../platform/errors";
import { words } from "../platform/language";
import { Button, setter } from "../ui/controls";
import { nearSide } from "./armies";
import type { Stage } from "./stage";
import { moveName, sideName } from "./wording";

/** As in chess. */
const MARKS: Record<Verdict, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };
const [WIDTH, HEIGHT] = [280, 110];

/** Works out the review in the background, puts it in `review`, and shows it. */
export function ReviewPanel({ stage, review }: { stage: Stage; review: Signal<Review | null> }): VNode {
  const text = words.value.coach;
  const background = useMemo(() => new Background(), []);
  const progress = useSignal<number | null>(0);
  const refusal = useSignal<unknown>(null);
  const start = (): void => {
    progress.value = 0;
    refusal.value = null;
    background.run("review", stage.battle.save(), setter(progress)).then(setter(review), (error: unknown) => {
      progress.value = null;
      refusal.value = error;
    });
  };
  const cancel = (): void => {
    background.cancel();
    progress.value = null;
  };
  useEffect(() => {
    start();
    return cancel;
  }, []);

  return (
    <section class="review stack" aria-label={text.review}>
      <h2>{text.review}</h2>
      {review.value && <Findings stage={stage} review={review.value} />}
      {!review.value && (
        <>
          <div class="row">
            <Button label={text.tryAgain} disabled={progress.value !== null} onClick={start} />
            <Button label={text.cancel} disabled={progress.value === null} onClick={cancel} />
          </div>
          {progress.value !== null && <progress aria-label={text.reviewing} value={progress.value} />}
          {refusal.value !== null && (
            <p class="bad" role="alert">
              {explain(refusal.value)}
            </p>
          )}
        </>
      )}
    </section>
  );
}

function Findings({ stage, review }: { stage: Stage; review: Review }): VNode {
  const text = words.value.coach;
  const view = stage.view.value;
  const side = nearSide(view);
  const ledger = review.ledgers[side];
  const againstComputer = view.players.filter((player) => player === "human").length === 1;
  const faults = [...review.judgements.entries()].filter(([, { verdict }]) => verdict !== null);
  return (
    <>
      <Graph {...{ stage, review, side }} />
      <p class="ledger">{againstComputer ? text.yourLedger(ledger) : text.ledger(sideName(view, side), ledger)}</p>
      {faults.length === 0 && <p class="muted">{text.noMistakes}</p>}
      <ul class="plain-list">
        {faults.map(([turn, judgement]) => (
          <Fault key={turn} {...{ stage, turn, judgement }} />
        ))}
      </ul>
    </>
  );
}

/** The prompt's slider does for a keyboard what a click here does. */
function Graph({ stage, review, side }: { stage: Stage; review: Review; side: Side }): VNode {
  const view = stage.view.value;
  const last = Math.max(1, review.chances.length - 1);
  const x = (turn: number): number => (turn / last) * WIDTH;
  const y = (left = 0.5): number => (side === 0 ? 1 - left : left) * HEIGHT;
  const line = review.chances.map((chance, turn) => `${x(turn)} ${y(chance)}`).join("L");
  const seek = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    stage.show(Math.min(Math.max(Math.round(((clientX - left) / width) * last), 0), review.judgements.length));
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: see above
    <svg
      class="graph"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={words.value.coach.graph(sideName(view, side))}
      onClick={seek}
    >
      <path class="area" d={`M0 ${HEIGHT}L${line}V${HEIGHT}z`} />
      <path class="line" d={`M${line}`} />
      <path class="half" d={`M0 ${HEIGHT / 2}H${WIDTH}`} />
      <text x={3} y={HEIGHT / 2 - 3}>
        50%
      </text>
      <path class="cursor" d={`M${x(view.turn)} 0V${HEIGHT}`} />
      {review.judgements.map(
        ({ verdict }, turn) =>
          verdict && <circle key={turn} class={verdict} cx={x(turn)} cy={y(review.chances[turn])} r={4} />,
      )}
    </svg>
  );
}

function Fault({ stage, turn, judgement }: { stage: Stage; turn: number; judgement: Judgement }): VNode | null {
  const text = words.value.coach;
  const { side, made, best, loss, verdict } = judgement;
  const view = stage.view.value;
  return (
    verdict && (
      <li class="fault">
        <button type="button" onClick={() => stage.show(turn)}>
          <b class={verdict}>
            {turn + 1}. {text.verdicts[verdict]} {MARKS[verdict]} −{Math.floor(loss * 100)}
          </b>
          <span>
            {sideName(view, side)}: {moveName(view, side, made)}
          </span>
          <span>
            {text.better}: {moveName(view, side, best)}
          </span>
        </button>
        {view.players[side] === "human" && (
          <Button
            icon={RotateCcw}
            look="icon"
            label={text.retry}
            onClick={() => startBattle(stage.battle.branch(turn))}
          />
        )}
      </li>
    )
  );
}
