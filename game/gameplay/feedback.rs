//! Where a world's events go: to the board's effects, and to the sound.

use ninefold_content::{Tile, WaveNumber};
use ninefold_render::Effects;
use ninefold_sim::{Event, EventSink, World};
use ninefold_sound::{Cue, Cues};

use super::openings;

/// Seconds for which a boss's death is worth watching.
const BOSS_FALL: f32 = 2.2;

#[derive(Default)]
pub(super) struct Feedback {
    pub(super) effects: Effects,
    /// What has not been heard yet.
    pub(super) cues: Cues,
    /// The blasts that lay on the ground when the cues were last taken.
    hazards: usize,
    /// What has been built and which waves have started since then. Only the world says how those sound.
    built: Vec<Tile>,
    started: Vec<WaveNumber>,
    /// Seconds that are left of that.
    pub(super) boss_fall: f32,
}

impl Feedback {
    /// After a jump in time, nothing of the moment before is left to see or hear.
    pub(super) fn clear(&mut self) {
        (self.effects, self.cues, self.built, self.started, self.boss_fall) = Default::default();
    }

    pub(super) fn take_cues(&mut self, world: &World) -> Cues {
        let hazards = world.hazards().len();
        if std::mem::replace(&mut self.hazards, hazards) < hazards {
            self.cues.add(Cue::Warning);
        }
        let is_wall = |at| world.structure(at).is_some_and(|structure| structure.is_wall);
        let (walls, towers): (Vec<_>, Vec<_>) = self.built.drain(..).partition(|&at| is_wall(at));
        towers.into_iter().for_each(|at| self.cues.note(&Event::Built { at }));
        if !walls.is_empty() {
            self.cues.add(Cue::Wall);
        }
        if self.started.drain(..).any(|wave| openings::paths(wave, &world.level().map).next().is_some()) {
            self.cues.add(Cue::Opening);
        }
        std::mem::take(&mut self.cues)
    }
}

impl EventSink for Feedback {
    fn emit(&mut self, event: Event) {
        match event {
            Event::Built { at } => self.built.push(at),
            _ => self.cues.note(&event),
        }
        if let Event::WaveStarted { wave, .. } = event {
            self.started.push(wave);
        }
        if let Event::Died { is_boss: true, .. } = event {
            self.boss_fall = BOSS_FALL;
        }
        self.effects.emit(event);
    }
}
