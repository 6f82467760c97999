import { useComputed } from "@preact/signals";
import type { Scenario } from "might-and-random";
import type { VNode } from "preact";
import { words } from "../platform/language";
import { Button } from "../ui/controls";
import { startScenario } from "./playback";
import { view } from "./workbench";

export function Scenarios(): VNode {
  const text = words.value.lab;
  const current = useComputed(() => view.value.scene?.scenario).value;
  return (
    <fieldset class="row scenarios" aria-label={text.scenario}>
      {(Object.entries(text.scenarios) as [Scenario, string][]).map(([scenario, label]) => (
        <Button key={scenario} label={label} pressed={scenario === current} onClick={() => startScenario(scenario)} />
      ))}
    </fieldset>
  );
}
