// What the start screen shows of earlier play.
import type { VNode } from "preact";
import { words } from "../platform/language";
import { href } from "../platform/route";
import { useProgress } from "./progress";
import { Marks } from "./puzzle/Marks";
import { Recent } from "./Recent";
import { RecordPanel } from "./RecordPanel";
import { useToday } from "./today";

/** The record comes with the battles below it, and so never pushes them down. */
export function Past(): VNode | null {
  const progress = useProgress();
  return (
    progress && (
      <>
        <RecordPanel record={progress.record()} />
        <Recent />
      </>
    )
  );
}

/** The streak and today's marks. `children` keep their room until those have been read. */
export function DailyStanding({ children }: { children: VNode }): VNode {
  const text = words.value.puzzles;
  const today = useToday();
  const daily = useProgress()?.daily(today);
  if (!daily) return children;
  return (
    <>
      <p class="muted">{daily.streak ? text.streak(daily.streak) : text.pitch}</p>
      <div class="row">
        <Marks daily={daily} />
        {daily.next === null && (
          <a class="button" href={href("puzzles", "practice")}>
            {text.practise}
          </a>
        )}
      </div>
    </>
  );
}
