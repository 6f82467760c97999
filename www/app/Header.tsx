import { useSignal } from "@preact/signals";
import { BookText, HardDrive, Info, Languages, RefreshCw } from "lucide-preact";
import type { VNode } from "preact";
import { nextLanguage, words } from "../platform/language";
import { update } from "../platform/offline";
import { href, PAGE_NAMES, pageName } from "../platform/route";
import { saveAll, saveState } from "../platform/store/slot";
import { chooseLanguage } from "../platform/translation";
import { assign, Button } from "../ui/controls";
import { Dialog, openDialogs } from "../ui/Dialog";
import { Toast } from "../ui/Toast";
import { BackupDialog } from "./BackupDialog";

export function Header(): VNode {
  const [text, store] = [words.value.shell, words.value.store];
  const dialog = useSignal<"credits" | "saves" | "update" | null>(null);
  const close = assign(dialog, null);
  const updateIfSaved = async (): Promise<void> => {
    if (await saveAll()) update.value?.();
    else dialog.value = "update";
  };
  return (
    <header class="site-header" data-save-state={saveState}>
      <a class="site-title" href={href()}>
        {text.title}
      </a>
      <nav aria-label={text.navigation}>
        {PAGE_NAMES.map((name) => (
          <a key={name} href={href(name)} aria-current={name === pageName() ? "page" : undefined}>
            {text.pages[name]}
          </a>
        ))}
      </nav>
      {update.value && <Button icon={RefreshCw} look="compact primary" label={text.update} onClick={updateIfSaved} />}
      <Button
        icon={Languages}
        look="compact"
        label={nextLanguage.value.name}
        onClick={() => chooseLanguage(nextLanguage.value.tag)}
      />
      <Button icon={HardDrive} look="icon" label={store.title} onClick={assign(dialog, "saves")} />
      <ManualLink look="icon" />
      <Button icon={Info} look="icon" label={text.about} onClick={assign(dialog, "credits")} />
      <StorageWarning />
      {openDialogs.value === 0 && <Toast />}
      {dialog.value === "saves" && <BackupDialog title={store.title} close={close} />}
      {dialog.value === "update" && (
        <BackupDialog title={store.unsavedUpdate} close={close}>
          <p>{store.unsavedUpdateDetail}</p>
          <Button icon={RefreshCw} label={text.update} onClick={() => update.value?.()} />
        </BackupDialog>
      )}
      {dialog.value === "credits" && (
        <Dialog title={text.about} onClose={close}>
          <ManualLink />
          <p>
            {text.figures} <a href="https://game-icons.net">game-icons.net</a> (
            <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>).
          </p>
          <p>{text.otherCredits}</p>
        </Dialog>
      )}
    </header>
  );
}

/** It opens beside the page, which may hold a run that is not stored. */
function ManualLink({ look = "" }: { look?: "icon" | "" }): VNode {
  const label = words.value.shell.manual;
  return (
    <a class={`button ${look}`} href="manual/" hreflang="en" target="_blank" rel="noopener" title={look && label}>
      <BookText size={20} aria-hidden="true" />
      <span class="button-label">{label}</span>
    </a>
  );
}

function StorageWarning(): VNode | null {
  if (saveState.value !== "refused") return null;
  return (
    <p class="storage-warning" role="alert">
      {words.value.store.states.refused}
    </p>
  );
}
