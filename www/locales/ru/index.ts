import type { CoreWords } from "../en";
import { battle } from "./battle";
import { coach } from "./coach";
import { errors } from "./errors";
import { field } from "./field";
import { path } from "./path";
import { puzzles } from "./puzzles";
import { reasons } from "./reasons";
import { shell } from "./shell";
import { skill } from "./skill";
import { store } from "./store";

export const ru: CoreWords = {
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
