//! No single build is best. The plans that prove hard and the challenges are `expert`'s games, and they differ.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use ninefold_balance::BotGame;
use ninefold_content::{Amount, Bot, Difficulty, Document, Level, Plan, PlanAction, Variant};
use ninefold_sim::{Outcome, Playthrough, Seat, World};

use crate::claims::proof;
use crate::{LIBRARY, later_levels};

/// A game that has been won.
struct Game {
    /// Those that dealt damage, the most first.
    towers: Vec<String>,
    /// The ids of the towers, branches and heroes that it uses.
    parts: BTreeSet<String>,
}

static ON_HARD: LazyLock<Vec<Game>> =
    LazyLock::new(|| later_levels().iter().map(|level| proved(level, Difficulty::Hard.into())).collect());

fn towers_by_damage(world: &World) -> Vec<String> {
    assert_eq!(world.outcome(), Some(Outcome::Won), "{}", world.level().name());
    let towers = &world.level().catalog().towers;
    let mut ids: Vec<_> = towers.ids().filter(|&id| world.dealt_by(id) > Amount::ZERO).collect();
    ids.sort_by_key(|&id| std::cmp::Reverse(world.dealt_by(id)));
    ids.into_iter().map(|id| towers.name(id).to_owned()).collect()
}

fn proved(level: &Level, variant: Variant) -> Game {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("waves").join(proof(level, variant.clone()).unwrap());
    let (level, catalog) = (Arc::new(level.on(variant)), level.catalog());
    let plan = Plan::compile(&Document::open(&file).unwrap(), &level).unwrap();
    let mut parts: BTreeSet<_> = plan.steps.iter().filter_map(|step| step.branch.clone()).collect();
    parts.extend(plan.steps.iter().filter_map(|step| match step.action {
        PlanAction::Build(tower) => Some(catalog.towers.name(tower).to_owned()),
        _ => None,
    }));
    let mut play = Playthrough::new(World::new(Arc::clone(&level), level.seed()), plan);
    play.run_waves(u64::MAX, 100);
    parts.extend(play.world().hero(Seat::HOST).map(|(_, career)| catalog.heroes.name(career.hero).to_owned()));
    Game { towers: towers_by_damage(play.world()), parts }
}

#[test]
fn no_tower_leads_in_more_than_a_quarter_of_the_later_levels() {
    for game in ON_HARD.iter() {
        let leads = ON_HARD.iter().filter(|other| other.towers[0] == game.towers[0]).count();
        assert!(4 * leads <= ON_HARD.len(), "{} leads in {leads}", game.towers[0]);
    }
}

#[test]
fn each_damaging_tower_is_first_or_second_in_two_of_them() {
    let towers = &LIBRARY.catalog().towers;
    let damaging = towers.iter().filter(|(_, it)| it.levels[0].attack.is_some() && !it.optional);
    let levels = |id: &str| ON_HARD.iter().filter(|game| game.towers.iter().take(2).any(|it| it == id)).count();
    let rare: Vec<_> = damaging.map(|(id, _)| towers.name(id)).filter(|id| levels(id) < 2).collect();
    assert!(rare.is_empty(), "{rare:?}");
}

#[test]
fn each_tower_and_hero_and_each_branch_but_one_is_part_of_a_best_game() {
    let challenges =
        later_levels().iter().flat_map(|level| level.challenges().iter().map(|it| proved(level, it.variant.clone())));
    let used: BTreeSet<_> =
        challenges.map(|it| it.parts).chain(ON_HARD.iter().map(|it| it.parts.clone())).flatten().collect();
    let catalog = LIBRARY.catalog();
    let mut unused: Vec<_> = catalog.towers.ids().map(|id| catalog.towers.name(id)).collect();
    unused.extend(catalog.towers.iter().flat_map(|(_, tower)| tower.branch_ids()).map(String::as_str));
    unused.extend(catalog.heroes.ids().map(|id| catalog.heroes.name(id)));
    unused.retain(|&id| !used.contains(id));
    assert_eq!(unused, ["caltrops"]);
}

#[test]
fn on_normal_mixed_and_a_stored_plan_win_each_of_them_with_different_leading_towers() {
    for level in later_levels() {
        let mut game = BotGame::new(World::new(Arc::new(level.clone()), level.seed()), Bot::Mixed);
        while game.world().outcome().is_none() {
            game.tick(&mut ());
        }
        let other = proved(level, Difficulty::Normal.into());
        assert_ne!(towers_by_damage(game.world())[0], other.towers[0], "{}", level.name());
    }
}
