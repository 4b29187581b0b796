//! Structures that do more than hit: barracks, auras and incomes.

use ninefold_content::{Amount, Factor, TierId};
use ninefold_sim::{Cause, Command, Delivery, Event, Position, Refusal};
use serde_json::{Value, json};

use crate::game::{Game, tile};
use crate::scene::Scene;

/// Two soldiers of 6 health, and then three.
fn barracks() -> Scene {
    let levels = json!([{ "cost": 100 }, { "cost": 0, "soldiers": 3 }]);
    let keys = json!({ "attack": "soldiers", "soldiers": 2, "soldier_health": 6, "respawn": 5, "range": 3, "cooldown": 1, "levels": levels });
    Scene::new().tower("barracks", keys).prebuilt("barracks", [6, 1])
}

fn support(scene: Scene, id: &str, tier: Value) -> Scene {
    scene.entry("towers", json!({ "id": id, "levels": [crate::scene::merged(json!({ "cost": 100 }), tier), { "cost": 0, "income": 70 }] }))
}

fn soldiers(game: &Game) -> Vec<i32> {
    game.fighters().filter(|it| it.returns_in().is_none()).map(|it| it.at().tile().x).collect()
}

#[test]
fn each_soldier_holds_one_walker_and_its_structure_has_the_credit() {
    let mut game = barracks().group(json!({ "enemy": "dummy", "count": 3, "interval": 0 })).start();
    assert_eq!(game.run(190).enemies().map(|it| it.engaged_for().is_some()).collect::<Vec<_>>(), [true, true, false]);
    assert!(game.structures()[0].dealt >= Amount::whole(20));
}

#[test]
fn the_rally_point_is_on_the_road_and_in_range() {
    let mut game = barracks().posts(&[[0, 0]]).enemy("dummy").open();
    assert_eq!(soldiers(game.run(30)), [6, 6]);
    let mut rally = |at, to| game.apply(Command::Rally { at: tile(at), to: Position::of(tile(to)) });
    let tried = [rally([6, 1], [9, 2]), rally([6, 1], [7, 1]), rally([0, 0], [0, 2]), rally([6, 1], [8, 2])];
    assert_eq!(tried, [Err(Refusal::OutOfReach), Err(Refusal::RallyOffRoad), Err(Refusal::NoSoldiers), Ok(())]);
    game.apply(Command::Upgrade { at: tile([6, 1]), to: TierId::Level(1) }).unwrap();
    assert_eq!(soldiers(game.run(60)), [8, 8, 8]);
}

#[test]
fn a_fallen_soldier_is_replaced_and_a_sale_frees_whoever_is_held() {
    let mut game = barracks().enemy("dummy").start();
    let fell = game.until(|event| matches!(event, Event::Fell { .. }));
    assert_eq!(game.until(|event| matches!(event, Event::Returned { .. })), fell + 150);

    let mut game = barracks().enemy("dummy").start();
    assert_eq!(game.run(190).paces(2), [(0, 2)]);
    game.apply(Command::Sell { at: tile([6, 1]) }).unwrap();
    assert_eq!((game.paces(2), game.fighters().count()), (vec![(1_000, 2)], 0));
}

#[test]
fn of_each_key_the_strongest_aura_counts_and_adds_to_the_veteran_levels() {
    let scene = support(Scene::new(), "weak", json!({ "aura": { "radius": 2, "damage": 0.2, "range": 0.5 } }));
    let scene = support(scene, "strong", json!({ "aura": { "radius": 2, "damage": 0.5 } }))
        .tower("t", json!({ "range": 2, "cooldown": 1 }));
    let rules = json!({ "veteran_levels": [1], "veteran_bonus": 0.1 });
    let scene = scene
        .prebuilt("weak", [1, 0])
        .prebuilt("strong", [2, 0])
        .prebuilt("t", [2, 1])
        .prebuilt("t", [9, 1])
        .rules(rules);
    let mut game = scene.standing(json!({ "enemy": "swarm" })).standing(json!({ "enemy": "dummy" })).start();
    assert_eq!(game.run(31).dealt(Delivery::Direct), [15_000, 16_000]);
    let causes = |at| game.structure(tile(at)).unwrap().modifiers(game.catalog()).map(|it| it.0).collect::<Vec<_>>();
    assert_eq!([causes([2, 1]), causes([9, 1])], [vec![Cause::Veteran, Cause::Aura], vec![]]);

    game.apply(Command::Sell { at: tile([2, 0]) }).unwrap();
    assert_eq!(game.run(30).dealt(Delivery::Direct)[2], 13_000);
    game.apply(Command::Sell { at: tile([1, 0]) }).unwrap();
    assert_eq!(game.run(60).dealt(Delivery::Direct).len(), 3);
}

