//! Building, upgrading and selling.

use ninefold_content::{Gold, Id, Targeting, TierId, TowerId};
use ninefold_sim::{Command, Delivery, Event, Refusal};
use serde_json::json;

use crate::game::{Game, tile};
use crate::scene::Scene;

const AT: [i32; 2] = [1, 1];

fn upgrade(game: &mut Game, to: TierId) -> Result<(), Refusal> {
    game.apply(Command::Upgrade { at: tile(AT), to })
}

fn sell(game: &mut Game) -> u64 {
    let before = game.coins();
    game.apply(Command::Sell { at: tile(AT) }).unwrap();
    game.coins() - before
}

#[test]
fn a_structure_needs_a_free_tile_of_its_own_kind() {
    let mut game = Scene::new().open();
    for (id, at, result) in [
        ("gun", AT, Ok(())),
        ("gun", AT, Err(Refusal::Taken)),
        ("gun", [1, 2], Err(Refusal::OnRoad)),
        ("gun", [20, 4], Err(Refusal::Blocked)),
        ("gun", [21, 0], Err(Refusal::OffMap)),
        ("gun", [i32::MIN, i32::MAX], Err(Refusal::OffMap)),
        ("spikes", [2, 1], Err(Refusal::OffRoad)),
        ("spikes", [1, 2], Ok(())),
        ("barricade", [1, 2], Err(Refusal::Taken)),
    ] {
        assert_eq!(game.build(id, at), result, "{id} {at:?}");
    }
    assert_eq!(game.coins(), 910);
}

#[test]
fn a_structure_needs_its_whole_price() {
    let build = |gold: u32| Scene::new().with(json!({ "gold": gold })).open().build("gun", AT);
    assert_eq!([build(50), build(49)], [Ok(()), Err(Refusal::NotEnoughGold(Gold::whole(1)))]);
}

#[test]
fn only_the_levels_towers_can_be_built() {
    let mut game = Scene::new().with(json!({ "towers": ["gun"] })).open();
    assert_eq!(game.build("flame", AT), Err(Refusal::Forbidden));
    assert_eq!(game.apply(Command::Build { tower: TowerId::from_index(999), at: tile(AT) }), Err(Refusal::Forbidden));
    assert_eq!(game.build("gun", AT), Ok(()));
}

#[test]
fn a_tower_takes_its_levels_in_order_and_then_one_branch() {
    let mut game = Scene::new().prebuilt("gun", AT).open();
    let [second, third, gatling, sniper] = [TierId::Level(1), TierId::Level(2), TierId::Branch(0), TierId::Branch(1)];
    let bought = [third, sniper, second, second, third, TierId::Branch(2), sniper, gatling]
        .map(|to| upgrade(&mut game, to).is_ok());
    assert_eq!(bought, [false, false, true, false, true, false, true, false]);
    assert_eq!(game.coins(), 750);
}

#[test]
fn a_command_for_an_empty_tile_is_refused() {
    let (mut game, at) = (Scene::new().open(), tile(AT));
    let retarget = Command::Retarget { at, targeting: Targeting::Last };
    for command in [Command::Sell { at }, Command::Upgrade { at, to: TierId::Level(1) }, retarget] {
        assert_eq!(game.apply(command), Err(Refusal::NothingThere));
    }
}

#[test]
fn a_structure_takes_a_second_to_start_working_only_in_a_fight() {
    let first_shot = |ticks| {
        let mut game = Scene::new().rule("build_time", 1).enemy("dummy").start();
        game.run(ticks).build("gun", AT).unwrap();
        game.run(60).when(|event| matches!(event, Event::Fired { .. }))[0]
    };
    assert_eq!([first_shot(0), first_shot(5)], [0, 35]);
}

#[test]
fn selling_returns_everything_until_a_tick_has_passed_with_an_enemy() {
    let mut game = Scene::new().group(json!({ "enemy": "dummy", "start": 1 })).start();
    let mut refund_after = |ticks| {
        game.build("gun", AT).unwrap();
        upgrade(&mut game, TierId::Level(1)).unwrap();
        sell(game.run(ticks))
    };
    assert_eq!([refund_after(30), refund_after(1), refund_after(0)], [110, 77, 110]);
}

#[test]
fn building_and_selling_never_returns_more_than_was_spent() {
    let mut game = Scene::new().tower("t", json!({ "levels": [{ "cost": 1 }] })).enemy("dummy.ballistic").start();
    for ticks in [0, 1, 0, 1] {
        game.build("t", AT).unwrap();
        assert_eq!(sell(game.run(ticks)), 1 - ticks);
    }
    assert_eq!(game.gold(), Gold::whole(998));
}

#[test]
fn sold_spikes_hurt_no_one() {
    let mut game = Scene::new().prebuilt("spikes", [1, 2]).prebuilt("spikes", [2, 2]).enemy("dummy").start();
    game.run(10).apply(Command::Sell { at: tile([1, 2]) }).unwrap();
    assert_eq!(game.run(90).when(|event| matches!(event, Event::Hit { .. })), [59]);
}

#[test]
fn a_prebuilt_tower_is_free_works_at_once_at_its_tier_and_sells_for_nothing() {
    let prebuilt = json!([{ "build": "gun", "at": AT, "branch": "gatling", "target": "weak" }]);
    let scene = Scene::new().rule("build_time", 1).with(json!({ "prebuilt": prebuilt, "towers": [] }));
    let mut game = scene.enemy("dummy").enemy("normie").start();
    assert_eq!((game.run(1).victims(), game.dealt(Delivery::Direct), game.coins()), (vec![1], vec![20_000], 1000));
    assert_eq!(sell(&mut game), 0);
}
