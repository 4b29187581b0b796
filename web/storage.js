// The verbs of `engine/platform/src/disk/browser.rs`.

import { change, get, paths, unsavedChange } from "./files.js";
import { lock, tab, unlock } from "./locks.js";

/** What a player would miss. Firefox asks before it promises to keep anything, which is too much for a first look. */
const PRECIOUS = /^\/(levels\/|saves\/|projects\/|progress\.json)/;
let hasAskedToPersist = false;

function found(path, use) {
  const file = get(path);
  return file ? use(file) : null;
}

export const storage = {
  tab: () => tab,
  metadata: (path) => found(path, (file) => new Float64Array([file.bytes.length, file.modified])),
  read: (path) => found(path, (file) => file.bytes),
  write(path, bytes) {
    // The time tells one version from the next.
    change([[path, { modified: Math.max(Date.now(), (get(path)?.modified ?? 0) + 1), bytes }]]);
    if (hasAskedToPersist || !PRECIOUS.test(path)) return;
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  },
  confirmation: (path) =>
    found(path, () => {
      const unsaved = unsavedChange(path);
      if (unsaved?.refusal) throw new Error(unsaved.refusal);
      return unsaved ? "pending" : "stored";
    }),
  rename: (old, path) => found(old, (file) => void change([[old], [new TextDecoder().decode(path), file]])),
  remove: (path) => void (get(path) && change([[path]])),
  list: (folder) => paths().filter((path) => (path.slice(0, path.lastIndexOf("/")) || "/") === folder).map((path) => `${path}\0`).join(""),
  lock,
  unlock,
};
