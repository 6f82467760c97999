import type * as english from "../en/checks";

export const checks: typeof english.checks = {
  title: "Находки",
  severities: { error: "Ошибка", warning: "Внимание", note: "Заметка" },
  counts: (errors, warnings, notes) =>
    [errors && `ошибок: ${errors}`, warnings && `предупреждений: ${warnings}`, notes && `заметок: ${notes}`]
      .filter(Boolean)
      .join(", "),
  mend: (markup) => (markup === null ? "Убрать" : `Написать ${markup}`),

  whyNot: "Почему узел не выполнился?",
  answered: (node, status) => `${node} ответил «${status}»`,
  notYet: (ancestor) => `Такт до него ещё не дошёл: ${ancestor} пока работает.`,
  closed: (answer) => `${answer} и не запустил ни одного ребёнка.`,
  closedItself: (answer) => `${answer} без вызова.`,
  cutOff: (parent, answer) => `${answer}, поэтому ${parent} дальше не пошёл.`,
  passedOver: (parent, answer) => `${parent} сразу перешёл к одному из следующих детей: ${answer}.`,
  origin: (answer) => `Внутри него ${answer}.`,

  calls: (tick, listed, all) => `Вызовы в такте ${tick}: ${listed < all ? `первые ${listed} из ` : ""}${all}`,
};

export const recording: typeof english.recording = {
  title: "Запись",
  cutOff: "Журнал оборван посреди записи. Он воспроизводится до места обрыва.",
  empty: "В этом журнале ничего не происходит.",
  noFailure: "В этом журнале нет неудач.",
  firstFailure: "К первой неудаче",
  firstFailureOf: (node) => `К первой неудаче узла ${node}`,
  soFar: "До текущего момента",
  busiest: "До текущего момента, для узлов с наибольшим числом неудач или временем работы",
  columns: ["Узел", "Запуски", "Неудачи", "Время"],
  ms: "мс",
  summary: (runs, failures, time) => `Пока: запусков ${runs}, неудач ${failures}, в работе ${time}.`,
};
