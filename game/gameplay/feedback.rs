//! Where a world's events go: to the board's effects, and to the sound.

use ninefold_render::Effects;
use ninefold_sim::{Event, EventSink, World};
use ninefold_sound::{Cue, Cues};

#[derive(Default)]
pub(super) struct Feedback {
    pub(super) effects: Effects,
    /// What has not been heard yet.
    pub(super) cues: Cues,
    /// The blasts that lay on the ground when the cues were last taken.
    hazards: usize,
}

impl Feedback {
    /// After a jump in time, nothing of the moment before is left to see or hear.
    pub(super) fn clear(&mut self) {
        (self.effects, self.cues) = Default::default();
    }

    pub(super) fn take_cues(&mut self, world: &World) -> Cues {
        let hazards = world.hazards().len();
        if std::mem::replace(&mut self.hazards, hazards) < hazards {
            self.cues.add(Cue::Warning);
        }
        std::mem::take(&mut self.cues)
    }
}

impl EventSink for Feedback {
    fn emit(&mut self, event: Event) {
        self.cues.note(&event);
        self.effects.emit(event);
    }
}
