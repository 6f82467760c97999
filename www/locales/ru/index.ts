import type { Locale } from "../en";
import { battle } from "./battle";
import { board } from "./board";
import { checks, recording } from "./checks";
import { coach } from "./coach";
import { edit } from "./edit";
import { errors } from "./errors";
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

export const ru: Locale = {
  name: "Русский",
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
