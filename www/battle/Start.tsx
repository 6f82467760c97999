import { useSignal } from "@preact/signals";
import { Puzzle, SlidersHorizontal, Swords } from "lucide-preact";
import { Battle, type Castle, type Progress } from "might-and-random";
import type { VNode } from "preact";
import { startBattle } from "../platform/battles";
import { words } from "../platform/language";
import { href } from "../platform/route";
import { useCanvas } from "../ui/canvas";
import { assign, Button } from "../ui/controls";
import { Options } from "./Options";
import { today, useProgress } from "./progress";
import { Marks } from "./puzzle/Marks";
import { Recent } from "./Recent";
import { RecordPanel } from "./RecordPanel";
import { Rules } from "./Rules";
import { drawLand, drawSeam } from "./scenery";
import { castle, even, opponent, sameCastle } from "./settings";

function castles(): [Castle, Castle] {
  const other = castle.value === "rampart" ? "necropolis" : "rampart";
  return [castle.value, sameCastle.value ? castle.value : other];
}

function begin(): void {
  startBattle(new Battle({ castles: castles(), even: even.value, players: ["human", opponent.value] }));
}

export function Start(): VNode {
  const { battle: text, coach, skill } = words.value;
  const progress = useProgress();
  const showOptions = useSignal(false);
  return (
    <main class="start">
      <Vista />
      <div class="invitations">
        <section class="invitation" aria-label={words.value.shell.pages.battle}>
          <Button icon={Swords} look="primary" label={text.begin} onClick={begin} />
          <p class="muted">
            {text.castles[castle.value]} · {text.players[opponent.value]} · {even.value ? coach.even : coach.classic}
          </p>
          <div class="row">
            <button
              type="button"
              class="button"
              aria-expanded={showOptions.value}
              onClick={assign(showOptions, !showOptions.value)}
            >
              <SlidersHorizontal size={20} aria-hidden="true" /> {skill.options}
            </button>
            <Rules />
          </div>
        </section>
        {showOptions.value && <Options />}
        <TodaysPuzzles progress={progress} />
      </div>
      {progress && <RecordPanel record={progress.record()} />}
      {progress && <Recent />}
    </main>
  );
}

/** The title, over the two lands of the next battle. */
function Vista(): VNode {
  const lands = useCanvas(() => {
    const [near, far] = castles();
    return (context, box) => {
      const half = { ...box, width: box.width / 2 };
      drawLand(context, near, half, box.height * 0.94, false);
      drawLand(context, far, { ...half, x: half.width }, box.height * 0.94, true);
      drawSeam(context, box);
      return false;
    };
  }, []);
  return (
    <div class="vista">
      <h1>{words.value.shell.title}</h1>
      <canvas ref={lands} />
    </div>
  );
}

function TodaysPuzzles({ progress }: { progress: Progress | null }): VNode {
  const text = words.value.puzzles;
  const daily = progress?.daily(today.value);
  return (
    <section class="invitation todays" aria-label={text.todays}>
      <a class="button" href={href("puzzles")}>
        <Puzzle size={20} aria-hidden="true" /> {text.todays}
      </a>
      <p class="muted">{daily?.streak ? text.streak(daily.streak) : text.pitch}</p>
      <div class="row">
        {daily && <Marks daily={daily} />}
        {daily?.next === null && (
          <a class="button" href={href("puzzles", "practice")}>
            {text.practise}
          </a>
        )}
      </div>
    </section>
  );
}
