// Packs in the page. It needs `web/build.sh` and `cargo build` to have run.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { board, seeANewGame } from "./board.js";
import { launch, onlyIn, ROOT, TARGET } from "./browser.js";

const ACCENT = [230, 187, 104];
const GOOD = [156, 202, 150];
/** Of the pack's own pictures. */
const LIGHTHOUSE_RED = [181, 82, 74];
const CRAB = [217, 138, 98];

const INSTALL_FROM_A_ZIP = [1150, 23];
const NEWS = [20, 66, 500, 36];
const PLAY_BUTTON = [902, 620, 234, 36];
const EDITOR = { newPack: [1130, 175], firstProject: [1130, 240], art: [203, 59], importArt: [150, 110], pack: [378, 59], writeZip: [300, 152] };
const { tile } = board(21, 12, 4);

const site = await launch();
after(site.close);

const scratch = join(TARGET, "tmp");
mkdirSync(scratch, { recursive: true });
const env = { ...process.env, NINEFOLD_HOME: join(scratch, "packs home") };
const ninefold = (...args) => JSON.parse(execFileSync(join(TARGET, "debug", "ninefold"), [...args, "--json"], { env }));

async function openThePacks(tab, address) {
  await tab.open(address);
  await tab.press("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Enter");
  await tab.see("the Packs screen", [1040, 12, 220, 22], ACCENT, 2000);
}

async function seeTheStarAndTheArt(tab) {
  await tab.see("a star", [176, 467, 60, 12], ACCENT, 20);
  await tab.see("the lighthouse", [238, 410, 40, 56], LIGHTHOUSE_RED, 40);
  await tab.see("the second level to be open", [183, 151, 30, 36], ACCENT, 450);
  await tab.press("Enter");
  await seeANewGame(tab, "the second level");
  await tab.see("a crab", [162, 656, 46, 44], CRAB, 30);
}

test("a pack is installed and its first level won, and its star and art outlive a reload", async (t) => {
  const zip = join(scratch, "saltmarsh.zip");
  ninefold("pack", join(ROOT, "packs", "saltmarsh"), "-o", zip);
  const tab = await site.visitor();
  t.after(() => tab.page.context().close());
  await openThePacks(tab, site.address);
  await tab.upload(INSTALL_FROM_A_ZIP, "saltmarsh.zip", readFileSync(zip));
  await tab.see("the pack to be installed", NEWS, GOOD, 100);
  await tab.press("Enter");
  await tab.see("its campaign", PLAY_BUTTON, ACCENT, 7500);
  await tab.press("d", "d", "Enter");
  await seeANewGame(tab, "its first level");
  for (const [key, x, y] of [["3", 11, 6], ["2", 12, 5], ["1", 12, 6]]) {
    await tab.press(key);
    await tab.click(tile(x, y));
  }
  await tab.press("f", "f", "f", "f", "n");
  await tab.until("the win", async () => {
    await tab.press("u");
    return (await tab.stored("/progress.json")).includes("saltmarsh:sea_wall");
  });
  await tab.see("the button to the next level", [214, 656, 200, 28], ACCENT, 3000);
  await tab.press("Enter");
  await seeTheStarAndTheArt(tab);

  await openThePacks(tab);
  await tab.press("Enter");
  await seeTheStarAndTheArt(tab);
  assert.deepEqual(tab.errors, []);
});

test("a pack is made in the page, with an uploaded picture, and its zip installs natively after a reload", onlyIn("chromium", "firefox"), async (t) => {
  const tab = await site.visitor();
  t.after(() => tab.page.context().close());
  await openThePacks(tab, site.address);
  await tab.click(EDITOR.newPack);
  await tab.frames(6);
  await tab.type("Reef");
  await tab.press("Enter");
  await tab.click(EDITOR.art);
  await tab.upload(EDITOR.importArt, "crab.png", readFileSync(join(ROOT, "packs/saltmarsh/data/art/enemies/crab.png")));
  await tab.see("its preview", [250, 300, 190, 110], CRAB, 200);
  await tab.press("Enter", "Control+s");
  await tab.see("the save", [400, 620, 480, 60], GOOD, 50);

  await openThePacks(tab);
  await tab.click(EDITOR.firstProject);
  await tab.frames(6);
  await tab.click(EDITOR.pack);
  const { name, bytes } = await tab.download(EDITOR.writeZip);
  writeFileSync(join(scratch, name), bytes);
  assert.deepEqual([name, ninefold("install", join(scratch, name)).levels], ["reef-1.0.zip", ["level_1"]]);
  assert(bytes.includes("data/art/enemies/crab.png"));
  assert.deepEqual(tab.errors, []);
});
