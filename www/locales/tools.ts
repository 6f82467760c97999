import { tools as en, type ToolWords } from "./en/tools";
import type { Language } from "./names";
import { tools as ru } from "./ru/tools";

/** What only the lab and the list say. It is downloaded with them. */
export const TOOL_WORDS: Record<Language, ToolWords> = { en, ru };
