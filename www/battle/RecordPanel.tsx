import type { Results } from "might-and-random";
import type { VNode } from "preact";
import { words } from "../platform/language";
import { points } from "./wording";

/** The chart's top is at least this many tenths, so that small losses look small. */
const LEAST_TOP = 100;

/** Wins and losses against each opponent, and the points lost battle by battle. */
export function RecordPanel({ record: { tallies, tenths, meanTenths } }: { record: Results }): VNode | null {
  const text = words.value.skill;
  if (tallies.length === 0) return null;
  const top = Math.max(LEAST_TOP, ...tenths);
  return (
    <section class="record" aria-label={text.record}>
      <table>
        <thead>
          <tr>
            <th scope="col">
              <h2>{text.record}</h2>
            </th>
            <th scope="col">{text.won}</th>
            <th scope="col">{text.lost}</th>
          </tr>
        </thead>
        <tbody>
          {tallies.map(({ opponent, won, lost }) => (
            <tr key={opponent}>
              <th scope="row">{words.value.battle.players[opponent]}</th>
              <td>{won}</td>
              <td>{lost}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {tenths.length > 0 && (
        <figure>
          <figcaption class="muted">{text.trend(points(meanTenths))}</figcaption>
          <div class="trend" role="img" aria-label={tenths.map(points).join("; ")}>
            {tenths.map((lost, index) => (
              <span key={index} title={points(lost)} style={{ height: `${(lost / top) * 100}%` }}>
                {index === tenths.length - 1 && <small>{points(lost)}</small>}
              </span>
            ))}
          </div>
        </figure>
      )}
    </section>
  );
}
