import { CircleX } from "lucide-preact";
import type { NodeTotals } from "might-and-random";
import type { VNode } from "preact";
import { decimal, words } from "../platform/language";
import { Button } from "../ui/controls";
import { type Session, useSession } from "./session";
import { duration } from "./wording";

function goTo({ bench, playback }: Session, seekStep: [tick: number, step: number]): void {
  playback.step({ seekStep });
  bench.select(bench.view.peek().step?.node ?? null);
}

/** What each node of a log has done up to the cursor. */
export function RecordingPanel(): VNode | null {
  const text = words.value.recording;
  const session = useSession();
  const { bench } = session;
  const { scene } = bench.view.value;
  if (scene.kind !== "recording") return null;
  const { isCutOff, firstFailure, totals, steps } = scene;
  return (
    <div class="panel stack">
      {isCutOff && <p class="bad">{text.cutOff}</p>}
      {firstFailure ? (
        <Button icon={CircleX} label={text.firstFailure} onClick={() => goTo(session, firstFailure)} />
      ) : (
        <p class="muted">{steps === 0 ? text.empty : text.noFailure}</p>
      )}
      <table class="totals">
        <caption class="muted">{totals.length < bench.source.value.nodes ? text.busiest : text.soFar}</caption>
        <thead>
          <tr>
            {text.columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {totals.map((row) => (
            <Row key={row.node} row={row} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Row({ row: { node, label, runs, failures, seconds, firstFailure } }: { row: NodeTotals }): VNode {
  const session = useSession();
  const { bench } = session;
  return (
    <tr>
      <th scope="row">
        <button type="button" class="finding-text" onClick={() => bench.select(node)}>
          {label}
        </button>
      </th>
      <td>{decimal(runs, 0)}</td>
      <td>
        {firstFailure ? (
          <button
            type="button"
            class={failures > 0 ? "finding-text bad" : "finding-text"}
            title={words.value.recording.firstFailureOf(label)}
            onClick={() => goTo(session, firstFailure)}
          >
            {decimal(failures, 0)}
          </button>
        ) : (
          0
        )}
      </td>
      <td>{duration(seconds)}</td>
    </tr>
  );
}
