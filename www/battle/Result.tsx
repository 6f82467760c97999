import { Repeat } from "lucide-preact";
import type { Side } from "might-and-random";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { startBattle } from "../platform/battles";
import { words } from "../platform/language";
import { href } from "../platform/route";
import { Button, GameIcon } from "../ui/controls";
import { SIDES } from "./armies";
import { FIGURES } from "./art";
import type { Session } from "./session";
import { isMirror, playerName, sideName } from "./wording";

/** The card that ends a battle. */
export function Result({ session, winner }: { session: Session; winner: Side }): VNode {
  const text = words.value.battle;
  const view = session.stage.view.value;
  const card = useRef<HTMLElement>(null);
  // The card and not a button, so that the key that struck the last blow cannot start a rematch.
  useEffect(() => card.current?.focus(), []);

  const rematch = (): void => startBattle(session.stage.battle.rematch());

  return (
    <section ref={card} class="result parchment stack" tabIndex={-1} aria-labelledby="verdict">
      <h2 id="verdict">{view.players[winner] === "human" ? text.victory : text.defeat}</h2>
      <p>{text.wins(sideName(view, winner), view.turn)}</p>
      <div class="losses">
        {SIDES.map((side) => (
          <table key={side}>
            <caption>
              {text.losses}: {isMirror(view) ? playerName(view, side) : text.castles[view.castles[side]]}
            </caption>
            <tbody>
              {view.armies[side].map(({ stats, places, living }) => (
                <tr key={stats.unit}>
                  <th scope="row">
                    <GameIcon path={FIGURES[stats.unit].icon} /> {text.squads[stats.unit]}
                  </th>
                  <td>{text.lostOf(places.length - living, places.length)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      </div>
      <div class="row">
        <Button icon={Repeat} look="primary" label={text.rematch} onClick={rematch} />
        <a class="button" href={href("replay", session.id)}>
          {words.value.coach.review}
        </a>
        <a class="button" href={href("battle")}>
          {text.newBattle}
        </a>
      </div>
    </section>
  );
}
