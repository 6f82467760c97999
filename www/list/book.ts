// The page's one Workbook, what is selected in it, and where it is stored: at `#/list/ID`.

import { batch, computed, signal } from "@preact/signals";
import { encodeList, type ListEdit, Workbook } from "might-and-random";
import { words } from "../platform/language";
import { attempt, warn } from "../platform/notice";
import { goWithinPage, relabel, route } from "../platform/route";
import { Desk } from "../platform/store/desk";
import { shelves } from "../platform/store/shelf";
import type { Slot } from "../platform/store/slot";

const EXAMPLE = [
  { data: "Centaur", rand: 3 },
  { data: "Эльф", rand: 1 },
  { data: null, rand: 0 },
  { data: "", rand: null },
  { data: "Pegasus", rand: 2 },
];

export const lists = shelves.list;

const example = (): Workbook => new Workbook(encodeList(EXAMPLE));

let workbook: Workbook | undefined;
const desk = new Desk(lists, ["list"]);
const revision = signal(0);

/** A component that reads this follows every change. */
export function book(): Workbook {
  revision.value;
  workbook ??= example();
  return workbook;
}

export const summary = computed(() => book().summary());
export const selectedNode = signal<number | null>(0);
export const selectedByte = signal<number | null>(null);
/** The next node that is picked becomes the selected node's `rand`. */
export const pickingRand = signal(false);

export function edit(change: ListEdit): void {
  attempt(
    () => words.value.shell.notChanged,
    () => {
      book().edit(change);
      revision.value += 1;
      desk.keep(book().save());
    },
  );
}

function show(next: Workbook, as: Slot | null): void {
  workbook?.free();
  [workbook, desk.slot] = [next, as];
  batch(() => {
    revision.value += 1;
    selectNode(0);
  });
}

/** Opens a file as a list beside the others. */
export async function openFile(bytes: Uint8Array): Promise<void> {
  const opened = new Workbook(bytes);
  const adopted = await lists.adopt(opened.save());
  show(opened, adopted);
  goWithinPage("list", adopted.id);
}

/** Opens what the address names. A bare `#/list` is the list that is open, or else the latest. */
export async function follow(address: string[]): Promise<void> {
  const id = address[1] ?? (workbook ? undefined : (await lists.all())[0]?.id);
  const found = id === undefined || id === "example" ? undefined : await lists.open(id);
  if (route.peek() !== address) return;

  if (id === "example") show(example(), null);
  else if (found === null) warn(() => words.value.list.noSuchList);
  else if (found && !desk.shows(found)) {
    attempt(
      () => words.value.list.badList,
      () => show(Workbook.load(found.record.bytes), found),
    );
  }
  relabel("list", desk.slot?.id ?? "example");
}

/** Selects a node, and its first byte. */
export function selectNode(node: number): void {
  const [row] = book().rows(Math.max(0, Math.min(node, summary.value.nodes - 1)), 1);
  batch(() => {
    pickingRand.value = false;
    selectedNode.value = row?.node ?? null;
    selectedByte.value = row?.offset ?? null;
  });
}

/** Selects a byte, and the node that it belongs to. */
export function selectByte(offset: number): void {
  const [byte] = book().bytes(Math.max(0, Math.min(offset, summary.value.bytes - 1)), 1);
  batch(() => {
    pickingRand.value = false;
    selectedByte.value = byte?.offset ?? null;
    selectedNode.value = byte?.node ?? null;
  });
}

export function pickNode(node: number): void {
  if (!pickingRand.value || selectedNode.value === null) {
    selectNode(node);
    return;
  }
  edit({ setRand: { node: selectedNode.value, rand: node } });
  selectNode(selectedNode.value);
}
