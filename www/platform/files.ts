import { checkFileSize } from "might-and-random";
import { attemptAsync, type Words } from "./notice";
import { needWasm } from "./wasm";

export function download(name: string, content: string | Uint8Array, type: string): void {
  const url = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 10_000);
}

/** Today's date where the person is, as in 2027-01-04, for a file's name. */
export const dateStamp = (): string => new Date().toLocaleDateString("sv");

/** The extension of a list file, a saved battle included. */
const LIST_FILE = ".hmr";

export const downloadList = (name: string, bytes: Uint8Array): void =>
  download(name + LIST_FILE, bytes, "application/octet-stream");

/** Lets the person pick files. It never settles if they cancel. */
export function pickFiles(options: { multiple?: boolean; webkitdirectory?: boolean } = {}): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", ...options });
  return new Promise((resolve) => {
    input.addEventListener("change", () => resolve([...(input.files ?? [])]));
    input.click();
  });
}

/** Lets the person pick one file, and shows any refusal of it. */
export async function pickBytes(outcome: Words, open: (bytes: Uint8Array) => Promise<void>): Promise<void> {
  const [file] = await pickFiles();
  if (!file) return;
  await attemptAsync(outcome, async () => {
    await needWasm();
    checkFileSize(file.size);
    await open(new Uint8Array(await file.arrayBuffer()));
  });
}
