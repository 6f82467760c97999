import { batch, signal } from "@preact/signals";
import { answerEntry, Battle, type Marking, type Move, type Task } from "might-and-random";
import { Commander } from "../commander";
import { keepEntry } from "../progress";
import { play } from "../sound";
import { Stage } from "../stage";

/** The one try at a puzzle. */
export class Attempt extends Commander {
  /** There is one once the puzzle is answered. */
  readonly marking = signal<Marking | null>(null);

  constructor(private readonly task: Task) {
    // The values are those against best play.
    super(new Stage(new Battle({ position: task.puzzle.position, players: ["human", "champion"] }), 0));
    this.awaitsPerson.value = true;
  }

  confirm(): void {
    const move = this.aim.move.value;
    if (!move) return;
    const { isRight } = this.reveal(move).made;
    keepEntry(answerEntry(this.task.id, move, isRight));
    play(isRight ? "right" : "wrong");
  }

  /** Shows the answer. The move may be one that another tab has given. */
  reveal(move: Move): Marking {
    const marking = this.stage.battle.mark(this.task.puzzle.moves, move);
    batch(() => {
      this.aim.start(null);
      this.awaitsPerson.value = false;
      this.marking.value = marking;
    });
    return marking;
  }
}
