import type { Locale } from "../en";
import { count } from "./numbers";

export const coach: Locale["coach"] = {
  draw: "Армии",
  classic: "По жребию",
  even: "Равный бой",
  levelNotes: {
    random: "Случайный делает любой допустимый ход.",
    tactician: "Тактик следует короткому дереву поведения.",
    champion: "Чемпион выучился сам и играет на победу.",
    human: "Двое ходят по очереди за одним экраном.",
  },
  expectedKills: "убитых",
  expectedBurned: "впустую",
  killsChart: "Шанс каждого числа убитых",
  deathChances: "Шанс гибели каждого воина",
  fortunes: { unlucky: "не повезло", ordinary: "обычно", lucky: "повезло" },
  luck: (rank, dealt, killed) => `Лучше, чем ${rank} исходов. Ожидалось: нанесено ${dealt}, убито ${killed}.`,
  dice: "Честны ли кости?",
  diceLegend: "Столбцы — броски в каждой пятой части диапазона, от меньших к большим. Линии — честные кости.",
  diceSum: (sum, fair, spread) => `Сумма бросков ${sum}; честные кости дают ${fair} ± ${spread}.`,

  chances: "Шанс победы",
  showChances: "Показывать шанс победы",
  hint: "Подсказка",
  showHint: "Показывать кнопку подсказки",

  review: "Разбор",
  reviewing: "Идёт разбор битвы…",
  cancel: "Отмена",
  tryAgain: "Ещё раз",
  graph: (name) => `Шанс победы по ударам: ${name}`,
  yourLedger: ({ start, own, enemy, dice }) =>
    `Вы начали с ${start}%. Ваши решения отняли ${count(Math.abs(own), "пункт", "пункта", "пунктов")}, решения компьютера дали ${enemy}, а кости ${dice < 0 ? "отняли" : "дали"} ${Math.abs(dice)}.`,
  ledger: (name, { start, own, enemy, dice }) =>
    `${name}: в начале ${start}%. Свои решения отняли ${count(Math.abs(own), "пункт", "пункта", "пунктов")}, решения врага дали ${enemy}, а кости ${dice < 0 ? "отняли" : "дали"} ${Math.abs(dice)}.`,
  better: "Лучше",
  retry: "Переиграть",
};
