import { useSignal } from "@preact/signals";
import { Puzzle, SlidersHorizontal, Swords } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { words } from "../platform/language";
import { href } from "../platform/route";
import { announce } from "../ui/announce";
import { useCanvas } from "../ui/canvas";
import { assign, Button } from "../ui/controls";
import { LoadingBar } from "../ui/Loading";
import { Options } from "./Options";
import { Rules } from "./Rules";
import { drawLand, drawSeam } from "./scenery";
import { castle, castles, even, opponent } from "./settings";

export type Game = typeof import("./game");

interface StartProps {
  /** None while it loads. What it adds comes below the controls, or in room that is kept for it. */
  game: Game | null;
}

export function Start({ game }: StartProps): VNode {
  const showOptions = useSignal(false);
  return (
    <main class="start">
      <Vista />
      <div class="invitations">
        <section class="invitation" aria-label={words.value.shell.pages.battle}>
          <Begin game={game} />
          <div class="row">
            <button
              type="button"
              class="button"
              aria-expanded={showOptions.value}
              onClick={assign(showOptions, !showOptions.value)}
            >
              <SlidersHorizontal size={20} aria-hidden="true" /> {words.value.skill.options}
            </button>
            <Rules />
          </div>
        </section>
        {showOptions.value && <Options />}
        <TodaysPuzzles game={game} />
      </div>
      {game && <game.Past />}
    </main>
  );
}

/** A press that comes before the game waits for it, unless the person leaves this screen. */
function Begin({ game }: StartProps): VNode {
  const { battle: text, coach } = words.value;
  const isWaiting = useSignal(false);
  useLayoutEffect(() => {
    if (isWaiting.value) game?.beginBattle();
  }, [game]);
  const begin = (): void => {
    if (game) game.beginBattle();
    else {
      isWaiting.value = true;
      announce(words.value.shell.loading);
    }
  };
  return (
    <>
      <Button icon={Swords} look="primary" label={text.begin} onClick={begin} />
      <p class="muted">
        {text.castles[castle.value]} · {text.players[opponent.value]} · {even.value ? coach.even : coach.classic}
        {isWaiting.value && <LoadingBar />}
      </p>
    </>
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

function TodaysPuzzles({ game }: StartProps): VNode {
  const text = words.value.puzzles;
  const unread = (
    <>
      <p class="muted">{text.pitch}</p>
      <div class="row" />
    </>
  );
  return (
    <section class="invitation todays" aria-label={text.todays}>
      <a class="button" href={href("puzzles")}>
        <Puzzle size={20} aria-hidden="true" /> {text.todays}
      </a>
      {game ? <game.DailyStanding>{unread}</game.DailyStanding> : unread}
    </section>
  );
}
