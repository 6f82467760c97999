import type { Locale } from "../en";
import { count } from "./numbers";

const who = (name: string): string => name || "друг";

export const skill: Locale["skill"] = {
  options: "Настройки",
  bestBlow: (before, after, wounds) =>
    before === after
      ? `Их лучший удар останется ${before}${wounds ? `, −${wounds} ОЗ` : ""}`
      : `Их лучший удар: ${before} → около ${after}`,
  idea: "За ход бьёт лишь один отряд, поэтому ослабляйте их лучший удар.",
  tips: {
    front: (hit, total) => `Совет: переднему достаётся больше всех. Первый в строю получил ${hit} из ${total}.`,
    wasted: (wasted) => `Совет: лишний урон уходит впустую. В этом ударе пропало ${wasted}.`,
    count: (before, after) =>
      `Совет: отряд бьёт числом, а не здоровьем. Эти потери снизили его удар с ${before} до ${after}.`,
  },
  noChoice: "Хода лучше этого нет.",
  decided: "Исход почти решён.",
  playOut: "Доиграть",

  retryPrompt: "Выберите ход. Верен ли он, вы узнаете до броска костей.",
  right: "Верно!",
  nearEnough: (points) => `Верно! Всего на ${points} хуже лучшего.`,
  wrong: (points) => `Не то: этот ход стоит ${points} пункта.`,
  chooseAgain: "Выберите другой или бросайте кости.",
  roll: "Бросить кости",

  reviewAndLog: "Оценка, график и журнал",
  costliest: "Самые дорогие ходы",
  pickLesson: "Эти ходы отняли больше всего пунктов шанса победы. Выберите один, чтобы узнать почему.",
  noLessons: "В этой битве человек ничего не выбирал.",
  blow: (turn) => `Удар ${turn}`,
  played: "Сыграно",
  wasRight: (move) => `${move} — верный ход.`,
  cost: (move, points) => `${move}: потеряно ${points} пункта.`,

  grades: { nearPerfect: "Почти безупречно", strong: "Сильная игра", fair: "Неровная игра", loose: "Небрежная игра" },
  gradeMarks: { nearPerfect: "5", strong: "4", fair: "3", loose: "2" },
  wonBy: {
    dice: "Вы победили, и кости помогли.",
    choices: "Вы победили на их ошибках.",
    draw: "Вы победили с более сильной армией.",
  },
  lostBy: { dice: "Вас подвели кости.", choices: "Битву решили ваши ошибки.", draw: "Их армия была слишком сильна." },
  pointsLost: (points) => `Потеряно ${points} пункта шанса победы.`,
  forfeited: (moves, points) =>
    `Из них ${points} — штраф за ${count(moves, "ход", "хода", "ходов")} с чужой помощью: такой ход оценивается как случайный.`,
  grading: "Оценка, от 5 до 2, зависит от того, сколько шанса победы отняли ваши решения, а не от исхода.",
  hintPrice: "Ход после подсказки оценивается как случайный.",
  gradeScale: "Оценки — от 5 до 2.",
  retry: "Переигровка",
  aChallenge: "Вызов",
  noGrade: "Без оценки",
  retryIsUngraded: "Переигровка не оценивается.",
  helpIsUngraded: "Без оценки: важные ходы сделаны с чужой помощью.",
  nothingAtStake: "Без оценки: от выбора в этой битве почти ничего не зависело.",

  record: "Ваш счёт",
  won: "Побед",
  lost: "Поражений",
  trend: (mean) => `Потери пунктов по битвам: в среднем ${mean}. Чем меньше, тем лучше.`,

  challenge: "Вызов другу",
  challengeDetail: (points) =>
    `По ссылке откроются эти армии и этот соперник. Чтобы обойти вас, нужно потерять меньше ${points} пункта.`,
  yourName: "Ваше имя",
  toBeat: (name, points) =>
    `Вызов бросает ${who(name)}: ошибки с этими армиями стоили ${points} пункта шанса победы. Сыграйте точнее!`,
  contests: {
    beaten: (name, points) => `Вызов выигран (${who(name)}: ${points}).`,
    tied: (name, points) => `Вызов окончен вничью (${who(name)}: ${points}).`,
    missed: (name, points) => `Вызов проигран (${who(name)}: ${points}).`,
    none: (name, points) => `Результат вызова не побит (${who(name)}: ${points}).`,
  },
};
