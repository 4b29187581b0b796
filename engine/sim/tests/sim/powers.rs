//! Ward and Strike.

use ninefold_content::{Amount, DamageTypeId, Distance, Effect, Id, PowerId, Ticks};
use ninefold_sim::{Command, Delivery, Event, Position, Refusal};
use serde_json::json;

use crate::game::{Game, tile};
use crate::scene::Scene;

const GATE: [i32; 2] = [0, 2];

fn attune(game: &mut Game, power: &str, damage_type: &str) -> Result<(), Refusal> {
    let catalog = game.catalog();
    let (power, damage_type) = (catalog.powers.find(power).unwrap(), catalog.damage_types.find(damage_type).unwrap());
    game.apply(Command::Attune { power, damage_type })
}

#[test]
fn ward_makes_the_structures_in_its_area_immune_for_four_seconds() {
    let scene = Scene::shipped().posts(&[[0, 1], [19, 1]]).prebuilt("barricade", [1, 2]);
    let mut game = scene.standing(json!({ "enemy": "normie", "rank": "elite", "affixes": ["chilling"] })).start();
    game.run(30).aim("ward", [0, 1]).unwrap();
    assert!(game.structures().iter().map(|it| it.is_immune(game.now())).eq([true, false, true]));
    assert_eq!(game.run(120).structures()[0].statuses().count(), 0);
    assert_eq!(game.when(|event| matches!(event, Event::Missed { .. })), [30, 60, 90, 120]);
    assert_eq!(game.run(1).harm(), [(150, "impact", 2_000)]);
}

#[test]
fn strike_hits_every_enemy_in_its_area_flyers_too_and_no_structure() {
    let scene =
        Scene::new().posts(&[[0, 1]]).group(json!({ "enemy": "dummy", "speed": 9 })).enemy("dummy").enemy("flyer");
    let mut game = scene.start();
    game.run(10).aim("strike", GATE).unwrap();
    assert_eq!((game.victims(), game.dealt(Delivery::Direct)), (vec![1, 2], vec![35_000; 2]));
    assert_eq!((game.harm(), game.kinds(), game.coins()), (vec![], vec!["dummy"; 2], 1_004));
}

#[test]
fn a_strike_that_kills_the_last_enemy_clears_the_wave_and_one_that_splits_it_does_not() {
    let cleared = |spec| {
        let mut game = Scene::new().enemy(spec).start();
        game.run(1).aim("strike", GATE).unwrap();
        game.run(1).stats().waves_cleared
    };
    assert_eq!(["normie", "splitter"].map(cleared), [1, 0]);
}

#[test]
fn strike_has_the_type_chosen_between_waves_and_takes_the_pipeline() {
    let wave = json!({ "groups": [{ "enemy": "golem" }, { "enemy": "golem.energy" }] });
    let mut game = Scene::new().with(json!({ "waves": [wave, wave] })).open();
    attune(&mut game, "strike", "energy").unwrap();
    game.apply(Command::CallWave).unwrap();
    assert_eq!(attune(game.run(1), "strike", "fire"), Err(Refusal::MidWave));
    game.aim("strike", GATE).unwrap();
    assert_eq!((game.dealt(Delivery::Direct), game.nth(1).miss_count()), (vec![70_000], 1));
    assert_eq!(attune(game.run(600), "strike", "fire"), Ok(()));
}

#[test]
fn strike_grows_with_the_waves_health_multiplier_but_never_shrinks() {
    let dealt = |groups| {
        let mut game = Scene::new().with(json!({ "waves": [{ "groups": groups }] })).start();
        game.run(1).aim("strike", GATE).unwrap();
        game.dealt(Delivery::Direct)[0]
    };
    let group = |health, count: u32| json!({ "enemy": "dummy", "health": health, "count": count });
    assert_eq!(dealt(json!([group(4.0, 1)])), 140_000);
    assert_eq!(dealt(json!([group(5.0, 1), group(1.0, 3), { "enemy": "dummy", "health": 99, "boss": true }])), 70_000);
    assert_eq!(dealt(json!([group(0.5, 1)])), 35_000);
}

