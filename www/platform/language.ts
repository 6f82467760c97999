import { computed, effect } from "@preact/signals";
import { LOCALES } from "../locales";
import { numbersIn } from "../locales/numbers";
import { setting } from "./setting";

type Language = keyof typeof LOCALES;

const LANGUAGES = Object.keys(LOCALES) as [Language, ...Language[]];
const preferred = navigator.languages.flatMap((tag) => LANGUAGES.filter((known) => known === tag.split("-")[0]));

export const language = setting("language", [preferred[0] ?? LANGUAGES[0], ...LANGUAGES]);

/** All that the pages say, in the language that is chosen. */
export const words = computed(() => LOCALES[language.value]);

/** The one that the switch leads to. */
export const nextLanguage = computed(() => {
  const tag = LANGUAGES[LANGUAGES.indexOf(language.value) + 1] ?? LANGUAGES[0];
  return { tag, name: LOCALES[tag].name };
});

effect(() => {
  document.documentElement.lang = language.value;
});

const numbers = computed(() => numbersIn(language.value));

export const decimal = (amount: number, digits: number): string => numbers.value.decimal(amount, digits);

/** A chance in percent. Only the certain and the impossible read as 100% and 0%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  return rounded === 100 && chance < 1 - 1e-12 ? ">99%" : `${rounded}%`;
}

const dates = computed(() => new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "medium" }));

export function dateAndTime(time: number): string {
  return Number.isNaN(new Date(time).getTime()) ? "" : dates.value.format(time);
}
