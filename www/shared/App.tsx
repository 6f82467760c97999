import { effect, signal, useSignal } from "@preact/signals";
import { Info, Languages, RefreshCw } from "lucide-preact";
import type { FunctionComponent, VNode } from "preact";
import { BattlePage } from "../battle/BattlePage";
import { announcements } from "./announce";
import { assign, Button } from "./controls";
import { Dialog, openDialogs } from "./Dialog";
import { type Failure, fail, failure } from "./failure";
import { language } from "./language";
import { update } from "./offline";
import { href, route } from "./route";
import { notSaving } from "./storage";
import { Toast } from "./Toast";
import { shellText } from "./text";
import { wasmReady } from "./wasm";

const PAGES = {
  battle: async () => BattlePage,
  lab: async () => (await import("../lab/LabPage")).LabPage,
  list: async () => (await import("../list/ListPage")).ListPage,
} satisfies Record<string, () => Promise<FunctionComponent>>;

type PageName = keyof typeof PAGES;
const PAGE_NAMES = Object.keys(PAGES) as PageName[];
const pageName = (): PageName => PAGE_NAMES.find((name) => name === route.value[0]) ?? "battle";

const loaded = signal<Partial<Record<PageName, FunctionComponent>>>({});

effect(() => {
  const name = pageName();
  document.title = `${shellText.value.pages[name]} · ${shellText.value.title}`;
  if (loaded.peek()[name]) return;
  Promise.all([PAGES[name](), wasmReady]).then(
    ([page]) => {
      loaded.value = { ...loaded.value, [name]: page };
    },
    (error: unknown) => fail("load", error),
  );
});

export function App(): VNode {
  const Page = loaded.value[pageName()];
  return (
    <>
      <Header />
      {failure.value ? <Failed {...failure.value} /> : Page ? <Page /> : <Loading />}
      <div class="visually-hidden" role="log" aria-live="polite">
        {announcements.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}

function Header(): VNode {
  const text = shellText.value;
  const showCredits = useSignal(false);
  return (
    <header class="site-header">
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
      <Button
        icon={Languages}
        look="compact"
        label={text.otherLanguage}
        onClick={assign(language, language.value === "ru" ? "en" : "ru")}
      />
      <Button icon={Info} look="icon" label={text.about} onClick={assign(showCredits, true)} />
      {update.value && <Button icon={RefreshCw} look="compact primary" label={text.update} onClick={update.value} />}
      {notSaving.value && (
        <p class="storage-warning" role="alert">
          {text.notSaving}
        </p>
      )}
      {openDialogs.value === 0 && <Toast />}
      {showCredits.value && (
        <Dialog title={text.about} onClose={assign(showCredits, false)}>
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

function Loading(): VNode {
  return (
    <main class="splash" aria-busy="true">
      <h1>{shellText.value.title}</h1>
      <p class="pitch">{shellText.value.pitch}</p>
      <progress aria-label={shellText.value.loading} />
    </main>
  );
}

function Failed({ kind, detail }: Failure): VNode {
  return (
    <main class="splash">
      <h1>{shellText.value.title}</h1>
      <p role="alert">{shellText.value[kind]}</p>
      <code>{detail}</code>
      <Button look="primary" label={shellText.value.reload} onClick={() => location.reload()} />
    </main>
  );
}
