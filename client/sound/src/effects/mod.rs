//! Which of a frame's cues get a voice, and how the crowd is kept in its place.

mod cues;
mod hits;
mod recipes;
mod sound;

use std::sync::LazyLock;

pub use cues::{Cue, Cues};
pub(crate) use hits::{Timbre, Voice};
use ninefold_content::limits::DAMAGE_TYPES;
use rand::{RngExt, SeedableRng};
pub(crate) use sound::{PitchMode, Playback, Priority, Sound};

use crate::synth::{BLOCK_SECONDS, Block, Clip, Fader, Player, RATE, Random, SILENCE, add, jitter};

pub(crate) static SOUNDS: LazyLock<[Clip; Sound::ALL.len()]> =
    LazyLock::new(|| Sound::ALL.map(|sound| Clip::render(&recipes::recipe(sound), sound.playback().loudness)));
pub(crate) static HITS: LazyLock<[Clip; Timbre::ALL.len()]> =
    LazyLock::new(|| Timbre::ALL.map(|timbre| Clip::render(&timbre.recipe(), Playback::HIT.loudness)));

pub(crate) const CROWD_VOICES: usize = 12;
/// More than the notices can use, given their lengths and their gaps.
pub(crate) const NOTICE_VOICES: usize = 128;
/// Beyond this many voices the crowd grows denser but no louder.
const FULL_CROWD: f32 = 4.0;
/// How far a loose sound's pitch strays, in semitones.
const LOOSENESS: f32 = 0.9;

pub(crate) struct Effects {
    crowd: Vec<Player>,
    notices: Vec<Player>,
    /// One for each sound, and then one for each damage type.
    recent_plays: [RecentPlays; Sound::ALL.len() + DAMAGE_TYPES],
    crowd_level: Fader,
    /// Seconds of sound so far.
    now: f64,
    alarm_until: f64,
    finale_until: f64,
    random: Random,
}

/// What one sound has done lately.
#[derive(Clone, Copy, Default)]
struct RecentPlays {
    last: f64,
    ready: f64,
    /// About how often it has played in the last two seconds.
    repeats: f32,
}

impl Effects {
    pub(crate) fn new() -> Self {
        Self {
            crowd: Vec::with_capacity(CROWD_VOICES),
            notices: Vec::with_capacity(NOTICE_VOICES),
            recent_plays: [RecentPlays::default(); _],
            crowd_level: Fader(1.0),
            now: 0.0,
            alarm_until: 0.0,
            finale_until: 0.0,
            random: Random::seed_from_u64(1),
        }
    }

    /// `key` is the shift, in semitones, that fits a jingle to the music.
    pub(crate) fn play(&mut self, cues: &Cues, key: f32) {
        // The queue starts anywhere, so that no damage type always finds the voices taken.
        let slots = self.recent_plays.len();
        let first = self.random.random_range(0..slots);
        let count = |slot: usize| cues.sounds.get(slot).copied().unwrap_or_else(|| cues.hits[slot - cues.sounds.len()]);
        for slot in (first..slots).chain(0..first).filter(|&slot| count(slot) > 0) {
            if let Some(sound) = Sound::ALL.get(slot) {
                let playback = sound.playback();
                let semitones = if playback.pitch_mode == PitchMode::Keyed { key } else { 0.0 };
                self.start(slot, count(slot), &SOUNDS[slot], playback, semitones, None);
            } else {
                let place = slot - Sound::ALL.len();
                let Voice { timbre, semitones, echo } = Voice::of(place, cues.is_physical(place));
                self.start(slot, count(slot), &HITS[timbre as usize], Playback::HIT, semitones, echo);
            }
        }
    }

    fn start(
        &mut self,
        slot: usize,
        count: u8,
        clip: &'static Clip,
        playback: Playback,
        shift: f32,
        echo: Option<f32>,
    ) {
        let (recent, random, crowded) =
            (&mut self.recent_plays[slot], &mut self.random, playback.priority == Priority::Crowd);
        let (pool, most) = if crowded { (&mut self.crowd, CROWD_VOICES) } else { (&mut self.notices, NOTICE_VOICES) };
        if self.now < recent.ready || pool.len() + usize::from(echo.is_some()) >= most {
            return;
        }
        let repeats = recent.repeats * (-(self.now - recent.last) as f32 / 2.0).exp();
        // In a crowd, a sound that keeps coming slows down, falls out of step and recedes; many at once weigh more.
        let (gap, gain) = if crowded {
            let weight = 1.0 + 0.1 * f32::from(count.min(16)).log2();
            (playback.gap * (1.25 + 0.05 * repeats + jitter(random, 0.25)), weight / (1.0 + 0.05 * repeats))
        } else {
            (playback.gap, 1.0)
        };
        *recent = RecentPlays { last: self.now, ready: self.now + f64::from(gap), repeats: repeats + 1.0 };

        let (shift, gain, pan) = match playback.pitch_mode {
            PitchMode::Loose => {
                (shift + jitter(random, LOOSENESS), gain * (1.0 + jitter(random, 0.12)), jitter(random, 0.3))
            }
            PitchMode::Keyed => (shift + jitter(random, 0.05), gain, 0.0),
        };
        pool.push(Player::new(clip, shift, gain, pan));
        pool.extend(echo.map(|delay| Player::new(clip, shift + 2.0, gain * 0.7, -pan).delayed(delay)));
        match playback.priority {
            Priority::Alarm => self.alarm_until = self.now + 0.4,
            Priority::Finale => self.finale_until = self.now + f64::from(clip.samples().len() as f32 / RATE),
            Priority::Crowd | Priority::Notice => {}
        }
    }

    pub(crate) fn in_finale(&self) -> bool {
        self.now < self.finale_until
    }

    pub(crate) fn render(&mut self) -> Block {
        let (mut crowd, mut block) = (SILENCE, SILENCE);
        self.crowd.retain_mut(|player| player.add_to(&mut crowd));
        self.notices.retain_mut(|player| player.add_to(&mut block));
        let way = if self.now < self.alarm_until || self.in_finale() { 0.5 } else { 1.0 };
        let share = (FULL_CROWD / (self.crowd.len() as f32).max(FULL_CROWD)).sqrt();
        self.crowd_level.apply(&mut crowd, way * share, 0.12);
        add(&mut block, &crowd);
        self.now += f64::from(BLOCK_SECONDS);
        block
    }
}
