//! The game's handle on sound in a browser, where there is no thread for it: each frame mixes a little ahead.

use ninefold_content::Catalog;
use ninefold_platform::page;

use crate::effects::Cues;
use crate::mixer::{Mixer, Settings, Volumes};
use crate::music::{Mood, Theme};

pub struct Speaker {
    mixer: Box<Mixer>,
    settings: Settings,
    samples: Vec<f32>,
}

impl Speaker {
    pub fn open() -> Self {
        Mixer::prepare();
        Self { mixer: Box::new(Mixer::new()), settings: Settings::default(), samples: Vec::new() }
    }

    /// Call it in every frame, with cues or without.
    pub fn play(&mut self, mut cues: Cues, catalog: &Catalog) {
        self.samples.resize(2 * page::wanted_sound(), 0.0);
        if !self.samples.is_empty() {
            cues.classify(catalog);
            self.mixer.set(self.settings);
            self.mixer.play(&cues);
            self.mixer.render(&mut self.samples);
            page::play(&self.samples);
        }
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.settings.volumes = volumes;
    }

    pub fn set_mood(&mut self, mood: Mood) {
        self.settings.mood = mood;
    }

    pub fn set_theme(&mut self, id: &str) {
        self.settings.theme = Theme::of(id);
    }
}
