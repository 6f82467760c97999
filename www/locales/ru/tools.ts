import type { ToolWords } from "../en/tools";
import { board } from "./board";
import { checks, recording } from "./checks";
import { edit } from "./edit";
import { lab } from "./lab";
import { list } from "./list";
import { nodes } from "./nodes";

export const tools: ToolWords = { board, checks, recording, edit, lab, list, nodes };
