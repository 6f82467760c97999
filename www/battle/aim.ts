import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Move } from "might-and-random";

/**
 * The move that a person is putting together. Its odds and its blow both come from `move`, so they cannot differ.
 *
 * A target is either picked on purpose, by a tap, a digit or a hint, or glanced at, by the mouse or the focus.
 * Those two cross squads on their way elsewhere, so a glance hides the pick only while it lasts.
 */
export class Aim {
  private readonly chosen = signal<number | null>(null);
  private readonly picked = signal<number | null>(null);
  private readonly glanced = signal<number | null>(null);

  readonly attacker: ReadonlySignal<number | null> = this.chosen;
  /** The move on show. There is none while the target is a dead squad. */
  readonly move = computed((): Move | null => {
    const [attacker, target] = [this.chosen.value, this.glanced.value ?? this.picked.value];
    return attacker !== null && target !== null && this.isTarget(target) ? { attacker, target } : null;
  });
  /** Whether the move on show was picked on purpose. */
  readonly settled = computed(() => this.move.value?.target === this.picked.value);

  constructor(private readonly isTarget: (squad: number) => boolean) {}

  /** Starts again, with this attacker or with none. */
  start(attacker: number | null): void {
    batch(() => {
      this.chosen.value = attacker;
      this.picked.value = null;
      this.glanced.value = null;
    });
  }

  pick(target: number): void {
    batch(() => {
      this.picked.value = target;
      this.glanced.value = null;
    });
  }

  glance(target: number): void {
    this.glanced.value = target;
  }

  lookAway(target: number): void {
    if (this.glanced.value === target) this.glanced.value = null;
  }
}
