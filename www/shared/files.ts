import { attempt, complain } from "./notice";

export function download(name: string, content: string | Uint8Array, type: string): void {
  const url = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 10_000);
}

/** The extension of a list file, a saved battle included. */
export const LIST_FILE = ".hmr";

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
export function pickBytes(open: (bytes: Uint8Array) => void): void {
  pickFiles()
    .then(([file]) => file?.arrayBuffer())
    .then((buffer) => buffer && attempt(() => open(new Uint8Array(buffer))), complain);
}
