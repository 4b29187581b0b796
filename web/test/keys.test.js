// Other keyboards, and the rest between their keys. No driver knows another layout, so the events are made by hand.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { LANE, seeANewGame } from "./board.js";
import { launch } from "./browser.js";

const ACCENT = [230, 187, 104];
const FIRE = [255, 90, 40];
const LIT_FIRE_CHIP = [118, 65, 44];
const [PLAY, EDIT] = [[1080, 640], [1203, 684]];
const [FIRE_CHIP, TILE] = [[972, 431, 92, 20], LANE.area(4, 2)];
const LEVEL = `{
  "name": "fen",
  "map": { "width": 11, "height": 5, "paths": [{ "points": [[0, 1], [10, 1]] }] },
  "waves": [{ "groups": [{ "enemy": "normie", "count": 30, "interval": 4 }] }]
}`;

const site = await launch();
after(site.close);

const middle = ([x, y, width, height]) => [x + width / 2, y + height / 2];

function visit(name, act) {
  test(name, async (t) => {
    const tab = await site.visitor();
    t.after(() => tab.page.context().close());
    await tab.open(`${site.address}#level=${deflateSync(LEVEL).toString("base64url")}`);
    await act(tab);
    assert.deepEqual(tab.errors, []);
  });
}

/** Resolves to whether the browser was kept from acting on it. */
async function strike(tab, options) {
  const isKept = await tab.page.evaluate((options) => {
    const send = (type) => canvas.dispatchEvent(new KeyboardEvent(type, { ...options, cancelable: true }));
    return !["keydown", "keyup"].map(send)[0];
  }, options);
  await tab.frames();
  return isKept;
}

/** How often the game begins a picture, in so many of the browser's frames. */
function drawsIn(tab, frames) {
  return tab.page.evaluate(async (frames) => {
    let count = 0;
    gl.clear = (mask) => (count++, WebGL2RenderingContext.prototype.clear.call(gl, mask));
    while (frames-- > 0) await new Promise(requestAnimationFrame);
    delete gl.clear;
    return count;
  }, frames);
}

visit("a French number row picks towers, and a paused game keeps its picture without drawing until a key comes", async (tab) => {
  await tab.click(PLAY);
  await seeANewGame(tab);
  await strike(tab, { code: "Digit4", key: "'" });
  await tab.click(middle(TILE));
  await tab.see("the flame tower", TILE, FIRE, 100);

  await tab.press("Escape", "n", "Space");
  await tab.until("a rest", async () => (await drawsIn(tab, 60)) === 0);
  assert((await tab.count(TILE, FIRE)) >= 100);
  await tab.press("Space");
  assert((await drawsIn(tab, 10)) > 0);
});

visit("shortcuts follow the letter, or its place on a Russian keyboard, where the browser does not also act", async (tab) => {
  const isLit = async () => (await tab.count(FIRE_CHIP, LIT_FIRE_CHIP)) >= 1000;
  await tab.click(EDIT);
  await tab.see("the editor", [1160, 10, 100, 22], ACCENT, 1000);
  await tab.click(middle(FIRE_CHIP));
  await tab.until("the edit", isLit);
  assert(await strike(tab, { code: "KeyY", key: "z", ctrlKey: true }));
  await tab.until("a German undo", async () => !(await isLit()));
  assert(await strike(tab, { code: "KeyY", key: "н", ctrlKey: true }));
  await tab.until("a Russian redo", isLit);

  await strike(tab, { code: "KeyZ", key: "ż", ctrlKey: true, altKey: true });
  // Option+T adds a wave, as Firefox on a Mac tells of it.
  await tab.page.evaluate(() => void Object.defineProperty(navigator, "platform", { value: "MacIntel" }));
  await strike(tab, { code: "KeyT", key: "†", keyCode: 84, altKey: true, modifierAltGraph: true });
  assert(await strike(tab, { code: "KeyS", key: "ы", ctrlKey: true }));
  await tab.until("the save", async () => /"normie\.fire".*"groups"/s.test(await tab.stored("/levels/fen.json")));
});
