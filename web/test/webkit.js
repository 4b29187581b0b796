// As much of Playwright's pages as most tests use, for WebKitGTK's MiniBrowser. Playwright drives only its own build of
// WebKit, and this one speaks only classic WebDriver, which has no downloads, tabs side by side or scripts that run first.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";

const KEYS = {
  Backspace: "\ue003", Tab: "\ue004", Enter: "\ue006", Shift: "\ue008", Control: "\ue009", Alt: "\ue00a", Escape: "\ue00c",
  Space: " ", ArrowLeft: "\ue012", ArrowUp: "\ue013", ArrowRight: "\ue014", ArrowDown: "\ue015", Meta: "\ue03d",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A driver has one session, and each session has storage of its own. */
async function newContext(program, env, { viewport }) {
  const port = await freePort();
  const driver = spawn(program, ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });
  async function ask(path, body, method = body ? "POST" : "GET") {
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) })).json();
    if (value?.error && "stacktrace" in value) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  while (driver.exitCode === null && !(await ask("/status").catch(() => null))) await sleep(50);
  const { sessionId } = await ask("/session", { capabilities: { alwaysMatch: { timeouts: { script: 600_000 } } } }).catch((error) => {
    driver.kill();
    throw error;
  });
  // The driver mixes up commands that overlap.
  let last = Promise.resolve();
  const send = (path, ...rest) => (last = last.catch(() => {}).then(() => ask(`/session/${sessionId}${path}`, ...rest)));
  const folder = mkdtempSync(join(tmpdir(), "ninefold-uploads-"));
  let closing;
  const context = {
    setDefaultTimeout: (patience) => (context.patience = patience),
    newPage: () => newPage(context, send, viewport, { env, folder }),
    close: () => (closing ??= send("", undefined, "DELETE").finally(() => (driver.kill(), rmSync(folder, { recursive: true })))),
  };
  return context;
}

async function newPage(context, send, { width, height }, { env, folder }) {
  const listeners = [];
  const act = (source, ...actions) => send("/actions", { actions: [{ ...source, actions }] });
  const [mouse, keyboard] = [{ type: "pointer", id: "mouse" }, { type: "key", id: "keys" }];
  const move = (x, y) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 });
  const stroke = (keys) => [...keys.map((value) => ({ type: "keyDown", value })), ...keys.toReversed().map((value) => ({ type: "keyUp", value }))];

  async function evaluate(script, argument = null) {
    const whole = `const [argument, done] = arguments;
      if (!window.faults) {
        window.faults = [];
        addEventListener("error", (event) => faults.push(event.message));
        addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
        console.error = (...words) => faults.push(words.join(" "));
      }
      (async () => ({ value: await (${script})(argument) }))().catch((it) => ({ failure: String(it) }))
        .then((it) => done(JSON.stringify({ ...it, faults: faults.splice(0) })));`;
    const { value, failure, faults } = JSON.parse(await send("/execute/async", { script: whole, args: [argument] }));
    for (const message of faults) listeners.forEach((listen) => listen({ message }));
    if (failure) throw new Error(failure);
    return value;
  }

  async function waitForFunction(script) {
    for (const end = Date.now() + context.patience; !(await evaluate(script).catch(() => false)); await sleep(100)) {
      if (Date.now() > end) throw new Error(`waited in vain for ${script}`);
    }
  }

  const [outer, inner] = [await send("/window/rect"), await evaluate(() => [innerWidth, innerHeight])];
  await send("/window/rect", { x: 0, y: 0, width: width + outer.width - inner[0], height: height + outer.height - inner[1] });
  return {
    context: () => context,
    on: (type, listen) => type === "pageerror" && listeners.push(listen),
    goto: (url) => send("/url", { url }),
    reload: () => send("/refresh", {}),
    close: context.close,
    evaluate,
    waitForFunction,
    /** Only for a file dialog. A driven WebKit cancels each that it opens, and the files then go straight to the input. */
    async waitForEvent() {
      await evaluate(() => void (document.querySelector("input[type=file]").oncancel = () => (window.hasAsked = true)));
      await waitForFunction(() => window.hasAsked && delete window.hasAsked);
      const [input] = Object.values(await send("/element", { using: "css selector", value: "input[type=file]" }));
      return {
        setFiles({ name, buffer }) {
          writeFileSync(join(folder, name), buffer);
          return send(`/element/${input}/value`, { text: join(folder, name) });
        },
      };
    },
    copied: () => execFileSync("xclip", ["-out", "-selection", "clipboard"], { env }).toString(),
    mouse: {
      move: (x, y) => act(mouse, move(x, y)),
      click: (x, y) => act(mouse, move(x, y), { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }),
    },
    keyboard: {
      press: (keys) => act(keyboard, ...stroke(keys.split(/\+(?=.)/).map((key) => KEYS[key] ?? key))),
      type: async (text) => text && act(keyboard, ...[...text].flatMap((letter) => stroke([letter]))),
    },
    async screenshot({ clip, path }) {
      const whole = PNG.sync.read(Buffer.from(await send("/screenshot"), "base64"));
      const area = clip ?? { x: 0, y: 0, ...whole };
      const part = new PNG({ width: area.width, height: area.height });
      PNG.bitblt(whole, part, area.x, area.y, area.width, area.height, 0, 0);
      const bytes = PNG.sync.write(part);
      if (path) writeFileSync(path, bytes);
      return bytes;
    },
  };
}

export async function startWebKit(program, env) {
  const contexts = [];
  return {
    newContext: async (options) => contexts[contexts.push(await newContext(program, env, options)) - 1],
    close: () => Promise.allSettled(contexts.map((context) => context.close())),
  };
}
