//! The parts of a prop that move. Its SVG marks each with an unfilled circle whose class is the part's name.

use egui::{Pos2, pos2};
use ninefold_picture::{Mark, Motion};

use crate::art::pictures::Pictures;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FittingKind {
    Smoke,
    /// The black smoke of a wounded keep.
    Soot,
    Fire,
    Flag,
    Sails,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fitting {
    pub(crate) kind: FittingKind,
    pub(crate) at: Pos2,
    pub(crate) radius: f32,
}

impl Fitting {
    /// From a picture that is 1 wide and has its corner at the origin, to one around `middle`.
    pub(super) fn placed(self, middle: Pos2, width: f32) -> Self {
        Self { at: middle + (self.at - pos2(0.5, 0.5)) * width, radius: self.radius * width, ..self }
    }
}

/// Those of a picture that is 1 wide.
pub(super) fn marked(pictures: &Pictures, name: &str) -> Vec<Fitting> {
    let fitting = |&Mark { motion, middle, radius }: &Mark| {
        let kind = match motion {
            Motion::Smoke => FittingKind::Smoke,
            Motion::Fire => FittingKind::Fire,
            Motion::Flag => FittingKind::Flag,
            Motion::Sails => FittingKind::Sails,
        };
        Fitting { kind, at: pos2(0.5, 0.5) + middle.into(), radius }
    };
    pictures.rig(name).iter().flat_map(|rig| &rig.marks).map(fitting).collect()
}
