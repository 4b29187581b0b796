//! What a game counts for.

use ninefold_content::{Document, Level, Library, Pointer, WaveNumber};
use ninefold_sim::{Outcome, World};
use serde_json::json;

use super::{Profile, Progress, Stars};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Award {
    Stars {
        level: String,
        stars: Stars,
    },
    /// The best that there is now, which may be this game's.
    Score {
        best: u32,
    },
    /// With the reason.
    Uncounted(&'static str),
}

/// A level's map with generated waves and every tower.
pub(crate) fn endless(level: &Document) -> Document {
    let (mut endless, key) = (level.clone(), |key| Pointer::root().key(key));
    ["towers", "prompts", "expect", "recurring", "description"].into_iter().for_each(|it| endless.remove(&key(it)));
    if let Some(name) = level.get(&key("name")).as_ref().and_then(|name| name.as_str()) {
        endless.set(&key("name"), &json!(format!("{name}, endless")));
    }
    endless.set(&key("endless"), &json!(true));
    endless.set(&key("waves"), &json!([]));
    endless
}

/// The id of the built-in level that this is, or is the endless form of.
fn identify(library: &Library, level: &Level) -> Option<String> {
    library.level_ids().into_iter().find(|id| {
        let forms = library.level(id).and_then(Result::ok).map(|document| [endless(&document), document]);
        let same = forms.into_iter().flatten().find(|form| form == level.source());
        same.and_then(|form| library.compile(&form).level).is_some_and(|known| level.is_copy_of(&known))
    })
}

/// A playtest may begin late or with towers, and a guest may join late.
fn is_whole(world: &World) -> bool {
    world.beginning().is_some_and(|start| {
        let level = start.level();
        start.next_wave() == Some(WaveNumber::from_index(0))
            && (start.seed(), start.structures().len()) == (level.seed(), level.prebuilt.len())
    })
}

impl Profile {
    /// Keeps the stars of a game that is won, or the waves that an endless one has cleared so far.
    pub(crate) fn record(&mut self, library: &Library, world: &World) -> Option<Award> {
        let level = world.level();
        if !level.endless && world.outcome() != Some(Outcome::Won) {
            return None;
        }
        if library.is_modded() {
            return Some(Award::Uncounted("Nothing is recorded while a mod is loaded."));
        }
        let id = match identify(library, level) {
            None => return Some(Award::Uncounted("Only a built-in level, unedited, keeps stars and scores.")),
            Some(_) if !is_whole(world) => {
                return Some(Award::Uncounted("Only a game that you played from its start is recorded."));
            }
            Some(id) => id,
        };
        let (difficulty, is_rewound) = (level.difficulty(), world.rewinds() > 0);
        self.progress.refresh(Progress::is_covered_by);
        let award = if !level.endless {
            let stars = Stars::earned(world.lives(), level.lives, is_rewound);
            self.progress.award(&id, difficulty, stars);
            Award::Stars { level: id, stars }
        } else if is_rewound {
            Award::Uncounted("Waves that are cleared after a rewind set no record.")
        } else {
            self.progress.reach(&id, difficulty, world.stats().waves_cleared);
            Award::Score { best: self.progress.score(&id, difficulty) }
        };
        self.progress.save();
        Some(award)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use ninefold_balance::{BotGame, Player};
    use ninefold_content::{Bot, Difficulty};
    use ninefold_platform::Home;
    use ninefold_sim::Save;

    use super::*;
    use crate::assets;

    fn played_on(world: World, waves: u32) -> World {
        let mut player = Player::Bot(BotGame::new(world, Bot::Mixed));
        player.run(u64::MAX, waves);
        player.world().clone()
    }

    fn played(library: &Library, document: &Document, waves: u32) -> World {
        let level = Arc::new(library.compile(document).level.unwrap().on(Difficulty::Easy));
        let mut world = World::new(Arc::clone(&level), level.seed());
        world.record();
        played_on(world, waves)
    }

    fn first(library: &Library) -> Document {
        library.level("first_watch").unwrap().unwrap()
    }

    #[test]
    fn a_win_opens_the_next_level_for_good_and_a_rewind_caps_it_at_two_stars() {
        let (folder, library) = (tempfile::tempdir().unwrap(), assets::library(None).unwrap());
        let home = Home::new(folder.path().join("home"));
        let (mut profile, mut other_window) = (Profile::of(&home), Profile::of(&home));
        assert_eq!([0, 1].map(|place| profile.is_open(&library, place)), [true, false]);
        let stars =
            |profile: &Profile| Difficulty::NAMES.map(|(_, it)| profile.progress.stars("first_watch", it).count());

        let won = played(&library, &first(&library), u32::MAX);
        let rewound = played_on(won.rewound(WaveNumber::from_index(8)).unwrap(), u32::MAX);
        profile.record(&library, &rewound);
        assert_eq!(stars(&profile), [2, 0, 0]);
        // It counts just the same from a file.
        Save { world: won, autopilot: None }.write(&folder.path().join("won")).unwrap();
        profile.record(&library, &Save::read(&folder.path().join("won")).unwrap().world);
        profile.record(&library, &rewound);

        let endless = played(&library, &endless(&first(&library)), 3);
        assert_eq!(other_window.record(&library, &endless), Some(Award::Score { best: 3 }));
        let profile = Profile::of(&home);
        assert_eq!((stars(&profile), profile.progress.score("first_watch", Difficulty::Easy)), ([3, 0, 0], 3));
        assert_eq!([1, 2].map(|place| profile.is_open(&library, place)), [true, false]);
    }

    #[test]
    fn an_edited_a_modded_or_a_half_played_game_records_nothing() {
        let (folder, plain) = (tempfile::tempdir().unwrap(), assets::library(None).unwrap());
        std::fs::write(
            folder.path().join("damage_types.json"),
            r#"{ "damage_types": [{ "id": "acid", "color": [1, 2, 3] }] }"#,
        )
        .unwrap();
        let modded = assets::library(Some(folder.path())).unwrap();
        let mut edited = first(&plain);
        edited.set(&Pointer::root().key("gold"), &json!(9_000));
        let level = Arc::new(plain.compile(&first(&plain)).level.unwrap());
        let mut late = played_on(World::new(Arc::clone(&level), level.seed()), 5);
        late.record();

        let with_a_mod = played(&modded, &first(&modded), u32::MAX);
        for (library, world) in [
            (&plain, &played(&plain, &edited, u32::MAX)),
            (&plain, &played_on(late, u32::MAX)),
            (&modded, &with_a_mod),
            (&plain, &with_a_mod),
        ] {
            let mut profile = Profile::default();
            assert!(matches!(profile.record(library, world), Some(Award::Uncounted(_))));
            assert_eq!(*profile.progress, Progress::default());
        }
    }

    #[test]
    fn every_built_in_level_has_an_endless_form_with_every_tower() {
        let library = assets::library(None).unwrap();
        for id in library.level_ids() {
            let level = library.compile(&endless(&library.level(&id).unwrap().unwrap())).level.unwrap();
            assert!(level.endless && level.towers.len() == level.catalog().towers.len(), "{id}");
            assert_eq!(identify(&library, &level), Some(id));
        }
    }
}
