import { effect, signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { BattlePage } from "../battle/BattlePage";
import { failure } from "../platform/failure";
import { words } from "../platform/language";
import { type PageName, pageName } from "../platform/route";
import { wasmReady } from "../platform/wasm";
import { announcements } from "../ui/announce";
import { Button } from "../ui/controls";
import { Loading } from "../ui/Loading";
import { Header } from "./Header";

/** The battle is not here: it opens at once, and waits for the module only where it must. */
const PAGES = {
  lab: async () => (await import("./pages/LabPage")).LabPage,
  list: async () => (await import("./pages/ListPage")).ListPage,
} satisfies Record<Exclude<PageName, "battle">, () => Promise<FunctionComponent>>;

/** Each page that has been asked for, or null if its script did not arrive. */
const loaded = signal<Partial<Record<PageName, FunctionComponent | null>>>({ battle: BattlePage });

effect(() => {
  const name = pageName();
  document.title = `${words.value.shell.pages[name]} · ${words.value.shell.title}`;
  if (name === "battle" || loaded.peek()[name]) return;
  Promise.all([PAGES[name]().catch(() => null), wasmReady]).then(
    ([page]) => {
      loaded.value = { ...loaded.value, [name]: page };
    },
    // The module reports its own failure.
    () => {},
  );
});

export function App(): VNode {
  const Page = loaded.value[pageName()];
  return (
    <>
      <Header />
      {failure.value ? (
        <Failed {...failure.value} />
      ) : Page === null ? (
        <Failed kind="pageLoad" />
      ) : Page ? (
        <Page />
      ) : (
        <Loading />
      )}
      <div class="visually-hidden" role="log" aria-live="polite">
        {announcements.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}

function Failed({ kind, detail }: { kind: "load" | "crash" | "pageLoad"; detail?: string }): VNode {
  return (
    <main class="splash">
      <h1>{words.value.shell.title}</h1>
      <p role="alert">{words.value.shell[kind]}</p>
      {detail && <code lang="en">{detail}</code>}
      <Button look="primary" label={words.value.shell.reload} onClick={() => location.reload()} />
    </main>
  );
}
