// The page as a player and a designer use it. It needs `web/build.sh` and `cargo build` to have run.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { board, LANE, seeANewGame, SPEED_UP, START } from "./board.js";
import { launch, onlyIn, ROOT, TARGET } from "./browser.js";

const ACCENT = [230, 187, 104];
const TEXT = [247, 236, 211];
const BAD = [232, 134, 126];
const GOOD = [156, 202, 150];
const FIRE = [255, 90, 40];
const LIT_FIRE_CHIP = [118, 65, 44];

// Areas are [x, y, width, height], and points [x, y].
const TITLE = { campaign: [130, 299], levels: [130, 350], games: [130, 393], make: [130, 436], recover: [130, 458] };
const LEVELS = { firstOwn: [150, 639], open: [95, 684], easy: [958, 588], play: [1080, 640], edit: [1203, 684] };
const SHARE = { menu: [480, 22], link: [495, 92], download: [510, 123], import: [510, 165], export: [510, 196] };
const [UPLOAD_BUTTON, DOWNLOAD_GAME, FIRE_CHIP, SPEC_FIELD] = [[766, 527], [915, 207], [1010, 441], [1230, 185]];
const BALANCE_TAB = [566, 568];
const SOLVE = { page: [475, 442], start: [230, 535] };
const DIALOG = { bin: [880, 250], undo: [410, 250], save: [800, 527], replace: [680, 527], binList: [420, 285], bringBack: [850, 315] };
const [FLAME, TILE] = [LANE.shop(3), LANE.area(4, 2)];
const NOTICE = [284, 434, 560, 70];

const LEVEL = `{
  // A short road.
  "name": "Öde fen",
  "map": { "width": 11, "height": 5, "paths": [{ "points": [[0, 1], [10, 1]] }] },
  "waves": [{ "groups": [{ "enemy": "normie", "count": 3, "interval": 4 }] }]
}`;

/** For what downloads, or writes to the clipboard by a script. */
const NOT_IN_WEBKIT = onlyIn("chromium", "firefox");

const site = await launch();
after(site.close);

const linkTo = (level) => `${site.address}#level=${deflateSync(level).toString("base64url")}`;
const middle = ([x, y, width, height]) => [x + width / 2, y + height / 2];
const seeTheEditor = (tab) => tab.see("the editor", [1160, 10, 100, 22], ACCENT, 1000);
const seeTheFireChipLit = (tab) => tab.see("the fire chip to light up", [972, 431, 92, 20], LIT_FIRE_CHIP, 1000);
const verify = (tab, bytes) => tab.page.evaluate((it) => ninefold.verify(it), [...bytes]);

function replayNatively(file) {
  return JSON.parse(execFileSync(join(TARGET, "debug", "ninefold"), ["replay", file, "--headless", "--json"]));
}

/** No test may leave an error in the console. */
function visit(name, address, act, options = {}) {
  test(name, options, async (t) => {
    const tab = await site.visitor();
    t.after(() => tab.page.context().close());
    await tab.open(address);
    await act(tab);
    assert.deepEqual(tab.errors, []);
  });
}

async function makeImmuneToFire(tab) {
  await tab.click(TITLE.make);
  await seeTheEditor(tab);
  await tab.click(FIRE_CHIP);
  await seeTheFireChipLit(tab);
}

async function saveAs(tab, name) {
  await tab.press("Control+s");
  await tab.frames();
  await tab.type(name);
  await tab.press("Enter");
}

test("the module asks the page for nothing that needs wasm-bindgen", () => {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(join(TARGET, "web", "ninefold.wasm"))));
  assert.deepEqual([...new Set(imports.map((it) => it.module))], ["env"]);
});

visit("golden replays end on the hash of the native build", site.address, async (tab) => {
  const folder = join(ROOT, "engine/sim/tests/games");
  const files = readdirSync(folder).map((name) => join(folder, name));
  assert(files.length > 0);
  for (const file of files) {
    const { verified, ticks, hash } = replayNatively(file);
    assert.match(hash, /^[0-9a-f]{16}$/);
    assert.deepEqual(await verify(tab, readFileSync(file)), { verified, ticks, hash }, file);
  }
  assert.match((await verify(tab, Buffer.from(LEVEL))).error, /not a/);
});

visit("a click builds a tower in a link's level, and the native build replays that game", linkTo(LEVEL), async (tab) => {
  await tab.click(LEVELS.play);
  await seeANewGame(tab);
  assert.equal(await tab.count(TILE, FIRE), 0);
  await tab.click(FLAME, middle(TILE));
  await tab.see("the flame tower", TILE, FIRE, 100);
  await tab.click(...SPEED_UP, START);
  await tab.see("the word Victory", [520, 274, 240, 44], ACCENT, 800);

  await tab.open();
  await tab.click(TITLE.games);
  const { name, bytes } = await tab.download(DOWNLOAD_GAME);
  assert.match(name, /\.ninefold$/);
  mkdirSync(join(TARGET, "tmp"), { recursive: true });
  writeFileSync(join(TARGET, "tmp", "page.ninefold"), bytes);
  const { verified, outcome, towers } = replayNatively(join(TARGET, "tmp", "page.ninefold"));
  assert.deepEqual([verified, outcome, towers.flame], [true, "won", 90]);
}, NOT_IN_WEBKIT);

