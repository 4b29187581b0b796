//! Ninefold's effects and music, synthesised when the game starts.

#![doc(hidden)]

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Click,
    Refused,
    Star,
    Ping,
    Victory,
    Defeat,
    Warning,
}
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Title,
    Calm,
    Battle,
    Boss,
}
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub effects: f32,
    pub music: f32,
}
#[derive(Clone, Debug, Default)]
pub struct Cues {}
impl Cues {
    pub fn note(&mut self, _: &ninefold_sim::Event) {}
    pub fn add(&mut self, _: Cue) {}
}
pub struct Speaker {}
impl Speaker {
    pub fn open() -> Self {
        Self {}
    }
    pub fn play(&mut self, _: Cues, _: &ninefold_content::Catalog) {}
    pub fn set_volumes(&mut self, _: Volumes) {}
    pub fn set_mood(&mut self, _: Mood) {}
    pub fn set_theme(&mut self, _: &str) {}
}
