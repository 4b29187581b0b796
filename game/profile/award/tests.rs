//! Which games earn stars and scores.

use std::sync::Arc;

use ninefold_balance::{BotGame, Player};
use ninefold_content::{Bot, Difficulty, Document, Files, Origin, OriginKind, Pointer};
use ninefold_platform::Home;
use ninefold_sim::{Command, Save};
use serde_json::json;

use super::*;
use crate::assets;
use crate::assets::testing::{library, stored_game, updated_library};
use crate::profile::Progress;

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
    let stars = |profile: &Profile| Difficulty::NAMES.map(|(_, it)| profile.progress.stars("first_watch", it).count());

    let won = played(&library, &first(&library), u32::MAX);
    let rewound = played_on(won.rewound(WaveNumber::from_index(8)).unwrap(), u32::MAX);
    profile.record(&library, &rewound);
    assert_eq!(stars(&profile), [2, 0, 0]);
    // It counts just the same from a file.
    Save { world: won, autopilot: None }.write(&folder.path().join("won")).unwrap();
    profile.record(&library, &Save::read(&folder.path().join("won")).unwrap().world);
    profile.record(&library, &rewound);

    let endless = played(&library, &first(&library).endless_form(), 3);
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
fn every_built_in_level_has_an_endless_form_with_every_usual_tower_or_under_a_limit_on_kinds_its_own() {
    let library = assets::library(None).unwrap();
    let usual = library
        .catalog()
        .towers
        .iter()
        .filter(|(_, it)| !it.optional && it.placement != ninefold_content::Placement::Wall)
        .count();
    for id in library.level_ids() {
        let file = library.level(&id).unwrap().unwrap();
        let [own, level] = [file.clone(), file.endless_form()].map(|it| library.compile(&it).level.unwrap());
        let has_its_towers = if own.kinds.is_some() { level.towers == own.towers } else { level.towers.len() >= usual };
        assert!(level.endless && has_its_towers, "{id}");
        assert_eq!(record_key(&level, &library), Some(id));
    }
}

fn saved_and_opened(world: World) -> World {
    Save::from_bytes(&Save { world, autopilot: None }.to_bytes().unwrap()).unwrap().world
}

fn left_to_its_end(mut world: World) -> World {
    while world.outcome().is_none() {
        world.tick(&mut ());
    }
    world
}

fn level_and_stars(award: Option<Award>) -> Option<(String, u8)> {
    match award.unwrap() {
        Award::Stars { level, stars } => Some((level, stars.count())),
        _ => None,
    }
}

#[test]
fn a_save_records_which_level_it_is_and_where_that_came_from() {
    let (plain, mut copy) = (library(), first(&library()).renamed("levels/mine.json"));
    let modded =
        Library::load(vec![Files::read(env!("CARGO_MANIFEST_DIR").as_ref()).unwrap(), Files::default()]).unwrap();
    let recorded = |library: &Library, document: &Document| {
        let world = saved_and_opened(saved_and_opened(played(library, document, 0)));
        world.level().origin().map(|Origin { level, from, .. }| (level, from)).unwrap()
    };
    assert_eq!(recorded(&plain, &copy), ("first_watch".into(), OriginKind::BuiltIn));
    assert_eq!(recorded(&plain, &copy.endless_form()), ("first_watch".into(), OriginKind::BuiltIn));
    assert_eq!(recorded(&modded, &copy), ("first_watch".into(), OriginKind::Mod));
    copy.set(&Pointer::root().key("gold"), &json!(9_000));
    assert_eq!(recorded(&plain, &copy), ("mine".into(), OriginKind::File));
}

#[test]
fn a_campaign_game_that_was_saved_before_an_update_earns_its_stars_and_opens_the_next_level() {
    let (before, after, mut profile) = (library(), updated_library(), Profile::default());
    let won = played_on(saved_and_opened(played(&before, &first(&before), 4)), u32::MAX);
    assert!(!won.level().is_copy_of(&after.compile(&first(&after)).level.unwrap()));
    assert_eq!(level_and_stars(profile.record(&after, &won)), Some(("first_watch".into(), 3)));
    assert!(profile.is_open(&after, 1));
}

#[test]
fn the_first_releases_games_count_after_an_update_unless_they_were_edited_or_modded() {
    let after = updated_library();
    let award = |name| {
        let world = left_to_its_end(saved_and_opened(stored_game(name)));
        assert_eq!(world.level().origin(), None);
        Profile::default().record(&after, &world)
    };
    assert_eq!(level_and_stars(award("first_watch")), Some(("first_watch".into(), 3)));
    assert!(matches!(award("first_watch-endless"), Some(Award::Score { best: 2.. })));
    assert!(
        ["first_watch-edited", "first_watch-modded"]
            .map(award)
            .iter()
            .all(|it| matches!(it, Some(Award::Uncounted(_))))
    );
}

#[test]
fn a_built_in_level_that_is_edited_during_its_game_earns_nothing_even_from_a_save() {
    let (library, mut easier) = (library(), first(&library()));
    easier.remove(&Pointer::root().key("waves").index(9));
    let mut world = played(&library, &first(&library), 2);
    let easier = Arc::new(library.compile(&easier).level.unwrap());
    world.apply(Command::Revise(easier), &mut ()).unwrap();
    let won = played_on(saved_and_opened(world), u32::MAX);
    assert!(matches!(Profile::default().record(&library, &won), Some(Award::Uncounted(_))));
}

#[test]
fn a_maze_earns_stars_and_an_endless_score_like_any_other_game() {
    let (library, mut profile) = (library(), Profile::default());
    let field = library.level("fallow_field").unwrap().unwrap();
    let won = played(&library, &field, u32::MAX);
    assert!(won.structures().iter().any(|structure| structure.is_wall));
    assert!(matches!(profile.record(&library, &won), Some(Award::Stars { level, .. }) if level == "fallow_field"));
    assert_eq!(profile.record(&library, &played(&library, &field.endless_form(), 3)), Some(Award::Score { best: 3 }));
}
