import { PanelRightClose, PanelRightOpen } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { words } from "../platform/language";
import { assign, Button, Select } from "../ui/controls";
import { useHotkeys } from "../ui/hotkeys";
import { ArenaPanel } from "./ArenaPanel";
import { BlackboardPanel } from "./BlackboardPanel";
import { CallList } from "./CallList";
import { ENVIRONMENTS } from "./drafts";
import { EditPanel } from "./EditPanel";
import { RecordingPanel } from "./RecordingPanel";
import { Scenarios } from "./Scenarios";
import { Sparring } from "./Sparring";
import { StubPanel } from "./StubPanel";
import { useSession } from "./session";
import { World } from "./World";
import { XmlPanel } from "./XmlPanel";

/** The tabs beside the tree: where it runs, its entries, its editor and its text. */
export function SidePanel(): VNode {
  const text = words.value.edit;
  const { bench, panel, isFolded } = useSession();
  const { environment, isRecording } = bench.source.value;
  const names = {
    run: isRecording
      ? words.value.recording.title
      : { npc: words.value.lab.world, tactics: text.arena, stubs: text.leaves }[environment],
    board: words.value.board.title,
    edit: text.edit,
    xml: "XML",
  };
  const tabs: (keyof typeof names)[] = isRecording ? ["run", "xml"] : ["run", "board", "edit", "xml"];
  const shown = tabs.includes(panel.value) ? panel.value : "run";
  const hasWorld = shown === "run" && environment !== "stubs";
  const toggleFold = assign(isFolded, !isFolded.value);
  const show = (name: keyof typeof names): void => {
    panel.value = name;
    isFolded.value = false;
  };
  // What can be set for the selected node comes first among the stubs.
  const side = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!hasWorld && side.current?.querySelector(".stubs .of-selected")) side.current.scrollTo(0, 0);
  }, [bench.selected.value]);
  useHotkeys({ KeyS: toggleFold });
  return (
    <>
      <fieldset class="lab-tabs row" aria-label={text.panels}>
        {tabs.map((name) => (
          <Button
            key={name}
            label={names[name]}
            pressed={shown === name && !isFolded.value}
            onClick={() => show(name)}
          />
        ))}
        <Button
          icon={isFolded.value ? PanelRightOpen : PanelRightClose}
          look="icon"
          label={isFolded.value ? text.unfold : text.fold}
          hotkey="S"
          onClick={toggleFold}
        />
      </fieldset>
      <section ref={side} class={`lab-side ${hasWorld ? "world" : ""}`} aria-label={names[shown]}>
        {shown === "run" && (isRecording ? <RecordingPanel /> : <RunPanel />)}
        {shown === "board" && <BlackboardPanel />}
        {shown === "edit" && <EditPanel />}
        {shown === "xml" && <XmlPanel />}
        {(shown === "run" || shown === "board") && !isRecording && environment !== "tactics" && <CallList />}
      </section>
    </>
  );
}

function RunPanel(): VNode {
  const text = words.value.edit;
  const { bench, drafts } = useSession();
  const { environment, isEnvironmentChosen } = bench.source.value;
  const automatic = isEnvironmentChosen ? text.automatic : `${text.automatic}: ${text.environments[environment]}`;
  return (
    <>
      <div class="environment">
        <Select
          label={text.environment}
          value={isEnvironmentChosen ? environment : null}
          options={[[null, automatic], ...ENVIRONMENTS.map((kind) => [kind, text.environments[kind]] as const)]}
          set={(environment) => drafts.revise({ assume: { environment } })}
        />
      </div>
      {environment === "npc" && <Scenarios />}
      {environment === "npc" && <World />}
      {environment === "tactics" && <Sparring />}
      {environment === "tactics" && <ArenaPanel />}
      <StubPanel quiet={environment !== "stubs"} />
    </>
  );
}
