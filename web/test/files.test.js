// The page's storage with no game on it, so that each step can be chosen. It needs `web/build.sh` to have run.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, onlyIn } from "./browser.js";

const site = await launch();
after(site.close);

site.server.special["blank.html"] = (response) => response.end("<!doctype html>");
site.server.special["page.js"] = (response) =>
  response.end(`
    const { search } = new URL(import.meta.url);
    const [files, { storage }] = await Promise.all([import("./files.js" + search), import("./storage.js" + search)]);
    window.ninefold = { ...files, ...storage };
    window.write = (path, text) => storage.write(path, new TextEncoder().encode(text));
    window.read = (path) => new TextDecoder().decode(storage.read(path) ?? undefined);
    if (sessionStorage.fault) eval(sessionStorage.fault);
    await files.openFiles();
    document.getElementById("cover").hidden = true;`);

const [FEN, FEN_2] = ["/levels/fen.json", "/levels/fen_2.json"];
const TWO_TABS = onlyIn("chromium", "firefox");

/** The tab begins on a blank page of the same origin. */
function check(name, options, act) {
  test(name, options, async (t) => {
    const tab = await site.visitor({ viewport: { width: 640, height: 360 } });
    t.after(() => tab.page.context().close());
    await tab.page.goto(`${site.address}blank.html`);
    await act(tab);
    assert.deepEqual(tab.errors, []);
  });
}

/** As version 0.1.0 does. */
const writeTheOldWay = (tab, path, text) =>
  tab.page.evaluate(([path, text]) => localStorage.setItem(`ninefold:${path}`, `${Date.now()}:${text}`), [path, text]);
const write = (tab, path, text) => tab.page.evaluate((it) => (write(...it), ninefold.isAllStored()), [path, text]);
const read = (tab, path) => tab.page.evaluate((it) => read(it), path);
const oldKeys = (tab) => tab.page.evaluate(() => Object.keys(localStorage).sort());
const texts = async (tab, start = "") => Object.fromEntries(Object.entries(await tab.files(start)).map(([path, bytes]) => [path, `${bytes}`]));

/** Opens the page with something in the browser broken. */
async function openWith(tab, fault) {
  await tab.page.evaluate((it) => void (sessionStorage.fault = it), `(${fault})()`);
  await tab.open(site.address);
  await tab.page.evaluate(() => sessionStorage.clear());
}

check("old files stay readable and in place while the database refuses them, and move once it does not", {}, async (tab) => {
  await writeTheOldWay(tab, FEN, "old");
  await tab.page.evaluate(() => localStorage.setItem("another game", "its own"));
  await openWith(tab, () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...all) {
      put.apply(this, all).onsuccess = () => this.transaction.abort();
    };
  });
  assert.deepEqual([await read(tab, FEN), await texts(tab), await oldKeys(tab)], ["old", {}, ["another game", `ninefold:${FEN}`]]);
  await tab.open();
  assert.deepEqual([await texts(tab), await oldKeys(tab)], [{ [FEN]: "old" }, ["another game"]]);
});

check("a move that is cut short neither undoes a later change nor brings back a deleted file", {}, async (tab) => {
  await writeTheOldWay(tab, FEN, "old");
  await writeTheOldWay(tab, "/levels/bog.json", "old");
  await openWith(tab, () => (Storage.prototype.removeItem = () => {}));
  await tab.page.evaluate(() => ninefold.remove("/levels/bog.json"));
  await write(tab, FEN, "new");
  assert.equal((await oldKeys(tab)).length, 2);
  await tab.open();
  assert.deepEqual([await texts(tab), await oldKeys(tab)], [{ [FEN]: "new" }, []]);
});

check("what the old version writes after the move replaces nothing", {}, async (tab) => {
  await writeTheOldWay(tab, FEN, "first");
  await writeTheOldWay(tab, "/progress.json", "first");
  await tab.open(site.address);
  await writeTheOldWay(tab, FEN, "second");
  await writeTheOldWay(tab, "/progress.json", "second");
  await tab.open();
  assert.deepEqual(await texts(tab), { [FEN]: "first", [FEN_2]: "second", "/progress.json": "first", "/progress.json.2.unmerged": "second" });
});

check("two tabs that start together move each file once", TWO_TABS, async (tab) => {
  await writeTheOldWay(tab, FEN, "old");
  const tabs = [tab, await tab.another()];
  await Promise.all(tabs.map((it) => it.open(site.address)));
  assert.deepEqual([await texts(tab, "/"), await oldKeys(tab)], [{ [FEN]: "old" }, []]);
  for (const it of tabs) assert.equal(await read(it, FEN), "old");
});

