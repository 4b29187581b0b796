// Calls for the game's frames: at most about sixty a second, and seldom while the game says that nothing moves.
// Names that are not imported are miniquad's.

/** Milliseconds. A faster screen gets every second or third frame. */
const SHORTEST_FRAME = 10;
const STIRRING = "keydown keyup pointerdown pointermove pointerup touchstart touchmove touchend touchcancel wheel input paste resize focus blur visibilitychange";

let [lastFrame, sleep, timer] = [-Infinity, 0, null];

/** Ends a rest, so that the game takes in what has just come. */
export function wake() {
  if (timer === null) return;
  clearTimeout(timer);
  timer = null;
  requestAnimationFrame(animation);
}

importObject.env.ninefold_rest = (milliseconds) => (sleep = milliseconds);

// macroquad begins each frame by clearing to black, which would blank a frame that draws nothing. The browser clears
// the canvas by itself before a frame that does.
const { glClear, glClearColor } = importObject.env;
let isBlack = false;
importObject.env.glClearColor = (...color) => {
  isBlack = color.join() === "0,0,0,1";
  glClearColor(...color);
};
importObject.env.glClear = (mask) => isBlack || glClear(mask);

window.animation = (now) => {
  const isDue = now - lastFrame >= SHORTEST_FRAME;
  sleep = 0;
  if (isDue) {
    lastFrame = now;
    wasm_exports.frame();
  }
  if (sleep === 0) requestAnimationFrame(animation);
  else timer = setTimeout(wake, sleep - SHORTEST_FRAME);
};

for (const type of STIRRING.split(" ")) addEventListener(type, wake, { capture: true, passive: true });
