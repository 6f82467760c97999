import { Check, ChevronsRight, type LucideIcon, Minus, Play, X } from "lucide-preact";
import type { Outcome } from "might-and-random";
import type { VNode } from "preact";

/** A status shows by shape as well as by colour. */
const ICONS: Record<Outcome, LucideIcon> = {
  success: Check,
  failure: X,
  running: Play,
  skipped: ChevronsRight,
  halt: Minus,
};

export function OutcomeIcon({ outcome }: { outcome: Outcome }): VNode {
  const Icon = ICONS[outcome];
  return <Icon class={`outcome-icon ${outcome}`} size={18} strokeWidth={3} aria-hidden="true" />;
}
