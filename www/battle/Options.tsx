import CASTLE_UNITS from "built:castle-units";
import type { Castle } from "might-and-random";
import type { VNode } from "preact";
import { words } from "../platform/language";
import { useCanvas } from "../ui/canvas";
import { assign, Choice, GameIcon } from "../ui/controls";
import { FIGURES } from "../ui/units";
import { drawLand } from "./scenery";
import { castle, even, opponent, sameCastle } from "./settings";

/** The castle, the opponent and the draw of the next battle. */
export function Options(): VNode {
  const text = words.value.battle;
  const coach = words.value.coach;
  return (
    <div id="options" class="stack">
      <fieldset class="castles">
        <legend>{text.chooseCastle}</legend>
        <CastleCard shown="rampart" />
        <CastleCard shown="necropolis" />
      </fieldset>
      <div class="start-options">
        <Choice
          legend={text.opponent}
          choice={opponent}
          options={(["random", "tactician", "champion", "human"] as const).map((player) => [
            player,
            text.players[player],
          ])}
        />
        <Choice
          legend={text.enemyCastle}
          choice={sameCastle}
          options={[
            [false, text.otherCastle],
            [true, text.sameCastle],
          ]}
        />
        <Choice
          legend={coach.draw}
          choice={even}
          options={[
            [true, coach.even],
            [false, coach.classic],
          ]}
        />
      </div>
      <p class="muted start-note">{coach.levelNotes[opponent.value]}</p>
    </div>
  );
}

function CastleCard({ shown }: { shown: Castle }): VNode {
  const text = words.value.battle;
  const view = useCanvas(
    () => (context, box) => {
      drawLand(context, shown, box, box.height * 0.94, shown === "necropolis");
      return false;
    },
    [shown],
  );
  return (
    <div class={`castle-card ${shown}`}>
      <canvas ref={view} />
      <h2>{text.castles[shown]}</h2>
      <ul class="plain-list">
        {CASTLE_UNITS[shown].map(({ unit, hp, minRoll, maxRoll }) => (
          <li key={unit}>
            <GameIcon path={FIGURES[unit].icon} mirrored={FIGURES[unit].looksLeft} />
            <b>{text.units[unit]}</b>
            <span>
              {hp} {text.hp}
            </span>
            <span>
              {text.damage} {minRoll}–{maxRoll}
            </span>
          </li>
        ))}
      </ul>
      <input
        class="covering-input"
        type="radio"
        name="castle"
        aria-label={text.castles[shown]}
        checked={castle.value === shown}
        onChange={assign(castle, shown)}
      />
    </div>
  );
}