visit("an edited level survives a reload, saved or not", site.address, async (tab) => {
  await makeImmuneToFire(tab);
  await tab.open();
  await tab.click(TITLE.recover);
  await seeTheFireChipLit(tab);
  await saveAs(tab, "fen");
  assert.match(await tab.stored("/levels/fen.json"), /"normie\.fire"/);

  await tab.open();
  await tab.click(TITLE.levels, LEVELS.firstOwn, LEVELS.edit);
  await seeTheFireChipLit(tab);
});

visit("stars survive a reload", site.address, async (tab) => {
  const [stars, { shop, tile }] = [[96, 530, 60, 18], board(18, 10, 2)];
  await tab.click(TITLE.campaign);
  assert((await tab.count(stars, ACCENT)) < 100);
  await tab.click(LEVELS.easy, LEVELS.play);
  await tab.click(shop(0), tile(5, 3), shop(1), tile(6, 4), ...SPEED_UP, START);
  // The cannon stays selected, and takes each upgrade as soon as there is gold for it.
  await tab.until("the result", () => tab.press("u").then(async () => (await tab.count([214, 656, 200, 28], ACCENT)) >= 3000));
  await tab.see("the third star", [690, 264, 76, 76], ACCENT, 600);
  await tab.open();
  await tab.click(TITLE.campaign);
  await tab.see("three stars on the map", stars, ACCENT, 120);
});

visit("a level goes in as a file, and out as a file and as a link", site.address, async (tab) => {
  await tab.click(TITLE.make);
  await tab.press("Control+o");
  await tab.upload(UPLOAD_BUTTON, "fen.json", Buffer.from(`\ufeff${LEVEL}`, "utf16le"));
  await tab.until("the upload", () => tab.stored("/levels/fen.json"));
  await tab.click(FIRE_CHIP, SHARE.menu);
  const { name, bytes } = await tab.download(SHARE.download);
  assert.equal(name, "fen.json");
  assert.match(bytes.toString(), /A short road[^]*Öde fen[^]*"normie\.fire", "count": 3/);

  await tab.click(SHARE.menu, SHARE.link);
  const friend = await site.visitor();
  const link = await tab.copied();
  await tab.page.close();
  await friend.open(link);
  assert.equal(await friend.stored("/levels/öde_fen.json"), bytes.toString());
  await friend.page.context().close();
}, NOT_IN_WEBKIT);

visit("a link keeps the name of a level's file, and a level with errors gets none", site.address, async (tab) => {
  const copyLink = () => tab.click(SHARE.menu, SHARE.link).then(() => tab.copied());
  await makeImmuneToFire(tab);
  await saveAs(tab, "Bog");
  const link = await copyLink();
  await tab.click(SPEC_FIELD);
  await tab.type("!!");
  await tab.page.evaluate(() => navigator.clipboard.writeText("as before"));
  assert.equal(await copyLink(), "as before");
  await tab.see("the reason", NOTICE, BAD, 200);

  const friend = await site.visitor();
  await tab.page.close();
  await friend.open(site.address);
  await friend.click(TITLE.levels);
  await friend.page.evaluate((text) => navigator.clipboard.writeText(text), `Try "this": ${link} and tell me`);
  await friend.press("Control+v");
  assert.equal(JSON.parse(await friend.stored("/levels/bog.json")).name, "Bog");
  await friend.page.context().close();
}, NOT_IN_WEBKIT);

visit("a second unnamed level is offered a free name, and replacing asks", site.address, async (tab) => {
  await makeImmuneToFire(tab);
  await saveAs(tab, "");
  await tab.press("Alt+n");
  await saveAs(tab, "");
  const first = await tab.stored("/levels/untitled.json");
  assert.match(first, /"normie\.fire"/);
  assert.match(await tab.stored("/levels/untitled_2.json"), /"normie"/);

  await tab.press("Alt+n", "Control+s");
  await tab.frames();
  await tab.type("untitled");
  await tab.click(DIALOG.save, DIALOG.save, DIALOG.save);
  assert.equal(await tab.stored("/levels/untitled.json"), first);
  await tab.click(DIALOG.replace);
  assert.match(await tab.stored("/levels/untitled.json"), /"normie"/);
});

