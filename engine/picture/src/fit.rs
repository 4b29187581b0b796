//! Fitting a picture into a square.

use resvg::tiny_skia::Transform;

/// Makes a picture's longer side `size` pixels long, in the middle of a square of `canvas`.
pub(crate) fn fitted([width, height]: [f32; 2], size: f32, canvas: u32) -> Transform {
    let scale = size / width.max(height);
    let [x, y] = [width, height].map(|side| (canvas as f32 - side * scale) / 2.0);
    Transform::from_row(scale, 0.0, 0.0, scale, x, y)
}
