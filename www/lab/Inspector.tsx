import { ChevronsDownUp, ChevronsUpDown } from "lucide-preact";
import type { Inspection, Outcome, Spell } from "might-and-random";
import type { VNode } from "preact";
import { words } from "../platform/language";
import { Button, Select } from "../ui/controls";
import { OutcomeIcon } from "../ui/OutcomeIcon";
import { Finding } from "./Diagnostics";
import { purposeOf } from "./purpose";
import { Readings } from "./Readings";
import { useSession } from "./session";
import { WhyNotLine } from "./WhyNotLine";
import { duration } from "./wording";

const OUTCOMES: Outcome[] = ["success", "failure", "running", "skipped", "halt"];

/** On a narrow screen the panel lies below the tree, and may be out of sight. */
export function showInspector(): void {
  // After it has been drawn for the new node.
  setTimeout(() => document.querySelector(".inspector")?.scrollIntoView({ block: "nearest" }), 30);
}

export function Inspector(): VNode {
  const text = words.value.lab;
  const node = useSession().bench.inspection.value;
  return (
    <section class="inspector" aria-label={text.node}>
      {node ? <Details node={node} /> : <Legend />}
    </section>
  );
}

function Legend(): VNode {
  const text = words.value.lab;
  return (
    <>
      <p class="muted">{text.pickNode}</p>
      <ul class="plain-list row results">
        {OUTCOMES.map((outcome) => (
          <li key={outcome}>
            <OutcomeIcon outcome={outcome} /> {words.value.shell.outcomes[outcome]}
          </li>
        ))}
      </ul>
      <a href="manual/nodes.html" hreflang="en" target="_blank" rel="noopener">
        {words.value.shell.nodesManual}
      </a>
    </>
  );
}

function Result({ spell: { from, to, outcome } }: { spell: Spell }): VNode {
  if (outcome === null) return <li class="muted">{words.value.lab.noRecord(to)}</li>;
  return (
    <li title={words.value.shell.outcomes[outcome]}>
      <OutcomeIcon outcome={outcome} />
      <span class="visually-hidden">{words.value.shell.outcomes[outcome]}</span> {from === to ? from : `${from}–${to}`}
    </li>
  );
}

function Details({ node }: { node: Inspection }): VNode {
  const text = words.value.lab;
  const { bench } = useSession();
  const { id, collapsed, totals, builtin, flag, tag, kind } = node;
  return (
    <>
      <p>
        <b class="inspected">{node.label}</b>{" "}
        {builtin && flag !== "unknown" && builtin.toLowerCase() !== tag.toLowerCase() && `(${builtin}) `}
        {!(totals && !builtin) && purposeOf(builtin ?? (flag === "missing" || flag === "unknown" ? flag : tag), kind)}
      </p>
      {node.findings.length > 0 && (
        <ul class="plain-list">
          {node.findings.map((finding, index) => (
            <Finding key={index} finding={finding} />
          ))}
        </ul>
      )}
      {node.whyNot && <WhyNotLine why={node.whyNot} self={id} />}
      <Readings node={node} />
      {totals && <p>{words.value.recording.summary(totals.runs, totals.failures, duration(totals.seconds))}</p>}
      <ul class="plain-list row results" aria-label={text.recent} hidden={totals !== null}>
        <li class="muted">
          {text.recent}: {node.recent.length === 0 && text.noResults}
        </li>
        {node.recent.map((spell, index) => (
          <Result key={index} spell={spell} />
        ))}
      </ul>
      <div class="row">
        <fieldset class="row breakpoints" aria-label={text.breakOn}>
          <span aria-hidden="true">{text.breakOn}</span>
          {node.outcomes.map((outcome) => {
            const on = node.breakpoints.includes(outcome);
            return (
              <button
                key={outcome}
                type="button"
                class="button icon"
                title={words.value.shell.outcomes[outcome]}
                aria-label={`${text.breakOn}: ${words.value.shell.outcomes[outcome]}`}
                aria-pressed={on}
                onClick={() => bench.act({ breakpoint: [id, outcome, !on] })}
              >
                <OutcomeIcon outcome={outcome} />
              </button>
            );
          })}
        </fieldset>
        {!totals && (
          <Select
            label={text.override}
            value={node.forced}
            options={[
              [null, text.noOverride],
              ...(["success", "failure", "running"] as const).map(
                (status) => [status, words.value.shell.outcomes[status]] as const,
              ),
            ]}
            set={(status) => bench.act({ override: { force: { node: id, status } } })}
          />
        )}
        {collapsed !== null && (
          <Button
            icon={collapsed ? ChevronsUpDown : ChevronsDownUp}
            look="icon"
            label={collapsed ? text.expand : text.collapse}
            hotkey="Enter"
            onClick={() => bench.act({ collapse: [id, !collapsed] })}
          />
        )}
      </div>
    </>
  );
}
