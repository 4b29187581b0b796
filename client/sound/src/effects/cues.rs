//! What there is to hear in one frame, counted rather than listed.

use ninefold_content::{Catalog, DamageTypeId, HeroId, Id, limits};
use ninefold_sim::{Act, Delivery, Event, Role};

use super::Sound;

/// In one frame: one for each player.
const MOST_ABILITIES: usize = 4;

/// A sound that no event of the world stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Click,
    Refused,
    Star,
    Ping,
    Victory,
    Defeat,
    /// A hazard has been laid. The world has an event for this only when a stomp lays it.
    Warning,
    /// Any number of walls. The event of building does not say what was built.
    Wall,
    /// A path opens.
    Opening,
    /// Boons are on offer.
    Offer,
}

/// The sounds of one frame. Its size is fixed, however many events come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cues {
    pub(crate) sounds: [u8; Sound::ALL.len()],
    /// By the damage type's place in the catalog.
    pub(crate) hits: [u8; limits::DAMAGE_TYPES],
    /// A bit for each of those places.
    physical: u64,
    /// The heroes who have used their abilities. Only the catalog says how those sound.
    abilities: [Option<HeroId>; MOST_ABILITIES],
}

impl Default for Cues {
    fn default() -> Self {
        Self { sounds: [0; _], hits: [0; _], physical: 0, abilities: [None; _] }
    }
}

impl Cues {
    pub fn note(&mut self, event: &Event) {
        let sound = match *event {
            Event::Triggered { opens_path } => return self.add(if opens_path { Cue::Opening } else { Cue::Offer }),
            // Damage over time pulses on every enemy several times a second, and would drone.
            Event::Hit { damage_type, delivery: Delivery::Direct, .. } | Event::Burst { damage_type, .. } => {
                return self.hit(damage_type);
            }
            Event::Missed { .. } => Sound::Miss,
            Event::Died { .. } => Sound::Death,
            Event::Leaked { .. } => Sound::Leak,
            Event::Began { act: Act::Rearing | Act::Stomping, .. } => Sound::Warning,
            Event::Began { act: Act::Summoning | Act::Raising, .. } | Event::Evolved { .. } | Event::Shifted { .. } => {
                Sound::Omen
            }
            Event::Blasted { .. } | Event::Used { damage_type: Some(_), .. } => Sound::Blast,
            Event::Used { damage_type: None, .. } => Sound::Ward,
            Event::Reacted { .. } => Sound::Reaction,
            Event::Veteran { .. } => Sound::Veteran,
            Event::Built { .. } => Sound::Build,
            Event::ObstacleCleared { .. } => Sound::Clearing,
            Event::Upgraded { .. } | Event::RuneSet { .. } => Sound::Upgrade,
            Event::Sold { .. } => Sound::Sell,
            Event::Broken { .. } => Sound::Crumble,
            Event::KnockedOut { .. } => Sound::KnockOut,
            Event::Recovered { .. } => Sound::Recovery,
            Event::WaveStarted { .. } => Sound::WaveStart,
            Event::WaveCleared { .. } => Sound::WaveCleared,
            Event::Dropped { .. } => Sound::Loot,
            Event::AbilityUsed { hero, .. } => {
                return self.abilities.iter_mut().filter(|it| it.is_none()).take(1).for_each(|it| *it = Some(hero));
            }
            Event::Levelled { .. } => Sound::HeroLevel,
            Event::Fell { role: Role::Hero(_), .. } => Sound::HeroFall,
            Event::Fell { role: Role::Soldier(_), .. } => Sound::SoldierFall,
            Event::Returned { role: Role::Hero(_), .. } => Sound::HeroReturn,
            Event::Struck { is_ranged: false, .. } => Sound::Clash,
            Event::Ordered { .. } => Sound::Order,
            Event::Staged { .. } => Sound::Stage,
            Event::BoonTaken { .. } => Sound::Boon,
            Event::Earned { .. } => Sound::Income,
            Event::RuneTaken { .. } => Sound::RuneTaken,
            Event::Chained { .. } => Sound::Chain,
            Event::Pushed { .. } => Sound::Push,
            Event::Laid { is_mine: true, .. } => Sound::Mine,
            Event::Laid { is_mine: false, .. } => Sound::Pool,
            _ => return,
        };
        self.sound(sound);
    }

    pub fn add(&mut self, cue: Cue) {
        self.sound(match cue {
            Cue::Click => Sound::Click,
            Cue::Refused => Sound::Refused,
            Cue::Star => Sound::Star,
            Cue::Ping => Sound::Ping,
            Cue::Victory => Sound::Victory,
            Cue::Defeat => Sound::Defeat,
            Cue::Warning => Sound::Warning,
            Cue::Wall => Sound::Wall,
            Cue::Opening => Sound::Opening,
            Cue::Offer => Sound::Offer,
        });
    }

    pub(crate) fn sound(&mut self, sound: Sound) {
        let count = &mut self.sounds[sound as usize];
        *count = count.saturating_add(1);
    }

    pub(crate) fn hit(&mut self, damage_type: DamageTypeId) {
        if let Some(count) = self.hits.get_mut(damage_type.index()) {
            *count = count.saturating_add(1);
        }
    }

    /// Takes from the catalog what the audio thread needs to know of it.
    pub(crate) fn classify(&mut self, catalog: &Catalog) {
        let types = catalog.damage_types.iter().take(limits::DAMAGE_TYPES);
        self.physical = types.fold(0, |bits, (id, kind)| bits | u64::from(kind.physical) << id.index());
        for hero in std::mem::take(&mut self.abilities).into_iter().filter_map(|id| catalog.heroes.get(id?)) {
            self.sound(match (hero.ability.is_aimed(), hero.ability.leaps) {
                (false, _) => Sound::Slam,
                (true, false) => Sound::Throw,
                (true, true) => Sound::Leap,
            });
        }
    }

    pub(crate) fn is_physical(&self, place: usize) -> bool {
        self.physical >> place & 1 == 1
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn merge(&mut self, later: &Self) {
        let counts = self.sounds.iter_mut().chain(&mut self.hits);
        for (count, more) in counts.zip(later.sounds.iter().chain(&later.hits)) {
            *count = count.saturating_add(*more);
        }
        self.physical = later.physical;
    }
}
