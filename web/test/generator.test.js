// The level generator in the page. It needs `web/build.sh` and `cargo build` to have run.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, onlyIn, TARGET } from "./browser.js";

const ACCENT = [230, 187, 104];
const MAKE_A_LEVEL = [130, 436];
const PLAYTEST = [1160, 10, 100, 22];
const SHARE = { menu: [480, 22], download: [510, 123] };
const SEED = "2";

const site = await launch();
after(site.close);

test("the page generates the same level from a seed as the native build", onlyIn("chromium", "firefox"), async (t) => {
  const file = join(TARGET, "tmp", "generated.json");
  mkdirSync(join(TARGET, "tmp"), { recursive: true });
  execFileSync(join(TARGET, "debug", "ninefold"), ["generate", "--seed", SEED, "-o", file]);

  const tab = await site.visitor();
  t.after(() => tab.page.context().close());
  await tab.open(site.address);
  await tab.click(MAKE_A_LEVEL);
  await tab.see("the editor", PLAYTEST, ACCENT, 1000);
  await tab.press("Control+Shift+g");
  await tab.until("the dialog to dim the editor", async () => (await tab.count(PLAYTEST, ACCENT)) === 0);
  await tab.press("Control+a");
  await tab.type(SEED);
  await tab.press("Enter");
  await tab.see("the generated level", PLAYTEST, ACCENT, 1000);
  await tab.click(SHARE.menu);
  const { bytes } = await tab.download(SHARE.download);
  assert.equal(bytes.toString(), readFileSync(file, "utf8"));
  assert.deepEqual(tab.errors, []);
});