check("an open tab of the old version keeps its files and its lock, and what it writes follows", TWO_TABS, async (old) => {
  await old.page.evaluate(() => {
    localStorage.setItem("ninefold-lock:/recovery/1.lock", 7);
    return new Promise((resolve) => navigator.locks.request("ninefold-tab:7", () => new Promise(() => resolve())));
  });
  await writeTheOldWay(old, FEN, "first");
  const tab = await old.another();
  await tab.open(site.address);
  assert.equal((await oldKeys(old)).length, 2);
  await assert.rejects(tab.page.evaluate(() => ninefold.lock("/recovery/1.lock")), /another editor/);

  const follow = (text, path) => writeTheOldWay(old, FEN, text).then(() => tab.until(text, async () => (await read(tab, path)) === text));
  await follow("second", FEN);
  await write(tab, FEN, "mine");
  await follow("third", FEN_2);
  await follow("fourth", FEN_2);

  await old.page.close();
  await tab.until("the old tab to be gone", () => tab.page.evaluate(async () => (await navigator.locks.query()).held.length === 0));
  await tab.open();
  assert.deepEqual([await texts(tab), await oldKeys(tab)], [{ [FEN]: "mine", [FEN_2]: "fourth" }, []]);
});

check("tabs see each other's files and locks", TWO_TABS, async (first) => {
  const second = await first.another();
  for (const tab of [first, second]) await tab.open(site.address);
  await first.page.evaluate(() => ninefold.lock("/recovery/1.lock"));
  await write(first, FEN, "first");
  await second.until("the file", async () => (await read(second, FEN)) === "first");
  const lock = () => second.page.evaluate(() => ninefold.lock("/recovery/1.lock"));
  await assert.rejects(lock(), /another editor/);
  await write(second, FEN, "second");
  assert.deepEqual(await texts(second), { [FEN]: "second" });
  await first.page.close();
  await second.until("the lock to lift", () => lock().then(() => true, () => false));
});

check("a version that a tab has not heard of is kept beside its own", {}, async (tab) => {
  await tab.open(site.address);
  for (const path of [FEN, "/progress.json", "/recent.json"]) {
    await tab.store(path, "theirs");
    await write(tab, path, "mine");
  }
  assert.deepEqual(await texts(tab), {
    [FEN]: "mine",
    [FEN_2]: "theirs",
    "/progress.json": "mine",
    "/progress.json.2.unmerged": "theirs",
    "/recent.json": "mine",
  });
});

check("a localStorage that other games have filled stops no write and no lock, and the first level asks for lasting storage", {}, async (tab) => {
  await tab.open(site.address);
  const asked = await tab.page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; size /= 2) {
      try {
        for (;;) localStorage.setItem(key++, "x".repeat(size));
      } catch {}
    }
    const asked = [];
    Object.defineProperty(navigator, "storage", { value: { persist: async () => asked.push("persist") } });
    ninefold.lock("/recovery/1.lock");
    for (const path of ["/settings.json", "/levels/a.json", "/levels/b.json"]) write(path, asked.push(path));
    return asked;
  });
  assert.deepEqual(asked, ["/settings.json", "/levels/a.json", "persist", "/levels/b.json"]);
  assert.equal(await write(tab, FEN, "kept"), true);
  assert.equal(await tab.stored(FEN), "kept");
});

check("a connection that the browser has dropped is made again", {}, async (tab) => {
  await openWith(tab, () => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...all) {
      window.connection = this;
      return transaction.apply(this, all);
    };
  });
  await tab.page.evaluate(() => connection.close());
  await write(tab, FEN, "kept");
  await tab.until("the file", () => tab.stored(FEN));
});

/** A storage for 250 bytes. A real one's sums include its own records, and are brought up to date at no set time. */
function smallStorage() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (file, path) {
    const used = ninefold.paths().filter((it) => !ninefold.unsavedChange(it)).reduce((sum, it) => sum + read(it).length, 0);
    if (used + file.bytes.length > 250) throw new DOMException("full", "QuotaExceededError");
    return put.call(this, file, path);
  };
}

check("the oldest deleted files make room, but not for a file that would still not fit", {}, async (tab) => {
  await openWith(tab, smallStorage);
  const bin = [9, 10, 11].map((place) => `/levels/deleted/${place}-a.json`);
  for (const path of bin) await write(tab, path, "x".repeat(80));
  assert.equal(await write(tab, FEN, "x".repeat(50)), true);
  assert.deepEqual(Object.keys(await texts(tab)), [bin[1], bin[2], FEN]);

  assert.equal(await write(tab, FEN_2, "x".repeat(240)), false);
  await tab.hear("Not everything is saved, since the browser's storage is full");
  await assert.rejects(tab.page.evaluate((it) => ninefold.confirmation(it), FEN_2), /full/);
  assert.deepEqual(Object.keys(await texts(tab)), [bin[1], bin[2], FEN]);
});
