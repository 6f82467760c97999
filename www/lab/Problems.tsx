import type { Explained, Problem } from "might-and-random";
import type { VNode } from "preact";
import { explain } from "../platform/errors";
import { words } from "../platform/language";
import { Button } from "../ui/controls";
import { revise } from "./drafts";
import { pickTexts } from "./intake";
import { select, source } from "./workbench";

/** What is wrong with the tree, and what was missing or had to be read in some particular way. */
export function Problems(): VNode {
  const text = words.value.edit;
  const { problem, notices, nodes } = source.value;
  const [first] = notices;
  return (
    <div class="problems">
      {problem && (
        <p role="alert" class="bad">
          {explain(problem)}. {nodes > 0 && text.lastGood}
        </p>
      )}
      {first && (
        <details>
          <summary>
            <b>{text.notices(notices.length)}:</b> {explain(first)}
          </summary>
          <ul class="plain-list">
            {notices.map((notice, index) => (
              <Notice key={index} notice={notice} />
            ))}
          </ul>
          {notices.some(({ code }) => code === "missingInclude") && (
            <Button label={text.addMissing} onClick={() => pickTexts(false, (addFiles) => revise({ addFiles }))} />
          )}
        </details>
      )}
    </div>
  );
}

function Notice({ notice }: { notice: Explained<Problem> }): VNode {
  return (
    <li>
      {notice.node === null ? explain(notice) : <Button label={explain(notice)} onClick={() => select(notice.node)} />}
    </li>
  );
}
