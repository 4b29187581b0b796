// Two tabs on one storage, and a storage that refuses. It needs `web/build.sh` and `cargo build` to have run.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { deflateSync, gunzipSync } from "node:zlib";
import { LANE, MENU, seeANewGame } from "./board.js";
import { launch, onlyIn } from "./browser.js";

const COLORS = { accent: [230, 187, 104], bad: [232, 134, 126], good: [156, 202, 150] };

// Areas are [x, y, width, height], and points [x, y].
const [PLAY, EDIT, LEAVE] = [[1080, 640], [1203, 684], [415, 451]];
const [FIRST_BIN, FIRST_BRING_BACK] = [[955, 207], [875, 207]];
const MESSAGE = [300, 540, 640, 94];
const EDITORS_NOTICE = [284, 434, 560, 70];
const QUESTION = [400, 290, 480, 140];

const LEVEL = JSON.stringify({
  name: "Fen",
  map: { width: 11, height: 5, paths: [{ points: [[0, 1], [10, 1]] }] },
  waves: [{ groups: [{ enemy: "normie" }] }],
});

const site = await launch();
after(site.close);

/** Opens the level's link, after `prepare` has had the tab. */
function visit(name, options, act, prepare) {
  test(name, options, async (t) => {
    const tab = await site.visitor();
    t.after(() => tab.page.context().close());
    await prepare?.(tab);
    await tab.open(`${site.address}#level=${deflateSync(LEVEL).toString("base64url")}`);
    await act(tab);
    assert.deepEqual(tab.errors, []);
  });
}

/** Chromium remembers for a while how much room it has found, so the limit must come before the first write. */
async function fillTheStorage(tab) {
  await tab.open(site.address);
  await tab.limitStorage(1);
}

const seeTheGame = (tab) => seeANewGame(tab, "the game");
const seeTheTitle = (tab) => tab.see("the title", [40, 249, 290, 60], COLORS.accent, 9000);
const build = (tab, tile) => tab.click(LANE.shop(0), LANE.tile(4 + tile, 2));
const leave = (tab) => tab.click(MENU, LEAVE);

/** `keys` are pressed on the title first. */
async function continueGame(tab, ...keys) {
  await tab.open(site.address);
  await tab.press(...keys, "Enter");
  await seeTheGame(tab);
}

/** How many commands each game in a folder of the database holds, in rising order. */
async function storedMoves(tab, folder) {
  const files = Object.entries(await tab.files(`/${folder}/`)).filter(([path]) => !path.includes("/", folder.length + 2));
  return files.map(([, bytes]) => JSON.parse(gunzipSync(bytes).toString().split("\n")[1]).recording.moves.length).sort();
}

const seeStored = (tab, folder, moves) =>
  tab.until(`games of ${moves} moves in ${folder}`, async () => `${await storedMoves(tab, folder)}` === `${moves}`);

async function playOneMove(tab) {
  await tab.click(PLAY);
  await seeTheGame(tab);
  await build(tab, 0);
}

visit("a game that is continued in two tabs is kept twice, and their settings merge", onlyIn("chromium", "firefox"), async (first) => {
  await playOneMove(first);
  await leave(first);
  await seeStored(first, "games", [1]);
  const stale = await first.another();
  await continueGame(first);
  await continueGame(stale);

  await build(first, 1);
  await first.press("m");
  await leave(first);
  await seeStored(first, "games", [2]);
  await stale.press("Control+-");
  await stale.page.close({ runBeforeUnload: true });
  await seeStored(first, "games", [1, 2]);
  const { muted, scale } = JSON.parse(await first.stored("/settings.json"));
  assert.deepEqual([muted, scale], [true, 90]);

  // Continue goes on with the game that was played, though the other's file is the later one.
  await continueGame(first, "Control+0");
  await build(first, 2);
  await leave(first);
  await seeStored(first, "games", [1, 3]);
});

visit("a game whose bin is double-clicked can be brought back", {}, async (tab) => {
  await playOneMove(tab);
  await tab.open();
  await seeTheTitle(tab);
  await tab.press("ArrowDown", "ArrowDown", "ArrowDown", "Enter");
  await tab.click(FIRST_BIN, FIRST_BIN);
  await seeStored(tab, "games/deleted", [1]);
  assert.deepEqual(await storedMoves(tab, "games"), []);
  await tab.click(FIRST_BRING_BACK);
  await seeStored(tab, "games", [1]);
});

visit("a game that the browser refuses is not called saved, is asked about, and is stored once there is room", onlyIn("chromium"), async (tab) => {
  await playOneMove(tab);
  const plain = await tab.count(MESSAGE, COLORS.good);
  await tab.press("Control+s");
  await tab.see("the complaint", MESSAGE, COLORS.bad, 200);
  assert((await tab.count(MESSAGE, COLORS.good)) <= plain);
  await leave(tab);
  await tab.see("the question", QUESTION, COLORS.accent, 1500);
  assert.deepEqual(await storedMoves(tab, "saves"), []);

  await tab.limitStorage();
  await seeStored(tab, "saves", [1]);
  await seeStored(tab, "games", [1]);
  await tab.until("the game to be left", async () => (await tab.count(QUESTION, COLORS.accent)) < 1500);
}, fillTheStorage);

visit("a level that does not fit is not called saved, is not left, and is stored once there is room", onlyIn("chromium"), async (tab) => {
  await tab.click(EDIT);
  // A new level is asked for, and Enter chooses to save this one first.
  await tab.press("Control+d", "Alt+n", "Enter");
  await tab.see("the complaint", EDITORS_NOTICE, COLORS.bad, 200);
  assert((await tab.count(EDITORS_NOTICE, COLORS.good)) < 20);
  assert.equal(await tab.stored("/levels/fen.json"), "");

  await tab.limitStorage();
  await tab.see("the good news", EDITORS_NOTICE, COLORS.good, 100);
  await tab.hear("Everything is saved now");
  assert.equal(JSON.parse(await tab.stored("/levels/fen.json")).waves[0].groups.length, 2);
}, fillTheStorage);

visit(
  "a browser that stores nothing opens a link's level, and does not call it saved",
  onlyIn("chromium", "firefox"),
  async (tab) => {
    await tab.click(EDIT);
    await tab.press("Control+d", "Control+s");
    // By then the editor has looked at the file again.
    await tab.frames(60);
    await tab.see("the complaint", EDITORS_NOTICE, COLORS.bad, 200);
    assert((await tab.count(EDITORS_NOTICE, COLORS.good)) < 20);
  },
  (tab) =>
    tab.page.addInitScript(() => {
      const deny = () => {
        throw new DOMException("denied", "SecurityError");
      };
      for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get: deny });
    }),
);
