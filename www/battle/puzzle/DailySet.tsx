import { useSignal } from "@preact/signals";
import { Copy } from "lucide-preact";
import type { Daily, Progress, Puzzles } from "might-and-random";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { spoken, words } from "../../platform/language";
import { tell } from "../../platform/notice";
import { href } from "../../platform/route";
import { Button } from "../../ui/controls";
import { dateOf, today, useToday } from "../today";
import { Board } from "./Board";
import { Marks } from "./Marks";

/** A day's five, one after another, and then how it went. Midnight never takes a puzzle from under a person. */
export function DailySet({ progress, puzzles }: { progress: Progress; puzzles: Puzzles }): VNode {
  const at = (day: number): { day: number; slot: number | null } => ({ day, slot: progress.daily(day).next });
  const place = useSignal(useMemo(() => at(today()), []));
  const { day, slot } = place.value;
  const daily = progress.daily(day);
  const goTo = (day: number): void => {
    place.value = at(day);
  };
  // A tab that was left on an earlier day's set comes back to today's, unless it is halfway through yesterday's.
  useLayoutEffect(() => {
    const comeBack = (): void => {
      const isUnderWay = daily.next !== null && daily.next > 0 && today() === day + 1;
      if (today() !== day && !isUnderWay) goTo(today());
    };
    document.addEventListener("visibilitychange", comeBack);
    return () => document.removeEventListener("visibilitychange", comeBack);
  });
  const task = useMemo(() => (slot === null ? null : puzzles.daily(day, slot)), [day, slot]);
  if (slot === null || !task) {
    const show = (slot: number): void => {
      place.value = { day, slot };
    };
    return <Summary {...{ day, daily, show }} toToday={() => goTo(today())} />;
  }
  const title = words.value.puzzles.numbered(slot + 1, daily.marks.length);
  return (
    <Board key={`${day} ${slot}`} {...{ task, progress, title }} next={() => goTo(day)}>
      <Marks daily={daily} current={slot} />
    </Board>
  );
}

interface SummaryProps {
  day: number;
  daily: Daily;
  show: (slot: number) => void;
  toToday: () => void;
}

function Summary({ day, daily, show, toToday }: SummaryProps): VNode {
  const { puzzles: text, shell } = words.value;
  const isToday = useToday() === day;
  const date = dateOf(day).toLocaleDateString(spoken.value.tag, { dateStyle: "long", timeZone: "UTC" });
  const line = [
    `${shell.title}, ${date}`,
    `${daily.squares} ${text.streak(daily.streak)}`,
    location.origin + location.pathname + href("puzzles"),
  ].join("\n");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(line);
      tell(() => words.value.puzzles.copied);
    } catch {
      getSelection()?.selectAllChildren(document.querySelector(".share-line") as Element);
      tell(() => words.value.puzzles.copyByHand);
    }
  };
  return (
    <main class="splash daily-summary">
      <h1>{text.solved(daily.marks.filter(Boolean).length, daily.marks.length)}</h1>
      <Marks {...{ daily, show }} />
      <p class="share-line">{line}</p>
      <div class="row">
        <Button icon={Copy} look="primary" label={text.copy} onClick={copy} />
        <a class="button" href={href("puzzles", "practice")}>
          {text.practise}
        </a>
        <a class="button" href={href("battle")}>
          {words.value.battle.newBattle}
        </a>
      </div>
      {isToday ? <p class="muted">{text.tomorrow}</p> : <Button look="primary" label={text.todays} onClick={toToday} />}
    </main>
  );
}
