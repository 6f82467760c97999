import { signal } from "@preact/signals";
import { Workbox } from "workbox-window";
import { saveAll } from "./store/slot";

/** Set once a new release is cached. Until it is called, or every tab is closed, the old one stays whole. */
export const update = signal<(() => void) | null>(null);

const LOOK_EVERY_MS = 30 * 60_000;

export function workOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  const workbox = new Workbox("sw.js");
  const offer = (): void => {
    update.value = () => workbox.messageSkipWaiting();
  };
  workbox.addEventListener("waiting", offer);
  workbox.addEventListener("controlling", async ({ isUpdate, isExternal }) => {
    if (!(isUpdate || (isExternal && update.value))) return;
    // The old release's files are gone now. A tab whose work is not saved waits to be asked.
    update.value = () => location.reload();
    if (await saveAll()) location.reload();
  });
  workbox.register().then(
    (registration) => registration && watchForReleases(registration, offer),
    (error: unknown) => console.warn("The game will not work offline:", error),
  );
}

/** A browser looks for a release only when a page loads, and a tab or an installed app may stay open for weeks. */
function watchForReleases(registration: ServiceWorkerRegistration, offer: () => void): void {
  const look = async (): Promise<void> => {
    if (document.hidden) return;
    // The host may be out of reach. The next look will do.
    await registration.update().catch(() => undefined);
    // Workbox follows only the first release that it finds, whose download may have failed.
    const { installing, waiting, active } = registration;
    if (!active) return;
    if (waiting) offer();
    installing?.addEventListener("statechange", () => installing.state === "installed" && offer());
  };
  setInterval(look, LOOK_EVERY_MS);
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
}
