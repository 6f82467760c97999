/** Something in a row, by its centre. */
export interface Span {
  x: number;
  width: number;
}

/**
 * Places spans between `left` and `right` so that none overlaps another. They keep their order, and move only when
 * they are crowded. If they cannot all fit, they shrink alike. The answer is in the order of `wanted`.
 */
export function placeApart(wanted: readonly Span[], left: number, right: number): Span[] {
  const scale = Math.min(1, (right - left) / wanted.reduce((sum, { width }) => sum + width, 0));
  const placed = wanted.map(({ x, width }) => ({ x, width: width * scale }));
  const row = placed.toSorted((one, other) => one.x - other.x);
  const pushRight = (spans: Span[]): Span[] => {
    let edge = left;
    return spans.map(({ x, width }) => {
      edge = Math.max(edge, x - width / 2) + width;
      return { x: edge - width / 2, width };
    });
  };
  const mirror = (spans: Span[]): Span[] => spans.map(({ x, width }) => ({ x: left + right - x, width })).reverse();
  const pushLeft = (spans: Span[]): Span[] => mirror(pushRight(mirror(spans)));
  // Either order of pushes parts them all, but to one side. So does the mean of the two, and evenly.
  const [rightwards, leftwards] = [pushLeft(pushRight(row)), pushRight(pushLeft(row))];
  for (const [index, span] of row.entries())
    span.x = ((rightwards[index] as Span).x + (leftwards[index] as Span).x) / 2;
  return placed;
}
