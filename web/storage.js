// The game's files. Each is `{ modified, bytes }` under a path such as `/levels/fen.json`.
//
// Levels, settings and progress lie in localStorage, which says at once whether a write has worked, and which all tabs
// see alike. It holds only a few megabytes, so saved games lie in IndexedDB, and in memory while the page runs.

import { toast } from "./notices.js";

const PREFIX = "ninefold:";
const LOCK = "ninefold-lock:";
const TAB = "ninefold-tab:";

/** A value is the time in milliseconds, a colon, and a character for each byte. */
const small = {
  paths: () => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length)),
  get(path) {
    const value = localStorage.getItem(PREFIX + path);
    if (value === null) return undefined;
    const start = value.indexOf(":") + 1;
    const bytes = new Uint8Array(value.length - start);
    for (let i = 0; i < bytes.length; i++) bytes[i] = value.charCodeAt(start + i);
    return { modified: Number(value.slice(0, start - 1)) || 0, bytes };
  },
  set(path, { modified, bytes }) {
    let value = `${modified}:`;
    for (let i = 0; i < bytes.length; i += 8192) value += String.fromCharCode(...bytes.subarray(i, i + 8192));
    try {
      localStorage.setItem(PREFIX + path, value);
    } catch {
      throw new Error("the browser's storage is full");
    }
  },
  delete: (path) => localStorage.removeItem(PREFIX + path),
};

/** For when the browser stores nothing. */
function inMemory(files = new Map()) {
  return Object.assign(files, { paths: () => [...files.keys()] });
}

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function openLarge() {
  const opening = indexedDB.open("ninefold", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const database = await done(opening);
  const all = database.transaction("files").objectStore("files");
  const [paths, contents] = await Promise.all([done(all.getAllKeys()), done(all.getAll())]);
  const files = inMemory(new Map(paths.map((path, i) => [path, contents[i]])));
  const change = (make) => {
    const transaction = database.transaction("files", "readwrite");
    transaction.onabort = () => toast("The browser could not store your game. Download it under Saved games to keep it.");
    make(transaction.objectStore("files"));
    // The tab may be about to close.
    transaction.commit();
  };
  return {
    paths: files.paths,
    get: (path) => files.get(path),
    set: (path, file) => change((store) => (store.put(file, path), files.set(path, file))),
    delete: (path) => change((store) => (store.delete(path), files.delete(path))),
  };
}

/** A lock names the tab that took it, and holds while that tab lives. */
async function openLocks(tab, notes) {
  let living = new Set();
  const look = async () => (living = new Set((await navigator.locks.query()).held.map((lock) => lock.name)));
  try {
    await look();
    navigator.locks.request(TAB + tab, () => new Promise(() => {}));
    setInterval(look, 1000);
  } catch {
    // Without Web Locks, work that another tab still has open may be offered for recovery too.
  }
  return {
    lock(path) {
      const owner = notes?.getItem(LOCK + path);
      if (owner === `${tab}` || living.has(TAB + owner)) throw new Error("another editor has it");
      notes?.setItem(LOCK + path, tab);
    },
    unlock: (path) => notes?.removeItem(LOCK + path),
  };
}

/** The verbs of `engine/platform/src/disk/browser.rs`. */
export async function openStorage() {
  const large = await openLarge().catch(() => null);
  const notes = await (async () => localStorage)().catch(() => null);
  if (!large || !notes) toast("This browser lets the game store nothing. Download what you want to keep.");
  const shelves = [notes ? small : inMemory(), large ?? inMemory()];
  const shelf = (path) => shelves[Number(path.endsWith(".ninefold"))];
  const found = (path, use) => {
    const file = shelf(path).get(path);
    return file ? use(file) : null;
  };
  const tab = crypto.getRandomValues(new Uint32Array(1))[0];
  return {
    tab: () => tab,
    metadata: (path) => found(path, (file) => new Float64Array([file.bytes.length, file.modified])),
    read: (path) => found(path, (file) => file.bytes),
    write: (path, bytes) => void shelf(path).set(path, { modified: Date.now(), bytes }),
    remove: (path) => void shelf(path).delete(path),
    list(folder) {
      const isInIt = (path) => path.slice(0, path.lastIndexOf("/")) === folder;
      return shelves.flatMap((it) => it.paths()).filter(isInIt).map((path) => `${path}\0`).join("");
    },
    ...(await openLocks(tab, notes)),
  };
}
