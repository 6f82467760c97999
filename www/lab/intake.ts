// Files that arrive by picker, drop or paste.

import { declaredEncoding, isLog, isTreeFile, Lab, type TextFile } from "might-and-random";
import { BrowserFault } from "../platform/errors";
import { pickFiles } from "../platform/files";
import { words } from "../platform/language";
import { attemptAsync } from "../platform/notice";
import { openDialogs } from "../ui/Dialog";
import { TEXT_FIELD } from "../ui/hotkeys";
import { mayAdd, paste } from "./adding";
import type { Drafts } from "./drafts";
import type { Session } from "./session";

type Picked = [path: string, file: File];

/** What is worth reading among all that a folder holds. */
const TREE_FILE = /\.(xml|btproj|tree)$/i;
/** So that a film is not read whole. What is cut here is far past the limit, and is refused as too large. */
const MOST_READ = 32 << 20;
const MOST_READ_OF_LOG = 3 * MOST_READ;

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

const bytesOf = async (file: File, most: number): Promise<Uint8Array> =>
  new Uint8Array(await file.slice(0, most).arrayBuffer());

/** A log that is picked by itself, or with other single files, is played back. Those in a folder are passed over. */
async function labOf(picked: Picked[]): Promise<Lab> {
  for (const [path, file] of picked.filter(([path]) => !path.includes("/"))) {
    if (path.endsWith(".btlog") || isLog(await bytesOf(file, DECLARATION_BYTES))) {
      return Lab.fromLog(path, await bytesOf(file, MOST_READ_OF_LOG));
    }
  }
  return Lab.fromFiles(await read(picked));
}

async function pick(folder: boolean): Promise<Picked[]> {
  const files = await pickFiles({ multiple: true, webkitdirectory: folder });
  return files.map((file) => [file.webkitRelativePath || file.name, file]);
}

export async function pickAndOpen(drafts: Drafts, folder: boolean): Promise<void> {
  const picked = await pick(folder);
  await opening(async () => drafts.open(await labOf(picked)));
}

/** Adds files to the open draft, for its includes to find. */
export async function pickAndAdd(drafts: Drafts): Promise<void> {
  const picked = await pick(false);
  await opening(async () => drafts.revise({ addFiles: await read(picked) }));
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
  opening(async () => drafts.open(Lab.fromFiles([{ path: "pasted.xml", text }])));
}

function receive(session: Session, data: DataTransfer): void {
  const { drafts } = session;
  const items = [...data.items].filter(({ kind }) => kind === "file");
  if (items.length === 0) {
    const text = data.getData("text/plain");
    // A whole file opens as a draft, and anything else is taken for a node of this one.
    if (isTreeFile(text) || !mayAdd(session)) openPasted(drafts, text);
    else if (openDialogs.peek() === 0) paste(session, text);
    return;
  }
  const picked = items.map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? walk(entry) : file ? [[file.name, file] as Picked] : [];
  });
  opening(async () => drafts.open(await labOf((await Promise.all(picked)).flat())));
}

const isTyping = ({ target }: Event): boolean => target instanceof Element && target.closest(TEXT_FIELD) !== null;

/** Takes whatever is dropped or pasted on the page, outside a text field, and copies the selected node. Returns the undoing. */
export function acceptDropsAndPastes(session: Session): () => void {
  const listening = new AbortController();
  const take = (event: Event, data: DataTransfer | null): void => {
    if (!data || (isTyping(event) && !data.types.includes("Files"))) return;
    event.preventDefault();
    if (event.type !== "dragover") receive(session, data);
  };
  const options = { signal: listening.signal, capture: true };
  addEventListener("dragover", (event) => take(event, event.dataTransfer), options);
  addEventListener("drop", (event) => take(event, event.dataTransfer), options);
  addEventListener("paste", (event) => take(event, event.clipboardData), options);
  const copy = (event: ClipboardEvent): void => {
    const node = session.bench.selected.peek();
    if (node === null || isTyping(event) || !getSelection()?.isCollapsed) return;
    session.copied.value = session.bench.lab.copy(node);
    event.clipboardData?.setData("text/plain", session.copied.value);
    event.preventDefault();
  };
  addEventListener("copy", copy, options);
  return () => listening.abort();
}
