// The built page in a browser, served from this machine alone.

import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { PNG } from "pngjs";
import { BROWSER, DOWNLOADS, startBrowser } from "./engines.js";
import { serve } from "./server.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TARGET = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");
/** Only a test that is going to fail waits this long. */
const PATIENCE = 120_000;

/** The options of a test that needs what only the drivers of these browsers can do. */
export const onlyIn = (...browsers) => ({ skip: !browsers.includes(BROWSER) && `${BROWSER} cannot be driven that way` });

export async function launch() {
  const server = await serve(join(TARGET, "web"));
  const browser = await startBrowser(server.port).catch((error) => {
    server.close();
    throw error;
  });
  return {
    address: server.address,
    server,
    /** With storage of its own. `options` are those of a Playwright context, such as `viewport` and `hasTouch`. */
    async visitor(options = {}) {
      const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
      context.setDefaultTimeout(PATIENCE);
      return new Tab(await context.newPage(), server.address);
    },
    close: () => browser.close().finally(() => server.close()),
  };
}

export class Tab {
  errors = [];

  constructor(page, address) {
    Object.assign(this, { page, address });
    page.on("console", (it) => (it.type() === "error" || /^No \w+ function/.test(it.text())) && this.errors.push(it.text()));
    page.on("pageerror", (error) => this.errors.push(error.message));
  }

  /** With no address, it reloads. */
  async open(address) {
    await (address ? this.page.goto(address) : this.page.reload());
    await this.page.waitForFunction(() => document.getElementById("cover").hidden);
    await this.frames(6);
  }

  frames(count = 3) {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  async click(...points) {
    for (const [x, y] of points) {
      await this.page.mouse.move(x, y);
      await this.frames(2);
      await this.page.mouse.click(x, y);
      await this.frames();
    }
  }

  async type(text) {
    await this.page.keyboard.type(text);
    await this.frames();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key).then(() => this.frames());
  }

  async upload(button, name, buffer) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.click(button)]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer });
  }

  async download(button) {
    if (BROWSER === "firefox") return this.click(button).then(() => this.findDownload());
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(button)]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  async findDownload() {
    const isWhole = (name) => !name.endsWith(".part") && statSync(join(DOWNLOADS, name)).size > 0;
    await this.until("the download", () => readdirSync(DOWNLOADS).some(isWhole));
    const name = readdirSync(DOWNLOADS).find(isWhole);
    const bytes = readFileSync(join(DOWNLOADS, name));
    rmSync(join(DOWNLOADS, name));
    return { name, bytes };
  }

  /** What is on the clipboard. */
  copied() {
    return this.page.copied?.() ?? this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Another tab on the same storage. */
  async another() {
    return new Tab(await this.page.context().newPage(), this.address);
  }

  /** The bytes of each file in the database whose path begins so. */
  async files(start) {
    const files = await this.page.evaluate(async (start) => {
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open("ninefold"));
      const [store, range] = [database.transaction("files").objectStore("files"), IDBKeyRange.bound(start, `${start}\uffff`)];
      const [paths, all] = await Promise.all([result(store.getAllKeys(range)), result(store.getAll(range))]);
      database.close();
      return paths.map((path, i) => [path, Array.from(all[i].bytes ?? [], (byte) => String.fromCharCode(byte)).join("")]);
    }, start);
    return Object.fromEntries(files.map(([path, text]) => [path, Buffer.from(text, "latin1")]));
  }

  /** The text of a file in the database. */
  async stored(path) {
    return (await this.files(path))[path]?.toString() ?? "";
  }

  /** Puts a file in the database behind the game's back. The game finds it at its next start. */
  store(path, text) {
    return this.page.evaluate(async ([path, text]) => {
      const opening = indexedDB.open("ninefold");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction("files", "readwrite");
      transaction.objectStore("files").put({ modified: 1, bytes: new TextEncoder().encode(text) }, path);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      opening.result.close();
    }, [path, text]);
  }

  /** Chromium's only. With no size, it lifts the limit. */
  async limitStorage(quotaSize) {
    this.tools ??= await this.page.context().newCDPSession(this.page);
    await this.tools.send("Storage.overrideQuotaForOrigin", { origin: new URL(this.address).origin, quotaSize });
  }

  /** Waits until the page itself says these words. */
  hear(words) {
    return this.until(`the words ${words}`, () => this.page.evaluate((it) => document.body.innerText.includes(it), words));
  }

  /** Clicks the page's own button, once it has this label. */
  async accept(label) {
    await this.hear(label);
    const { x, y } = await this.page.evaluate(() => document.getElementById("offer").getBoundingClientRect().toJSON());
    await this.page.mouse.click(x + 20, y + 20);
  }

  async count([x, y, width, height], color) {
    const { data } = PNG.sync.read(await this.page.screenshot({ clip: { x, y, width, height } }));
    let count = 0;
    for (let i = 0; i < data.length; i += 4) count += color.every((part, k) => Math.abs(data[i + k] - part) < 12);
    return count;
  }

  see(what, area, color, pixels) {
    return this.until(what, async () => (await this.count(area, color)) >= pixels);
  }

  async until(what, isSo) {
    for (const end = Date.now() + PATIENCE; Date.now() < end && this.errors.length === 0; await sleep(100)) {
      if (await isSo()) return;
    }
    const path = join(TARGET, "tmp", `page ${what}.png`);
    mkdirSync(join(TARGET, "tmp"), { recursive: true });
    await this.page.screenshot({ path });
    assert.fail(`waited in vain for ${what}; see ${path}\n${this.errors.join("\n")}`);
  }
}
