// Errors come from Rust in English, with a code and the fields of their cause. A language words them from those.
import type {
  ArgumentError,
  BackupError,
  Cause,
  ChangeError,
  ChoiceError,
  DraftError,
  EditError,
  HistoryError,
  LinkError,
  ListError,
  LoadError,
  MoveError,
  PositionError,
  PuzzleError,
  RecordingError,
  StubScriptError,
  TickError,
} from "might-and-random";

type Coded =
  | ArgumentError
  | BackupError
  | Cause
  | ChangeError
  | ChoiceError
  | DraftError
  | EditError
  | HistoryError
  | LinkError
  | ListError
  | LoadError
  | MoveError
  | PositionError
  | PuzzleError
  | RecordingError
  | StubScriptError
  | TickError;

type AnyCode = Extract<Coded, { code: string }>["code"];

/** A sentence for every code. The compiler finds any that is missing. */
export type ErrorTable = { [Code in AnyCode]: (error: Extract<Coded, { code: Code }>) => string };

/** The same for a detail that has kinds. */
export type ByKind<T extends { kind: string }> = {
  [Kind in T["kind"]]: (detail: Extract<T, { kind: Kind }>) => string;
};

export const byKind = <T extends { kind: string }>(table: ByKind<T>, detail: T): string =>
  (table[detail.kind as T["kind"]] as (detail: T) => string)(detail);

export interface Refusal {
  message: string;
  code?: AnyCode;
  file?: string;
  line?: number;
}

export type ErrorText = (error: Refusal) => string;

/** `place` words a line of a file. */
export function fromTable(table: ErrorTable, place: (line: number) => string): ErrorText {
  return (error) => {
    const { code, file, line, message } = error;
    const word = code && (table[code] as ((error: unknown) => string) | undefined);
    if (!word) return message;
    return `${line === undefined ? "" : `${file ? `${file}, ` : ""}${place(line)}: `}${word(error)}`;
  };
}
