import type { VNode } from "preact";
import { words } from "../platform/language";
import { TextField } from "../ui/controls";
import { useSession } from "./session";

export function DraftName(): VNode {
  const { bench, drafts } = useSession();
  const { name, files, entry } = bench.source.value;
  return (
    <TextField
      label={words.value.edit.draftName}
      value={name ?? files[entry]?.path ?? ""}
      set={(rename) => drafts.revise({ rename })}
    />
  );
}
