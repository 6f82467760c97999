import { LANGUAGE_NAMES, type Language } from "../locales/names";

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as [Language, ...Language[]];

/** The browser's first choice among them. */
export const preferredLanguage: Language =
  navigator.languages.flatMap((tag) => LANGUAGES.filter((known) => known === tag.split("-")[0]))[0] ?? LANGUAGES[0];
