// Where things are on the play screen, in a window of 1280 × 720. tests/window/board.rs has the same.

export const START = [78, 676];
export const MENU = [1255, 25];
/** From 1× to 16×. */
export const SPEED_UP = Array(4).fill([1150, 25]);
export const SCORE_TO_BEAT = [500, 6, 340, 24];

export const seeANewGame = (tab, what = "a new game") => tab.see(what, [7, 639, 142, 74], [230, 187, 104], 7500);

/** Of a map of this size, with so many tiles in its shop. */
export function board(width, height, wares) {
  const [left, top, right, bottom] = [70, 50, wares > 6 ? 1162 : 1202, 632];
  const side = Math.min((right - left) / (width + 1.8), (bottom - top) / (height + 0.2), bottom / (height + 1.2));
  const corner = [(left + right - width * side) / 2, (Math.max(top, side) + bottom - (height + 0.2) * side) / 2];
  return {
    tile: (x, y) => [corner[0] + (x + 0.5) * side, corner[1] + (y + 0.5) * side].map(Math.round),
    area: (x, y) => [corner[0] + x * side, corner[1] + y * side, side, side].map(Math.round),
    shop: (place) => (wares > 6 ? [1192 + 53 * (place % 2), 84 + 60 * Math.floor(place / 2)] : [1239, 91 + 74 * place]),
  };
}

/** The road of most tests, with the whole shop. */
export const LANE = board(11, 5, 11);
