// The page's one Lab. Every change goes through here, and all that is drawn follows from `revision`.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Command, type Gait, Lab, type NodeId, type NpcChange, type Point } from "might-and-random";

let instance: Lab | undefined;

/** Made on first use, once the module is ready. It lasts as long as the tab, so leaving the page loses nothing. */
export function lab(): Lab {
  instance ??= new Lab("npc");
  return instance;
}

const revision = signal(0);
const draftRevision = signal(0);
/** Counts the trees that have been opened. */
export const opened = signal(0);
export const panel = signal<"run" | "edit" | "xml">("run");

/** Something that is read from the lab again after every change. */
export function fromLab<T>(read: (lab: Lab) => T): ReadonlySignal<T> {
  return computed(() => {
    revision.value;
    return read(lab());
  });
}

/** The same for what most ticks leave as it is. It is then not rendered again. */
export function steadyFromLab<T>(read: (lab: Lab) => T): ReadonlySignal<T> {
  const written = fromLab((lab) => JSON.stringify(read(lab)));
  return computed(() => JSON.parse(written.value));
}

/** The same for what only a change of the draft can alter, so that play does not read it again. */
export function fromDraft<T>(read: (lab: Lab) => T): ReadonlySignal<T> {
  return computed(() => {
    draftRevision.value;
    return read(lab());
  });
}

export function changeDraft<T>(make: (lab: Lab) => T): T {
  return change((lab) => {
    const result = make(lab);
    draftRevision.value += 1;
    return result;
  });
}

export function replaceLab(next: Lab): void {
  changeDraft((old) => {
    old.free();
    instance = next;
    selected.value = null;
    opened.value += 1;
  });
}

function change<T>(make: (lab: Lab) => T): T {
  return batch(() => {
    const result = make(lab());
    revision.value += 1;
    return result;
  });
}

export const view = fromLab((lab) => lab.view());
export const source = fromDraft((lab) => lab.source());
export const selected = signal<NodeId | null>(null);

/** True if play must stop. */
export const act = (command: Command): boolean => change((lab) => lab.act(command));

export const setWorld = (world: NpcChange): void => change((lab) => lab.set(world));
export const moveEnemy = (to: Point): void => change((lab) => lab.moveEnemy(to));
export const setGait = (gait: Gait): void => change((lab) => lab.setGait(gait));

export function select(node: NodeId | null): void {
  batch(() => {
    if (node !== null) act({ reveal: node });
    selected.value = node;
  });
}
