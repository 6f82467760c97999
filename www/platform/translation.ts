import { effect } from "@preact/signals";
import { LOCALES } from "../locales";
import type { Language } from "../locales/names";
import { language, spoken, words } from "./language";
import { warn } from "./notice";

async function speak(tag: Language): Promise<void> {
  const locale = await LOCALES[tag]().catch(() => null);
  if (tag !== language.peek()) return;
  if (locale) spoken.value = { tag, locale };
  else warn(() => `${words.value.shell.browser.download}.`);
}

/** One that is chosen already, and whose words did not arrive, is asked for again. */
export function chooseLanguage(tag: Language): void {
  if (tag === language.peek()) speak(tag);
  else language.value = tag;
}

/** Fetches the words of each language that is chosen. Settles once the first have arrived, or have failed to. */
export function followLanguage(): Promise<void> {
  return new Promise((resolve) => {
    effect(() => {
      speak(language.value).then(resolve);
    });
  });
}
