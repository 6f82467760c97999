import { Volume2, VolumeX } from "lucide-preact";
import type { VNode } from "preact";
import { words } from "../platform/language";
import { assign, Button } from "../ui/controls";
import { muted } from "./sound";

export function Mute(): VNode {
  return (
    <Button
      icon={muted.value ? VolumeX : Volume2}
      look="icon"
      label={words.value.field.mute}
      pressed={muted.value}
      onClick={assign(muted, !muted.value)}
    />
  );
}
