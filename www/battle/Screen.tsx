import { useSignal, useSignalEffect } from "@preact/signals";
import { Download, Menu, ScrollText } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { downloadList } from "../platform/files";
import { words } from "../platform/language";
import { href } from "../platform/route";
import { CopyLink } from "../ui/CopyLink";
import { assign, Button, Choice, setter, Toggle } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { DicePanel } from "./DicePanel";
import { DownloadLog, Log } from "./Log";
import { Mute } from "./Mute";
import { Rules } from "./Rules";
import { showChances, showHint, speed } from "./settings";
import type { Stage } from "./stage";
import { fileName, matchName } from "./wording";

interface ScreenProps {
  stage: Stage;
  /** The field, and the prompt below it. */
  children: ComponentChildren;
  tools?: ComponentChildren;
  /** More for the menu. */
  menu?: ComponentChildren;
  /** Above the log. */
  side?: ComponentChildren;
}

/** What playing and replaying share: the layout, the log and the menu. */
export function Screen({ stage, children, tools, menu, side }: ScreenProps): VNode {
  const text = words.value.battle;
  const showSide = useSignal(false);
  // On a narrow screen the log covers the field, and so would cover the result.
  useSignalEffect(() => {
    if (stage.ending.value) showSide.value = false;
  });
  const showMenu = useSignal(false);
  return (
    <main class={`battle ${showSide.value ? "with-log" : ""}`}>
      <h1 class="visually-hidden">{matchName(stage.view.value)}</h1>
      {children}
      <div class="battle-tools row">
        {tools}
        <span class="narrow-only">
          <Button
            icon={ScrollText}
            look="icon"
            label={side ? words.value.skill.reviewAndLog : text.log}
            pressed={showSide.value}
            onClick={assign(showSide, !showSide.value)}
          />
        </span>
        <Mute />
        <Rules look="icon" />
        <Button icon={Menu} look="icon" label={text.menu} onClick={assign(showMenu, true)} />
      </div>
      <div class="battle-side parchment">
        {side}
        <Log stage={stage} />
      </div>
      {showMenu.value && (
        <Dialog title={text.menu} onClose={assign(showMenu, false)}>
          <Choice
            legend={text.speed}
            choice={speed}
            options={(["normal", "fast", "instant"] as const).map((name) => [name, text.speeds[name]])}
          />
          <div>
            <Toggle label={words.value.coach.showChances} on={showChances.value} set={setter(showChances)} />
            <Toggle label={words.value.coach.showHint} on={showHint.value} set={setter(showHint)} />
          </div>
          <DicePanel stage={stage} />
          <div class="row">
            {menu}
            <CopyLink route={["link"]} bytes={() => stage.battle.save()} />
            <Button
              icon={Download}
              label={words.value.shell.download}
              onClick={() => downloadList(fileName(stage.battle.view(stage.battle.state().turn)), stage.battle.save())}
            />
            <DownloadLog stage={stage} />
            <a class="button" href={href("battle")}>
              {text.newBattle}
            </a>
          </div>
        </Dialog>
      )}
    </main>
  );
}
