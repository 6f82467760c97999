import { en, type Locale } from "./en";
import { ru } from "./ru";

/** Every language, by its tag. The first is for browsers that ask for none of them. */
export const LOCALES = { en, ru } satisfies Record<string, Locale>;
