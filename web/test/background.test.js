// A page that is sent to the background, or loses its graphics. It needs `web/build.sh` to have run.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { deflateSync, gunzipSync } from "node:zlib";
import { LANE, seeANewGame, START } from "./board.js";
import { launch } from "./browser.js";

const [PLAY, FLAME, TILE] = [[1080, 640], LANE.shop(3), LANE.area(4, 2)];
const FIRE = [255, 90, 40];
const LEVEL = JSON.stringify({
  name: "Fen",
  gold: 500,
  map: { width: 11, height: 5, paths: [{ points: [[0, 1], [10, 1]] }] },
  waves: [{ groups: [{ enemy: "normie", count: 15, interval: 60 }] }],
});

const site = await launch();
after(site.close);

function inAGame(name, act) {
  test(name, async (t) => {
    const tab = await site.visitor();
    t.after(() => tab.page.context().close());
    await tab.open(`${site.address}#level=${deflateSync(LEVEL).toString("base64url")}`);
    await tab.click(PLAY);
    await seeANewGame(tab);
    await act(tab);
    assert.deepEqual(tab.errors, []);
  });
}

async function storedGame(tab) {
  const [bytes] = Object.values(await tab.files("/games/"));
  const [{ summary }, { recording }] = gunzipSync(bytes).toString().trim().split("\n").map((line) => JSON.parse(line));
  return { tick: summary.tick, moves: recording.moves.length };
}

/** A driven browser never hides a page, so these are the events that a phone would send. */
const LEAVING = {
  hidden: () => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
    document.dispatchEvent(new Event("visibilitychange"));
  },
  frozen: () => void document.dispatchEvent(new Event("freeze")),
  left: () => void dispatchEvent(new Event("pagehide")),
};

inAGame("a game is saved as its page goes to the background, and is paused when that comes back", async (tab) => {
  await tab.click(START);
  let saved = { moves: 1 };
  for (const [way, leave] of Object.entries(LEAVING)) {
    await tab.click(LANE.shop(0), LANE.tile(3 + saved.moves, 3));
    await tab.page.evaluate(leave);
    const now = await storedGame(tab);
    assert.equal(now.moves, saved.moves + 1, way);
    assert.equal(now.tick, saved.tick ?? now.tick, way);
    saved = now;
  }
  assert(saved.tick > 0);
});

inAGame("a page whose graphics are taken away starts again by itself with the game saved, but not twice running", async (tab) => {
  const loseGraphics = () => tab.page.evaluate(() => void canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await tab.click(FLAME, LANE.tile(4, 2));
  await loseGraphics();
  await tab.page.waitForFunction(() => document.getElementById("cover")?.hidden && document.body.innerText.includes("has started again"));
  await tab.frames(6);
  await tab.press("Enter");
  await tab.see("the flame tower", TILE, FIRE, 100);

  await tab.page.evaluate(() => void (performance.now = () => 1000));
  await loseGraphics();
  await tab.hear("Reload the page to go on");
  await tab.frames(10);
  assert.equal(await tab.page.evaluate(() => performance.now()), 1000);
});
