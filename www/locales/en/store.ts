import { count } from "./numbers";

export const store = {
  title: "Your saves",
  states: {
    saved: "Everything is saved in this browser.",
    saving: "Saving…",
    refused:
      "Not saving: this browser’s storage is full or blocked. Delete something to make room, or download a backup.",
  },
  intro:
    "A backup is one file with all your battles, your record, drafts, lists and settings. Restoring one adds what is missing here, and removes nothing.",
  backUp: "Download a backup",
  restore: "Restore a backup",
  working: "Working…",
  notBackedUp: "No backup was made.",
  notRestored: "Nothing was restored.",
  restored: (added: number) =>
    added === 0 ? "All of this backup is here already." : `Restored: ${count(added, "save", "saves")}.`,
  forked: {
    battle: "This battle has gone on in another tab, so this tab continues it as a separate one.",
    draft: "This draft has changed in another tab, so this tab continues it as a separate one.",
    list: "This list has changed in another tab, so this tab continues it as a separate one.",
  },
  open: "Open",
  remove: "Delete",
  keep: "Keep it",
  reallyRemove: "Delete for good?",
  notRemoved: "It was not deleted.",
  changedMeanwhile: "It was not deleted, because another tab has just changed it.",
  unsavedUpdate: "Some work is not saved",
  unsavedUpdateDetail: "The update reloads the page, which would lose it. Download a backup first, or make room.",
};
