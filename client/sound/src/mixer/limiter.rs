//! Keeps the mix from clipping. It looks one block ahead, so that it turns down before a peak instead of bending it.

use crate::synth::{BLOCK_SECONDS, Block, Fader, SILENCE};

/// Below 1, to leave room for the overshoot of a device that resamples.
const CEILING: f32 = 0.89;
const RECOVERY_SECONDS: f32 = 0.25;

pub(super) struct Limiter {
    waiting: Block,
    gain: Fader,
}

impl Limiter {
    pub(super) fn new() -> Self {
        Self { waiting: SILENCE, gain: Fader(1.0) }
    }

    /// Returns the block before. The gain at both ends of a block suits it, and so does the line between them.
    pub(super) fn pass(&mut self, next: Block) -> Block {
        let samples = self.waiting.as_flattened().iter().chain(next.as_flattened());
        let peak = samples.fold(CEILING, |peak, sample| peak.max(sample.abs()));
        let recovered = self.gain.0 + (1.0 - self.gain.0) * BLOCK_SECONDS / RECOVERY_SECONDS;
        let mut block = std::mem::replace(&mut self.waiting, next);
        self.gain.ramp(&mut block, recovered.min(CEILING / peak));
        block
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::synth::BLOCK;

    #[test]
    fn a_sudden_peak_of_any_height_is_brought_to_the_ceiling() {
        for height in [1.0, -3.0, 500.0] {
            let mut limiter = Limiter::new();
            let mut spike = SILENCE;
            spike[0][1] = height;
            limiter.pass(spike);
            assert!((limiter.pass(SILENCE)[0][1].abs() - CEILING).abs() < 1e-4);
        }
    }

    #[test]
    fn a_quiet_signal_passes_unchanged() {
        let (mut limiter, quiet) = (Limiter::new(), [[0.5, -0.8]; BLOCK]);
        limiter.pass(quiet);
        assert_eq!(limiter.pass(SILENCE), quiet);
    }
}
