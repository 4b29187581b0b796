// Typing into the game's text fields. A browser shows its on-screen keyboard, and composes accents and Asian scripts, only
// for a real input. So a hidden one has the focus for as long as a field of the game's has, and each change to its text is
// repeated in the game as key presses. Key events could not serve: Android's say nothing, and a correction has none.

/** The input holds only what has just been typed. These spaces stand for the rest, so that Backspace always has an effect. */
const PADDING = " ".repeat(64);
/** The points that stay in sight under the caret, where completions and errors appear. */
const ROOM_BENEATH = 80;
/** A viewport that has lost fewer points has lost them to something other than a keyboard. */
const LEAST_KEYBOARD = 120;
const MODIFIERS = /^(Shift|Control|Alt|AltGraph|Meta|CapsLock)$/;
/** With any modifier these are the game's, and must not also act on the input. */
const EDITS = /^(Arrow\w+|Home|End|Backspace|Delete)$/;

const input = Object.assign(document.createElement("input"), { id: "typing", tabIndex: -1, ariaLabel: "Text field" });
// Ids and specs are not words. Some keyboards correct them all the same.
const hints = { autocomplete: "off", autocorrect: "off", autocapitalize: "off", spellcheck: "false", enterkeyhint: "done" };
for (const [name, value] of Object.entries(hints)) input.setAttribute(name, value);
// iOS zooms in on smaller text.
input.style = "position: fixed; width: 1px; padding: 0; border: 0; opacity: 0; font-size: 16px; pointer-events: none";
document.body.append(input);

/** `{ id, isNumber, bounds, caret }`, or null. The last two are `[left, top, right, bottom]`, in shares of the canvas. */
let field = null;
let described = "";
/** The letters on either side of the input's caret, as the game has last heard of them. */
let known;

const hasFocus = () => document.activeElement === input;
const keyboardHeight = () => document.documentElement.clientHeight - visualViewport.height;
const split = () => ({ before: [...input.value.slice(0, input.selectionEnd)], after: [...input.value.slice(input.selectionEnd)] });

/** For when the game's caret has gone where the input cannot follow. */
function forget() {
  input.value = PADDING;
  if (hasFocus()) input.setSelectionRange(PADDING.length, PADDING.length);
  known = { before: [...PADDING], after: [] };
}

/** Gives a key to the listeners in `keys.js`. Returns whether the browser may still act on it. */
function pass(type, { key, code, keyCode, ctrlKey, metaKey, altKey, shiftKey, repeat }) {
  const copy = { key, code, keyCode, ctrlKey, metaKey, altKey, shiftKey, repeat, cancelable: true };
  return canvas.dispatchEvent(new KeyboardEvent(type, copy));
}

function press(key, times) {
  for (let i = 0; i < times; i++) ["keydown", "keyup"].forEach((type) => pass(type, { key, code: key }));
}

function sharedStart(one, other) {
  const index = one.findIndex((letter, i) => letter !== other[i]);
  return index < 0 ? one.length : index;
}

/** Goes to the end of what has changed, deletes back to its start, types the new letters and returns to the caret. */
function repeatChange() {
  const [old, now] = [known, split()];
  known = now;
  const tail = sharedStart([...old.after].reverse(), [...now.after].reverse());
  const [was, is] = [old, now].map(({ before, after }) => [...before, ...after.slice(0, after.length - tail)]);
  const head = sharedStart(was, is);
  press("ArrowRight", old.after.length - tail);
  press("Backspace", was.length - head);
  for (const letter of is.slice(head)) wasm_exports.key_press(letter.codePointAt(0));
  press("ArrowLeft", now.after.length - tail);
}

/** Whether a key changes the input's text, and so reaches the game that way. */
function writes(event) {
  if (event.isComposing || event.keyCode === 229 || /^(Dead|Process|Unidentified)$/.test(event.key)) return true;
  const isAltGr = event.getModifierState("AltGraph") || (event.ctrlKey && event.altKey);
  // On a Mac, Alt makes other characters of the letters.
  const isShortcut = event.ctrlKey || event.metaKey || (event.altKey && /^\w+$/.test(event.key));
  return (isAltGr || !isShortcut) && (event.key === "Backspace" || [...event.key].length === 1);
}

/** The canvas keeps its size, and slides up as far as the keyboard would hide the caret. */
function keepInSight() {
  const [left, top, , bottom] = field?.caret ?? [0, 0, 0, 0];
  const [caretTop, caretBottom] = [top, bottom].map((share) => canvas.offsetTop + share * canvas.clientHeight);
  const { offsetTop, height } = visualViewport;
  const most = Math.min(keyboardHeight(), caretTop) - offsetTop;
  const lift = field ? Math.round(Math.max(0, Math.min(caretBottom + ROOM_BENEATH - offsetTop - height, most))) : 0;
  canvas.style.translate = lift ? `0 ${-lift}px` : "";
  input.style.left = `${canvas.offsetLeft + left * canvas.clientWidth}px`;
  input.style.top = `${caretTop - lift}px`;
}

/** A frame on another site is not told of the keyboard, so there the browser must bring the input into sight. */
const focus = () => input.focus({ preventScroll: window === window.top });

/** The game calls it in each frame, with the field that has the focus or with an empty text. */
export function typing(json) {
  if (json === described) return;
  const earlier = field;
  [described, field] = [json, json ? JSON.parse(json) : null];
  keepInSight();
  if (!field) {
    if (hasFocus()) canvas.focus();
  } else if (field.id !== earlier?.id) {
    input.inputMode = field.isNumber ? "decimal" : "text";
    focus();
    forget();
  }
}

function isInField({ clientX, clientY }) {
  const [{ x, y, width, height }, [left, top, right, bottom]] = [canvas.getBoundingClientRect(), field.bounds];
  const [across, down] = [(clientX - x) / width, (clientY - y) / height];
  return left <= across && across <= right && top <= down && down <= bottom;
}

input.addEventListener("keydown", (event) => {
  if (writes(event)) return;
  if (!pass("keydown", event) || EDITS.test(event.key)) event.preventDefault();
  if (!MODIFIERS.test(event.key)) forget();
});
input.addEventListener("keyup", (event) => pass("keyup", event));
// The game hears of a paste from the page's own listener, and has its own undo.
input.addEventListener("beforeinput", (event) => {
  if (!/^(insertFrom(Paste|Drop)|history)/.test(event.inputType)) return;
  event.preventDefault();
  forget();
});
input.addEventListener("input", (event) => {
  repeatChange();
  if (!event.isComposing && known.before.length < PADDING.length / 2) forget();
});
// Sliding along the space bar moves the caret.
document.addEventListener("selectionchange", () => field && hasFocus() && repeatChange());

canvas.addEventListener("pointerdown", () => field && forget());
// A click on the canvas takes the focus, although the game's field may keep it.
canvas.addEventListener("focus", (event) => field && event.relatedTarget === input && focus());
// A tap on the field brings back a keyboard that was put away, or that iOS has refused outside a gesture.
canvas.addEventListener("touchend", (event) => {
  if (!field || !isInField(event.changedTouches[0]) || keyboardHeight() >= LEAST_KEYBOARD) return;
  input.blur();
  focus();
  forget();
});
for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, keepInSight);
