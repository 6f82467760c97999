import type { NodeKind } from "might-and-random";
import { words } from "../platform/language";

/** The sentence for a tag, or else for its family. */
export function purposeOf(tag: string, kind: NodeKind): string {
  const sentences: Record<string, string> = words.value.nodes;
  return (Object.hasOwn(sentences, tag) ? sentences[tag] : sentences[kind]) ?? "";
}
