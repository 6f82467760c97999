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
import { Button, Choice, setter } from "../ui/controls";
import { useSession } from "./session";

export function ArenaPanel(): VNode {
  const text = words.value.edit;
  const { bench, opponent, playback } = useSession();
  const background = useMemo(() => new Background(), []);
  const standing = useSignal<Standing | null>(null);
  const refusal = useSignal<{ position?: Position } | null>(null);
  const running = useSignal(false);
  const stop = (): void => {
    background.cancel();
    running.value = false;
  };
  // A result belongs to one tree and one opponent.
  useEffect(
    () => () => {
      stop();
      standing.value = refusal.value = null;
    },
    [bench.source.value, opponent.value],
  );

  const run = (): void => {
    running.value = true;
    refusal.value = null;
    background
      .run("arena", { draft: bench.lab.share(), level: opponent.value, earlier: standing.value }, setter(standing))
      .then(setter(standing), setter(refusal))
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
      <Choice legend={text.against} choice={opponent} options={Object.entries(text.levels) as [Level, string][]} />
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
        {standing.value && <Result standing={standing.value} />}
      </div>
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

function Result({ standing: { rate, margin, battles } }: { standing: Standing }): VNode {
  const text = words.value.edit;
  return (
    <div class="standing stack">
      <p>
        {text.winRate}{" "}
        <b>
          {decimal(rate * 100, 1)}% ± {decimal(margin * 100, 1)}
        </b>
      </p>
      <div class="interval">
        <span style={{ left: `${(rate - margin) * 100}%`, width: `${margin * 200}%` }} />
      </div>
      <p class="muted">{text.standing(battles)}</p>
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
