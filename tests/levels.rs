//! The shipped levels do what they are for: they can be won, reward a mix of towers, and show every enemy.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use ninefold_balance::{BotGame, Player};
use ninefold_content::{Bot, Document, Files, Level, Library, Placement, Plan, PlanAction, Schedule, WaveNumber};
use ninefold_sim::{Act, Event, Outcome, Playthrough, World};

/// The levels outside the campaign, each with its plan.
fn shipped() -> Vec<(String, Arc<Level>, Plan)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let library = Library::load(vec![Files::read(root).unwrap()]).unwrap();
    let load = |id: String| {
        let level = library.compile(&library.level(&id).unwrap().unwrap()).level.unwrap();
        let plan =
            Plan::compile(&Document::open(&root.join(format!("tests/plans/{id}.json"))).unwrap(), &level).unwrap();
        (id, Arc::new(level), plan)
    };
    library.level_ids().into_iter().filter(|id| !library.campaign().contains(id)).map(load).collect()
}

fn level(wanted: &str) -> (Arc<Level>, Plan) {
    shipped().into_iter().find_map(|(id, level, plan)| (id == wanted).then_some((level, plan))).unwrap()
}

fn play(level: &Arc<Level>, plan: Plan, seed: u64) -> Playthrough {
    let mut play = Playthrough::new(World::new(Arc::clone(level), seed), plan);
    play.run_waves(u64::MAX, 100);
    play
}

/// For each tower that stands beside the road, its name and the plan with that tower on every tile.
fn with_one_kind_of_tower(level: &Level, plan: &Plan) -> Vec<(String, Plan)> {
    let towers =
        level.catalog().towers.iter().filter(|(_, tower)| tower.placement == Placement::Field && !tower.optional);
    let plans = towers.map(|(id, tower)| {
        let mut plan = plan.clone();
        for step in &mut plan.steps {
            step.branch = step.branch.as_ref().map(|_| tower.branch_ids()[0].clone());
            if let PlanAction::Build(built) = &mut step.action {
                *built = id;
            }
        }
        (tower.name.clone(), plan)
    });
    plans.collect()
}

#[test]
fn each_level_with_an_end_is_won_without_a_leak_by_its_plan_of_mixed_towers() {
    let levels: Vec<_> = shipped().into_iter().filter(|(_, level, _)| !level.endless).collect();
    assert!(levels.len() >= 4);
    for (id, level, plan) in levels {
        let play = play(&level, plan, level.seed());
        assert_eq!((play.world().outcome(), play.world().lives()), (Some(Outcome::Won), level.lives), "{id}");
        assert_eq!(play.skipped(), [], "{id}");
    }
}

#[test]
fn nine_veils_is_lost_when_its_plan_builds_only_one_kind_of_tower() {
    let (level, plan) = level("nine_veils");
    for (tower, plan) in with_one_kind_of_tower(&level, &plan) {
        assert_eq!(play(&level, plan, level.seed()).world().outcome(), Some(Outcome::Lost), "{tower}");
    }
}

#[test]
fn the_menagerie_spawns_every_enemy_affix_and_rank() {
    let (level, _) = level("menagerie");
    let (mut enemies, mut affixes, mut ranks) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for wave in (0..level.waves.len()).map(WaveNumber::from_index) {
        let schedule = Schedule::new(&level, wave, level.seed());
        for spawn in schedule.clone() {
            let kind = schedule.groups()[spawn.group].spec.base;
            enemies.extend(level.catalog().enemies[kind].stages.iter().filter_map(|stage| stage.becomes).chain([kind]));
            affixes.extend(spawn.standing.affixes);
            ranks.extend(spawn.standing.rank);
        }
    }
    assert_eq!(enemies, level.catalog().enemies.ids().collect());
    assert_eq!(affixes, level.catalog().affixes.ids().collect());
    assert_eq!(ranks, level.catalog().ranks.ids().collect());
}

#[test]
fn the_menagerie_introduces_every_wave() {
    let (level, _) = level("menagerie");
    assert!(level.waves.iter().all(|wave| wave.name.is_some() && wave.hint.is_some()));
}

#[test]
fn the_menageries_enemies_live_long_enough_against_its_plan_to_show_what_they_do() {
    let (level, plan) = level("menagerie");
    let (mut play, mut events) = (Playthrough::new(World::new(Arc::clone(&level), level.seed()), plan), Vec::new());
    while play.world().outcome().is_none() {
        play.tick(&mut events);
    }
    macro_rules! assert_seen {
        ($($event:pat),+) => { $(assert!(events.iter().any(|event| matches!(event, $event)), "{}", stringify!($event));)+ };
    }
    for wanted in [Act::Rising, Act::Pausing, Act::Pouncing, Act::Rushing, Act::Stomping, Act::Summoning, Act::Mutating]
    {
        assert!(events.iter().any(|event| matches!(event, Event::Began { act, .. } if *act == wanted)), "{wanted:?}");
    }
    assert_seen!(Event::Blinked { .. }, Event::Strayed { .. }, Event::Evolved { .. }, Event::Raised { .. });
    assert_seen!(
        Event::Shifted { .. },
        Event::Staged { .. },
        Event::Blasted { .. },
        Event::KnockedOut { .. },
        Event::Veteran { .. }
    );

    let dropped = |event: &Event| if let Event::Dropped { holding, .. } = event { Some(holding.item) } else { None };
    assert_eq!(events.iter().filter_map(dropped).collect::<BTreeSet<_>>(), level.catalog().items.ids().collect());
}

#[test]
fn the_flood_has_over_20_000_enemies_on_the_board_at_once_in_its_last_wave() {
    let (level, plan) = level("the_flood");
    let mut play = Playthrough::new(World::new(Arc::clone(&level), level.seed()), plan);
    play.run_waves(u64::MAX, level.waves.len() as u32 - 1);
    while play.world().enemy_count() <= 20_000 {
        assert_eq!(play.world().outcome(), None);
        play.tick(&mut ());
    }
}

#[test]
fn the_long_night_spares_a_fixed_plan_at_first_mostly_hurts_it_within_ten_minutes_and_beats_it_by_wave_twenty() {
    let (level, plan) = level("long_night");
    let hurt = (0..8).filter(|&seed| {
        let mut play = Playthrough::new(World::new(Arc::clone(&level), seed), plan.clone());
        play.run_waves(u64::MAX, 3);
        assert!(play.world().lives() >= 15, "seed {seed}: {} lives after wave 3", play.world().lives());
        play.run(10 * 60 * 30);
        let is_hurt = play.world().lives() < level.lives;
        play.run_waves(u64::MAX, 20);
        assert_eq!((play.world().outcome(), play.skipped()), (Some(Outcome::Lost), &[][..]), "seed {seed}");
        is_hurt
    });
    assert!(hurt.count() >= 6);
}

#[test]
fn the_long_night_ends_at_least_five_waves_sooner_for_one_kind_of_tower() {
    let (level, _) = level("long_night");
    let cleared = |bot| {
        let mut player = Player::Bot(BotGame::new(World::new(Arc::clone(&level), level.seed()), bot));
        player.run(u64::MAX, 100);
        player.world().stats().waves_cleared
    };
    let mixed = cleared(Bot::Mixed);
    for &tower in &level.towers {
        let alone = cleared(Bot::Only(tower));
        assert!(alone + 5 <= mixed, "{}: {alone} against {mixed}", level.catalog().towers.name(tower));
    }
}
