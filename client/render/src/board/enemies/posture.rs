//! How a body is held for what it is doing.

use std::f32::consts::{PI, TAU};

use egui::{Vec2, vec2};
use ninefold_sim::Act;

use crate::board::puppet::Motion;
use crate::board::shapes::through;

/// The height of a pounce, in tiles.
pub(super) const LEAP: f32 = 1.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Posture {
    pub(super) lift: f32,
    /// Radians forwards.
    pub(super) lean: f32,
    pub(super) stretch: Vec2,
    pub(super) lies: bool,
    pub(super) motion: Motion,
}

impl Posture {
    fn still(motion: Motion) -> Self {
        Self { lift: 0.0, lean: 0.0, stretch: Vec2::splat(1.0), lies: false, motion }
    }

    /// `step` is in tiles a tick, and `clock` in seconds.
    pub(super) fn of(act: Act, progress: f32, step: f32, clock: f32) -> Self {
        let wave = |hertz: f32| (clock * hertz * TAU).sin();
        // It takes up a pose quickly, and then holds it.
        let posed = through(progress, 0.0..0.2);
        // Pairs of steps a second.
        let pace = 1.7 * (step.abs() * 30.0).sqrt().min(2.5);
        let arms = |blow| Motion { blow, ..Motion::resting(clock) };
        let still = Self::still(match act {
            Act::Rushing => Motion::walking(clock * 5.0),
            Act::Pouncing => Motion { stride: 1.5, blow: Motion::blow(0.2 + 0.55 * progress), ..Motion::default() },
            Act::Stomping => Motion { stride: -posed, ..arms(2.0 * through(progress, 0.9..1.0) - posed) },
            Act::Rearing | Act::Crouching => Motion { wag: wave(5.0), ..arms(-posed) },
            Act::Summoning | Act::Raising | Act::Mutating => arms((0.1 * wave(3.0) - 0.65) * posed),
            Act::Winded | Act::Pausing => arms(0.4),
            Act::Lying | Act::Rising => arms(-0.5 * progress),
            _ if step == 0.0 => Motion::default(),
            _ => Motion::walking(clock * pace),
        });
        match act {
            Act::Lying => Self { lies: true, ..still },
            Act::Rising if progress < 0.25 => {
                Self { lies: true, lean: 0.08 * wave(7.0), lift: 0.03 * wave(9.0).abs(), ..still }
            }
            Act::Rising => {
                let bent = 1.0 - through(progress, 0.25..0.95);
                Self { lean: bent * (0.45 + 0.1 * wave(4.0)), stretch: vec2(1.0, 1.0 - 0.55 * bent), ..still }
            }
            Act::Pausing => Self { stretch: vec2(1.03, 0.93 + 0.025 * wave(2.0)), ..still },
            Act::Crouching => {
                let lean = 0.1 * posed + 0.05 * wave(9.0) * progress * progress;
                Self { lean, stretch: vec2(1.0 + 0.12 * posed, 1.0 - 0.32 * posed), ..still }
            }
            Act::Pouncing => {
                Self { lift: LEAP * (progress * PI).sin(), lean: progress - 0.5, stretch: vec2(1.15, 0.92), ..still }
            }
            Act::Rearing => Self { lean: (0.05 * wave(6.0) - 0.7) * posed, lift: 0.16 * posed, ..still },
            Act::Rushing => Self { lean: 0.1, stretch: vec2(1.25, 0.85), ..still },
            Act::Winded => Self { lean: 0.22, stretch: vec2(1.04, 0.86 + 0.05 * wave(3.5)), ..still },
            Act::Stomping => {
                let raised = through(progress, 0.0..0.7) - through(progress, 0.9..1.0);
                Self { lift: 0.45 * raised, lean: -0.3 * raised, stretch: vec2(1.0, 1.0 + 0.08 * raised), ..still }
            }
            Act::Summoning => Self { stretch: Vec2::splat(1.0) + vec2(0.12, -0.08) * wave(4.0) * posed, ..still },
            Act::Raising | Act::Mutating => {
                Self { lift: (0.22 + 0.04 * wave(2.0)) * posed, stretch: Vec2::splat(1.0 + 0.1 * posed), ..still }
            }
            _ if step == 0.0 => still,
            _ => {
                // It is highest as one leg passes the other.
                Self { lift: 0.05 * still.motion.swing.abs(), lean: 0.02 + 0.045 * still.motion.stride, ..still }
            }
        }
    }

    /// Held by a fighter: it rears back, and throws itself forwards.
    pub(super) fn brawling(clock: f32) -> Self {
        let blow = Motion::blow(clock * 1.3);
        let still = Self::still(Motion { blow, stride: 0.5, ..Motion::resting(clock) });
        Self { lean: 0.05 + 0.16 * blow, lift: 0.04 * (-blow).max(0.0), stretch: vec2(1.03, 0.96), ..still }
    }

    /// The same on the wing. `beats` counts them.
    pub(super) fn aloft(self, height: f32, beats: f32) -> Self {
        if self.lies {
            return self;
        }
        let (bob, flap) = ((beats * PI).sin(), (beats * TAU).sin());
        // A stride's own bob and sway are smaller than these, and are dropped.
        let [lift, lean] = [self.lift, self.lean].map(|part| if part.abs() > 0.07 { part } else { 0.0 });
        let motion = Motion { beat: flap, stride: 0.3 * bob, swing: 0.0, wag: bob, ..self.motion };
        Self {
            lift: lift + height + 0.06 * bob,
            lean,
            stretch: self.stretch * vec2(1.0, 1.0 + 0.05 * flap),
            motion,
            ..self
        }
    }
}
