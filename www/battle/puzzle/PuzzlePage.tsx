import { useSignal } from "@preact/signals";
import type { Progress, Puzzles } from "might-and-random";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { explain } from "../../platform/errors";
import { words } from "../../platform/language";
import { Button, setter } from "../../ui/controls";
import { useProgress } from "../progress";
import { loadPuzzles } from "../puzzleFile";
import { today } from "../today";
import { Board } from "./Board";
import { DailySet } from "./DailySet";

/** `#/puzzles` has today's five, and `#/puzzles/practice` goes on without end. */
export function PuzzlePage({ isPractice }: { isPractice: boolean }): VNode {
  const progress = useProgress();
  const [puzzles, refusal] = [useSignal<Puzzles | null>(null), useSignal<unknown>(null)];
  const load = (): void => {
    refusal.value = null;
    loadPuzzles().then(setter(puzzles), setter(refusal));
  };
  useLayoutEffect(load, []);
  if (progress && puzzles.value) {
    const Puzzling = isPractice ? Practice : DailySet;
    return <Puzzling progress={progress} puzzles={puzzles.value} />;
  }
  return (
    <main class="splash">
      <h1>{words.value.puzzles.todays}</h1>
      {refusal.value === null ? (
        <progress aria-label={words.value.shell.loading} />
      ) : (
        <>
          <p role="alert">
            {words.value.puzzles.notLoaded} {explain(refusal.value)}.
          </p>
          <Button look="primary" label={words.value.coach.tryAgain} onClick={load} />
        </>
      )}
    </main>
  );
}

function Practice({ progress, puzzles }: { progress: Progress; puzzles: Puzzles }): VNode | null {
  const text = words.value.puzzles;
  const shown = useSignal(useMemo(() => progress.practice(puzzles, today()), []));
  const task = shown.value;
  const next = (): void => {
    shown.value = progress.practice(puzzles, today());
  };
  const title = task?.isOwnMistake ? text.ownMistake : text.practice;
  return task && <Board key={task.id} {...{ task, progress, title, next }} />;
}
