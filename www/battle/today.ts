import { useEffect, useState } from "preact/hooks";

const DAY_MS = 86_400_000;
const CLOCK_CHECK_MS = 20_000;

/** The date where the person is, in days since 1 January 1970. */
export function today(): number {
  const now = new Date();
  return Math.max(0, Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS);
}

/** The same, for a component that is to follow it. */
export function useToday(): number {
  const [, setDay] = useState(today);
  useEffect(() => {
    const check = (): void => setDay(today());
    // A timer set for midnight would be late after a sleep, or a change of time zone.
    const timer = setInterval(check, CLOCK_CHECK_MS);
    document.addEventListener("visibilitychange", check);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, []);
  return today();
}

export const dateOf = (day: number): Date => new Date(day * DAY_MS);
