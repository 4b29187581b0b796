// Starts the game, and answers what `engine/platform/src/page.rs` asks. Names that are not imported are miniquad's.

import { takeKeys } from "./keys.js";
import { showInstead, toast } from "./notices.js";
import { density, followSize, handheld } from "./screen.js";
import { sound } from "./sound.js";
import { openStorage } from "./storage.js";

const [encoder, decoder] = [new TextEncoder(), new TextDecoder("utf-8", { ignoreBOM: true })];
const NOTHING = new Uint8Array();
/** One byte past the limit is enough for the game to refuse a file by name. */
const MOST_TEXT = 16 * 2 ** 20 + 1;
const UPLOADS = {
  Level: { accept: ".json,.txt", most: MOST_TEXT },
  Waves: { accept: ".csv,.tsv,.txt,.json", most: MOST_TEXT },
  Pack: { accept: ".zip", most: 64 * 2 ** 20 + 1 },
  Picture: { accept: ".png,.svg", most: MOST_TEXT },
  Game: { accept: ".ninefold", most: 2 ** 28 },
};

const posts = {};
const askers = [];
let isRunning = false;

const join = (first, second) => {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
};

function post(kind, name = "", bytes = NOTHING) {
  (posts[kind] ??= []).push(join(encoder.encode(`${name.replaceAll("\0", "\ufffd")}\0`), bytes));
}

function upload(kind) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: UPLOADS[kind].accept });
  input.onchange = async () => {
    const [file] = input.files;
    try {
      post(kind, file.name, new Uint8Array(await file.slice(0, UPLOADS[kind].most).arrayBuffer()));
    } catch (error) {
      toast(`The file cannot be read: ${error.message}`);
    }
    canvas.focus();
  };
  input.click();
}

function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The older way comes first, since a frame on another site is seldom allowed the newer. */
function copy(text) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("copy", fill, true);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", fill, true);
  if (!isCopied) (async () => navigator.clipboard.writeText(text))().catch(() => toast("The browser did not let the game copy."));
}

function paste() {
  const read = async () => post("Paste", await navigator.clipboard.readText());
  read().catch(() => toast("The browser keeps the clipboard from the game. Press Ctrl+V to paste."));
}

function followLink() {
  if (!/^#(level=|result(=|%3D))/.test(location.hash)) return;
  post("Link", location.hash);
  if (document.hidden) hide();
}

function take(kind) {
  const oldest = posts[kind]?.shift() ?? null;
  // The game now has the level or the result, so a reload need not bring it again.
  if (oldest && kind === "Link") history.replaceState(null, "", location.pathname + location.search);
  return oldest;
}

/** A hidden tab gets no more frames by itself. */
function hide() {
  if (!isRunning) return;
  post("Hidden");
  wasm_exports.frame();
}

function tellFullScreen() {
  post("FullScreen", "", new Uint8Array(document.fullscreenElement ? 1 : 0));
}

function stop(words) {
  isRunning = false;
  showInstead(words);
}

/** Each takes a text and bytes, and gives a number, a text, an array, nothing, or null for "there is none". */
const verbs = {
  ...sound,
  ...(await openStorage()),
  date: () => Date.now(),
  clock: () => performance.now(),
  take,
  toast,
  upload,
  download,
  copy,
  paste,
  handheld: () => Number(handheld.matches),
  address: () => location.href.split("#")[0],
  answer: (json) => askers.shift()(JSON.parse(json)),
  ready() {
    isRunning = true;
    takeKeys();
    followSize();
    showInstead(null);
    canvas.focus();
  },
  stop,
};

function replyTo(verb, text, bytes) {
  try {
    const answer = verbs[verb](text, bytes);
    if (answer === null) return NOTHING;
    if (typeof answer === "string") return join([0], encoder.encode(answer));
    const array = typeof answer === "number" ? new Float64Array([answer]) : (answer ?? NOTHING);
    return join([0], new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
  } catch (error) {
    return join([1], encoder.encode(error.message));
  }
}

function connect({ env }) {
  const memory = (start, length) => new Uint8Array(wasm_memory.buffer, start >>> 0, length);
  let reply;
  env.ninefold_ask = (verb, verbLength, text, textLength, bytes, length) => {
    const [name, words] = [memory(verb, verbLength), memory(text, textLength)].map((it) => decoder.decode(it));
    reply = replyTo(name, words, memory(bytes, length).slice());
    return reply.length;
  };
  env.ninefold_reply = (into) => memory(into, reply.length).set(reply);
  window.dpi_scale = env.dpi_scale = () => density;
  // It is refused without a click, as when the setting is read at the start.
  env.sapp_set_fullscreen = (isOn) => {
    (async () => (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen()))().catch(tellFullScreen);
  };
}

addEventListener(
  "paste",
  (event) => {
    event.stopImmediatePropagation();
    post("Paste", event.clipboardData.getData("text/plain"));
  },
  true,
);
addEventListener("hashchange", followLink);
addEventListener("pagehide", hide);
document.addEventListener("fullscreenchange", tellFullScreen);
document.addEventListener("visibilitychange", () => document.hidden && hide());
canvas.addEventListener("webglcontextlost", () => {
  hide();
  stop("The browser has taken its graphics away from the game. Reload the page to go on.");
});

/** Plays a game's file through, and gives `{ verified, ticks, hash }` or `{ error }`. */
window.ninefold = {
  verify: (bytes) =>
    new Promise((resolve) => {
      askers.push(resolve);
      post("Verify", "", new Uint8Array(bytes));
    }),
};

// miniquad gets this same context. With an alpha channel, the page would shine through whatever is translucent.
if (!canvas.getContext("webgl2", { alpha: false, antialias: false })) {
  stop("The game needs WebGL 2, which this browser lacks or has turned off.");
} else {
  try {
    // miniquad's loader would tell only the console of a failure. It gets the file from here.
    const response = await fetch("ninefold.wasm");
    if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
    const module = new Blob([await response.arrayBuffer()], { type: "application/wasm" });
    followLink();
    connect(importObject);
    load(URL.createObjectURL(module));
  } catch (error) {
    stop(`The game could not be loaded: ${error.message}`);
  }
}
