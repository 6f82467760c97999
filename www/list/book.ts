// The page's one Workbook, and what is selected in it.
import { batch, computed, signal } from "@preact/signals";
import { encodeList, type ListEdit, Workbook } from "might-and-random";
import { attempt } from "../shared/notice";

const EXAMPLE = [
  { data: "Centaur", rand: 3 },
  { data: "Эльф", rand: 1 },
  { data: null, rand: 0 },
  { data: "", rand: null },
  { data: "Pegasus", rand: 2 },
];

let workbook: Workbook | undefined;
const revision = signal(0);

/** A component that reads this follows every change. */
export function book(): Workbook {
  revision.value;
  workbook ??= new Workbook(encodeList(EXAMPLE));
  return workbook;
}

export const summary = computed(() => book().summary());
export const selectedNode = signal<number | null>(0);
export const selectedByte = signal<number | null>(null);
/** The next node that is picked becomes the selected node's `rand`. */
export const pickingRand = signal(false);

export function edit(change: ListEdit): void {
  attempt(() => {
    book().edit(change);
    revision.value += 1;
  });
}

export function openFile(bytes: Uint8Array): void {
  const opened = new Workbook(bytes);
  workbook?.free();
  workbook = opened;
  batch(() => {
    revision.value += 1;
    selectNode(0);
  });
}

/** Selects a node, and its first byte. */
export function selectNode(node: number): void {
  const [row] = book().rows(Math.max(0, Math.min(node, book().summary().nodes - 1)), 1);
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
