// Moves what version 0.1.0 kept in localStorage to the database.
//
// A file leaves localStorage only after its copy is on the disk, and only if no tab of that version is open. Until then a
// note in the database says which version has been copied, and where. So a move that is cut short can be repeated, and
// what such a tab writes later follows, beside the file if that has changed here meanwhile.

import { isSame, placeBeside, result, transact } from "./database.js";
import { hasOldTab, OLD_LOCK } from "./locks.js";

const PREFIX = "ninefold:";
const NOTE = "moved:";

function keys(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** A value is the time in milliseconds, a colon, and a character for each byte. */
function decode(value) {
  const start = value.indexOf(":") + 1;
  return { modified: Number(value.slice(0, start - 1)) || 0, bytes: Uint8Array.from(value.slice(start), (it) => it.charCodeAt(0)) };
}

/** Resolves to the paths that it has written. */
async function copy(store, files) {
  const [taken, written] = [new Set(await result(store.getAllKeys())), []];
  for (const [path, file] of files) {
    const note = await result(store.get(NOTE + path));
    if (note?.modified === file.modified) continue;
    let place = note?.place ?? path;
    const there = await result(store.get(place));
    if (!there || !isSame(there, file)) {
      if (there && there.modified !== note?.modified) place = placeBeside(path, (it) => taken.has(it) || files.has(it));
      if (place) {
        store.put(file, place);
        taken.add(place);
        written.push(place);
      }
    }
    store.put({ modified: file.modified, place }, NOTE + path);
  }
  return written;
}

async function forgetWhatHasLeft(store) {
  const remaining = new Set(keys(PREFIX).map((key) => NOTE + key.slice(PREFIX.length)));
  const notes = await result(store.getAllKeys(IDBKeyRange.bound(NOTE, `${NOTE}\uffff`)));
  for (const note of notes) if (!remaining.has(note)) store.delete(note);
}

/** Resolves to the paths that it has `written`, and to the files that the database has refused and so are `left`. */
export async function migrate() {
  const values = keys(PREFIX).map((key) => [key, localStorage.getItem(key)]).filter(([, value]) => value !== null);
  const files = new Map(values.map(([key, value]) => [key.slice(PREFIX.length), decode(value)]));
  let written = [];
  try {
    if (files.size > 0) written = await transact("readwrite", (store) => copy(store, files), { durability: "strict" });
  } catch {
    return { written, left: files };
  }
  if (!(await hasOldTab())) {
    for (const [key, value] of values) if (localStorage.getItem(key) === value) localStorage.removeItem(key);
    for (const key of keys(OLD_LOCK)) localStorage.removeItem(key);
    // It is tried again at the next start.
    await transact("readwrite", forgetWhatHasLeft).catch(() => {});
  }
  return { written, left: new Map() };
}

export function whenAnOldTabWrites(act) {
  addEventListener("storage", ({ key, newValue }) => key?.startsWith(PREFIX) && newValue !== null && act());
}
