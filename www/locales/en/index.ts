import type { ErrorText } from "../errorText";
import { battle } from "./battle";
import { coach } from "./coach";
import { field } from "./field";
import { path } from "./path";
import { puzzles } from "./puzzles";
import { reasons } from "./reasons";
import { shell } from "./shell";
import { skill } from "./skill";
import { store } from "./store";
import type { ToolWords } from "./tools";

/** Errors come from Rust in English. */
const errors: ErrorText = ({ message }) => message;

export const en = {
  errors,
  battle,
  coach,
  field,
  path,
  puzzles,
  reasons,
  shell,
  skill,
  store,
};

/** All but what comes with the lab and the list. */
export type CoreWords = typeof en;

/** Every other language must have all that English has. */
export type Locale = CoreWords & ToolWords;
