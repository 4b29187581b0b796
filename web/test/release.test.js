// What version 0.1.0 has left in a browser. It needs `web/build.sh` to have run.
//
// stored-0.1.0.json is all that a browser held after that version's `web/storage.js` had stored a level and three of the
// files in tests/stored. Never change it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch } from "./browser.js";

const STORED = JSON.parse(readFileSync(new URL("stored-0.1.0.json", import.meta.url)));
const [ACCENT, LIT, LIT_FIRE_CHIP] = [[230, 187, 104], [40, 78, 76], [118, 65, 44]];
const CAMPAIGN = { stars: [96, 530, 60, 18], hard: [1164, 566, 96, 40] };
const LEVELS = { firstOwn: [150, 639], edit: [1203, 684] };

const site = await launch();
after(site.close);
site.server.special["blank.html"] = (response) => response.end("<!doctype html>");
// The stored settings ask for full screen, which a browser refuses without a click. Firefox's driver counts as one, and the
// page would then change its size some seconds into the test.
const refusal = `<script>Element.prototype.requestFullscreen = async () => { throw (window.hasAskedForFullScreen = true); };</script>`;
site.server.special["index.html"] = (response) =>
  response.end(readFileSync(join(site.server.folder, "index.html"), "utf8").replace("</head>", `${refusal}</head>`));

async function fill({ localStorage: values, indexedDB: files }) {
  for (const [key, value] of Object.entries(values)) localStorage.setItem(key, value);
  const opening = indexedDB.open("ninefold", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("files");
    for (const [path, { modified, bytes }] of Object.entries(files)) {
      store.put({ modified, bytes: Uint8Array.from(atob(bytes), (it) => it.charCodeAt(0)) }, path);
    }
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
}

test("the levels, stars, settings and games of version 0.1.0 are all in the game, and so is a star that it wins later", async (t) => {
  const tab = await site.visitor();
  t.after(() => tab.page.context().close());
  await tab.page.goto(`${site.address}blank.html`);
  await tab.page.evaluate(fill, STORED);
  await tab.open(site.address);
  assert.equal(await tab.page.evaluate(() => localStorage.length), 0);
  for (const path of ["/levels/öde_fen.json", "/progress.json"]) {
    assert.equal((await tab.files(path))[path].toString("latin1"), STORED.localStorage[`ninefold:${path}`].replace(/^\d+:/, ""));
  }

  assert.equal(await tab.page.evaluate(() => window.hasAskedForFullScreen), true);

  // The stored scale has moved everything.
  await tab.press("Control+0", "ArrowDown", "Enter");
  await tab.see("the star that was won on Hard", CAMPAIGN.stars, ACCENT, 30);
  await tab.see("Hard to be chosen", CAMPAIGN.hard, LIT, 2000);
  const { effects, music, muted, scale } = JSON.parse(await tab.stored("/settings.json"));
  assert.deepEqual([effects, music, muted, scale], [25, 50, true, 100]);

  // That version now finds no progress, and begins a file of its own.
  const later = { format: 1, levels: { first_watch: { stars: { hard: 3 }, endless: {} } } };
  await tab.page.evaluate((it) => localStorage.setItem("ninefold:/progress.json", `${Date.now()}:${it}`), JSON.stringify(later));
  await tab.open();
  await tab.until("the two to be merged", async () => Object.keys(await tab.files("/progress.json")).length === 1);
  assert.deepEqual(JSON.parse(await tab.stored("/progress.json")).levels.first_watch, { stars: { easy: 3, hard: 3 }, endless: { normal: 17 } });

  await tab.press("ArrowDown", "ArrowDown", "Enter");
  await tab.click(LEVELS.firstOwn, LEVELS.edit);
  await tab.see("the level's enemy that is immune to fire", [972, 431, 92, 20], LIT_FIRE_CHIP, 1000);

  await tab.open();
  await tab.press("Enter");
  await tab.see("the game, before its last wave", [7, 639, 142, 74], ACCENT, 5000);
  const verdict = await tab.page.evaluate((it) => ninefold.verify(Uint8Array.from(atob(it), (c) => c.charCodeAt(0))), Object.values(await tab.files("/games/"))[0].toString("base64"));
  assert.deepEqual([verdict.verified, verdict.ticks], [true, 3160]);
  assert.deepEqual(tab.errors, []);
});
