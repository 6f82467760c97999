import { signal } from "@preact/signals";
import { Workbox } from "workbox-window";
import { notSaving } from "./storage";

/** Set once a new release is cached. Until it is called, or every tab is closed, the old one stays whole. */
export const update = signal<(() => void) | null>(null);

export function workOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  const workbox = new Workbox("sw.js");
  workbox.addEventListener("waiting", () => {
    update.value = () => workbox.messageSkipWaiting();
  });
  workbox.addEventListener("controlling", ({ isUpdate, isExternal }) => {
    if (!(isUpdate || (isExternal && update.value))) return;
    // The old release's files are gone now. A reload loses nothing, unless storage is refusing.
    if (notSaving.value) update.value = () => location.reload();
    else location.reload();
  });
  workbox.register().catch((error: unknown) => console.warn("The game will not work offline:", error));
}
