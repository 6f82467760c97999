import { computed, effect, signal } from "@preact/signals";
import { type CoreWords, en, type Locale } from "../locales/en";
import type { ToolWords } from "../locales/en/tools";
import { LANGUAGE_NAMES, type Language } from "../locales/names";
import { numbersIn } from "../locales/numbers";
import { LANGUAGES, preferredLanguage } from "./preferredLanguage";
import { setting } from "./setting";

/** The one that is chosen. */
export const language = setting("language", [preferredLanguage, ...LANGUAGES]);

/** The one on show, which follows the choice once its words have arrived. */
export const spoken = signal<{ tag: Language; locale: CoreWords }>({ tag: "en", locale: en });

/** Set as the lab or the list is loaded. No other page may use these. */
export const toolWords = signal<Record<Language, ToolWords> | null>(null);

/** All that the pages say. */
export const words = computed(() => ({ ...spoken.value.locale, ...toolWords.value?.[spoken.value.tag] }) as Locale);

/** The one that the switch leads to. */
export const nextLanguage = computed(() => {
  const tag = LANGUAGES[LANGUAGES.indexOf(spoken.value.tag) + 1] ?? LANGUAGES[0];
  return { tag, name: LANGUAGE_NAMES[tag] };
});

effect(() => {
  document.documentElement.lang = spoken.value.tag;
});

const numbers = computed(() => numbersIn(spoken.value.tag));

export const decimal = (amount: number, digits: number): string => numbers.value.decimal(amount, digits);

/** A chance in percent. Only the certain and the impossible read as 100% and 0%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  return rounded === 100 && chance < 1 - 1e-12 ? ">99%" : `${rounded}%`;
}

const dates = computed(() => new Intl.DateTimeFormat(spoken.value.tag, { dateStyle: "medium", timeStyle: "medium" }));

export function dateAndTime(time: number): string {
  return Number.isNaN(new Date(time).getTime()) ? "" : dates.value.format(time);
}
