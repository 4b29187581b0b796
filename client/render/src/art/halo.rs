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
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    // The way from each pixel to its nearest point. A border of far ones saves asking for the picture's edge.
    let stride = width + 2;
    let mut ways = vec![FAR; stride * (height + 2)];
    for (row, pixels) in ways.chunks_mut(stride).skip(1).zip(picture.pixels().chunks(width)) {
        row[1..].iter_mut().zip(pixels).filter(|(_, pixel)| pixel.alpha() >= 128).for_each(|(way, _)| *way = (0, 0));
    }
    let length = |(x, y): (i32, i32)| x * x + y * y;
    let mut sweep = |here: usize, back: i32| {
        let mut best = ways[here];
        for (x, y) in [(back, 0), (-1, back), (0, back), (1, back)] {
            let (u, v) = ways[here.wrapping_add_signed(y as isize * stride as isize + x as isize)];
            if length((u + x, v + y)) < length(best) {
                best = (u + x, v + y);
            }
        }
        ways[here] = best;
    };
    let row = |y: usize| y * stride + 1..y * stride + 1 + width;
    (1..=height).for_each(|y| row(y).for_each(|here| sweep(here, -1)));
    (1..=height).rev().for_each(|y| row(y).rev().for_each(|here| sweep(here, 1)));
    let mut distances = Vec::with_capacity(width * height);
    (1..=height).for_each(|y| distances.extend(ways[row(y)].iter().map(|&way| (length(way) as f32).sqrt())));
    distances
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_distance_is_to_the_nearest_opaque_pixel_to_within_a_fraction() {
        let (mut picture, points) = (Pixmap::new(40, 30).unwrap(), [(0, 0), (20, 11), (21, 11), (39, 29), (5, 25)]);
        points.iter().for_each(|(x, y)| picture.data_mut()[(y * 40 + x) * 4 + 3] = 255);
        for (i, found) in distances(&picture).into_iter().enumerate() {
            let apart = |&(x, y): &(usize, usize)| (x.abs_diff(i % 40) as f32).hypot(y.abs_diff(i / 40) as f32);
            let exact = points.iter().map(apart).fold(f32::MAX, f32::min);
            assert!(found >= exact - 0.001 && (exact > 8.0 || found < exact + 0.5), "{i}: {found}, not {exact}");
        }
    }
}
