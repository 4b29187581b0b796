//! A fair share of a horde that is too large to look through, for drawing it.

use super::{Horde, Slot};

impl Horde {
    /// One of every `2^halvings` that were born, if it still lives, oldest first. The same ones are chosen at every tick,
    /// and one more halving keeps half of them.
    pub(crate) fn sample(&self, halvings: u32) -> impl Iterator<Item = Slot> {
        let (halvings, mut next) = (halvings.min(u32::BITS), 0);
        std::iter::from_fn(move || {
            let batch = self.bodies.get(next)?.serial.0 >> halvings;
            // A fixed place in each batch would show only one of two groups that are born in turn.
            let chosen = (0..halvings).rev().fold(batch, |part, size| part * 2 + coin(part, size));
            let found = self.seek(next, chosen);
            next = self.seek(next, (batch + 1).saturating_mul(1 << halvings)).max(next + 1);
            Some(self.bodies.get(found).filter(|body| body.serial.0 == chosen).map(|_| Slot(found as u32)))
        })
        .flatten()
        .filter(|&slot| self.is_alive(slot))
    }

    /// The first place from `start` on with this serial or a higher one.
    #[inline]
    fn seek(&self, start: usize, serial: u64) -> usize {
        let rest = &self.bodies[start..];
        // It lies so far on if no gap between has been closed, and otherwise nearer.
        let furthest = serial.saturating_sub(rest[0].serial.0).min(rest.len() as u64) as usize;
        start
            + match rest[..furthest].last() {
                Some(last) if last.serial.0 >= serial => rest[..furthest].partition_point(|it| it.serial.0 < serial),
                _ => furthest,
            }
    }
}

fn coin(part: u64, size: u32) -> u64 {
    let mixed = (part ^ u64::from(size) << 56).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 63
}
