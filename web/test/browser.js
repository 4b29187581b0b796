// The built page in headless Chromium, served from this machine alone.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, delimiter, extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TARGET = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
/** Only a test that is going to fail waits this long. */
const PATIENCE = 120_000;

/** Like itch.io, it serves the page below the root. Like many hosts, it knows no type for WebAssembly. */
async function serve() {
  const server = createServer((request, response) => {
    const file = join(TARGET, "web", basename(request.url.replace(/\/$/, "/index.html")));
    const isThere = request.url.startsWith("/html/7/") && existsSync(file);
    response.writeHead(isThere ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
    response.end(isThere ? readFileSync(file) : "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return server;
}

export async function launch() {
  const found = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
  const executablePath = process.env.CHROMIUM ?? found;
  assert(executablePath, "install chromium, or name it in CHROMIUM");
  const browser = await chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
  const server = await serve();
  const address = `http://127.0.0.1:${server.address().port}/html/7/`;
  return {
    address,
    /** With storage of its own. `options` are those of a Playwright context, such as `viewport` and `hasTouch`. */
    async visitor(options = {}) {
      const permissions = ["clipboard-read", "clipboard-write"];
      const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, permissions, ...options });
      context.setDefaultTimeout(PATIENCE);
      return new Tab(await context.newPage(), address);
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

  async frames(count = 3) {
    for (let i = 0; i < count; i++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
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
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(button)]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  /** The text of a small file in the browser's storage. */
  async stored(path) {
    const value = await this.page.evaluate((key) => localStorage.getItem(key), `ninefold:${path}`);
    return value ? Buffer.from(value.slice(value.indexOf(":") + 1), "latin1").toString() : "";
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
