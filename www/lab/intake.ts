// Files that arrive by picker, drop or paste.

import { declaredEncoding, type TextFile } from "might-and-random";
import { BrowserFault } from "../platform/errors";
import { pickFiles } from "../platform/files";
import { words } from "../platform/language";
import { attemptAsync } from "../platform/notice";
import type { Drafts } from "./drafts";

type Picked = [path: string, file: File];

/** What is worth reading among all that a folder holds. */
const TREE_FILE = /\.(xml|btproj|tree)$/i;
/** So that a film is not read whole. What is cut here is far past the limit, and is refused as too large. */
const MOST_READ = 32 << 20;

const DECLARATION_BYTES = 1024;

const opening = (open: () => Promise<void>): Promise<void> => attemptAsync(() => words.value.edit.notOpened, open);

/** Reads a file in the encoding that its byte-order mark or its declaration names. */
async function readText(file: File): Promise<string> {
  const head = new TextDecoder("utf-8", { ignoreBOM: true }).decode(
    await file.slice(0, DECLARATION_BYTES).arrayBuffer(),
  );
  // The reader drops the mark, and a download must have it again.
  const mark = head.startsWith("\ufeff") ? "\ufeff" : "";
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(mark + reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file.slice(0, MOST_READ), declaredEncoding(head));
  });
}

async function read(picked: Picked[]): Promise<TextFile[]> {
  const wanted = picked.filter(([path]) => !path.includes("/") || TREE_FILE.test(path));
  if (wanted.length === 0) throw new BrowserFault("noTreeFiles");
  return Promise.all(wanted.map(async ([path, file]) => ({ path, text: await readText(file) })));
}

export async function pickTexts(folder: boolean, use: (files: TextFile[]) => Promise<void> | void): Promise<void> {
  const files = await pickFiles({ multiple: true, webkitdirectory: folder });
  await opening(async () => use(await read(files.map((file) => [file.webkitRelativePath || file.name, file]))));
}

async function walk(entry: FileSystemEntry): Promise<Picked[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const picked: Picked[][] = [];
  // A folder's entries come in batches, until an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return picked.flat();
    picked.push(...(await Promise.all(batch.filter(({ name }) => !name.startsWith(".")).map(walk))));
  }
}

export function openPasted(drafts: Drafts, text: string): void {
  opening(() => drafts.openTexts([{ path: "pasted.xml", text }]));
}

function receive(drafts: Drafts, data: DataTransfer): void {
  const items = [...data.items].filter(({ kind }) => kind === "file");
  if (items.length === 0) {
    openPasted(drafts, data.getData("text/plain"));
    return;
  }
  const picked = items.map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? walk(entry) : file ? [[file.name, file] as Picked] : [];
  });
  opening(async () => drafts.openTexts(await read((await Promise.all(picked)).flat())));
}

/** Takes whatever is dropped or pasted on the page, outside a text field. Returns the undoing. */
export function acceptDropsAndPastes(drafts: Drafts): () => void {
  const listening = new AbortController();
  const take = (event: Event, data: DataTransfer | null): void => {
    const isTyping = event.target instanceof Element && event.target.closest("input, textarea, [contenteditable]");
    if (!data || (isTyping && !data.types.includes("Files"))) return;
    event.preventDefault();
    if (event.type !== "dragover") receive(drafts, data);
  };
  const options = { signal: listening.signal, capture: true };
  addEventListener("dragover", (event) => take(event, event.dataTransfer), options);
  addEventListener("drop", (event) => take(event, event.dataTransfer), options);
  addEventListener("paste", (event) => take(event, event.clipboardData), options);
  return () => listening.abort();
}
