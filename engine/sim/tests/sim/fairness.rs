//! The rules that close loopholes. Each is off in the tests' tables, and on in the game's.

use std::path::Path;
use std::sync::Arc;

use ninefold_content::Document;
use ninefold_sim::{Command, Delivery, Event, World};
use serde_json::{Value, json};

use crate::game::{Game, tile};
use crate::scene::{SHIPPED, Scene};

fn shots(game: &Game) -> Vec<u64> {
    game.when(|event| matches!(event, Event::Fired { .. }))
}

#[test]
fn blows_on_a_blocker_grow_with_the_groups_health_and_those_on_a_tower_do_not() {
    let blow = |growth: &str, health: &str, id, y| {
        let scene = Scene::new().rules(json!({ "blow_growth": growth })).posts(&[]).prebuilt(id, [2, y]);
        scene.group(json!({ "enemy": "ghoul", "health": health })).start().run(60).harm()[0].2
    };
    let on_blocker = [("0", "5"), ("1", "5"), ("0.5", "5"), ("1", "0.5")]
        .map(|(growth, health)| blow(growth, health, "barricade", 2));
    assert_eq!((on_blocker, blow("1", "5", "post", 1)), ([2_000, 10_000, 6_000, 2_000], 2_000));
}

#[test]
fn an_early_call_pays_a_share_of_the_bounties_still_on_the_board() {
    let wave = json!({ "groups": [{ "enemy": "normie", "count": 10, "interval": 0 }] });
    let scene = Scene::new().with(json!({ "waves": [wave, wave] })).rules(json!({ "early_call_share": 0.5 }));
    let mut game = scene.tower("t", json!({ "damage": 99, "targets": 6 })).start();
    assert_eq!([game.run(1).call_reward().coins(), game.fire("t").call_reward().coins()], [30, 18]);
    let before = game.coins();
    game.apply(Command::CallWave).unwrap();
    assert_eq!(game.coins() - before, 18);
}

#[test]
fn selling_and_rebuilding_anywhere_fires_no_sooner_than_waiting() {
    let second_shot = |keeps_reload: bool| {
        let scene = Scene::new().rules(json!({ "keeps_reload": keeps_reload })).tower("t", json!({ "cooldown": 6 }));
        let mut game = scene.standing(json!({ "enemy": "dummy" })).start();
        game.fire("t");
        for x in [0, 1] {
            game.apply(Command::Sell { at: tile([x, 0]) }).unwrap();
            game.build("t", [x + 1, 0]).unwrap();
        }
        shots(game.run(200))[1]
    };
    assert_eq!([second_shot(false), second_shot(true)], [1, 180]);
}

#[test]
fn nor_does_it_bring_fallen_soldiers_back_sooner() {
    let squad = json!({ "attack": "soldiers", "soldiers": 1, "soldier_health": 1, "respawn": 9 });
    let mut game = Scene::new()
        .rules(json!({ "keeps_reload": true }))
        .tower("t", squad)
        .prebuilt("t", [3, 1])
        .enemy("dummy")
        .start();
    let fell = game.until(|event| matches!(event, Event::Fell { .. }));
    game.apply(Command::Sell { at: tile([3, 1]) }).unwrap();
    game.build("t", [9, 1]).unwrap();
    assert_eq!(game.until(|event| matches!(event, Event::Returned { .. })), fell + 270);
}

#[test]
fn four_darts_kill_four_frail_enemies_with_four_shots() {
    let file = Document::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/faults/overkill.json")).unwrap();
    let mut game = Game::new(World::new(Arc::new(SHIPPED.compile(&file).level.unwrap()), 0));
    game.apply(Command::CallWave).unwrap();
    game.finish();
    assert_eq!((shots(&game).len(), game.stats().killed), (4, 4));
}

#[test]
fn a_tower_holds_its_fire_only_for_missiles_that_will_kill_in_time() {
    let fired = |group: Value, flight: &str| {
        let scene =
            Scene::new().rules(json!({ "spares_doomed": true })).tower("t", json!({ "damage": 30, "flight": flight }));
        shots(scene.group(group).start().fire("t").fire("t")).len()
    };
    let groups = [
        json!({ "enemy": "normie" }),
        json!({ "enemy": "normie", "shield": 1 }),
        json!({ "enemy": "normie.ballistic:99" }),
    ];
    assert_eq!(groups.clone().map(|group| fired(group, "2")), [1, 2, 2]);
    assert_eq!(fired(groups[0].clone(), "0.1"), 2);
}

#[test]
fn the_games_shatter_keeps_the_slow_and_its_crush_still_works_just_after_the_stun() {
    let scene = Scene::shipped()
        .tower("chill", json!({ "type": "frost", "status": { "id": "slow" } }))
        .tower("bomb", json!({ "type": "explosion" }));
    let scene = scene
        .tower("shock", json!({ "type": "electric", "status": { "id": "stun" } }))
        .tower("axe", json!({ "type": "impact" }));
    let scene = scene.rule("build_time", 0).standing(json!({ "enemy": "normie", "health": 99 }));
    let mut game = scene.start();
    assert_eq!((game.fire("chill").fire("bomb").dealt(Delivery::Reaction).len(), game.statuses(0)), (1, vec!["slow"]));
    let crushes = |wait| scene.start().fire("shock").run(wait).fire("axe").dealt(Delivery::Reaction).len();
    assert_eq!([0, 60, 90].map(crushes), [1, 1, 0]);
}
