// Gives the game the keys and clicks that the browser would keep, and mends what miniquad misreads.

/** With Ctrl: save, open, duplicate, find, group, generate, select all, undo, redo and the scale. */
const OURS = new Set([..."sodfgrazy=-0"]);

for (const type of ["keydown", "keyup"]) {
  const mend = (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    const key = event.key.toLowerCase();
    if (OURS.has(key)) event.preventDefault();
    // miniquad knows no Command key, and takes a letter by its place on an American keyboard.
    Object.defineProperty(event, "ctrlKey", { value: true });
    if (/^[a-z]$/.test(key)) Object.defineProperty(event, "code", { value: `Key${key.toUpperCase()}` });
  };
  addEventListener(type, mend, true);
}

// The browser's own full screen has this key.
addEventListener("keydown", (event) => event.key === "F11" && event.stopPropagation(), true);
addEventListener("contextmenu", (event) => event.target === canvas && event.preventDefault());
// In a frame, as on itch.io, the keys go elsewhere until the canvas has the focus.
addEventListener("pointerdown", () => canvas.focus());
// A drag may end outside the canvas.
canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
