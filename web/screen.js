// The canvas's size and density. Names that are not imported are miniquad's.

/** A phone's third pixel to the point more than doubles what its GPU must fill, and can hardly be seen. */
const MOST_HANDHELD_DENSITY = 2;

export const handheld = matchMedia("(pointer: coarse)");
/** The game reads it once, so clicks must keep to this one on any other screen. */
export const density = Math.min(devicePixelRatio, handheld.matches ? MOST_HANDHELD_DENSITY : Infinity);

/** miniquad looks only when the window reports a new size, which on a turned phone is before the safe areas have moved. */
export function followSize() {
  new ResizeObserver(() => {
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((points) => Math.floor(points * density));
    if (canvas.width !== width || canvas.height !== height) resize(canvas, wasm_exports.resize);
  }).observe(canvas);
}

// Safari zooms on a pinch whatever the viewport says.
addEventListener("gesturestart", (event) => event.preventDefault());
