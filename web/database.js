// The IndexedDB database. A file is `{ modified, bytes }` under a path such as `/levels/fen.json`.

/** Where two versions of one of these cross, `game/profile/json_file.rs` merges them. */
const MERGED = /^\/(progress|scores|settings)\.json$/;

let connection, connecting;

export const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  // A higher version would have to wait until every tab of an earlier release is closed.
  const opening = indexedDB.open("ninefold", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  connection = await result(opening);
  connection.onclose = connection.onversionchange = disconnect;
}

/** Safari loses the connection while a page is in the background. The next transaction makes a new one. */
function disconnect() {
  connection?.close();
  connection = undefined;
}

/**
 * Calls `use` with the store, and resolves to what that returns once all of its requests have succeeded. Otherwise none
 * has. With a connection it begins at once, since the page may be about to close.
 */
export async function transact(mode, use, options) {
  if (!connection) await (connecting ??= connect().finally(() => (connecting = undefined)));
  try {
    const transaction = connection.transaction("files", mode, options);
    const end = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
    });
    const attempt = async () => use(transaction.objectStore("files"));
    const used = attempt().catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return (await Promise.all([used, end]))[0];
  } catch (error) {
    if (error.name === "InvalidStateError" || error.name === "UnknownError") disconnect();
    throw error;
  }
}

export const isSame = (one, other) => one.bytes.length === other.bytes.length && one.bytes.every((byte, i) => byte === other.bytes[i]);

/**
 * Where to keep a version of a file that has crossed with another, so that neither is lost. The other files at the top,
 * such as the list of recent levels, are not worth a second version, and get no place.
 */
export function placeBeside(path, isTaken) {
  const isMerged = MERGED.test(path);
  if (!isMerged && path.lastIndexOf("/") === 0) return undefined;
  for (let number = 2; ; number++) {
    const place = isMerged ? `${path}.${number}.unmerged` : path.replace(/(\.[^./]*)?$/, `_${number}$1`);
    if (!isTaken(place)) return place;
  }
}
