import { Swords } from "lucide-preact";
import { Battle, type Castle, castleUnits } from "might-and-random";
import type { VNode } from "preact";
import { startBattle } from "../platform/battles";
import { words } from "../platform/language";
import { useCanvas } from "../ui/canvas";
import { assign, Button, Choice, GameIcon } from "../ui/controls";
import { FIGURES } from "./art";
import { Recent } from "./Recent";
import { Rules } from "./Rules";
import { drawLand } from "./scenery";
import { castle, even, opponent, sameCastle } from "./settings";

function begin(): void {
  const other = castle.value === "rampart" ? "necropolis" : "rampart";
  startBattle(
    new Battle({
      castles: [castle.value, sameCastle.value ? castle.value : other],
      even: even.value,
      players: ["human", opponent.value],
    }),
  );
}

export function Start(): VNode {
  const text = words.value.battle;
  const coach = words.value.coach;
  return (
    <main class="start">
      <h1>{words.value.shell.title}</h1>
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
      <div class="row start-actions">
        <Button icon={Swords} look="primary" label={text.begin} onClick={begin} />
        <Rules />
      </div>
      <p class="muted start-note">{coach.levelNotes[opponent.value]}</p>
      <Recent />
    </main>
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
        {castleUnits(shown).map(({ unit, hp, minRoll, maxRoll }) => (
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
