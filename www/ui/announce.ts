import { signal } from "@preact/signals";

/** The live region's latest lines. Each is its own element, so that a quick second does not cut off the first. */
export const announcements = signal<{ id: number; text: string }[]>([]);

let nextId = 0;

export function announce(text: string): void {
  announcements.value = [...announcements.peek().slice(-2), { id: nextId++, text }];
}
