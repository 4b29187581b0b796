//! What the campaign's stars open. Only menus and dialogs ask: the simulation knows nothing of locks.

use ninefold_content::{HeroLock, Library};

use super::Progress;

impl Progress {
    /// Each of the campaign's levels counts with its best on any difficulty.
    pub(crate) fn campaign_stars(&self, library: &Library) -> u32 {
        let keys = library.campaign().iter().filter_map(|id| library.record_key(id));
        keys.map(|key| u32::from(self.best_stars(&key).count())).sum()
    }

    /// The heroes that are still locked in the campaign, the next to open first. A plain mod has none.
    pub(crate) fn locked_heroes<'a>(&self, library: &'a Library) -> &'a [HeroLock] {
        let locks = &library.story().heroes;
        let stars = if library.keeps_stars() { self.campaign_stars(library) } else { u32::MAX };
        &locks[locks.partition_point(|lock| lock.stars <= stars)..]
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use crate::assets::testing::library;
    use crate::profile::Profile;

    /// The campaign of the first release.
    const TWELVE: &str = "first_watch mill_road rookery wolf_run rimefall giants_stair barrow_fen wailing_mire \
        brood_hollow storm_ruins changing_sands ninefold_gate";

    fn profile(progress: Value) -> Profile {
        let mut profile = Profile::default();
        *profile.progress = serde_json::from_value(progress).unwrap();
        profile
    }

    fn having_won(levels: usize, stars: u8) -> Profile {
        let won = TWELVE.split(' ').take(levels).map(|id| (id, json!({ "stars": { "normal": stars } })));
        profile(json!({ "format": 1, "levels": won.collect::<Value>() }))
    }

    fn open_levels(profile: &Profile) -> Vec<usize> {
        let library = library();
        (0..library.campaign().len()).filter(|&place| profile.is_open(&library, place)).collect()
    }

    #[test]
    fn a_player_of_the_first_release_keeps_every_star_and_open_level() {
        let stored = profile(include_str!("../../tests/stored/format1-progress.json").parse().unwrap());
        // The best of two difficulties counts, and a level that is not the campaign's does not.
        assert_eq!((stored.progress.campaign_stars(&library()), open_levels(&stored)), (3, vec![0, 1]));
        for won in 0..=12 {
            let profile = having_won(won, 2);
            assert_eq!(profile.progress.campaign_stars(&library()), 2 * won as u32);
            assert_eq!(open_levels(&profile), (0..=won).collect::<Vec<_>>());
        }
    }

    #[test]
    fn two_stars_a_level_open_a_second_hero_by_the_seventh_level_and_a_third_by_the_tenth() {
        let library = library();
        let locked = |won| having_won(won, 2).progress.locked_heroes(&library).len();
        assert_eq!([0, 3, 6, 9].map(locked), [2, 2, 1, 0]);
    }
}
