//! The mixer is rendered to buffers and measured.

mod cues;
#[cfg(target_os = "linux")]
mod device;
mod effects;
mod music;
mod wav_files;

use std::path::Path;

use ninefold_content::{DamageTypeId, Files, Id};

use crate::effects::{Cues, Sound};
use crate::mixer::{Mixer, Settings, Volumes};
use crate::music::{Mood, Theme};
use crate::synth::RATE;

const THEMES: [&str; 4] = ["meadow", "tundra", "desert", "marsh"];
const MOODS: [Mood; 4] = [Mood::Title, Mood::Calm, Mood::Battle, Mood::Boss];

fn settings(effects: f32, music: f32) -> Settings {
    Settings { volumes: Volumes { effects, music }, mood: Mood::Boss, theme: Theme::default() }
}

fn mixer(settings: Settings) -> Mixer {
    let mut mixer = Mixer::new();
    mixer.set(settings);
    mixer
}

fn music_mixer(theme: &str, mood: Mood) -> Mixer {
    mixer(Settings { mood, theme: Theme::of(theme), ..settings(0.0, 1.0) })
}

fn sound(sound: Sound) -> Cues {
    let mut cues = Cues::default();
    cues.sound(sound);
    cues
}

fn hits(places: impl IntoIterator<Item = usize>) -> Cues {
    let mut cues = Cues::default();
    places.into_iter().for_each(|place| cues.hit(DamageTypeId::from_index(place)));
    cues
}

fn everything() -> Cues {
    let mut cues = hits((0..1_000).map(|hit| hit % 64));
    Sound::ALL.into_iter().for_each(|sound| cues.sound(sound));
    cues
}

fn samples_in(seconds: f32) -> usize {
    (seconds * RATE) as usize * 2
}

fn render(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    let mut samples = vec![0.0; samples_in(seconds)];
    mixer.render(&mut samples);
    samples
}

/// These cues once, with no music.
fn alone(cues: &Cues, seconds: f32) -> Vec<f32> {
    let mut mixer = mixer(settings(1.0, 0.0));
    mixer.play(cues);
    render(&mut mixer, seconds)
}

/// These cues in every frame.
fn render_repeating(mixer: &mut Mixer, cues: &Cues, seconds: usize) -> Vec<f32> {
    let frame = |_| {
        mixer.play(cues);
        render(mixer, 1.0 / 60.0)
    };
    (0..60 * seconds).flat_map(frame).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn level(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The level of the loudest tenth of a second.
fn loudest(samples: &[f32]) -> f32 {
    samples.windows(samples_in(0.1)).step_by(samples_in(0.02)).map(level).fold(0.0, f32::max)
}

/// The sharpest bend in either channel. A click is a sharp one.
fn sharpest(samples: &[f32]) -> f32 {
    samples.windows(5).map(|near| (near[0] - 2.0 * near[2] + near[4]).abs()).fold(0.0, f32::max)
}

#[track_caller]
fn assert_clean(samples: &[f32], what: impl std::fmt::Debug) {
    assert!(samples.iter().all(|sample| sample.is_finite()), "{what:?} is not a number");
    assert!((0.02..0.9).contains(&peak(samples)), "{what:?} peaks at {}", peak(samples));
    let offset = samples.iter().sum::<f32>() / samples.len() as f32;
    assert!(offset.abs() < 5e-4, "{what:?} has an offset of {offset}");
}

fn shipped() -> Files {
    Files::read(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))).unwrap()
}
