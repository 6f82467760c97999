// Inlined in the page's head, so that a language's words do not wait for the script that would ask for them.
import { readLocal } from "../platform/localStorage";
import { preferredLanguage } from "../platform/preferredLanguage";

for (const href of LANGUAGE_FILES[readLocal("setting/language") ?? preferredLanguage] ?? [])
  document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
