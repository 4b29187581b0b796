//! The mark that a rank leaves at its bearer's feet. Each has a shape of its own, so that colour is not the only sign.

use egui::vec2;
use resvg::tiny_skia::Pixmap;

use super::halo;
use super::mask::white;

/// Ranks beyond this many repeat the shapes.
pub(super) const CRESTS: usize = 10;

/// One ring, two rings, and then the same again with ever more points.
pub(super) fn paint(index: usize, side: u32) -> Option<Pixmap> {
    let half = side as f32 / 2.0;
    let points = [0.0, 6.0, 10.0, 4.0, 14.0][index / 2 % (CRESTS / 2)];
    let crest = white(side, |i| {
        let offset = vec2((i % side as usize) as f32 + 0.5, (i / side as usize) as f32 + 0.5) / half - vec2(1.0, 1.0);
        let out = offset.length();
        let ring = |radius: f32| 0.05 - (out - radius).abs();
        let inner = if index % 2 == 1 { ring(0.42) } else { -1.0 };
        let point = if points > 0.0 {
            let between = std::f32::consts::TAU / points;
            let aside = ((offset.angle() / between).rem_euclid(1.0) - 0.5).abs() * between * out;
            ((0.97 - out) * 0.5 - aside).min(out - 0.64)
        } else {
            -1.0
        };
        ring(0.64).max(inner).max(point) * half + 0.5
    })?;
    Some(halo::outlined(crest, half * 0.05))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_crests_have_the_same_shape() {
        let shapes: std::collections::BTreeSet<_> = (0..CRESTS).map(|index| paint(index, 32).unwrap().take()).collect();
        assert_eq!(shapes.len(), CRESTS);
    }
}
