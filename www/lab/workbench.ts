// The page's one Lab. Every change goes through here, and all that is drawn follows from `revision`.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Command, Lab, type NodeId, type NpcChange } from "might-and-random";

let instance: Lab | undefined;

/** Made on first use, once the module is ready. It lasts as long as the tab, so leaving the page loses nothing. */
export function lab(): Lab {
  instance ??= new Lab();
  return instance;
}

const revision = signal(0);

/** Something that is read from the lab again after every change. */
export function fromLab<T>(read: (lab: Lab) => T): ReadonlySignal<T> {
  return computed(() => {
    revision.value;
    return read(lab());
  });
}

export function change<T>(make: (lab: Lab) => T): T {
  return batch(() => {
    const result = make(lab());
    revision.value += 1;
    return result;
  });
}

export const view = fromLab((lab) => lab.view());
export const selected = signal<NodeId | null>(null);

/** True if play must stop. */
export const act = (command: Command): boolean => change((lab) => lab.act(command));

export const setWorld = (world: NpcChange): void => change((lab) => lab.set(world));

export function select(node: NodeId | null): void {
  batch(() => {
    if (node !== null) act({ reveal: node });
    selected.value = node;
  });
}