#[test]
fn a_higher_rate_is_exact_even_between_whole_ticks() {
    let scene = support(Scene::new(), "drum", json!({ "aura": { "radius": 2, "rate": 0.1 } }))
        .tower("t", json!({ "damage": 0.001, "cooldown": 0.1 }));
    let mut game = scene.prebuilt("drum", [0, 0]).prebuilt("t", [1, 0]).standing(json!({ "enemy": "dummy" })).start();
    assert!(game.run(3_000).victims().len().abs_diff(1_100) <= 1);
}

#[test]
fn an_aura_waits_for_its_building_time_and_stops_while_it_is_knocked_out() {
    let scene = support(Scene::new(), "flag", json!({ "health": 60, "aura": { "radius": 9, "damage": 1 } }))
        .rule("build_time", 1);
    let mut game = scene.posts(&[[9, 0]]).standing(json!({ "enemy": "stomper" })).start();
    let boost = |game: &Game| game.structure(tile([9, 0])).unwrap().boost(game.catalog()).damage;
    game.run(1).build("flag", [1, 1]).unwrap();
    assert_eq!([boost(game.run(29)), boost(game.run(1))], [Factor::ZERO, Factor::ONE]);
    game.until(|event| matches!(event, Event::KnockedOut { .. }));
    assert_eq!(boost(&game), Factor::ZERO);
    game.until(|event| matches!(event, Event::Recovered { .. }));
    assert_eq!(boost(&game), Factor::ONE);
}

#[test]
fn an_income_is_the_same_however_long_its_wave_is_drawn_out() {
    let earned = |speed: &str| {
        let scene = support(Scene::new(), "market", json!({ "income": 30 })).prebuilt("market", [0, 0]);
        let mut game = scene.group(json!({ "enemy": "normie", "speed": speed })).start();
        game.finish();
        (game.coins(), game.structures()[0].earned.coins())
    };
    assert_eq!([earned("9"), earned("0.1")], [(1_030, 30); 2]);
}

#[test]
fn building_or_upgrading_after_a_wave_has_started_earns_nothing_more_from_it() {
    let mut game =
        support(Scene::new(), "market", json!({ "income": 30 })).prebuilt("market", [0, 0]).enemy("normie").start();
    game.build("market", [1, 0]).unwrap();
    game.apply(Command::Upgrade { at: tile([0, 0]), to: TierId::Level(1) }).unwrap();
    game.finish();
    assert_eq!(game.coins(), 930);
}

#[test]
fn a_toll_is_taken_once_on_each_bounty_near_it_and_never_on_the_summoned() {
    let scene = support(Scene::new(), "toll", json!({ "aura": { "radius": 3, "bounty": 0.5 } }))
        .tower("t", json!({ "attack": "pulse", "damage": 9_999 }));
    let scene = scene
        .prebuilt("toll", [0, 1])
        .prebuilt("toll", [1, 1])
        .prebuilt("toll", [9, 1])
        .standing(json!({ "enemy": "mother" }));
    let mut game = scene.start();
    assert_eq!(game.run(120).enemy_count(), 4);
    assert_eq!(game.fire("t").structures().iter().map(|it| it.earned.coins()).collect::<Vec<_>>(), [2, 0, 0, 0]);
}
