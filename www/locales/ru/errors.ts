import type { Expected, Fault, XmlFault } from "might-and-random";
import { type ByKind, byKind, type ErrorTable, type ErrorText, fromTable } from "../errorText";
import { decimal } from "./numbers";

const FAULTS: ByKind<Fault> = {
  noValue: ({ name }) => `у записи ${name} нет значения`,
  noEntry: ({ name }) => `записи ${name} нет, а создаёт записи только :=`,
  unfit: ({ name, value }) => `${name} не может принять значение ${value}`,
  wrongKind: ({ name, held, value }) =>
    `в ${name} лежит ${held}, и вид значения не меняется, поэтому ${value} не подходит`,
  fraction: ({ name, value }) =>
    `${name} — целое, как и его первое значение, поэтому ${value} не подходит; начните с дробного, например скриптом ${name} := 0.0`,
  operand: ({ operator, value }) => `${operator} не работает со значением ${value}`,
  noTruth: ({ value }) => `${value} — ни истина, ни ложь`,
  notAName: () => "присваивать можно только имени",
  longString: () => "строка не может быть длиннее 65 536 байт",
  syntax: ({ at }) => `скрипт не читается с символа ${at}`,
  tooManyEntries: () => "у дерева может быть до 10 000 записей, не названных в его узлах",
  largeScript: () => "в скрипте может быть до 500 операторов и до 50 уровней вложенности",
};

const XML_FAULTS: ByKind<XmlFault> = {
  mismatchedTag: ({ open, close }) => `<${open}> закрыт тегом </${close}>`,
  strayEndTag: ({ tag }) => `</${tag}> ничего не закрывает`,
  unfinished: () => "тег или комментарий не закончен",
  openQuote: () => "у значения атрибута нет закрывающей кавычки",
  attributeForm: () => 'атрибут пишется как имя="значение"',
  repeatedAttribute: () => "атрибут указан дважды",
  badName: ({ name }) => `«${name}» не годится для имени`,
  markup: () => "эта разметка не читается",
};

const EXPECTED: ByKind<Expected> = {
  cycles: () => "нужно целое число, или -1, если без предела",
  whole: () => "нужно целое число",
  children: () => "нужно целое число, не больше числа детей",
  millis: () => "нужно целое число миллисекунд",
  positive: () => "нужно число больше 0",
  flag: () => "нужно true или false",
  number: () => "нужно число, например 0.5",
  amount: () => "нужно число от 0 до 1 000 000",
  oneOf: ({ choices }) => `нужно одно из: ${choices}`,
  absent: ({ ports }) => `у узла нет такого порта (его порты: ${ports})`,
  literal: () => "значение нужно написать, а не брать с доски",
};

const didYouMean = (nearest: string | null): string => (nearest === null ? "" : `; может быть, ${nearest}?`);

