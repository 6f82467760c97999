import type { ErrorText } from "../errorText";
import { battle } from "./battle";
import { board } from "./board";
import { checks, recording } from "./checks";
import { coach } from "./coach";
import { edit } from "./edit";
import { field } from "./field";
import { lab } from "./lab";
import { list } from "./list";
import { nodes } from "./nodes";
import { path } from "./path";
import { puzzles } from "./puzzles";
import { reasons } from "./reasons";
import { shell } from "./shell";
import { skill } from "./skill";
import { store } from "./store";

/** Errors come from Rust in English. */
const errors: ErrorText = ({ message }) => message;

export const en = {
  name: "English",
  errors,
  battle,
  board,
  checks,
  recording,
  coach,
  edit,
  field,
  lab,
  list,
  nodes,
  path,
  puzzles,
  reasons,
  shell,
  skill,
  store,
};

/** Every other language must have all that English has. */
export type Locale = typeof en;
