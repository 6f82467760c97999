import type { BattleView, Review } from "might-and-random";
import type { VNode } from "preact";
import { words } from "../platform/language";
import { nearSide } from "./sides";
import { sideName } from "./wording";

const [WIDTH, HEIGHT] = [280, 90];

interface WinGraphProps {
  view: BattleView;
  review: Review;
  /** Goes to the turn that is clicked. A slider must do the same for a keyboard. */
  seek?: (turn: number) => void;
}

/** The near side's win chance, blow by blow, with a dot at each costly move. */
export function WinGraph({ view, review, seek }: WinGraphProps): VNode {
  const side = nearSide(view);
  const last = Math.max(1, review.chances.length - 1);
  const x = (turn: number): number => (turn / last) * WIDTH;
  const y = (left = 0.5): number => (side === 0 ? 1 - left : left) * HEIGHT;
  const line = review.chances.map((chance, turn) => `${x(turn)} ${y(chance)}`).join("L");
  const click = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    seek?.(Math.min(Math.max(Math.round(((clientX - left) / width) * last), 0), review.judgements.length));
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: see above
    <svg
      class={`graph ${seek ? "seekable" : ""}`}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={words.value.coach.graph(sideName(view, side))}
      onClick={click}
    >
      <path class="area" d={`M0 ${HEIGHT}L${line}V${HEIGHT}z`} />
      <path class="line" d={`M${line}`} />
      <path class="half" d={`M0 ${HEIGHT / 2}H${WIDTH}`} />
      <text x={WIDTH - 3} y={HEIGHT / 2 - 3}>
        50%
      </text>
      {seek && <path d={`M${x(view.turn)} 0V${HEIGHT}`} />}
      {review.judgements.map(
        ({ verdict }, turn) =>
          verdict && <circle key={turn} class={verdict} cx={x(turn)} cy={y(review.chances[turn])} r={4} />,
      )}
    </svg>
  );
}
