// A phone may end a page that is in the background without a word, or take its graphics away.

import { isAllStored } from "./files.js";
import { showInstead, toast } from "./notices.js";

/** A page that loses its graphics again so soon after reloading for that reason would reload for ever. */
const CALM_MILLISECONDS = 60_000;

const whenShown = () =>
  new Promise((resolve) => {
    const look = () => document.hidden || resolve();
    document.addEventListener("visibilitychange", look);
    look();
  });

/** `save` has the game save and pause. */
export function saveInTheBackground(save) {
  document.addEventListener("visibilitychange", () => document.hidden && save());
  document.addEventListener("freeze", save);
  addEventListener("pagehide", save);
}

/** macroquad cannot make its textures and shaders again, so the page saves and starts anew. `stop` ends the frames. */
export function recoverLostGraphics(save, stop) {
  const wasRecovered = history.state?.hasLostGraphics;
  if (wasRecovered) {
    history.replaceState(null, "");
    toast("The browser took its graphics away, so the game has started again. Your game and your work were saved.");
  }
  canvas.addEventListener("webglcontextlost", async () => {
    const isAgain = wasRecovered && performance.now() < CALM_MILLISECONDS && !document.hidden;
    save();
    stop("The browser has taken its graphics away from the game. Reload the page to go on.");
    await whenShown();
    if (!(await isAllStored())) {
      showInstead("The browser has taken its graphics away from the game, and has not stored everything. Free some space before you reload.");
    } else if (!isAgain) {
      history.replaceState({ hasLostGraphics: true }, "");
      location.reload();
    }
  });
}
