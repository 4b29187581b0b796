// The game's files. Each is `{ modified, bytes }` under a path such as `/levels/fen.json`.
//
// Levels, settings and progress lie in localStorage, which says at once whether a write has worked, and which all tabs
// see alike. It holds only a few megabytes, so games and packs lie in IndexedDB, and in memory while the page runs.
// Each tab tells the others what it changes there. IndexedDB answers late, so until then a file `isPending`, and
// afterwards it may have a `refusal`. A refused game stays in memory, from where it can be downloaded.

import { toast } from "./notices.js";

const PREFIX = "ninefold:";
const LOCK = "ninefold-lock:";
const TAB = "ninefold-tab:";
const FULL = "the browser's storage is full";

/** The number that a file has in the bin of `engine/storage/src/bin.rs`, or NaN. */
const placeInBin = (path) => Number(path.match(/\/deleted\/(\d+)-[^/]*$/)?.[1]);

function fits(path, value) {
  try {
    localStorage.setItem(PREFIX + path, value);
    return true;
  } catch {
    return false;
  }
}

/** Stores a value in place of the file `old`, if that is named. Deleted files make room, the oldest first. */
function store(path, value, old) {
  const taken = [];
  const take = (it) => {
    taken.push([it, localStorage.getItem(PREFIX + it)]);
    small.delete(it);
  };
  if (old) take(old);
  const deleted = small.paths().filter(placeInBin).sort((a, b) => placeInBin(b) - placeInBin(a));
  while (!fits(path, value)) {
    if (deleted.length === 0) {
      for (const entry of taken) fits(...entry);
      throw new Error(FULL);
    }
    take(deleted.pop());
  }
}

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
    store(path, value);
  },
  move: (old, path) => store(path, localStorage.getItem(PREFIX + old), old),
  delete: (path) => localStorage.removeItem(PREFIX + path),
};

/** For when the browser stores nothing. */
function inMemory() {
  const files = new Map();
  return {
    paths: () => [...files.keys()],
    get: (path) => files.get(path),
    set: (path, file) => files.set(path, { ...file, refusal: "this browser lets the game store nothing" }),
    move: (old, path) => files.set(path, files.get(old)).delete(old),
    delete: (path) => files.delete(path),
  };
}

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function openLarge() {
  /** A deleted file is undefined. */
  const files = new Map();
  const note = (changes) => changes.forEach(([path, file]) => files.set(path, file));
  const tabs = new BroadcastChannel("ninefold-files");
  tabs.onmessage = ({ data }) => note(data);
  const share = (changes) => {
    note(changes);
    tabs.postMessage(changes);
  };

  const opening = indexedDB.open("ninefold", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const database = await done(opening);
  const all = database.transaction("files").objectStore("files");
  const [paths, contents] = await Promise.all([done(all.getAllKeys()), done(all.getAll())]);
  note(paths.map((path, i) => [path, contents[i]]).filter(([path]) => !files.has(path)));

  addEventListener("beforeunload", (event) => [...files.values()].some((file) => file?.refusal) && event.preventDefault());

  /** Makes all these changes or none. Resolves to why the browser has refused them, if it has. */
  const change = (changes) => {
    const transaction = database.transaction("files", "readwrite");
    const stored = transaction.objectStore("files");
    for (const [path, file] of changes) {
      if (file) stored.put({ modified: file.modified, bytes: file.bytes }, path);
      else stored.delete(path);
    }
    // The tab may be about to close.
    transaction.commit();
    share(changes);
    return new Promise((resolve) => {
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => resolve(transaction.error?.name === "QuotaExceededError" ? FULL : "the browser has refused it");
    });
  };
  const changeOrGoBack = (changes) => {
    const before = changes.map(([path]) => [path, files.get(path)]);
    change(changes).then((refusal) => {
      if (!refusal) return;
      share(before);
      toast(`The file stays where it was, since ${refusal}.`);
    });
  };
  return {
    paths: () => [...files.keys()].filter((path) => files.get(path)),
    get: (path) => files.get(path),
    set(path, file) {
      change([[path, file]]).then((refusal) => {
        Object.assign(file, { isPending: false, refusal });
        if (refusal && files.get(path) === file) share([[path, file]]);
      });
      file.isPending = true;
    },
    move: (old, path) => changeOrGoBack([[old], [path, { ...files.get(old), isPending: false, refusal: undefined }]]),
    delete: (path) => changeOrGoBack([[path]]),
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
  const shelf = (path) => shelves[Number(/\.(ninefold|zip)$/.test(path))];
  const found = (path, use) => {
    const file = shelf(path).get(path);
    return file ? use(file) : null;
  };
  const tab = crypto.getRandomValues(new Uint32Array(1))[0];
  return {
    tab: () => tab,
    metadata: (path) => found(path, (file) => new Float64Array([file.bytes.length, file.modified])),
    read: (path) => found(path, (file) => file.bytes),
    write(path, bytes) {
      // The time tells one version from the next.
      const now = Date.now();
      shelf(path).set(path, { modified: now + Number(shelf(path).get(path)?.modified === now), bytes });
    },
    confirmation: (path) =>
      found(path, ({ isPending, refusal }) => {
        if (refusal) throw new Error(refusal);
        return isPending ? "pending" : "stored";
      }),
    // A new name keeps a game's extension, and so its shelf.
    rename: (old, path) => found(old, () => void shelf(old).move(old, new TextDecoder().decode(path))),
    remove: (path) => void shelf(path).delete(path),
    list(folder) {
      const isInIt = (path) => path.slice(0, path.lastIndexOf("/")) === folder;
      return shelves.flatMap((it) => it.paths()).filter(isInIt).map((path) => `${path}\0`).join("");
    },
    ...(await openLocks(tab, notes)),
  };
}
