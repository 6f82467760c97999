/** Every language, by its tag. The first is for browsers that ask for none of them. */
export const LANGUAGE_NAMES = { en: "English", ru: "Русский" };

export type Language = keyof typeof LANGUAGE_NAMES;
