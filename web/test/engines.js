// Starts the browser that NINEFOLD_BROWSER names: chromium, firefox or webkit. None can reach anything but loopback.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";
import { startWebKit } from "./webkit.js";

export const BROWSER = process.env.NINEFOLD_BROWSER ?? "chromium";

/** Firefox downloads to this folder, and Playwright does not hear of it. */
export const DOWNLOADS = join(tmpdir(), `ninefold-downloads-${process.pid}`);

function find(variable, ...names) {
  const found = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);
  assert(process.env[variable] ?? found, `install ${names[0]}, or name it in ${variable}`);
  return process.env[variable] ?? found;
}

/** Mesa's software OpenGL needs a display. `start` gets the environment for one of their own. */
async function withDisplay(start) {
  const screen = ["-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"];
  const display = spawn(find("XVFB", "Xvfb"), screen, { stdio: ["ignore", "pipe", "ignore"] });
  try {
    const [number] = await once(display.stdout, "data");
    const browser = await start({ ...process.env, DISPLAY: `:${number}`.trim(), WAYLAND_DISPLAY: "" });
    return { newContext: (options) => browser.newContext(options), close: () => browser.close().finally(() => display.kill()) };
  } catch (error) {
    display.kill();
    throw error;
  }
}

const ENGINES = {
  /** Mesa draws a frame in half the time that Chromium's own SwiftShader takes. */
  async chromium() {
    const args = ["--use-angle=gl", "--enable-gpu", "--ignore-gpu-blocklist", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"];
    const browser = await withDisplay((env) => chromium.launch({ executablePath: find("CHROMIUM", "chromium"), args, env }));
    // Keeping a copy of the page costs seconds, so a test has to ask for it.
    const usual = { permissions: ["clipboard-read", "clipboard-write"], serviceWorkers: "block" };
    return { newContext: (options) => browser.newContext({ ...usual, ...options }), close: () => browser.close() };
  },
  /**
   * Through WebDriver BiDi. Playwright is held at 1.64, since 1.66 sends a command that Firefox ESR 153 lacks.
   * What Firefox still asks of the internet goes to the test's server, as its proxy, which has none of it.
   */
  firefox(port) {
    const firefoxUserPrefs = {
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": port,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": port,
      "network.proxy.failover_direct": false,
      "network.proxy.allow_bypass": false,
      "network.dns.disabled": true,
      "network.trr.mode": 5,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "dom.push.connection.enabled": false,
      "webgl.force-enabled": true,
      "dom.events.testing.asyncClipboard": true,
    };
    const options = { channel: "moz-firefox", executablePath: find("FIREFOX", "firefox-esr", "firefox"), firefoxUserPrefs };
    mkdirSync(DOWNLOADS, { recursive: true });
    process.on("exit", () => rmSync(DOWNLOADS, { recursive: true, force: true }));
    return withDisplay((env) => firefox.launch({ ...options, downloadsPath: DOWNLOADS, env }));
  },
  webkit: () => withDisplay((env) => startWebKit(find("WEBKIT_DRIVER", "WebKitWebDriver"), env)),
};

/** `port` is that of the test's server. The result has Playwright's `newContext` and `close`. */
export async function startBrowser(port) {
  assert(ENGINES[BROWSER], "NINEFOLD_BROWSER must be chromium, firefox or webkit");
  return ENGINES[BROWSER](port);
}
