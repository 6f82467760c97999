import { useSignal } from "@preact/signals";
import { Wrench } from "lucide-preact";
import type { FindingView } from "might-and-random";
import type { VNode } from "preact";
import { explain } from "../platform/errors";
import { words } from "../platform/language";
import { assign, Button } from "../ui/controls";
import { baseName } from "./fileNames";
import { pickAndAdd } from "./intake";
import { useSession } from "./session";

/** What is wrong with the tree: the gravest finding, and on request all of them. */
export function Diagnostics(): VNode {
  const text = words.value.checks;
  const { bench, drafts } = useSession();
  const { error, findings, counts, nodes } = bench.source.value;
  const showsAll = useSignal(false);
  const shown = showsAll.value ? findings : findings.slice(0, 1);
  return (
    <div class="diagnostics" aria-live="polite">
      {error && (
        <p role="alert" class="bad">
          {explain(error)}. {nodes > 0 && words.value.edit.lastGood}
        </p>
      )}
      {findings.length > 0 && (
        <section class="findings" aria-label={text.title}>
          <ul class="plain-list">
            {shown.map((finding, index) => (
              <Finding key={index} finding={finding} />
            ))}
          </ul>
          {findings.length > 1 && (
            <Button
              label={text.counts(...counts)}
              pressed={showsAll.value}
              onClick={assign(showsAll, !showsAll.value)}
            />
          )}
          {shown.some(({ notice }) => notice.code === "missingInclude") && (
            <Button label={words.value.edit.addMissing} onClick={() => pickAndAdd(drafts)} />
          )}
        </section>
      )}
    </div>
  );
}

export function Finding({ finding: { notice, mend } }: { finding: FindingView }): VNode {
  const text = words.value.checks;
  const { bench, drafts, panel, isFolded, shownFile } = useSession();
  const show = (): void => {
    if (notice.node !== null) bench.select(notice.node);
    else {
      shownFile.value = bench.source.peek().files.findIndex(({ path }) => path === notice.file);
      panel.value = "xml";
      isFolded.value = false;
    }
  };
  return (
    <li class="finding">
      <button type="button" class="finding-text" title={notice.file} onClick={show}>
        <b data-severity={notice.severity}>{text.severities[notice.severity]}</b>{" "}
        {explain(notice).replace(notice.file, () => baseName(notice.file))}
      </button>
      {mend && <Button icon={Wrench} label={text.mend(mend[1])} onClick={() => drafts.revise({ mend: mend[0] })} />}
    </li>
  );
}
