// The game's files, in memory and in the database.
//
// The game reads and writes without waiting, and the database answers late. So a change is `unsaved` at first, and stays
// so, with a `refusal`, for as long as the browser will not store it. Each tab tells the others which paths to read again.
// A version that is replaced before this tab has heard of it is kept beside the file.

import { isSame, placeBeside, result, transact } from "./database.js";
import { lookAtLocks } from "./locks.js";
import { migrate, whenAnOldTabWrites } from "./migration.js";
import { toast } from "./notices.js";

const RETRY_MILLISECONDS = 3000;
const FULL = "the browser's storage is full";
const NO_STORAGE = "this browser lets the game store nothing";

/** What the database holds. A deleted file is undefined. */
const stored = new Map();
/** What is still in localStorage, since the database has refused it. */
let left = new Map();
/**
 * `{ file, known, group, refusal }` by path. `known` has the times of the versions that it may replace, and `group` the
 * paths that must change with it or not at all, as the two of a rename must.
 */
const unsaved = new Map();
const attempts = new Set();
const tabs = new BroadcastChannel("ninefold-changes");
let hasDatabase = false;
/** Both last until everything is stored again. */
let [hasComplained, isRoomInVain] = [false, false];

export const get = (path) => (unsaved.has(path) ? unsaved.get(path).file : (stored.get(path) ?? left.get(path)));
export const paths = () => [...new Set([...left.keys(), ...stored.keys(), ...unsaved.keys()])].filter(get);
export const unsavedChange = (path) => unsaved.get(path);

/** The number that a file has in the bin of `engine/storage/src/bin.rs`, or NaN. */
const placeInBin = (path) => Number(path.match(/\/deleted\/(\d+)-[^/]*$/)?.[1]);

/** With no paths, all of them. */
async function read(wanted) {
  const files = await transact("readonly", async (store) => {
    const all = wanted ?? new Set([...stored.keys(), ...(await result(store.getAllKeys()))]);
    return Promise.all([...all].filter((path) => path.startsWith("/")).map(async (path) => [path, await result(store.get(path))]));
  });
  for (const [path, file] of files) stored.set(path, file);
}

/** Stores the changes at these paths. Resolves to why the browser has refused, if it has. */
async function commit(changes) {
  const tell = () => tabs.postMessage(changes.map(([path]) => path));
  const transaction = transact("readwrite", (store) => {
    const replaced = changes.map(([path, { file }]) => {
      const reading = store.get(path);
      if (file) store.put(file, path);
      else store.delete(path);
      return reading;
    });
    store.transaction.commit();
    return replaced;
  });
  // This tab may not live to see the end.
  tell();
  let replaced;
  try {
    replaced = (await transaction).map((reading) => reading.result);
  } catch (error) {
    return !hasDatabase ? NO_STORAGE : error.name === "QuotaExceededError" ? FULL : "the browser has refused it";
  }
  tell();
  changes.forEach(([path, entry], i) => {
    stored.set(path, entry.file);
    left.delete(path);
    if (unsaved.get(path) === entry) unsaved.delete(path);
    const other = replaced[i];
    if (!other || entry.known.has(other.modified) || (entry.file && isSame(other, entry.file))) return;
    const place = placeBeside(path, get);
    if (place) change([[place, other]]);
  });
}

/** The oldest deleted files that are as large together as these changes, if the bin has so much. */
function roomFor(changes) {
  const isSpare = (path) => placeInBin(path) && stored.get(path) && !unsaved.has(path);
  const bin = paths().filter(isSpare).sort((a, b) => placeInBin(a) - placeInBin(b));
  let lacking = changes.reduce((sum, [, { file }]) => sum + (file?.bytes.length ?? 0), 0);
  const taken = bin.map((path) => [path, get(path)]).filter(([, file]) => (lacking -= file.bytes.length) + file.bytes.length > 0);
  return lacking > 0 ? [] : taken;
}

async function attempt(group) {
  const current = () => [...group].filter((path) => unsaved.has(path)).map((path) => [path, unsaved.get(path)]);
  let changes = current();
  let refusal = await commit(changes);
  const taken = refusal === FULL && !isRoomInVain ? roomFor(changes) : [];
  if (taken.length > 0) {
    // Browsers count the room that a deletion frees only once its transaction is over.
    isRoomInVain = true;
    await change(taken.map(([path]) => [path]));
    refusal = await commit((changes = current()));
    isRoomInVain = Boolean(refusal);
    if (refusal) change(taken.filter(([path]) => !get(path)));
  }
  const refused = changes.filter(([path, entry]) => unsaved.get(path) === entry);
  for (const [, entry] of refused) entry.refusal = refusal;
  if (refused.length > 0 && !hasComplained) {
    hasComplained = true;
    toast(`Not everything is saved, since ${refusal}. The game keeps trying while this page is open.`);
  } else if (unsaved.size === 0) {
    if (hasComplained) toast("Everything is saved now.");
    [hasComplained, isRoomInVain] = [false, false];
  }
}

function start(group) {
  const going = attempt(group).finally(() => attempts.delete(going));
  attempts.add(going);
  return going;
}

/** Makes all of these changes or none. Each is `[path, file]`, or `[path]` to delete. */
export function change(changes) {
  const group = new Set(changes.flatMap(([path]) => [path, ...(unsaved.get(path)?.group ?? [])]));
  for (const [path, file] of changes) {
    const known = new Set([...(unsaved.get(path)?.known ?? []), get(path)?.modified]);
    unsaved.set(path, { file, known, refusal: hasDatabase ? undefined : NO_STORAGE });
  }
  for (const path of group) if (unsaved.has(path)) unsaved.get(path).group = group;
  return start(group);
}

function retry() {
  if (attempts.size === 0) new Set([...unsaved.values()].map((entry) => entry.group)).forEach(start);
}

/** Waits for the browser's answers, and resolves to whether the page can close without loss. */
export async function isAllStored() {
  while (attempts.size > 0) await Promise.all(attempts);
  return unsaved.size === 0;
}

async function takeOldFiles() {
  const moved = await migrate();
  if (moved.written.length > 0) tabs.postMessage(moved.written);
  ({ left } = moved);
  return moved.written;
}

export async function openFiles() {
  // A recovery copy must not be seen before its lock is.
  const catchUp = (wanted) => lookAtLocks().then(() => read(wanted)).catch(() => {});
  tabs.onmessage = ({ data }) => catchUp(data);
  whenAnOldTabWrites(() => takeOldFiles().then(catchUp));
  // A page that the browser has kept for its Back button has heard nothing meanwhile.
  addEventListener("pageshow", (event) => event.persisted && catchUp());
  addEventListener("beforeunload", (event) => [...unsaved.values()].some((it) => it.refusal && it.file) && event.preventDefault());

  await Promise.all([takeOldFiles(), lookAtLocks()]);
  hasDatabase = await read().then(() => true, () => false);
  hasComplained = !hasDatabase;
  if (hasDatabase) setInterval(retry, RETRY_MILLISECONDS);
  else toast("This browser lets the game store nothing. Download what you want to keep.");
}
