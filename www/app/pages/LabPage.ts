// The lab, with its words and its style, as one download.
import { TOOL_WORDS } from "../../locales/tools";
import { toolWords } from "../../platform/language";
import { addStyle } from "../../ui/addStyle";
import sheet from "./lab.css";

toolWords.value = TOOL_WORDS;
addStyle(sheet);

export { LabPage } from "../../lab/LabPage";
