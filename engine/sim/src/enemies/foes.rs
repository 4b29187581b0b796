//! Whom the player has to deal with now, and what a power would do to them. Cards and tags read this.

use std::borrow::Cow;
use std::collections::BTreeSet;

use ninefold_content::{
    Amount, Aura, Catalog, Effect, Factor, Group, PowerId, Roll, Victims, WaveNumber, health_multiplier,
};

use super::horde::Breed;
use crate::combat::damage::Delivery;
use crate::world::World;

/// Of a larger crowd, a sample of about this many is looked at, and every boss among the first so many.
const MOST_ENEMIES: usize = 4_096;
/// A HUD has room for far fewer groups than a file may hold.
const MOST_GROUPS: usize = 200;

/// In a fight, those on the road and those of the running wave who are still to come. Between waves, the next wave's.
pub struct Foes<'a> {
    /// Absent in a fight.
    pub coming_wave: Option<WaveNumber>,
    pub breeds: Vec<Cow<'a, Breed>>,
}

impl Breed {
    /// What enemy `index` of the wave's group number `place` will be like. A promotion by chance is left out.
    pub fn expected(group: &Group, place: usize, index: u32, wave: WaveNumber, world: &World) -> Self {
        let (certain, catalog) = (Group { promotes: false, ..group.clone() }, world.level.catalog());
        Self::of(group, certain.standing(world.seed(), wave, place, index, catalog), wave, catalog)
    }

    /// The wave that it belongs to.
    pub fn wave(&self) -> WaveNumber {
        self.key.wave
    }

    /// One of its auras, grown by its group's health multiplier.
    pub fn aura(&self, written: Aura) -> Aura {
        Aura { amount: written.amount * self.health_multiplier, ..written }
    }

    /// A power's hit on it, before its defences: grown by its wave's health multiplier, but only so far.
    pub(crate) fn power_hit(&self, plain: Amount, wave_health: Factor, catalog: &Catalog) -> Amount {
        (plain * wave_health).min(self.health * catalog.rules.power_share).max(plain)
    }
}

#[doc(hidden)]
impl World {
    pub fn foes(&self) -> Foes<'_> {
        let coming_wave = self.next_wave().filter(|_| self.state.waves.is_between());
        let breeds = match coming_wave {
            Some(wave) => {
                let groups = self.level.groups(wave, self.seed()).enumerate().filter(|(_, group)| group.count > 0);
                let groups = groups.take(MOST_GROUPS);
                groups.flat_map(|(place, group)| self.both_ends(&group, place, 0, wave)).map(Cow::Owned).collect()
            }
            None => self.breeds_on_the_road().map(Cow::Borrowed).chain(self.arriving().map(Cow::Owned)).collect(),
        };
        Foes { coming_wave, breeds }
    }

    /// The least and the most that a power, as it is attuned, would deal to each of the foes. Nothing means a miss.
    pub fn power_damage<'a>(&self, power: PowerId, foes: &'a Foes<'_>) -> Vec<(&'a Breed, Option<Roll>)> {
        let catalog = self.level.catalog();
        let (Effect::Hurt { damage, victims: Victims::Enemies | Victims::All, .. }, Some(damage_type)) =
            (catalog.powers[power].effect, self.power(power).and_then(|power| power.damage_type))
        else {
            return Vec::new();
        };
        let coming = foes.coming_wave.map(|wave| self.level.groups(wave, self.seed()).collect::<Vec<_>>());
        let coming = coming.map(|groups| health_multiplier(&groups));
        let dealt_to = |breed: &Breed| {
            let growth = coming.unwrap_or_else(|| self.state.horde.wave_health(breed.key.group_id));
            let dealt =
                |plain| breed.takes(damage_type, breed.power_hit(plain, growth, catalog), Delivery::Direct, catalog);
            Some(Roll { least: dealt(damage.least)?, most: dealt(damage.most)? })
        };
        foes.breeds.iter().map(|breed| (&**breed, dealt_to(breed))).collect()
    }

    /// The latest of the waves that have started and are not cleared.
    pub fn running_wave(&self) -> Option<WaveNumber> {
        self.state.waves.active.last().map(|&(wave, _)| wave)
    }

    /// All the waves that have started and are not cleared, the oldest first.
    pub fn running_waves(&self) -> impl Iterator<Item = WaveNumber> {
        self.state.waves.active.iter().map(|&(wave, _)| wave)
    }

    fn breeds_on_the_road(&self) -> impl Iterator<Item = &Breed> {
        let horde = &self.state.horde;
        let halvings = horde.living().div_ceil(MOST_ENEMIES).next_power_of_two().ilog2();
        let (mut ids, mut last) = (BTreeSet::new(), None);
        for slot in horde.sample(halvings).chain(horde.bosses().take(MOST_ENEMIES)) {
            // Neighbours are mostly alike.
            let id = horde.body(slot).breed.0;
            ids.extend((last.replace(id) != Some(id)).then_some(id));
        }
        ids.into_iter().map(|id| &horde.breeds()[id as usize])
    }

    fn arriving(&self) -> impl Iterator<Item = Breed> {
        let groups = self.state.waves.spawning.iter().flat_map(|spawning| {
            spawning.schedule.groups().iter().zip(spawning.schedule.progress()).zip(&spawning.breeds).enumerate()
        });
        let unfinished = groups.filter(|(_, ((group, spawned), _))| *spawned < group.count).take(MOST_GROUPS);
        unfinished.flat_map(|(place, ((group, spawned), &plain))| {
            let key = &self.state.horde.breed_by_id(plain).key;
            self.both_ends(group, place, spawned, key.wave).into_iter().map(|mut breed| {
                breed.key.group_id = key.group_id;
                breed
            })
        })
    }

    /// Enemy `first` of a group, and its last if that may differ: a band comes before the rest.
    fn both_ends(&self, group: &Group, place: usize, first: u32, wave: WaveNumber) -> Vec<Breed> {
        let last = group.rank.map(|_| group.count - 1).filter(|&last| last > first);
        [first].into_iter().chain(last).map(|index| Breed::expected(group, place, index, wave, self)).collect()
    }
}
