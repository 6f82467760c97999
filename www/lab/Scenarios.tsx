import { useComputed } from "@preact/signals";
import type { Scenario } from "might-and-random";
import type { VNode } from "preact";
import { words } from "../platform/language";
import { Button } from "../ui/controls";
import { useSession } from "./session";

export function Scenarios(): VNode {
  const text = words.value.lab;
  const { bench, playback } = useSession();
  const current = useComputed(() => {
    const { scene } = bench.view.value;
    return scene.kind === "npc" ? scene.scenario : null;
  }).value;
  return (
    <fieldset class="row scenarios" aria-label={text.scenario}>
      {(Object.entries(text.scenarios) as [Scenario, string][]).map(([scenario, label]) => (
        <Button
          key={scenario}
          label={label}
          pressed={scenario === current}
          onClick={() => playback.startScenario(scenario)}
        />
      ))}
    </fieldset>
  );
}
