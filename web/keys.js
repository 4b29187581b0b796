// Gives the game its keys and clicks. miniquad's own listeners know no Command key, drop AltGr, and take letters, quotes
// and slashes by their place on an American keyboard. `game/window/keys.rs` decides which key a place and a legend make.

import "./rest.js";

/** With Ctrl: save, open, duplicate, find, group, generate, select all, undo, redo and the scale. */
const SHORTCUTS = new Set([..."sodfgrazy=+-0"]);
/** Without it: those that would scroll, search, go back, or leave the canvas. */
const PLAIN = /^(.|Dead|Arrow\w+|Page\w+|Home|End|Backspace|Tab|F[1-9]|F10)$/u;
/** The browser's full screen and its tools. */
const BROWSERS = /^F1[12]$/;
/** What the keys that write have on an American keyboard, apart from the letters and the digits. */
const SIGNS = {
  Backquote: "`", Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Backslash: "\\",
  Semicolon: ";", Quote: "'", Comma: ",", Period: ".", Slash: "/",
};
/** The private planes in which a key's place and legend are sent ahead of it. */
const [PLACES, LEGENDS] = [0x100000, 0xf0000];

function read(event) {
  const place = SIGNS[event.code] ?? /^(?:Key|Digit)(.)$/.exec(event.code)?.[1].toLowerCase();
  const letter = [...event.key].length === 1 ? event.key : undefined;
  const isMac = /Mac|iPhone|iPad/.test(navigator.platform);
  // Firefox calls a Mac's Option key AltGraph. It both types and makes shortcuts, as in the Mac's own programs.
  const isAltGr = !isMac && (event.getModifierState("AltGraph") || (event.ctrlKey && event.altKey));
  const isOption = isMac && event.altKey;
  const ctrl = (event.ctrlKey || event.metaKey) && !isAltGr;
  // Option changes the legend, as from N to a dead tilde, but the key's number still names its letter.
  const legend = isOption && event.keyCode >= 65 && event.keyCode <= 90 ? String.fromCharCode(event.keyCode) : letter;
  const modifiers =
    ((ctrl || isAltGr) && SAPP_MODIFIER_CTRL) | ((event.altKey || isAltGr) && SAPP_MODIFIER_ALT) | (event.shiftKey && SAPP_MODIFIER_SHIFT);
  const text = !ctrl && (isAltGr || isOption || !event.altKey) ? letter : undefined;
  return { place, legend: legend?.toLowerCase(), ctrl, modifiers, text };
}

/** Returns miniquad's code for the key, which for one that writes is none. */
function announce(event, { place, legend }) {
  if (!place) return into_sapp_keycode(event.code.replace("Meta", "OS") || event.key) ?? 0;
  wasm_exports.key_press(PLACES + place.charCodeAt(0));
  if (legend) wasm_exports.key_press(LEGENDS + legend.charCodeAt(0));
  return 0;
}

/** Whether the game uses it, so that the browser must not. */
function isOurs(event, { place, legend, ctrl }) {
  if (!ctrl) return PLAIN.test(event.key);
  return SHORTCUTS.has(/^[a-z=+-]$/.test(legend) ? legend : place);
}

/** To be called once miniquad has set its own. */
export function takeKeys() {
  canvas.onkeydown = (event) => {
    if (BROWSERS.test(event.key)) return;
    const key = read(event);
    if (isOurs(event, key)) event.preventDefault();
    wasm_exports.key_down(announce(event, key), key.modifiers, event.repeat);
    if (key.text) wasm_exports.key_press(key.text.codePointAt(0));
  };
  canvas.onkeyup = (event) => {
    const key = read(event);
    wasm_exports.key_up(announce(event, key), key.modifiers);
  };
  canvas.onkeypress = null;
}

addEventListener("contextmenu", (event) => event.target === canvas && event.preventDefault());
// In a frame, as on itch.io, the keys go elsewhere until the canvas has the focus.
addEventListener("pointerdown", () => document.activeElement?.id === "typing" || canvas.focus());
// A drag may end outside the canvas.
canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
