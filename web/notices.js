// What the page itself says to the player.

const element = (id) => document.getElementById(id);
const [cover, words, bar, again] = ["cover", "words", "bar", "again"].map(element);
const [banner, news, button] = ["toast", "news", "offer"].map(element);
const TOAST_MILLISECONDS = 12_000;
let timer;

function dismiss() {
  if (banner.contains(document.activeElement)) canvas.focus();
  banner.hidden = true;
}
banner.onclick = dismiss;

/** Over the game, for a while. With a `label`, it has a real button, in whose click `act` runs. */
export function toast(text, label, act) {
  [news.textContent, banner.hidden] = [text, false];
  [button.textContent, button.hidden] = [label ?? "", !label];
  button.onclick = (event) => {
    event.stopPropagation();
    dismiss();
    act();
  };
  clearTimeout(timer);
  timer = setTimeout(dismiss, TOAST_MILLISECONDS);
}

/** In the game's place, with a button that reloads the page. With no text, the game shows. */
export function showInstead(text) {
  [words.textContent, cover.hidden, bar.hidden, again.hidden] = [text ?? "", !text, true, false];
}

/** `share` is from 0 to 1. */
export function showProgress(text, share) {
  [words.textContent, bar.value] = [text, share];
}
