import type { Locale } from "../en";
import { count } from "./numbers";

export const puzzles: Locale["puzzles"] = {
  todays: "Задачи дня",
  pitch: "Пять позиций, от лёгкой к трудной. По одной попытке.",
  streak: (days) => `Серия: ${count(days, "день", "дня", "дней")}`,
  numbered: (number, of) => `Задача ${number} из ${of}`,
  states: { open: "впереди", right: "верно", wrong: "неверно" },
  find: "Найдите лучший ход",
  oneTry: "Попытка одна.",
  values: "Ваш шанс победы после каждого хода",
  toWin: "Шанс",
  next: "Дальше",
  solved: (right, of) => `Верно ${right} из ${of}`,
  copy: "Копировать итог",
  copied: "Скопировано. Ходов это не выдаёт.",
  copyByHand: "Итог выделен. Скопируйте его вручную.",
  tomorrow: "В полночь появятся пять новых задач.",
  practise: "Тренироваться",
  practice: "Тренировка",
  ownMistake: "Из вашей битвы",
  notLoaded: "Задачи не загрузились.",
};
