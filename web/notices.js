// What the page itself says to the player.

const [cover, words, banner] = ["cover", "words", "toast"].map((id) => document.getElementById(id));
const TOAST_MILLISECONDS = 12_000;
let timer;

banner.onclick = () => (banner.hidden = true);

/** Over the game, for a while. */
export function toast(text) {
  [banner.textContent, banner.hidden] = [text, false];
  clearTimeout(timer);
  timer = setTimeout(banner.onclick, TOAST_MILLISECONDS);
}

/** In the game's place. With no text, the game shows. */
export function showInstead(text) {
  [words.textContent, cover.hidden] = [text ?? "", !text];
}
