import type { FileView } from "might-and-random";

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** Its name comes before its folder, which a narrow list would cut it off by. */
export function fileLabel({ path, isChanged }: FileView): string {
  const folder = path.slice(0, -baseName(path).length - 1);
  return `${isChanged ? "● " : ""}${baseName(path)}${folder && ` (${folder})`}`;
}
