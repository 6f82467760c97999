import { useSignal } from "@preact/signals";
import { Bug, Play, Square, Swords } from "lucide-preact";
import type { Level, Position, Standing } from "might-and-random";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Background } from "../platform/background";
import { startBattle } from "../platform/battles";
import { explain } from "../platform/errors";
import { decimal, words } from "../platform/language";
import { attempt } from "../platform/notice";
import { sameBytes } from "../platform/store/merge";
import { Button, Choice, setter } from "../ui/controls";
import { type Measured, useSession } from "./session";

const EARLIER_KEPT = 12;
const LEVELS: Level[] = ["random", "tactician", "champion"];

export function ArenaPanel(): VNode {
  const text = words.value.edit;
  const { players } = words.value.battle;
  const { bench, opponent, playback, standing, earlierStandings } = useSession();
  const background = useMemo(() => new Background(), []);
  const refusal = useSignal<{ position?: Position } | null>(null);
  const running = useSignal(false);
  const stop = (): void => {
    background.cancel();
    running.value = false;
  };
  // A result belongs to one tree and one opponent.
  useEffect(() => {
    const measured = standing.peek();
    if (measured && (measured.opponent !== opponent.value || !sameBytes(measured.draft, bench.lab.share()))) {
      earlierStandings.value = [measured, ...earlierStandings.peek()].slice(0, EARLIER_KEPT);
      standing.value = null;
    }
    refusal.value = null;
    return stop;
  }, [bench.source.value, opponent.value]);

  const run = (): void => {
    running.value = true;
    refusal.value = null;
    const [draft, level] = [bench.lab.share(), opponent.value];
    const known = [standing.value ?? [], earlierStandings.value].flat();
    const version =
      known.find((earlier) => sameBytes(earlier.draft, draft))?.version ??
      Math.max(0, ...known.map(({ version }) => version)) + 1;
    const note = (now: Standing): void => setter(standing)({ standing: now, opponent: level, draft, version });
    background
      .run("arena", { draft, level, earlier: standing.value?.standing ?? null }, note)
      .then(note, setter(refusal))
      .then(stop);
  };

  const failedAt = refusal.value?.position;
  const report = useRef<HTMLDivElement>(null);
  useEffect(() => {
    report.current?.scrollIntoView({ block: "nearest" });
  }, [refusal.value]);
  const debug = (position: Position): void => {
    playback.stop();
    bench.setPosition(position);
    // The position is drawn above, and on a phone that is out of sight.
    document.querySelector(".sparring")?.scrollIntoView({ block: "nearest" });
  };

  return (
    <div class="arena panel stack">
      <p class="muted">{text.arenaIntro}</p>
      <Choice legend={text.against} choice={opponent} options={LEVELS.map((level) => [level, players[level]])} />
      <div class="row">
        <Button
          icon={running.value ? Square : Play}
          look="primary"
          label={running.value ? text.stop : standing.value ? text.keepGoing : text.run}
          onClick={running.value ? stop : run}
        />
        <Button
          icon={Swords}
          label={text.challenge}
          onClick={() =>
            attempt(
              () => words.value.edit.noBattle,
              () => startBattle(bench.lab.challenge()),
            )
          }
        />
      </div>
      <div role="status" aria-busy={running.value}>
        {standing.value && <Result measured={standing.value} />}
      </div>
      {earlierStandings.value.length > 0 && (
        <ul class="plain-list" aria-label={text.earlierResults}>
          {earlierStandings.value.map(({ standing: { rate, margin, battles }, opponent, version }, index) => (
            <li key={index}>
              {text.measuredOn(version, players[opponent])}: <b>{rateLine(rate, margin)}</b>{" "}
              <span class="muted">{text.standing(battles)}</span>
            </li>
          ))}
        </ul>
      )}
      {refusal.value && (
        <div ref={report} class="stack">
          <div role="alert" class="stack">
            <p class="bad">{explain(refusal.value)}.</p>
            {failedAt && <Armies position={failedAt} />}
          </div>
          {failedAt && <Button icon={Bug} label={text.debugPosition} onClick={() => debug(failedAt)} />}
        </div>
      )}
    </div>
  );
}

const rateLine = (rate: number, margin: number): string => `${decimal(rate * 100, 1)}% ± ${decimal(margin * 100, 1)}`;

function Result({ measured: { standing, opponent, version } }: { measured: Measured }): VNode {
  const { rate, margin, battles } = standing;
  const text = words.value.edit;
  const { players } = words.value.battle;
  return (
    <div class="standing stack">
      <p>
        {text.winRate} <b>{rateLine(rate, margin)}</b>
      </p>
      <div class="interval">
        <span style={{ left: `${(rate - margin) * 100}%`, width: `${margin * 200}%` }} />
      </div>
      <p class="muted">
        {text.measuredOn(version, players[opponent])}. {text.standing(battles)}
      </p>
    </div>
  );
}

function Armies({ position: { castles, squads, toMove } }: { position: Position }): VNode {
  const text = words.value.battle;
  return (
    <>
      <p>{words.value.edit.faultPosition}</p>
      {castles.map((castle, side) => (
        <p key={side}>
          <b>
            {text.castles[castle]}
            {side === toMove && ` (${text.toMove})`}, {text.hp}:
          </b>{" "}
          <code>{squads[side]?.map((squad) => `[${squad.join(" ")}]`).join(" ")}</code>
        </p>
      ))}
    </>
  );
}
