// A browser opens a file dialog, copies, fills the screen or shows its keyboard only in answer to the player. Most allow it
// for some seconds after a click, but Safari only while the event itself is being handled, and the game acts in its next
// frame. So that frame is run within the event. What is refused all the same is offered again on a real button.

import { toast } from "./notices.js";

/** One for the click, one in which a dialog that it opens is measured, and one in which a field there takes the focus. */
const FRAMES = 3;
/** Every browser on an iPhone or an iPad is Safari within. */
const IS_SAFARI = navigator.vendor.startsWith("Apple");

let hasBeenTouched = false;

/** `frame` runs one of the game's. These listeners come after those on the canvas, which hand it the event. */
export function answerWithinGestures(frame) {
  const answer = (event) => {
    // Events that a script makes may come from within a frame, and are no gestures.
    if (!event.isTrusted || event.repeat || event.target.closest?.("#toast")) return;
    hasBeenTouched = true;
    const isShortcut = event.type === "keydown" && (event.metaKey || event.ctrlKey || event.key === "Enter");
    if (event.type === "touchend" || (IS_SAFARI && (event.type === "mouseup" || isShortcut))) {
      for (let i = 0; i < FRAMES; i++) frame();
    }
  };
  for (const type of ["touchend", "mouseup", "keydown"]) addEventListener(type, answer);
}

/**
 * Does something that needs a gesture. `act` fails if it is refused, and is then offered under `label`. If that fails too,
 * the player reads `failure`. What the game asks for by itself at its start is not offered. Resolves after the first try,
 * to whether it has worked.
 */
export async function withGesture(label, failure, act) {
  const attempt = async () => act();
  try {
    await attempt();
    return true;
  } catch {
    if (hasBeenTouched) toast("That is not done yet. The browser wants you to confirm it.", label, () => attempt().catch(() => toast(failure)));
    return false;
  }
}

/** For what a browser would ignore without a word. */
export function expectGesture() {
  if (navigator.userActivation?.isActive === false) throw new Error("no gesture");
}
