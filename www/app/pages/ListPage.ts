// The list, with its words and its style, as one download.

import sheet from "../../list/list.css";
import { TOOL_WORDS } from "../../locales/tools";
import { toolWords } from "../../platform/language";
import { addStyle } from "../../ui/addStyle";

toolWords.value = TOOL_WORDS;
addStyle(sheet);

export { ListPage } from "../../list/ListPage";
