// The editor by touch, with an on-screen keyboard. It needs `web/build.sh` to have run.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "./browser.js";
import { Fingers, handheld } from "./fingers.js";

const [WIDTH, HEIGHT, KEYBOARD] = [1024, 768, 400];
/** The toolbar's icons, by their letters in the font. */
const [SAVE, UNDO] = [/\ue248/, /\ue08a/];

const site = await launch();
after(site.close);

/** As Android's keyboards do it: each stage of a word is a composition after a key event that says nothing. */
async function compose({ tools, tab }, stages, final) {
  const blank = (type) => tools.send("Input.dispatchKeyEvent", { type, key: "Unidentified", windowsVirtualKeyCode: 229 });
  for (const text of stages) {
    await blank("rawKeyDown");
    await tools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    await blank("keyUp");
  }
  await tools.send("Input.insertText", { text: final });
  await tab.frames();
}

/** Chromium shows no keyboard here, so this tells the page what one would. */
function coverWithKeyboard(page, covered) {
  return page.evaluate((height) => {
    Object.defineProperty(visualViewport, "height", { value: height, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
  }, HEIGHT - covered);
}

test("a level is made by touch and an on-screen keyboard, and saved", async (t) => {
  const tab = await site.visitor(handheld(WIDTH, HEIGHT));
  t.after(() => tab.page.context().close());
  await tab.open(site.address);
  const [{ page }, fingers] = [tab, await Fingers.on(tab)];
  const keyboard = () => page.evaluate(() => document.activeElement.inputMode || null);
  const tapBeside = async (label, across) => {
    const [x, y] = await fingers.read(label);
    await fingers.tapAt([x + across, y]);
    return y;
  };
  const canvasBox = () => page.locator("canvas").boundingBox();
  // iOS shows its keyboard only for a focus that comes within the touch's own event.
  await page.evaluate(() => addEventListener("touchend", () => (window.focusedInTouch = document.activeElement.id)));
  const expectKeyboard = async (kind) =>
    assert.deepEqual([await keyboard(), await page.evaluate(() => focusedInTouch)], [kind, "typing"]);

  await fingers.tap("Editor", /^\+( Group)?$/);
  assert.equal(await keyboard(), null);
  await tapBeside("Spec", 220);
  await expectKeyboard("text");
  // A keyboard's Backspace may be only a change to the text, and here deletes more than the page has seen typed.
  await page.evaluate(() => [..."normie"].forEach(() => document.execCommand("delete")));
  await compose(fingers, ["t", "ta", "tan", "tanj"], "tank");
  await tab.type(".fro");
  await fingers.tap("frost");
  assert.equal(await keyboard(), "text", "the keyboard stays through a completion");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText(".fire:200"));
  await tab.press("Control+v", "Enter");
  await fingers.read("tank.frost.fire:200");
  assert.equal(await keyboard(), null);

  await fingers.drag([[850, 700], [850, 450]]);
  await tab.until("the fields to stand still", async () => String(await fingers.find("Count")) === String(await fingers.find("Count")));
  const y = await tapBeside("Count", 80);
  await expectKeyboard("decimal");
  const covered = Math.max(KEYBOARD, HEIGHT - y);
  await coverWithKeyboard(page, covered);
  const lifted = await canvasBox();
  assert.deepEqual([lifted.width, lifted.height], [WIDTH, HEIGHT]);
  assert(lifted.y + y > 0 && lifted.y + y + 22 < HEIGHT - covered, `the field at ${y} is lifted by ${-lifted.y}`);
  await compose(fingers, [], "12");
  await tab.press("Enter");
  await coverWithKeyboard(page, 0);
  assert.equal((await canvasBox()).y, 0);

  await fingers.tap("Map", "Water");
  const paint = async (from, to) => {
    const { tile } = await fingers.screen();
    await fingers.drag([tile(...from), tile(...to)]);
    return tile(1, 0)[0] - tile(0, 0)[0];
  };
  const width = await paint([0, 0], [2, 0]);
  const [left, top] = (await fingers.screen()).tile(5, 1);
  await fingers.drag([[left - 20, top], [left - 40, top]], [[left + 20, top], [left + 40, top]]);
  assert.equal(Math.round((await paint([5, 0], [6, 0])) / width), 2);
  await paint([7, 0], [8, 0]);
  await fingers.tap(UNDO);

  await fingers.tap(SAVE);
  await expectKeyboard("text");
  await compose(fingers, ["by", "byfinger"], "by_touch");
  await tab.press("Enter");
  let text;
  await tab.until("the level to be stored", async () => (text = await tab.stored("/levels/by_touch.json")));
  const { waves, map } = JSON.parse(text);
  assert.deepEqual(waves[0].groups.map(({ enemy, count }) => [enemy, count]), [["normie", 8], ["tank.frost.fire:200", 12]]);
  assert.match(map.terrain[0], /^www\.\.ww\.\./);
  assert.deepEqual(tab.errors, []);
});
