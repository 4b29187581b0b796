// Starts the game, and answers what `engine/platform/src/page.rs` asks. Names that are not imported are miniquad's.

import { recoverLostGraphics, saveInTheBackground } from "./background.js";
import { isAllStored, openFiles } from "./files.js";
import { answerWithinGestures, withGesture } from "./gesture.js";
import { join, post, takeOldest } from "./inbox.js";
import { takeKeys } from "./keys.js";
import { loadGame } from "./loading.js";
import { showInstead, toast } from "./notices.js";
import { keepForOffline } from "./offline.js";
import { density, followSize, handheld } from "./screen.js";
import { sound } from "./sound.js";
import { storage } from "./storage.js";
import { transfer } from "./transfer.js";
import { typing } from "./typing.js";

const [encoder, decoder] = [new TextEncoder(), new TextDecoder("utf-8", { ignoreBOM: true })];
const NOTHING = new Uint8Array();

const askers = [];
let isRunning = false;

/** One more than the browser calls for. */
const frame = () => isRunning && wasm_exports.frame();

function followLink() {
  if (!/^#(level=|result(=|%3D))/.test(location.hash)) return;
  post("Link", location.hash);
  if (document.hidden) save();
}

function take(kind) {
  const oldest = takeOldest(kind);
  // The game now has the level or the result, so a reload need not bring it again.
  if (oldest && kind === "Link") history.replaceState(null, "", location.pathname + location.search);
  return oldest;
}

/** The game also pauses. A hidden tab gets no more frames by itself. */
function save() {
  if (!isRunning) return;
  post("Hidden");
  frame();
}

async function saveAndReload() {
  save();
  if (await isAllStored()) location.reload();
  else toast("The game has not restarted, since the browser has not stored everything.");
}

function tellFullScreen() {
  post("FullScreen", "", new Uint8Array(document.fullscreenElement ? 1 : 0));
}

async function setFullScreen(isOn) {
  if (!isOn) return document.fullscreenElement ? document.exitFullscreen().catch(tellFullScreen) : tellFullScreen();
  if (!document.fullscreenEnabled) {
    if (handheld.matches && window === top) toast("This browser has no full screen. Add the game to your home screen instead.");
    return tellFullScreen();
  }
  const enter = () => document.documentElement.requestFullscreen();
  if (!(await withGesture("Full screen", "The browser did not let the game fill the screen.", enter))) tellFullScreen();
}

function stop(words) {
  isRunning = false;
  window.animation = () => {};
  showInstead(words);
}

/** Each takes a text and bytes, and gives a number, a text, an array, nothing, or null for "there is none". */
const verbs = {
  ...sound,
  ...storage,
  ...transfer,
  date: () => Date.now(),
  clock: () => performance.now(),
  take,
  toast: (text) => toast(text),
  typing,
  handheld: () => Number(handheld.matches),
  answer: (json) => askers.shift()(JSON.parse(json)),
  ready() {
    isRunning = true;
    takeKeys();
    followSize();
    answerWithinGestures(frame);
    keepForOffline(saveAndReload);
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
  env.sapp_set_fullscreen = (isOn) => void setFullScreen(isOn);
}

document.addEventListener("fullscreenchange", tellFullScreen);
saveInTheBackground(save);
recoverLostGraphics(save, stop);

const askTheGame = (name, bytes) =>
  new Promise((resolve) => {
    askers.push(resolve);
    post("Verify", name, bytes);
  });

window.ninefold = {
  /** Plays a game's file through, and gives `{ verified, ticks, hash }` or `{ error }`. */
  verify: (bytes) => askTheGame("", new Uint8Array(bytes)),
  /** For the tests, and may change: the words on the screen, and where the board is. */
  _screen: () => askTheGame("screen"),
};

// miniquad gets this same context. With an alpha channel, the page would shine through whatever is translucent.
if (!canvas.getContext("webgl2", { alpha: false, antialias: false })) {
  stop("The game needs WebGL 2, which this browser lacks or has turned off.");
} else {
  try {
    connect(importObject);
    const [start] = await Promise.all([loadGame(), openFiles()]);
    followLink();
    addEventListener("hashchange", followLink);
    start();
  } catch (error) {
    stop(`The game could not be loaded: ${error.message}`);
  }
}
