/** Applies the sheet of a part that is downloaded apart. */
export function addStyle(sheet: string): void {
  document.head.append(Object.assign(document.createElement("style"), { textContent: sheet }));
}
