// Loading, the home screen, starting with the network off, and updates. It needs `web/build.sh` to have run.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { createGzip } from "node:zlib";
import { PNG } from "pngjs";
import { launch, onlyIn, ROOT, TARGET } from "./browser.js";

const BUILT = join(TARGET, "web");

const site = await launch();
const { server } = site;
after(site.close);

function visit(name, options, act) {
  test(name, options, async (t) => {
    Object.assign(server, { folder: BUILT, isDown: false, special: {} });
    const tab = await site.visitor({ serviceWorkers: "allow", viewport: { width: 960, height: 540 } });
    t.after(() => tab.page.context().close());
    await act(tab);
  });
}

/** The built page with a line added to one script, as `web/build.sh` would make it. */
function laterVersion() {
  const folder = join(TARGET, "tmp", "later version");
  rmSync(folder, { recursive: true, force: true });
  cpSync(BUILT, folder, { recursive: true });
  cpSync(join(ROOT, "web"), folder, { recursive: true, filter: (path) => !path.endsWith("test") });
  writeFileSync(join(folder, "sound.js"), "window.isLater = true;\n", { flag: "a" });
  execFileSync(join(ROOT, "web", "assemble.sh"), [folder]);
  return folder;
}

const isLater = (tab) => tab.page.evaluate(() => window.isLater === true);
const beKept = (tab) => tab.until("the page to be kept", () => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));

visit("the page counts the bytes as they arrive from a server that compresses them and names no length", {}, async (tab) => {
  const [module, packer] = [readFileSync(join(BUILT, "ninefold.wasm")), createGzip({ level: 1 })];
  server.special["ninefold.wasm"] = (response) => {
    packer.pipe(response.writeHead(200, { "content-encoding": "gzip" }));
    packer.write(module.subarray(0, 3_020_000));
    packer.flush();
  };
  await tab.page.goto(site.address);
  await tab.hear(`Loading: 3.0 of ${(module.length / 1e6).toFixed(1)} MB`);
  const share = await tab.page.evaluate(() => document.getElementById("bar").value);
  assert(Math.abs(share * module.length - 3e6) < 1e5, `${share}`);
  packer.end();
  await tab.hear("The game could not be loaded: the download broke off");
});

visit("a missing script is reported, with a button to reload", {}, async (tab) => {
  server.special["files.js"] = (response) => response.writeHead(404).end();
  await tab.page.goto(site.address);
  await tab.page.waitForFunction(() => /a part of it has not arrived\.\s+Reload/.test(document.body.innerText));
});

test("each icon of the manifest is there, in its size", () => {
  const { icons } = JSON.parse(readFileSync(join(BUILT, "manifest.json")));
  const pictures = icons.filter((icon) => icon.type === "image/png");
  const sizes = pictures.map(({ src }) => PNG.sync.read(readFileSync(join(BUILT, src.split("?")[0])))).map((it) => `${it.width}x${it.height}`);
  assert.deepEqual([sizes, pictures.map((icon) => icon.sizes)], Array(2).fill(["192x192", "512x512"]));
});

visit("after one visit the game starts with the network off, also from the home screen's address", {}, async (tab) => {
  await tab.open(site.address);
  await beKept(tab);
  const start = await tab.page.evaluate(async () => {
    const { href } = document.querySelector("link[rel=manifest]");
    return new URL((await (await fetch(href)).json()).start_url, href).href;
  });
  server.isDown = true;
  await tab.open(`${site.address}?from=a-friend`);
  await tab.open(start);
  assert.deepEqual(tab.errors, []);
});

visit("an update is taken only whole, is announced, and waits for the player", {}, async (tab) => {
  await tab.open(site.address);
  await beKept(tab);

  // The upload of the later version has not yet reached one script.
  server.folder = laterVersion();
  server.special["sound.js"] = (response) => response.end(readFileSync(join(BUILT, "sound.js")));
  const fate = await tab.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    return new Promise((resolve) => (worker.onstatechange = () => resolve(worker.state)));
  });
  assert.equal(fate, "redundant");

  server.special = {};
  await tab.page.evaluate(() => void dispatchEvent(new Event("online")));
  await tab.hear("A new version is ready");
  assert.equal(await isLater(tab), false);
  const ofItsOwnVersion = () => fetch(document.querySelector("script[type=module]").src.replace("page.js", "sound.js")).then((it) => it.text());
  assert.doesNotMatch(await tab.page.evaluate(ofItsOwnVersion), /isLater/);

  server.isDown = true;
  await tab.accept("Save and restart");
  await tab.until("the later version", () => tab.page.evaluate(() => window.isLater && document.getElementById("cover").hidden).catch(() => false));
  assert.deepEqual(tab.errors, []);
});

visit("a browser that refuses service workers plays all the same", onlyIn("chromium", "firefox"), async (tab) => {
  await tab.page.addInitScript(() => {
    if (location.protocol !== "http:") return;
    navigator.serviceWorker.register = async () => {
      window.hasRefused = true;
      throw new DOMException("denied", "SecurityError");
    };
  });
  await tab.open(site.address);
  assert.deepEqual([await tab.page.evaluate(() => window.hasRefused), tab.errors], [true, []]);
});