#[test]
fn strikes_growth_stops_at_a_share_of_full_health_and_feeds_no_reaction() {
    let struck = |health| {
        let scene =
            Scene::shipped().rule("build_time", 0).tower("dose", json!({ "damage": 0, "status": { "id": "slow" } }));
        let mut game = scene.group(json!({ "enemy": "normie", "health": health })).start();
        game.run(1).fire("dose").aim("strike", GATE).unwrap();
        (game.dealt(Delivery::Direct).into_iter().max(), game.dealt(Delivery::Reaction))
    };
    assert_eq!(struck(2.0), (Some(35_000), vec![21_000]));
    assert_eq!(struck(100.0), (Some(900_000), vec![21_000]));
}

#[test]
fn a_power_recharges_only_while_enemies_are_on_the_road() {
    let scene = Scene::new().group(json!({ "enemy": "dummy", "speed": 10 }));
    let mut game = scene.group(json!({ "enemy": "dummy", "start": 60 })).start();
    game.run(10).aim("strike", GATE).unwrap();
    assert_eq!(game.aim("strike", GATE), Err(Refusal::Recharging(Ticks::from_raw(150))));
    assert_eq!(game.run(1_790).aim("strike", GATE), Err(Refusal::Recharging(Ticks::from_raw(100))));
    assert_eq!(game.run(99).aim("strike", GATE), Err(Refusal::Recharging(Ticks::ONE)));
    assert_eq!(game.run(1).aim("strike", GATE), Ok(()));
}

#[test]
fn the_games_strike_deals_its_damage_and_then_needs_its_recharge() {
    let mut game =
        Scene::shipped().entry("enemies", json!({ "id": "x", "health": 1e6, "speed": 1 })).enemy("x").start();
    game.run(1).aim("strike", GATE).unwrap();
    let id = game.catalog().powers.find("strike").unwrap();
    let power = &game.catalog().powers[id];
    let Effect::Hurt { damage, chosen: true, .. } = power.effect else { panic!() };
    assert!((damage.least..=damage.most).contains(&Amount::from_raw(game.dealt(Delivery::Direct)[0])));
    assert_eq!(Some(game.power(id).unwrap().recharging), power.recharge);
}

#[test]
fn a_power_needs_a_fight_charges_a_place_on_the_map_and_something_to_ward() {
    let scene = Scene::new().posts(&[[0, 1]]).enemy("dummy");
    assert_eq!(["ward", "strike"].map(|id| scene.open().aim(id, GATE)), [Err(Refusal::NoFight); 2]);

    let mut game = scene.start();
    assert_eq!(game.run(1).aim("wand", GATE), Err(Refusal::NoCharges));
    assert_eq!(game.aim("ward", [9, 2]), Err(Refusal::NothingThere));
    for at in [[-1, 2], [21, 2], [0, 5], [i32::MAX, i32::MIN]] {
        assert_eq!(game.aim("strike", at), Err(Refusal::OffMap));
    }
    let at = Position { x: Distance::from_raw(-15_000), ..Position::of(tile(GATE)) };
    assert_eq!(game.apply(Command::Use { power: PowerId::from_index(3), at }), Err(Refusal::NoSuchPower));
    assert_eq!(game.apply(Command::Use { power: PowerId::from_index(1), at }), Ok(()));
}

#[test]
fn ward_can_answer_what_the_last_enemy_left_behind() {
    let wave = json!({ "groups": [{ "enemy": "normie", "affixes": ["reeking"] }] });
    let scene = Scene::new().posts(&[[0, 1]]).tower("t", json!({ "damage": 30 }));
    let mut game = scene.with(json!({ "waves": [wave, wave] })).start();
    game.fire("t").run(9).aim("ward", GATE).unwrap();
    assert_eq!(game.run(100).harm(), []);
}

#[test]
fn only_a_power_whose_type_is_chosen_can_be_attuned_and_only_to_a_type_that_exists() {
    let mut game = Scene::new().enemy("normie").open();
    assert_eq!(["ward", "wand"].map(|id| attune(&mut game, id, "fire")), [Err(Refusal::FixedType); 2]);
    let mut by_index = |power, damage_type| {
        game.apply(Command::Attune {
            power: PowerId::from_index(power),
            damage_type: DamageTypeId::from_index(damage_type),
        })
    };
    assert_eq!([by_index(1, 9), by_index(3, 0)], [Err(Refusal::FixedType), Err(Refusal::NoSuchPower)]);
}
