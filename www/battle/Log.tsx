import { useSignal } from "@preact/signals";
import { Download } from "lucide-preact";
import type { BattleView, BlowReport } from "might-and-random";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { download } from "../platform/files";
import { words } from "../platform/language";
import { assign, Button } from "../ui/controls";
import { PathButton } from "./Path";
import { isAgainstPerson } from "./sides";
import type { Stage } from "./stage";
import { fileName, isMirror, logFile, luckLine, rollLine, whoHit } from "./wording";

/** Lines that are laid out in one go. A whole battle's at once would stall a slow phone. */
const BATCH = 8;

/** A line a blow, the newest first. */
export function Log({ stage }: { stage: Stage }): VNode {
  const text = words.value.battle;
  const log = stage.log.value;
  const shown = useSignal(BATCH);
  useEffect(() => {
    const timer = shown.value < log.length + 2 ? setTimeout(assign(shown, shown.value + BATCH), 30) : 0;
    return () => clearTimeout(timer);
  }, [shown.value, log.length]);
  return (
    <section class="log" aria-label={text.log}>
      <div class="panel-head">
        <h2>{text.log}</h2>
      </div>
      {log.length === 0 && <p class="muted">{text.emptyLog}</p>}
      <ol class="plain-list" reversed>
        {log
          .slice(-shown.value)
          .toReversed()
          .map((report) => (
            <Line key={report.turn} {...{ report, stage }} />
          ))}
      </ol>
    </section>
  );
}

export function DownloadLog({ stage }: { stage: Stage }): VNode {
  const [view, log] = [stage.view.value, stage.log.value];
  const save = (): void => download(`${fileName(view)}-log.txt`, logFile(view, log), "text/plain;charset=utf-8");
  return <Button icon={Download} label={words.value.battle.downloadLog} onClick={save} disabled={log.length === 0} />;
}

/** Coloured as the news that it is to the person who plays. Between two people, that is the one who struck. */
function Luck({ view, report: { side, luck } }: { view: BattleView; report: BlowReport }): VNode {
  const isEnemy = isAgainstPerson(view, side);
  const names = isEnemy ? words.value.field.enemyFortunes : words.value.coach.fortunes;
  const news = luck.fortune === "ordinary" ? "" : (luck.fortune === "lucky") === isEnemy ? "bad" : "good";
  return <small class={`fortune ${news}`}>{names[luck.fortune]}</small>;
}

function Line({ report, stage }: { report: BlowReport; stage: Stage }): VNode {
  const text = words.value.battle;
  const open = useSignal(false);
  const view = stage.view.peek();
  const summary = useMemo(
    () => (
      <summary>
        <Luck {...{ view, report }} />
        <b>
          {report.turn}. {whoHit(view, report)}
        </b>
        <span>
          {rollLine(report)}: {text.outcome(report)}
        </span>
      </summary>
    ),
    [report, text],
  );
  return (
    <li class={`log-line ${isMirror(view) && report.side === 1 ? "mirror" : view.castles[report.side]}`}>
      <details
        id={`blow-${report.turn}`}
        onToggle={(event) => {
          open.value = event.currentTarget.open;
        }}
      >
        {summary}
        {open.value && <Shares report={report} />}
        {open.value && <p>{luckLine(report)}</p>}
        {open.value && <PathButton stage={stage} turn={report.turn} />}
        {open.value && report.earlier.length > 0 && (
          <p>
            {text.earlier}:{" "}
            {report.earlier.map((turn) => (
              <Button key={turn} label={String(turn)} onClick={() => reveal(turn)} />
            ))}
          </p>
        )}
      </details>
    </li>
  );
}

function reveal(turn: number): void {
  const line = document.querySelector<HTMLDetailsElement>(`#blow-${turn}`);
  if (line) line.open = true;
  line?.querySelector("summary")?.focus();
}

function Shares({ report }: { report: BlowReport }): VNode {
  const text = words.value.battle;
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{text.unit}</th>
          <th scope="col">{text.share}</th>
          <th scope="col">{text.hp}</th>
          <th scope="col">{text.burned}</th>
        </tr>
      </thead>
      <tbody>
        {report.shares.map(({ place, hit, before, after, burned }) => (
          <tr key={place} class={after === 0 ? "bad" : ""}>
            <th scope="row">
              {text.units[report.target.unit]} {place + 1}
            </th>
            <td>{hit}</td>
            <td>
              {before} → {after}
            </td>
            <td>{burned}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
