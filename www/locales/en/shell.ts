import type { Outcome } from "might-and-random";

export const shell = {
  title: "Heroes of Might and Random",
  pitch:
    "Rampart against Necropolis, with exact odds and an opponent that taught itself. A behaviour-tree debugger that runs backwards and opens BehaviorTree.CPP files. And the linked list with random pointers that carries every save.",
  pages: { battle: "Battle", lab: "Tree lab", list: "List" },
  navigation: "Pages",
  about: "Credits",
  close: "Close",
  loading: "Loading…",
  load: "The game could not be loaded. Check the connection, and that this browser runs WebAssembly.",
  pageLoad: "This page could not be downloaded. Check the connection and reload. The other pages still work.",
  crash: "The game has stopped because of a fault of its own. Reload to go on from the last save.",
  reload: "Reload",
  update: "Update to the new version",
  figures: "Figures and scenery by Delapouite, Lorc, Skoll and Pepijn Poolman, from",
  otherCredits:
    "Interface icons: Lucide (ISC). Titles: Philosopher by Jovanny Lemonad (SIL OFL 1.1). Sound: ZzFX by Frank Force (MIT). Code: MIT.",
  copyLink: "Copy link",
  copied: "The link is copied.",
  copiedLong: "The link is copied. It is long, and some messengers cut such links; a downloaded file is safer.",
  noLink: "No link was made; download the file instead.",
  copyByHand: "Copy this link",
  download: "Download",
  openFile: "Open a file",
  notOpened: "The file was not opened.",
  notChanged: "Nothing was changed.",
  undo: "Undo",
  redo: "Redo",
  browser: {
    download: "Part of the game could not be downloaded; check the connection",
    noTreeFiles: "None of these files is XML",
    storageFull: "This browser’s storage is full",
    other: "The browser has refused to read or store it",
  },
  outcomes: {
    success: "success",
    failure: "failure",
    running: "running",
    skipped: "skipped",
    halt: "halted",
  } satisfies Record<Outcome, string>,
};
