// The locks on the editor's recovery copies. Each is a Web Lock, which the browser lifts when its tab dies.
// Without Web Locks, work that another tab still has open may be offered for recovery too.

const LOCK = "ninefold-file:";
/** A tab of version 0.1.0 holds a lock of this name, and notes in localStorage which files it has. */
const OLD_TAB = "ninefold-tab:";
export const OLD_LOCK = "ninefold-lock:";

export const tab = crypto.getRandomValues(new Uint32Array(1))[0];
/** The names of all tabs' locks. The game cannot wait for the browser's answer. */
let held = [];
/** What lifts each of this tab's locks. */
const mine = new Map();

export async function lookAtLocks() {
  held = await (async () => (await navigator.locks.query()).held.map((lock) => lock.name))().catch(() => []);
}
setInterval(lookAtLocks, 1000);

export async function hasOldTab() {
  await lookAtLocks();
  return held.some((name) => name.startsWith(OLD_TAB));
}

function isWithAnOldTab(path) {
  try {
    return held.includes(OLD_TAB + localStorage.getItem(OLD_LOCK + path));
  } catch {
    return false;
  }
}

export function lock(path) {
  const [start, own] = [`${LOCK}${path}:`, `${LOCK}${path}:${tab}`];
  if (mine.has(path) || held.some((name) => name.startsWith(start) && name !== own) || isWithAnOldTab(path)) {
    throw new Error("another editor has it");
  }
  const lifted = new Promise((lift) => mine.set(path, lift));
  navigator.locks?.request(own, () => lifted).catch(() => {});
}

export function unlock(path) {
  mine.get(path)?.();
  mine.delete(path);
}
