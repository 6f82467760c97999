import { signal } from "@preact/signals";
import { Workbox } from "workbox-window";
import { saveAll } from "./store/slot";

/** Set once a new release is cached. Until it is called, or every tab is closed, the old one stays whole. */
export const update = signal<(() => void) | null>(null);

export function workOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  const workbox = new Workbox("sw.js");
  workbox.addEventListener("waiting", () => {
    update.value = () => workbox.messageSkipWaiting();
  });
  workbox.addEventListener("controlling", async ({ isUpdate, isExternal }) => {
    if (!(isUpdate || (isExternal && update.value))) return;
    // The old release's files are gone now. A tab whose work is not saved waits to be asked.
    update.value = () => location.reload();
    if (await saveAll()) location.reload();
  });
  workbox.register().catch((error: unknown) => console.warn("The game will not work offline:", error));
}
