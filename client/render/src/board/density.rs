//! How many of a horde are drawn. A machine that is slow to fill the pixels gets fewer, so that its input does not lag.

/// Past this many, they stand so deep that drawing every few shows the same crowd.
const MOST: usize = 12_000;
/// Fewer would no longer look like a horde.
const LEAST: usize = MOST / 8;
/// Seconds of a frame. They lie more than twice apart, so that no step undoes the last.
const SLOW: f32 = 0.06;
const QUICK: f32 = 0.025;
/// So many frames in a row are no stall, and no luck.
const SLOW_FRAMES: u32 = 4;
const QUICK_FRAMES: u32 = 60;

pub(crate) struct Density {
    most: usize,
    slow: u32,
    quick: u32,
}

impl Default for Density {
    fn default() -> Self {
        Self { most: MOST, slow: 0, quick: 0 }
    }
}

impl Density {
    pub(super) fn most(&self) -> usize {
        self.most
    }

    /// Takes note of a frame's length, and of how many were on its board.
    pub(crate) fn follow(&mut self, seconds: f32, enemies: usize) {
        self.slow = if seconds > SLOW { self.slow + 1 } else { 0 };
        self.quick = if seconds < QUICK { self.quick + 1 } else { 0 };
        let most = match (self.slow, self.quick) {
            _ if enemies <= LEAST => MOST,
            (SLOW_FRAMES.., _) => (self.most / 2).max(LEAST),
            (_, QUICK_FRAMES..) => (self.most * 2).min(MOST),
            _ => return,
        };
        *self = Self { most, ..Self::default() };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HORDE: usize = 1_000_000;

    /// What is drawn in each of 600 frames, on a machine that takes so long for a full crowd.
    fn drawn(density: &mut Density, seconds: f32) -> Vec<usize> {
        let frame = |_| {
            density.follow(seconds * density.most as f32 / MOST as f32, HORDE);
            density.most
        };
        (0..600).map(frame).collect()
    }

    #[test]
    fn a_slow_machine_settles_on_the_most_that_it_can_draw_and_a_quick_one_gets_them_back() {
        for (seconds, most) in [(0.05, MOST), (0.07, MOST / 2), (0.2, MOST / 4), (9.0, LEAST)] {
            let mut density = Density::default();
            assert_eq!(drawn(&mut density, seconds)[12..], [most; 588], "{seconds}");
            assert_eq!(drawn(&mut density, 0.016).last(), Some(&MOST));
        }
    }

    #[test]
    fn neither_a_stall_nor_a_slow_frame_without_a_horde_thins_it() {
        let mut density = Density::default();
        [3.0, 0.03].repeat(50).into_iter().for_each(|seconds| density.follow(seconds, HORDE));
        assert_eq!(density.most, MOST);
        (0..50).for_each(|_| density.follow(1.0, LEAST));
        assert_eq!(density.most, MOST);
    }
}