visit("a double click on a level's bin deletes one, and that can be undone at once or later", site.address, async (tab) => {
  const both = () => Promise.all(["a", "b"].map(async (name) => Boolean(await tab.stored(`/levels/${name}.json`))));
  for (const name of ["a", "b"]) await tab.store(`/levels/${name}.json`, '{ "waves": [] }');
  await tab.open();
  await tab.click(TITLE.levels, LEVELS.open, DIALOG.bin, DIALOG.bin);
  assert.deepEqual(await both(), [false, true]);
  await tab.click(DIALOG.undo);
  assert.deepEqual(await both(), [true, true]);

  await tab.click(DIALOG.bin);
  await tab.open();
  await tab.click(TITLE.levels, LEVELS.open, DIALOG.binList);
  assert.deepEqual(await both(), [false, true]);
  await tab.until("the level to be back", () => tab.click(DIALOG.bringBack).then(() => tab.stored("/levels/a.json")));
  assert.equal(await tab.stored("/levels/a.json"), '{ "waves": [] }');
});

visit("a link that is opened during a game is stored at once, and the game goes on", linkTo(LEVEL), async (tab) => {
  await tab.click(LEVELS.play, FLAME, middle(TILE));
  await tab.see("the flame tower", TILE, FIRE, 100);
  await tab.page.goto(linkTo(LEVEL.replace("Öde fen", "Bog")));
  await tab.hear("The link's level is stored as bog.json");
  await tab.see("the same game", TILE, FIRE, 100);
  await tab.open();
  assert.match(await tab.stored("/levels/bog.json"), /"name": "Bog"/);
});

visit("waves go out and in as a sheet, and rows are pasted", linkTo(LEVEL), async (tab) => {
  const exported = () => tab.click(SHARE.menu).then(async () => (await tab.download(SHARE.export)).bytes.toString());
  await tab.click(LEVELS.edit);
  const sheet = (await exported()).replace("normie", "tank.fire");
  await tab.click(SHARE.menu);
  await tab.upload(SHARE.import, "waves.csv", Buffer.from(sheet));
  await tab.until("the import", async () => (await exported()) === sheet);
  await tab.page.evaluate(() => navigator.clipboard.writeText("wave\tenemy\tcount\n1\tflyer.poison\t17\n"));
  await tab.press("Control+v");
  assert.match(await exported(), /tank\.fire,3[^]*flyer\.poison,17/);
}, NOT_IN_WEBKIT);

visit("keys type what is printed on them, on any keyboard", linkTo(LEVEL), async (tab) => {
  await tab.click(LEVELS.edit, SPEC_FIELD);
  await tab.press("Control+a");
  await tab.type('a"? /');
  const german = [{ key: "ä", code: "Quote" }, { key: "@", code: "KeyQ", ctrlKey: true, altKey: true, modifierAltGraph: true }];
  for (const key of german) await tab.page.evaluate((it) => canvas.dispatchEvent(new KeyboardEvent("keydown", it)), key);
  await tab.press("Enter", "Alt+t", "Meta+s");
  const { waves } = JSON.parse((await tab.stored("/levels/öde_fen.json")).replace("// A short road.", ""));
  assert.deepEqual([waves[0].groups[0].enemy, waves.length], ['a"? /ä@', 2]);
});

visit("clicks land where they are aimed after the window moves to a denser screen", site.address, async (tab) => {
  const browser = await tab.page.context().newCDPSession(tab.page);
  await browser.send("Emulation.setDeviceMetricsOverride", { width: 1280, height: 720, deviceScaleFactor: 1.5, mobile: false });
  await tab.until("the denser screen", () => tab.page.evaluate(() => devicePixelRatio === 1.5));
  await tab.click(TITLE.make, FIRE_CHIP);
  await saveAs(tab, "dense");
  assert.match(await tab.stored("/levels/dense.json"), /"normie\.fire"/);
}, onlyIn("chromium"));

visit("the lab plays the level between frames", linkTo(LEVEL), async (tab) => {
  await tab.click(LEVELS.edit, BALANCE_TAB);
  // `none` is the last bot of the list. It shows the lives that it has kept once its game is over.
  await tab.see("the last bot's result", [290, 696, 60, 18], GOOD, 30);
});

const DOOMED = LEVEL.replace('"waves"', '"lives": 1, "waves"');

visit("the expert searches between frames", linkTo(DOOMED), async (tab) => {
  await tab.click(LEVELS.edit, BALANCE_TAB, SOLVE.page, SOLVE.start);
  await tab.see("the expert's bar", [560, 492, 360, 16], ACCENT, 1500);
});

visit("the coach advises after a defeat", linkTo(DOOMED), async (tab) => {
  await tab.click(LEVELS.play, ...SPEED_UP, START);
  // Its own words are brighter than those with which it searches.
  await tab.see("the coach's advice", [420, 590, 400, 40], TEXT, 100);
});

// Firefox starts no sound on a machine that has no sound device.
visit("music plays after the first click", site.address, async (tab) => {
  await tab.page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.loudest = 0;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
      start.call(this, when);
    };
  });
  await tab.click([800, 600]);
  await tab.until("a sound", () => tab.page.evaluate(() => window.loudest > 0.01 && window.loudest <= 1));
}, onlyIn("chromium", "webkit"));
