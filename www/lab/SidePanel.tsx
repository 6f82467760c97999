import type { VNode } from "preact";
import { words } from "../platform/language";
import { assign, Button, Select } from "../ui/controls";
import { ArenaPanel } from "./ArenaPanel";
import { BlackboardPanel } from "./BlackboardPanel";
import { ENVIRONMENTS } from "./drafts";
import { EditPanel } from "./EditPanel";
import { Scenarios } from "./Scenarios";
import { Sparring } from "./Sparring";
import { StubPanel } from "./StubPanel";
import { useSession } from "./session";
import { World } from "./World";
import { XmlPanel } from "./XmlPanel";

/** The tabs beside the tree: where it runs, its entries, its editor and its text. */
export function SidePanel(): VNode {
  const text = words.value.edit;
  const { bench, panel } = useSession();
  const { environment } = bench.source.value;
  const names = {
    run: { npc: words.value.lab.world, tactics: text.arena, stubs: text.leaves }[environment],
    board: words.value.board.title,
    edit: text.edit,
    xml: "XML",
  };
  const shown = panel.value;
  const hasWorld = shown === "run" && environment !== "stubs";
  return (
    <>
      <fieldset class="lab-tabs row" aria-label={text.panels}>
        {(["run", "board", "edit", "xml"] as const).map((name) => (
          <Button key={name} label={names[name]} pressed={shown === name} onClick={assign(panel, name)} />
        ))}
      </fieldset>
      <section class={`lab-side ${hasWorld ? "world" : ""}`} aria-label={names[shown]}>
        {shown === "run" && <RunPanel />}
        {shown === "board" && <BlackboardPanel />}
        {shown === "edit" && <EditPanel />}
        {shown === "xml" && <XmlPanel />}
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
