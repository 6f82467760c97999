import { useSignal } from "@preact/signals";
import { Link } from "lucide-preact";
import { packLink } from "might-and-random";
import type { VNode } from "preact";
import { words } from "../platform/language";
import { attempt, tell } from "../platform/notice";
import { href } from "../platform/route";
import { assign, Button } from "./controls";
import { Dialog } from "./Dialog";

/** Some messengers cut a message at about this length. */
const SAFE_LENGTH = 4000;

/** Copies a link to `route` that carries `bytes`, or shows it where the clipboard is closed to the page. */
export function CopyLink({ route, bytes }: { route: string[]; bytes: () => Uint8Array }): VNode {
  const text = words.value.shell;
  const uncopied = useSignal<string | null>(null);
  const copy = async (): Promise<void> => {
    const link = attempt(
      () => words.value.shell.noLink,
      () => new URL(href(...route, packLink(bytes())), location.href).href,
    );
    if (link === undefined) return;
    try {
      await navigator.clipboard.writeText(link);
      tell(() => words.value.shell[link.length > SAFE_LENGTH ? "copiedLong" : "copied"]);
    } catch {
      uncopied.value = link;
    }
  };
  return (
    <>
      <Button icon={Link} label={text.copyLink} onClick={copy} />
      {uncopied.value !== null && (
        <Dialog title={text.copyByHand} onClose={assign(uncopied, null)}>
          <textarea
            readOnly
            rows={6}
            aria-label={text.copyByHand}
            value={uncopied.value}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
