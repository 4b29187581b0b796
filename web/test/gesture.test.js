// What a browser allows only in answer to the player, and the page within another site's frame. It needs `web/build.sh`
// to have run.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { launch, onlyIn } from "./browser.js";

const [EDIT, UPLOAD] = [[1203, 684], [766, 527]];
const SHARE = { menu: [480, 22], link: [495, 92], download: [510, 123] };
const LEVEL = JSON.stringify({
  name: "Fen",
  map: { width: 11, height: 5, paths: [{ points: [[0, 1], [10, 1]] }] },
  waves: [{ groups: [{ enemy: "normie" }] }],
});

const site = await launch();
after(site.close);
const link = `${site.address}#level=${deflateSync(LEVEL).toString("base64url")}`;

/** Has the browser refuse, as Safari does, whatever is not done within one of these events. `done` lists the rest. */
function beStrict(events) {
  if (location.protocol !== "http:") return;
  Object.assign(window, { done: [], events });
  const isAllowed = () => window.event?.isTrusted === true && window.events.includes(window.event.type);
  const allow = (what) => {
    if (!isAllowed()) throw new DOMException("no gesture", "NotAllowedError");
    done.push(what);
  };
  Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
  Object.defineProperty(navigator, "userActivation", { get: () => ({ isActive: isAllowed() }) });
  document.execCommand = () => false;
  navigator.clipboard.writeText = async () => allow("copy");
  HTMLInputElement.prototype.showPicker = () => allow("upload");
  HTMLAnchorElement.prototype.click = () => allow("download");
}

test("copying, downloading and uploading happen within the click, or else on a real button", onlyIn("chromium", "firefox"), async (t) => {
  const tab = await site.visitor();
  t.after(() => tab.page.context().close());
  await tab.page.addInitScript(beStrict, ["mouseup"]);
  await tab.open(link);
  await tab.click(EDIT);
  async function doAll(after) {
    await tab.click(SHARE.menu, SHARE.link).then(() => after("Copy"));
    await tab.click(SHARE.menu, SHARE.download).then(() => after("Download fen.json"));
    await tab.press("Control+o");
    await tab.click(UPLOAD).then(() => after("Choose a file"));
    await tab.press("Escape");
    assert.deepEqual(await tab.page.evaluate(() => done.splice(0)), ["copy", "download", "upload"]);
  }
  await doAll(() => {});
  await tab.page.evaluate(() => void (window.events = ["click"]));
  await doAll((label) => tab.accept(label));
  assert.deepEqual(tab.errors, []);
});

test("the browser itself lets a click copy and ask for a file", async (t) => {
  const tab = await site.visitor();
  t.after(() => tab.page.context().close());
  await tab.open(link);
  await tab.click(EDIT);
  await tab.press("Control+o");
  await tab.upload(UPLOAD, "bog.json", Buffer.from(LEVEL.replace("Fen", "Bog")));
  await tab.until("the upload", () => tab.stored("/levels/bog.json"));
  await tab.click(SHARE.menu, SHARE.link);
  assert.equal(await tab.page.evaluate(() => document.getElementById("toast").hidden), true);
  assert.match(inflateSync(Buffer.from((await tab.copied()).split("#level=")[1], "base64url")).toString(), /"Bog"/);
  assert.deepEqual(tab.errors, []);
});

test("a tap copies within its own event, and starts the sound", onlyIn("chromium"), async (t) => {
  const tab = await site.visitor({ hasTouch: true });
  t.after(() => tab.page.context().close());
  await tab.page.addInitScript(beStrict, ["touchend"]);
  await tab.page.addInitScript(() => {
    const { resume } = AudioContext.prototype;
    AudioContext.prototype.resume = function () {
      window.soundBegan ??= window.event.type;
      return resume.call(this);
    };
    // The game would otherwise lay itself out for a tablet.
    window.matchMedia = () => ({ matches: false });
  });
  await tab.open(link);
  for (const point of [EDIT, SHARE.menu, SHARE.link]) await tab.page.touchscreen.tap(...point).then(() => tab.frames(5));
  assert.deepEqual([await tab.page.evaluate(() => [done, soundBegan]), tab.errors], [[["copy"], "touchend"], []]);
});

test("within a frame a link leads to the page around it, or to the published address", onlyIn("chromium"), async (t) => {
  const around = `${site.address}around.html`;
  site.server.special["around.html"] = (response) =>
    response.end(`<body style="margin: 0"><iframe src="${link}" style="border: 0; display: block" width=1280 height=720></iframe>`);
  const tab = await site.visitor();
  t.after(() => tab.page.context().close());
  await tab.page.goto(around);
  const [, frame] = tab.page.frames();
  await frame.waitForFunction(() => document.getElementById("cover").hidden);
  await tab.frames(6);
  await tab.click(EDIT);
  const copyLink = () => tab.click(SHARE.menu, SHARE.link).then(() => tab.page.evaluate(() => navigator.clipboard.readText()));
  assert.equal((await copyLink()).split("#level=")[0], around);
  await frame.getByText("Your friend pastes it into the game").click();

  await frame.evaluate(() => (document.querySelector("meta[name=ninefold-page]").content = "https://example.org/ninefold/"));
  assert.equal((await copyLink()).split("#level=")[0], "https://example.org/ninefold/");
  assert.deepEqual([await frame.locator("#toast").isHidden(), tab.errors], [true, []]);
});
