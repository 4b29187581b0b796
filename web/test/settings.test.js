// The settings that the browser has a say in. It needs `web/build.sh` to have run.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, onlyIn } from "./browser.js";

const [LIT, UNLIT] = [[40, 78, 76], [88, 62, 41]];
const FULL_SCREEN = [402, 301, 56, 26];
// The button moves as the scale grows, but stays under this point.
const [SWITCH, LARGER] = [[430, 314], [440, 347]];

const site = await launch();
after(site.close);

const isFullScreen = (tab) => tab.page.evaluate(() => document.fullscreenElement !== null);
const setting = async (tab, key) => JSON.parse((await tab.stored("/settings.json")) || "{}")[key];

async function openTheSettings(tab) {
  await tab.press(...Array(6).fill("ArrowDown"), "Enter");
  await tab.frames();
}

async function seeFullScreen(tab, isOn) {
  const what = `full screen to be ${isOn ? "on" : "off"}`;
  await tab.until(what, async () => (await isFullScreen(tab)) === isOn && (await setting(tab, "full_screen")) === isOn);
  await tab.page.mouse.move(5, 5);
  await tab.see(`the switch of ${what}`, FULL_SCREEN, isOn ? LIT : UNLIT, 800);
}

function inTheSettings(name, options, act) {
  test(name, options, async (t) => {
    const tab = await site.visitor();
    t.after(() => tab.page.context().close());
    await tab.open(site.address);
    await openTheSettings(tab);
    await act(tab);
    assert.deepEqual(tab.errors, []);
  });
}

inTheSettings("the switch of full screen follows the browser, after a reload too", onlyIn("chromium"), async (tab) => {
  await tab.click(SWITCH);
  await seeFullScreen(tab, true);
  await tab.page.evaluate(() => document.exitFullscreen());
  await seeFullScreen(tab, false);

  await tab.click(SWITCH);
  await seeFullScreen(tab, true);
  // Whatever a test asks of the page counts as a click, which would let it go full screen. So it asks nothing meanwhile.
  const written = tab.page.waitForEvent("console", (it) => it.text() === "the game has run");
  await tab.page.addInitScript(() => {
    const wait = (frames) => (frames ? requestAnimationFrame(() => wait(frames - Number(document.getElementById("cover")?.hidden ?? 0))) : console.log("the game has run"));
    wait(6);
  });
  await tab.page.reload();
  await written;
  await openTheSettings(tab);
  await seeFullScreen(tab, false);
});

inTheSettings("the scale counts no further than the window lets it grow", {}, async (tab) => {
  await tab.press(...Array(4).fill("Control+="));
  await tab.until("the largest scale", async () => (await setting(tab, "scale")) === 110);
  await tab.press("Control+0");
  await tab.until("the usual scale", async () => (await setting(tab, "scale")) === 100);
  await tab.click(LARGER, LARGER, LARGER);
  assert.equal(await setting(tab, "scale"), 110);
});
