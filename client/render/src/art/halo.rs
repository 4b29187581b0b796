//! How far each pixel is from a picture's shape. A halo or an outline is everything within some distance.

use resvg::tiny_skia::Pixmap;

/// A white picture with a black outline, `width` pixels wide.
pub(super) fn outlined(mut picture: Pixmap, width: f32) -> Pixmap {
    let distances = distances(&picture);
    for (pixel, distance) in picture.data_mut().chunks_mut(4).zip(distances) {
        pixel[3] = pixel[3].max(((width - distance).clamp(0.0, 1.0) * 255.0) as u8);
    }
    picture
}

/// Row by row, the distance in pixels to the nearest one that is mostly opaque.
///
/// Two sweeps pass each pixel's nearest point on to its neighbours, which is off by a small part of a pixel at most.
pub(super) fn distances(picture: &Pixmap) -> Vec<f32> {
    const FAR: (i32, i32) = (-9_999, -9_999);
    let (width, height) = (picture.width() as i32, picture.height() as i32);
    let point = |i: usize| (i as i32 % width, i as i32 / width);
    let apart = |(x, y): (i32, i32), (u, v): (i32, i32)| (x - u).pow(2) + (y - v).pow(2);
    let mut nearest: Vec<_> = picture
        .pixels()
        .iter()
        .enumerate()
        .map(|(i, pixel)| if pixel.alpha() >= 128 { point(i) } else { FAR })
        .collect();

    let forwards = (0..nearest.len()).map(|i| (i, -1));
    for (i, back) in forwards.chain((0..nearest.len()).rev().map(|i| (i, 1))) {
        let (x, y) = point(i);
        for (u, v) in [(x + back, y), (x - 1, y + back), (x, y + back), (x + 1, y + back)] {
            if (0..width).contains(&u) && (0..height).contains(&v) {
                let offer = nearest[(v * width + u) as usize];
                if apart((x, y), offer) < apart((x, y), nearest[i]) {
                    nearest[i] = offer;
                }
            }
        }
    }
    nearest.into_iter().enumerate().map(|(i, to)| (apart(point(i), to) as f32).sqrt()).collect()
}
