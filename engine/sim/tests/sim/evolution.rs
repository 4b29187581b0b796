//! Turning into a later form, by itself or at a master's word.

use ninefold_sim::Act::{Mutating, Walking};
use ninefold_sim::Event;
use serde_json::{Value, json};

use crate::game::{Game, called_at};
use crate::scene::Scene;

fn is_evolution(event: &Event) -> bool {
    matches!(event, Event::Evolved { .. })
}

fn count(game: &Game, kind: &str) -> usize {
    game.kinds().into_iter().filter(|&it| it == kind).count()
}

#[test]
fn half_of_the_shamblers_evolve_in_thirty_seconds_and_half_of_the_wights_in_sixty() {
    for (spec, half_life) in [("shambler", 900), ("wight", 1_800)] {
        let mut game = Scene::shipped().standing(json!({ "enemy": spec, "count": 2_000, "evolve": true })).start();
        let left = [(); 2].map(|()| count(game.run(half_life), spec));
        assert!(left[0].abs_diff(1_000) < 70 && left[1].abs_diff(500) < 60, "{spec}: {left:?}");
        assert!(count(&game, "revenant") > 0);
    }
}

#[test]
fn it_keeps_its_immunities_share_of_health_statuses_and_standing_and_takes_the_new_forms_numbers() {
    let scene = Scene::new().tower("t", json!({ "damage": 15, "status": { "id": "slow", "duration": 600 } }));
    let group = json!({ "enemy": "grub.fire", "health": 2, "evolve": true, "rank": "elite", "affixes": ["volatile"] });
    let mut game = scene.group(group).start();
    let standing = game.fire("t").nth(0).breed().standing().clone();
    game.until(is_evolution);
    let (ghoul, types) = (game.nth(0), &game.catalog().damage_types);
    assert_eq!((game.kinds(), game.statuses(0)), (vec!["ghoul"], vec!["slow"]));
    assert_eq!((ghoul.health().raw(), ghoul.breed().health.raw(), ghoul.step().raw()), (90_000, 120_000, 1000));
    assert!(ghoul.breed().immunities.iter().map(|id| types.name(id)).eq(["fire", "poison"]));
    assert_eq!((ghoul.breed().standing(), game.stats().spawned), (&standing, 1));
}

#[test]
fn in_an_authored_wave_only_a_group_that_says_so_evolves() {
    let evolved = |evolve: Value| {
        let mut game = Scene::new().standing(json!({ "enemy": "grub", "evolve": evolve })).start();
        game.run(3_000).kinds()[0].to_owned()
    };
    assert_eq!([Value::Null, json!(false), json!(true)].map(evolved), ["grub", "grub", "ghoul"]);
    assert_eq!(evolved(json!({ "into": "golem", "half_life": 1 })), "golem");
}

#[test]
fn a_groups_own_evolution_happens_once_and_then_nature_takes_over() {
    let mut game =
        Scene::new().standing(json!({ "enemy": "ghoul", "evolve": { "into": "grub", "half_life": 1 } })).start();
    assert_eq!(game.run(9_000).when(is_evolution).len(), 2);
    assert_eq!(game.kinds(), ["ghoul"]);
}

#[test]
fn in_a_generated_wave_nothing_evolves_into_a_form_before_its_first_wave_even_beside_a_master() {
    let level = Scene::new().with(json!({ "endless": true, "waves": [], "lives": 1e6 }));
    let level = level.entry("roster", json!({ "id": "ghoul", "weight": 0, "from": 5 }));
    let level = level.entry("roster", json!({ "id": "mutator", "weight": 9, "count": 1 }));
    let evolutions = |index| {
        let in_seed = |seed: u64| {
            let level = level.clone().with(json!({ "seed": seed })).level();
            let mut game = Game::new(called_at(level, index));
            game.run(400).when(is_evolution).len()
        };
        (0..10).map(in_seed).sum::<usize>()
    };
    assert_eq!(evolutions(3), 0);
    assert!(evolutions(4) > 10);
}

#[test]
fn a_master_chants_and_makes_the_nearest_evolve_as_many_as_it_can_and_none_beyond_its_reach() {
    let grub = |speed| json!({ "enemy": "grub", "speed": speed });
    let scene = Scene::new().standing(json!({ "enemy": "mutator" })).standing(json!({ "enemy": "normie" }));
    let mut game = [0.3, 0.1, 0.2, 2.0].into_iter().fold(scene, |scene, speed| scene.group(grub(speed))).start();
    assert_eq!(game.run(91).kinds()[1..], ["normie", "grub", "ghoul", "ghoul", "grub"]);
    assert_eq!(game.run(200).when(is_evolution), [90, 90, 180]);
    assert_eq!(game.acts(0), [(60, Mutating), (90, Walking), (150, Mutating), (180, Walking)]);
}

#[test]
fn a_stun_postpones_a_chant_and_death_ends_it() {
    let evolutions = |keys| {
        let scene = Scene::new().tower("t", keys).enemy("mutator").standing(json!({ "enemy": "grub" }));
        scene.start().run(80).fire("t").run(100).when(is_evolution)
    };
    assert_eq!(evolutions(json!({ "status": { "id": "stun" } })), [111]);
    assert_eq!(evolutions(json!({ "damage": 1000 })), [0_u64; 0]);
}

#[test]
fn the_games_master_takes_each_species_a_form_further() {
    let scene = Scene::shipped().standing(json!({ "enemy": "master" }));
    let scene =
        ["wight", "screamer", "wolf"].into_iter().fold(scene, |scene, spec| scene.standing(json!({ "enemy": spec })));
    let mut game = scene.start();
    let tick = game.until(is_evolution);
    let ritual = game.catalog().enemies[game.nth(0).breed().kind].mutates.unwrap();
    assert_eq!(
        (tick, game.kinds()),
        ((ritual.every + ritual.chant).raw(), vec!["master", "revenant", "howler", "prowler"])
    );
}
