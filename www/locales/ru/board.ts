import type { board as english } from "../en/board";

export const board: typeof english = {
  title: "Доска",
  main: "Главное дерево",
  subtree: (label) => `Поддерево ${label}`,
  none: 'У этого дерева нет записей. Их создают порты вроде goal="{goal}" и скрипты.',
  hint: "Введите число, true, false или слово и нажмите Enter. В кавычках всё считается строкой: '5'.",
  filter: "Найти запись",
  more: "Это не все записи. Выберите узел, и его поддерево окажется сверху.",
  by: (node) => `узел ${node}`,
  fromOutside: "задано извне",
  noValue: "нет значения",
  written: { now: "записано на этом шаге", earlier: "записано в этом такте" },
  showWriter: (name) => `Показать узел, который последним записал ${name}`,
  watch: (name) => `Остановиться, когда изменится ${name}`,
  faults: (faults) => `Узлов, где BehaviorTree.CPP бросит исключение: ${faults}`,
  throws: "исключение",
  inputs: "Входы: неизвестно, какой узел их пишет",
  senses: {
    robot_distance: "пройдено метров",
    robot_speed: "м/с",
    robot_is_paused: "true или false",
    robot_path_is_longer: "true или false",
  },
  outputs: "Что пишет каждый лист",
  byDefault: "по умолчанию",
  truths: { true: "истина", false: "ложь", null: "не вычисляется" },
};
