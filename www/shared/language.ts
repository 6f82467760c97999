import { computed, effect, type ReadonlySignal } from "@preact/signals";
import { setting } from "./setting";

const preferred = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code === "en" || code === "ru");

export const language = setting("language", preferred === "ru" ? ["ru", "en"] : ["en", "ru"]);

effect(() => {
  document.documentElement.lang = language.value;
});

/** A dictionary that follows the language. The Russian must have all that the English has. */
export function translated<T>(en: T, ru: NoInfer<T>): ReadonlySignal<T> {
  return computed(() => (language.value === "ru" ? ru : en));
}

const pluralRules = computed(() => new Intl.PluralRules(language.value));

/** "3 rounds". English gives two forms; Russian gives those for 1, for 2 and for 5. */
export function count(amount: number, one: string, other: string, many: string = other): string {
  const form = pluralRules.value.select(amount);
  return `${decimal(amount, 0)} ${form === "one" ? one : form === "many" ? many : other}`;
}

// Building a formatter costs far more than using one.
const formatters = new Map<string, Intl.NumberFormat>();

export function decimal(amount: number, digits: number): string {
  const key = `${language.value}${digits}`;
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  const formatter = formatters.get(key) ?? new Intl.NumberFormat(language.value, options);
  formatters.set(key, formatter);
  return formatter.format(amount);
}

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
