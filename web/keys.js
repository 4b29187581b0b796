// Gives the game its keys and clicks. miniquad's own listeners know no Command key, drop AltGr, and take letters, quotes
// and slashes by their place on an American keyboard.

/** With Ctrl: save, open, duplicate, find, group, generate, select all, undo, redo and the scale. */
const SHORTCUTS = new Set([..."sodfgrazy=-0"]);
/** Without it: those that would scroll, search, go back, or leave the canvas. */
const PLAIN = /^(.|Arrow\w+|Page\w+|Home|End|Backspace|Tab|F[1-9]|F10)$/u;
/** The browser's full screen and its tools. */
const BROWSERS = /^F1[12]$/;

function read(event) {
  const isAltGr = event.getModifierState("AltGraph");
  const [ctrl, alt] = [(event.ctrlKey || event.metaKey) && !isAltGr, event.altKey && !isAltGr];
  const code = into_sapp_keycode(/^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code);
  const modifiers = (ctrl && SAPP_MODIFIER_CTRL) | (alt && SAPP_MODIFIER_ALT) | (event.shiftKey && SAPP_MODIFIER_SHIFT);
  return { ctrl, code, modifiers };
}

/** To be called once miniquad has set its own. */
export function takeKeys() {
  canvas.onkeydown = (event) => {
    if (BROWSERS.test(event.key)) return;
    const { ctrl, code, modifiers } = read(event);
    if (ctrl ? SHORTCUTS.has(event.key.toLowerCase()) : PLAIN.test(event.key)) event.preventDefault();
    wasm_exports.key_down(code, modifiers, event.repeat);
    if (!ctrl && [...event.key].length === 1) wasm_exports.key_press(event.key.codePointAt(0));
  };
  canvas.onkeyup = (event) => {
    const { code, modifiers } = read(event);
    wasm_exports.key_up(code, modifiers);
  };
  canvas.onkeypress = null;
}

addEventListener("contextmenu", (event) => event.target === canvas && event.preventDefault());
// In a frame, as on itch.io, the keys go elsewhere until the canvas has the focus.
addEventListener("pointerdown", () => canvas.focus());
// A drag may end outside the canvas.
canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
