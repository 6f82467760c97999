import type { Diagnostic, Explained } from "might-and-random";
import type { VNode } from "preact";
import { explain } from "../platform/errors";
import { words } from "../platform/language";
import { Button } from "../ui/controls";
import { pickTexts } from "./intake";
import { useSession } from "./session";

/** What is wrong with the tree, and what was missing or had to be read in some particular way. */
export function Diagnostics(): VNode {
  const text = words.value.edit;
  const { bench, drafts } = useSession();
  const { error, notices, nodes } = bench.source.value;
  const [first] = notices;
  return (
    <div class="diagnostics">
      {error && (
        <p role="alert" class="bad">
          {explain(error)}. {nodes > 0 && text.lastGood}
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
            <Button
              label={text.addMissing}
              onClick={() => pickTexts(false, (addFiles) => drafts.revise({ addFiles }))}
            />
          )}
        </details>
      )}
    </div>
  );
}

function Notice({ notice }: { notice: Explained<Diagnostic> }): VNode {
  const { bench } = useSession();
  return (
    <li>
      {notice.node === null ? (
        explain(notice)
      ) : (
        <Button label={explain(notice)} onClick={() => bench.select(notice.node)} />
      )}
    </li>
  );
}
