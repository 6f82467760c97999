import { type CoreWords, en } from "./en";
import type { Language } from "./names";

/** English comes with the page, so that there are always words to report a failure in. */
export const LOCALES: Record<Language, () => Promise<CoreWords>> = {
  en: async () => en,
  ru: async () => (await import("./ru")).ru,
};
