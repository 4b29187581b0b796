// The daily level and result links in the page. It needs `web/build.sh` and `cargo build` to have run.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { SCORE_TO_BEAT, seeANewGame } from "./board.js";
import { launch, TARGET } from "./browser.js";

const ACCENT = [230, 187, 104];
const GOOD = [156, 202, 150];
const VERDICT = [580, 340, 370, 60];
const BEAT_IT = [430, 444];
/** A Monday, whose level is the quickest to make. */
const DATE = "2027-01-04";

const site = await launch();
after(site.close);

const ninefold = (...args) => JSON.parse(execFileSync(join(TARGET, "debug", "ninefold"), [...args, "--json"]));

test("a native game of a daily level is verified from its link, and the page's answer is verified natively", async (t) => {
  const [level, game] = ["daily.json", "daily.ninefold"].map((name) => join(TARGET, "tmp", name));
  mkdirSync(join(TARGET, "tmp"), { recursive: true });
  rmSync(game, { force: true });
  ninefold("daily", "--date", DATE, "-o", level);
  ninefold("sim", level, "--bot", "mixed", "--record", game);

  const tab = await site.visitor();
  t.after(() => tab.page.context().close());
  // The link only names the level, so the page must generate the very same one.
  await tab.open(ninefold("result", game, "--page", site.address).link);
  await tab.see("the word Verified", VERDICT, GOOD, 100);
  await tab.click(BEAT_IT);
  await seeANewGame(tab);
  await tab.see("the score to beat", SCORE_TO_BEAT, ACCENT, 50);

  await tab.press("f", "f", "f", "f", "n");
  await tab.until("the defeat to be kept as the day's best", async () => (await tab.stored("/scores.json")).includes(DATE));
  await tab.frames(6);
  await tab.until("the copy", async () => {
    await tab.press("Control+c");
    return (await tab.copied()).includes(`${site.address}#result=`);
  });
  const { verified, result } = ninefold("replay", await tab.copied(), "--headless");
  assert.deepEqual([verified, result.kind, result.score.lives, result.remarks], [true, "daily", 0, []]);
  assert.deepEqual(tab.errors, []);
});
