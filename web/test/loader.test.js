// The manual's loader of resolved waves, run as it is printed. It needs `cargo build` to have run.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT, TARGET } from "./browser.js";

const ninefold = (...args) => JSON.parse(execFileSync(join(TARGET, "debug", "ninefold"), [...args, "--json"]));

test("the manual's loader spawns what the game does, walks the path and applies resistances", async () => {
  const [script, level, file] = ["waves.mjs", "loaded.json", "resolved.json"].map((name) => join(TARGET, "tmp", name));
  mkdirSync(join(TARGET, "tmp"), { recursive: true });
  writeFileSync(script, readFileSync(join(ROOT, "docs", "import-export.md"), "utf8").match(/```js\n(.*?)```/s)[1]);
  const { damage, load, position, spawner } = await import(pathToFileURL(script));

  const map = { width: 9, height: 5, paths: [{ points: [[0, 1], [4, 1], [4, 4]] }] };
  const groups = [{ enemy: "tank.fire.frost:200", count: 3, interval: 0.5, start: 1 }];
  writeFileSync(level, JSON.stringify({ map, waves: [{ groups }] }));
  ninefold("export", level, "--resolved", "-o", file);
  const loaded = load(readFileSync(file, "utf8"));
  const due = spawner(loaded.waves[0]);
  const batches = [0.9, 1.6, 1.6, 9].map((seconds) => due(seconds));
  assert.deepEqual(batches.map((batch) => batch.length), [0, 2, 0, 1]);

  const [tank] = batches[1];
  assert.deepEqual([2, 5, 99].map((tiles) => position(loaded, tank, tiles)), [[2, 1], [4, 2], null]);
  for (const [type, amount] of [["fire", 10], ["frost", 10], ["ballistic", 10], ["ballistic", 2], ["energy", 10]]) {
    const hit = ninefold("hit", groups[0].enemy, "--type", type, "--amount", `${amount}`);
    assert.equal(damage(loaded, tank, type, amount), hit.damage, type);
  }
  assert.throws(() => load('{ "resolved": 2 }'));
});
