//! How tough a wave's enemies are against those of the wave before.

use std::collections::BTreeMap;

use ninefold_content::{EnemyId, Group, WaveNumber};
use ninefold_sim::{Breed, World};

use super::waves;

/// The health of a wave's enemies, which the next wave's is measured by.
#[derive(Default)]
pub(crate) struct Yardstick {
    kinds: BTreeMap<EnemyId, Mean>,
    /// Of all but the bosses.
    rank_and_file: Mean,
    all: Mean,
}

#[derive(Clone, Copy, Default)]
struct Mean {
    sum: f64,
    count: f64,
}

/// An enemy's health against the last wave's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Comparison {
    pub(crate) times: f64,
    /// The mean health that it is compared with.
    pub(crate) before: f64,
    /// Otherwise its kind was not in that wave, and it is compared with everyone.
    pub(crate) is_with_its_kind: bool,
}

impl Mean {
    fn add(&mut self, health: f64, count: u32) {
        (self.sum, self.count) = (self.sum + health * f64::from(count), self.count + f64::from(count));
    }

    fn get(self) -> Option<f64> {
        (self.sum > 0.0).then(|| self.sum / self.count)
    }
}

impl Yardstick {
    /// Of the wave before this one. The first wave's compares nothing.
    pub(crate) fn before(wave: WaveNumber, world: &World) -> Self {
        let mut yardstick = Self::default();
        if let Some(last) = wave.index().checked_sub(1).map(WaveNumber::from_index) {
            waves::groups(last, world).for_each(|(place, group)| yardstick.add(&group, place, last, world));
        }
        yardstick
    }

    /// A group's first may be its leader, so its last stands for the others.
    fn add(&mut self, group: &Group, place: usize, wave: WaveNumber, world: &World) {
        let others = group.count.saturating_sub(1);
        for (index, count) in [(0, 1), (others, others)] {
            let breed = Breed::expected(group, place, index, wave, world);
            let health = breed.health.to_f64();
            self.kinds.entry(breed.born_as()).or_default().add(health, count);
            self.rank_and_file.add(health, if breed.boss { 0 } else { count });
            self.all.add(health, count);
        }
    }

    pub(crate) fn compare(&self, breed: &Breed) -> Option<Comparison> {
        let alike = self.kinds.get(&breed.born_as()).and_then(|mean| mean.get());
        let before = alike.or(self.rank_and_file.get()).or(self.all.get())?;
        Some(Comparison { times: breed.health.to_f64() / before, before, is_with_its_kind: alike.is_some() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::testing::level;

    /// Of each group of the last of these waves: how many times, and whether against its own kind.
    fn compared(groups: &[&str]) -> Vec<Option<(f64, bool)>> {
        let written: Vec<_> = groups.iter().map(|groups| format!(r#"{{ "groups": [{groups}] }}"#)).collect();
        let world = World::new(level(&format!(r#"{{ "waves": [{}] }}"#, written.join(","))).0, 0);
        let wave = WaveNumber::from_index(groups.len() - 1);
        let yardstick = Yardstick::before(wave, &world);
        let breeds = waves::groups(wave, &world).map(|(place, group)| Breed::expected(&group, place, 0, wave, &world));
        breeds.map(|breed| yardstick.compare(&breed).map(|it| (it.times, it.is_with_its_kind))).collect()
    }

    #[test]
    fn a_kind_that_came_in_the_last_wave_is_compared_with_itself_and_the_first_wave_with_nothing() {
        let first = r#"{ "enemy": "normie", "health": 2, "count": 9 }, { "enemy": "tank" }"#;
        let second = r#"{ "enemy": "normie.fire", "health": 5 }, { "enemy": "tank" }, { "enemy": "normie" }"#;
        assert_eq!(compared(&[first]), [None, None]);
        assert_eq!(compared(&[first, second]), [Some((2.5, true)), Some((1.0, true)), Some((0.5, true))]);
    }

    #[test]
    fn a_new_kind_is_compared_with_the_last_waves_mean_in_which_a_boss_counts_only_if_it_came_alone() {
        let (crowd, boss) = (
            r#"{ "enemy": "normie", "count": 3 }, { "enemy": "normie", "health": 5 }"#,
            r#"{ "enemy": "normie", "health": 100, "boss": true }"#,
        );
        let tank = |before: &str| compared(&[before, r#"{ "enemy": "tank" }"#])[0].unwrap();
        let (plain, _) = tank(r#"{ "enemy": "normie" }"#);
        assert_eq!([tank(crowd), tank(&format!("{crowd}, {boss}"))], [(plain / 2.0, false); 2]);
        assert!((tank(boss).0 * 100.0 - plain).abs() < 1e-9);
    }
}
