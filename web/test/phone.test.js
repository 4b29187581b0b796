// The game on a phone, by touch alone. With PICTURES naming a folder, each step leaves a screenshot there.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { launch, onlyIn, ROOT } from "./browser.js";
import { Fingers, handheld } from "./fingers.js";

const [GUN, CANNON, UPGRADE] = ["50", "90", "55"];
const CALL = /^(Go|\+\d+|\d+ s)$/;

const site = await launch();
after(site.close);

async function phone(size) {
  const tab = await site.visitor(handheld(...size));
  await tab.open(site.address);
  const fingers = await Fingers.on(tab);
  const picture = (name) => process.env.PICTURES && tab.page.screenshot({ path: join(process.env.PICTURES, `${size[0]} ${name}.png`) });
  return { tab, fingers, picture };
}

/** A ring's button is above its tag. The gold, in the top left corner, may be the same number. */
async function buy(fingers, tile, price) {
  const find = async () => (await fingers.screen()).texts.find(({ words, at }) => words === price && at[0] > 80 && at[1] > 52)?.at;
  // The first tap may only close the cards of the waves.
  await fingers.tab.until(`a ring with ${price}`, () => fingers.tapTile(...tile).then(find));
  const [x, y] = await find();
  await fingers.tapAt([x, y - 24]);
  await fingers.tapAt([x, y - 24]);
  // A tower's ring stays open until a tap lands elsewhere.
  if (price === UPGRADE) await fingers.tapTile(2, 9);
}

/** The lives, the gold and the wave are written one after another. */
async function status(fingers) {
  const words = (await fingers.screen()).texts.map((text) => text.words).filter((it) => /\w/.test(it));
  const wave = words.findIndex((it) => /^\d+\/\d+$/.test(it));
  return { gold: Number(words[wave - 1]), words };
}

/** The button in the corner. Other numbers of seconds are elsewhere. */
async function callButton(fingers, [width, height]) {
  const isIt = ({ words, at }) => CALL.test(words) && at[0] > width - 90 && at[1] > height - 60;
  return (await fingers.screen()).texts.find(isIt)?.at;
}

// A game runs by the clock, so the two phones play side by side.
describe("by taps alone", { concurrency: 2, ...onlyIn("chromium") }, () => {
  for (const size of [[750, 320], [390, 720]]) {
    test(`a newcomer wins the first level from the title, at ${size.join(" × ")}`, async () => {
      const { tab, fingers, picture } = await phone(size);
      await fingers.tap("Campaign", "1. First Watch", "Easy", "Play");
      await fingers.read(/Tap here, inside the bend/);
      const plan = [[[5, 3], GUN], [[6, 4], CANNON], [[5, 3], UPGRADE], [[5, 5], GUN], [[6, 6], CANNON], [[8, 6], CANNON]];
      for (const step of plan.splice(0, 4)) await buy(fingers, ...step);
      await fingers.tap("Start", "Go", "1×", "2×");
      await picture("first wave");
      for (let turn = 0; ; turn++) {
        const { gold, words } = await status(fingers);
        assert(!words.includes("Try again") && turn < 5000, "the level was not won");
        if (words.includes("Next level")) break;
        const call = await callButton(fingers, size);
        if (plan.length > 0 && gold >= Number(plan[0][1])) await buy(fingers, ...plan.shift());
        else if (call) await fingers.tapAt(call);
        else await tab.frames(10);
      }
      await picture("victory");
      await tab.until("the stars", async () => /"easy": [123]/.test(await tab.stored("/progress.json")));
      assert.deepEqual(tab.errors, []);
      await tab.page.context().close();
    });
  }

  for (const size of [[750, 320], [390, 720]]) {
    test(`a later level's hero is moved, a wall is built and a wave's card is read, at ${size.join(" × ")}`, async () => {
      const { tab, fingers, picture } = await phone(size);
      const order = JSON.parse(readFileSync(join(ROOT, "data/campaign.json"))).levels.map((it) => it.level);
      const won = order.slice(0, order.indexOf("elder_wood")).map((level) => [level, { stars: { easy: 1 }, endless: {} }]);
      await tab.store("/progress.json", JSON.stringify({ format: 1, levels: Object.fromEntries(won) }));
      await tab.open();
      await fingers.tap("Campaign", /15\. Elder Wood/, "Play");
      await fingers.read(/Thickets are free walls/);
      await picture("later level");

      await fingers.tapAt([28, size[1] - (size[0] > size[1] ? 28 : 112)]);
      await fingers.read(/Tap where the hero/);
      await fingers.tapTile(6, 7);
      await tab.until("the hero at its post", async () => {
        await fingers.tapTile(6, 7);
        const isThere = await fingers.find(/Tap where the hero/);
        await (isThere ? fingers.tap("Cancel") : fingers.tapAt([size[0] / 2, 62]));
        return isThere;
      });

      const before = (await status(fingers)).gold;
      await fingers.tap("Wall");
      const { tile } = await fingers.screen();
      await fingers.drag([tile(6, 3), tile(6, 5)]);
      await picture("walls");
      await fingers.read(/^3 walls for/);
      const [, price] = (await status(fingers)).words.join("\n").match(/3 walls for (\d+) gold/);
      assert.equal((await status(fingers)).gold, before);
      await fingers.tap("OK", "Cancel");
      assert.equal((await status(fingers)).gold, before - price);

      if (size[0] > size[1]) await fingers.tap("Waves");
      const [x, y] = await fingers.read(/^Wave 1 +Saplings/);
      await fingers.tapAt([x - 30, y + 30]);
      await fingers.read("Walks");
      await picture("a wave's card");

      assert.deepEqual(tab.errors, []);
      await tab.page.context().close();
    });
  }
});