const ERRORS: ErrorTable = {
  badArgument: () => "такое значение не годится",
  notWhole: ({ min, max }) => `нужно целое число от ${min} до ${max}`,
  outOfRange: ({ min, max }) => `нужно число от ${min} до ${max}`,
  overLimit: ({ megabytes }) => `слишком большой объём: предел — ${megabytes} МБ`,
  notUnicode: () => "в тексте есть половина суррогатной пары, а это не Юникод",

  battleOver: () => "битва окончена",
  deadAttacker: () => "атакующий отряд погиб",
  deadTarget: () => "этот отряд уже погиб",
  tooManyUnits: ({ count }) => `в отряде не больше 10 воинов, а здесь ${count}`,
  impossibleHp: ({ hp, max }) => `ОЗ должны быть от 1 до ${max}, а не ${hp}`,
  noUnits: () => "ни у одной стороны нет живых воинов",

  notPuzzles: () => "это не файл с задачами",
  puzzlesVersion: ({ version }) => `у задач формат версии ${version}, а этот выпуск читает версию 1`,
  damagedPuzzles: () => "файл с задачами повреждён или обрезан",
  badPuzzle: ({ index }) => `задача ${index} невозможна или записана с ошибкой`,

  noMove: () => "дерево не выбирает допустимого хода: оно должно завершиться успехом, выбрав атакующего и цель",
  neverFinishes: ({ ticks }) => `дерево не завершается: оно всё ещё работает после ${ticks} тактов`,

  malformed: ({ fault }) => `ошибка в XML: ${byKind(XML_FAULTS, fault)}`,
  unclosed: ({ tag }) => `элемент <${tag}> не закрыт`,
  noRoot: () => "файл дерева — это XML с одним элементом <root> вокруг всего остального",
  entities: () => "объявления сущностей запрещены: они могут разрастаться без предела",
  tooLarge: () => "текст слишком велик: предел — 5 МБ вместе с включёнными файлами",
  tooManyNodes: () => "дерево слишком велико: предел — 50 000 узлов с поддеревьями",
  tooLargeExpanded: () => "дерево слишком велико: с поддеревьями его текст больше 50 МБ",
  tooManyPorts: ({ tag }) => `узел <${tag}> слишком велик: предел — 200 атрибутов или портов`,
  tooDeep: () => "слишком глубокая вложенность: предел — 200 уровней",
  includeCycle: ({ chain }) => `файлы включают друг друга по кругу: ${chain}`,
  subtreeCycle: ({ chain }) => `поддеревья вызывают друг друга по кругу: ${chain}`,
  noTree: () => "в файле нет <BehaviorTree>",
  needsIncludes: ({ paths }) => `главного дерева в этом файле нет; нужны ${paths}`,
  unknownTree: ({ id, known }) => `нет дерева с ID «${id}»${known && `, есть только ${known}`}`,
  nearestTree: ({ id, taken }) => `дерево «${id}» определено в нескольких файлах; взято ближайшее: ${taken}`,
  childCount: ({ tag, min, max, found }) =>
    `число детей <${tag}> должно быть ${max === null ? `не меньше ${min}` : min === max ? min : `от ${min} до ${max}`}, а не ${found}`,
  missingAttribute: ({ tag, attribute }) => `элементу <${tag}> нужен атрибут ${attribute}`,
  badAttribute: ({ tag, attribute, value, expected }) =>
    `недопустимое ${attribute}="${value}" у <${tag}>: ${byKind(EXPECTED, expected)}`,
  unknownLeaf: ({ tag, known }) => `узла <${tag}> нет ни среди встроенных, ни среди этих: ${known}`,
  needsRust: ({ tag }) => `<${tag}> — свой управляющий узел или декоратор, а такие можно выполнять только из Rust`,
  empty: () => "дерево пусто",
  missingInclude: ({ path }) => `не найден включённый файл ${path}`,
  includedByName: ({ path, taken }) => `файла ${path} нет, вместо него взят ${taken}`,
  missingSubtree: ({ id }) => `поддерево «${id}» не найдено или пусто и считается листом`,
  duplicateTree: ({ id }) => `дерево «${id}» определено не один раз; действует это определение`,
  unknownNode: ({ tag }) => `<${tag}> — неизвестный узел или декоратор, он отвечает как лист`,
  respelled: ({ tag, builtin }) => `<${tag}> прочитан как ${builtin}`,
  namedAsItsTree: ({ tag }) => `<${tag}> назван так же, как его дерево, и считается листом`,
  stubbed: ({ tag }) => `<${tag}> не из листьев этого мира и работает как заглушка`,
  undecodable: () => "часть символов не прочитана; сохраните файл в UTF-8 и откройте снова",

  unknownPort: ({ tag, port, nearest }) => `у <${tag}> нет порта ${port}${didYouMean(nearest)}`,
  unknownAttribute: ({ tag, attribute, nearest }) =>
    `BehaviorTree.CPP не знает атрибута ${attribute} у <${tag}>${didYouMean(nearest)}`,
  badPortName: ({ tag, port }) => `${port} у <${tag}> не читается как порт: в имени не может быть точки или двоеточия`,
  duplicateCall: ({ name }) => `два вызова поддеревьев названы «${name}», а путь у каждого должен быть свой`,
  oldForm: (error) => `${error.old} — из версии 3, а файл версии 4, где есть ${error.new}`,
  noMainTree: () => "деревьев несколько, а main_tree_to_execute не говорит, какое запускать",
  outputWithoutBraces: ({ tag, port, value }) =>
    `выходной порт ${port}="${value}" у <${tag}> без фигурных скобок не называет запись, и ничего не пишется`,
  bracesInVersion3: ({ port, value }) => `в ${port}="${value}" у SubTree версии 3 скобки считаются частью имени`,
  inputWithoutBraces: ({ tag, port, value }) =>
    `${port}="${value}" у <${tag}> — просто текст: без обеих скобок это не имя записи`,
  assignmentInCondition: ({ tag, attribute, key }) =>
    `${attribute} у <${tag}> присваивает записи ${key}; сравнение пишется как ==`,
  misspeltTag: ({ tag, nearest }) =>
    `узла <${tag}> нет ни среди встроенных, ни среди объявленных${didYouMean(nearest)}`,
  neverRead: ({ tag, key, nearest }) => `<${tag}> пишет запись ${key}, которую никто не читает${didYouMean(nearest)}`,
  unknownSection: ({ tag, nearest }) => `<${tag}> пропускается; должно быть <${nearest}>`,
  neverWritten: ({ tag, key, nearest }) =>
    `<${tag}> читает запись ${key}, которую никто не пишет${didYouMean(nearest)}`,
  keptInside: ({ key, subtree, reader }) =>
    `запись ${key} пишется внутри поддерева ${subtree} и остаётся там, поэтому <${reader}> снаружи её не видит`,
  keptOutside: ({ key, subtree, user }) =>
    `запись ${key} не передана в поддерево ${subtree}, поэтому у <${user}> внутри своя запись с этим именем`,
  unreachable: ({ tag, blocker }) => `<${tag}> никогда не выполнится из-за ${blocker}`,
  neverWaits: ({ tag }) => `у <${tag}> нет предела, и ничто под ним не ждёт, поэтому он может крутиться без паузы`,

  notALog: () => "это не файл .btlog от FileLogger2 из BehaviorTree.CPP",
  logVersion: ({ version }) => `у журнала формат ${version}, а читается только формат 1`,
  logWithoutTree: () => "журнал оборван раньше, чем кончилось его дерево",
  logTooLarge: () => "журнал слишком велик: предел — 64 МБ",
  badRecord: ({ record, uid, status }) => `запись ${record} журнала повреждена: в ней узел ${uid} и статус ${status}`,
  badPhase: ({ part }) =>
    `«${part}» — не статус с числом раз или временем, как в «running for 2 s, failure twice, then success»`,
  manyPhases: () => "в сценарии заглушки может быть до 100 частей",

  notANode: () => "вставлен не один узел: нужен один элемент XML, с детьми или без",
  takenId: ({ id }) => `дереву нужен свой ID, а «${id}» пуст или занят`,
  noSkipping: () => 'версия 3 не умеет пропускать узлы; задайте его результат или добавьте в файл BTCPP_format="4"',
  recorded: () => "запись нельзя править",
  noSuchNode: () => "такого узла или файла нет",
  notAName: ({ name }) => `«${name}» не годится для тега или имени атрибута: нужны буквы, цифры и _`,
  noRoom: ({ tag }) => `у <${tag}> нет места для ещё одного ребёнка`,
  oneRoot: () => "корень у дерева один; оберните его в Sequence, чтобы добавить соседей",
  intoItself: () => "узел нельзя перенести внутрь него самого",
  noSibling: () => "с этой стороны у узла нет соседа",
  brokenText: () => "в XML есть ошибка, и схема устарела: сначала исправьте или отмените её",
  notADraft: () => "это не сохранённое дерево",
  laterDraft: () => "дерево сохранено более новым выпуском",

  randOutside: ({ node }) => `rand узла ${node} указывает за пределы списка`,
  wrongCount: ({ count }) => `count равен ${count}, но узлов в списке не столько`,
  brokenPrev: ({ node }) => `prev узла ${node} указывает не на предыдущий узел`,
  nextCycle: ({ node }) => `next узла ${node} замыкает список в цикл`,
  wrongTail: () => "tail указывает не на последний узел",
  borrowed: ({ node }) => `узел ${node} сейчас изменяется`,
  notAList: () => "это не файл списка: он не начинается с HMRL",
  unknownVersion: ({ version }) => `версия формата ${version}, а этот выпуск читает версию 1`,
  truncated: ({ expected, found }) => `данные обрезаны: байт ${found}, а нужно не меньше ${expected}`,
  headerChecksum: () => "заголовок повреждён: контрольная сумма не сходится",
  bodyChecksum: () => "узлы повреждены: контрольная сумма не сходится",
  impossibleCount: ({ count, bytes }) => `число узлов в заголовке (${count}) не сходится с числом байт (${bytes})`,
  malformedNode: ({ node }) => `узел ${node} записан неверно`,
  notUtf8: ({ node }) => `данные узла ${node} — не UTF-8`,
  trailingBytes: ({ bytes }) => `после списка идут лишние байты: ${bytes}`,
  noSuchIndex: ({ index }) => `нет узла или байта с номером ${index}`,
  badRand: ({ last }) => `rand — это номер узла от 0 до ${last} или пустое поле`,
  listTooLarge: () => "список слишком велик: предел — 20 миллионов узлов и 256 МБ",
  badHistory: () => "история правок списка повреждена",
  notABackup: () => "это не резервная копия",
  laterBackup: () => "копия сделана более новым выпуском",
  backupTooLarge: () => "в копию помещается не больше 512 МБ",
  stream: () => "ошибка потока",
  notABattle: () => "это не сохранённая битва",
  laterBattle: () => "битва сохранена более новым выпуском игры",
  badSetup: () => "начальная расстановка невозможна или записана неверно",
  badBlow: ({ turn }) => `удар ${turn} нарушает правила`,
  cutShort: () => "данные обрезаны: не хватает конца",
  garbled: () => "данные повреждены",
  unpacksTooLarge: () => "данные слишком велики: предел — 6 МБ после распаковки",
  linkTooLong: ({ length }) => `её длина была бы ${decimal(length, 0)} знаков, а браузеры открывают не больше миллиона`,

  emptyTree: () => "дерево пусто, выполнять нечего",
  foreignState: () => "состояние принадлежит другому дереву",
  skippedChild: () => "потомок NonblockingSequence пропущен, а Nav2 этого не допускает",
  fault: ({ node, fault }) => `узел ${node}: ${byKind(FAULTS, fault)}`,
  notASubtree: ({ node }) => `узел ${node} не вызывает поддерево`,
  throws: ({ tag, fault }) => `<${tag}> бросит исключение: ${byKind(FAULTS, fault)}`,
  badScript: ({ tag, attribute, fault }) => `${attribute} у <${tag}>: ${byKind(FAULTS, fault)}`,
  skippedCondition: ({ node }) => `первый ребёнок узла ${node} — условие, его нельзя пропускать`,
  noSuchChild: ({ node, index }) => `у узла ${node} нет ребёнка с номером ${index}`,
  noSuchTick: ({ tick, first, last }) => `такта ${tick} нет в истории: она идёт от ${first} до ${last}`,
  endOfTime: ({ limit }) => `прогон заканчивается на такте ${limit}`,
};

export const errors: ErrorText = fromTable(ERRORS, (line) => `строка ${line}`);
