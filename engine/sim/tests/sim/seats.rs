//! Several players in one world.

use ninefold_content::{Gold, Targeting, TierId};
use ninefold_sim::{Command, Refusal, Seat, World};
use serde_json::json;

use crate::game::tile;
use crate::scene::Scene;

fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

fn team(scene: &Scene, players: usize) -> World {
    let mut world = World::new(scene.level(), 0);
    (1..players).for_each(|index| world.apply_as(seat(index), Command::Join, &mut ()).unwrap());
    world
}

fn purses(world: &World) -> Vec<u64> {
    world.purses().map(|(_, purse)| purse.gold.raw()).collect()
}

/// The second player has a tower at `[3, 1]`.
fn with_a_guests_tower() -> World {
    let levels = json!([{ "cost": 100 }, { "cost": 50 }]);
    let mut world = team(&Scene::new().tower("post", json!({ "levels": levels })).enemy("dummy"), 2);
    let tower = world.level().catalog().towers.find("post").unwrap();
    world.apply_as(seat(1), Command::Build { tower, at: tile([3, 1]) }, &mut ()).unwrap();
    world
}

#[test]
fn each_newcomer_gets_an_equal_share_and_no_gold_is_made_or_lost() {
    assert_eq!(purses(&team(&Scene::new(), 2)), [500_000; 2]);
    let four = purses(&team(&Scene::new(), 4));
    assert!(four.iter().all(|gold| gold.abs_diff(250_000) <= 2) && four.iter().sum::<u64>() == 1_000_000, "{four:?}");
    let world = team(&Scene::new(), 2);
    assert_eq!([0, 1, 3].map(|index| world.check_as(seat(index), &Command::Join)), [Err(Refusal::NoSuchPlayer); 3]);
}

#[test]
fn a_team_earns_what_one_player_would_shared_among_those_present_and_loses_lives_together() {
    let groups = json!([{ "enemy": "normie", "health": 0.001 }, { "enemy": "normie.ballistic", "speed": 99 }]);
    let scene =
        Scene::new().with(json!({ "gold": 0, "waves": [{ "bonus": 10, "groups": groups }] })).prebuilt("gun", [1, 1]);
    let [alone, together] = [1, 4].map(|players| {
        let mut world = team(&scene, players);
        let _ = world.apply_as(seat(2), Command::Leave, &mut ());
        world.apply(Command::CallWave, &mut ()).unwrap();
        (0..200).for_each(|_| world.tick(&mut ()));
        assert_eq!((world.stats().killed, world.lives()), (1, 19));
        purses(&world)
    });
    assert_eq!(together.iter().sum::<u64>(), alone[0]);
    assert!(together[2] == 0 && together[1] == together[3] && together[0] - together[1] < 4, "{together:?}");
}

#[test]
fn only_its_owner_pays_for_a_tower_and_may_change_or_sell_it() {
    let (mut world, at) = (with_a_guests_tower(), tile([3, 1]));
    assert_eq!(purses(&world), [500_000, 400_000]);
    let commands = [
        Command::Upgrade { at, to: TierId::Level(1) },
        Command::Retarget { at, targeting: Targeting::Weak },
        Command::Sell { at },
    ];
    for command in commands {
        assert_eq!(world.apply_as(seat(0), command.clone(), &mut ()), Err(Refusal::NotYours));
        assert_eq!(world.apply_as(seat(2), command.clone(), &mut ()), Err(Refusal::NoSuchPlayer));
        assert_eq!(world.apply_as(seat(1), command, &mut ()), Ok(()));
    }
    assert_eq!(purses(&world), [500_000; 2]);
}

#[test]
fn while_its_owner_is_away_a_tower_can_be_upgraded_but_not_sold_and_the_purse_waits() {
    let (mut world, at) = (with_a_guests_tower(), tile([3, 1]));
    assert_eq!(world.apply(Command::Leave, &mut ()), Err(Refusal::NoSuchPlayer));
    world.apply_as(seat(1), Command::Leave, &mut ()).unwrap();
    world.apply(Command::Upgrade { at, to: TierId::Level(1) }, &mut ()).unwrap();
    assert_eq!(world.check(&Command::Sell { at }), Err(Refusal::NotYours));
    assert_eq!(world.check_as(seat(1), &Command::Sell { at }), Err(Refusal::NoSuchPlayer));
    world.apply_as(seat(1), Command::Join, &mut ()).unwrap();
    assert_eq!(purses(&world), [450_000, 400_000]);
}

#[test]
fn a_gift_goes_to_another_player_who_is_there_and_cannot_overdraw() {
    let mut world = team(&Scene::new(), 2);
    let mut give = |to, coins| world.apply(Command::Gift { to: seat(to), gold: Gold::whole(coins) }, &mut ());
    assert_eq!([give(0, 1), give(2, 1)], [Err(Refusal::NoSuchPlayer); 2]);
    assert_eq!([give(1, 501), give(1, 120)], [Err(Refusal::NotEnoughGold(Gold::whole(1))), Ok(())]);
    assert_eq!(purses(&world), [380_000, 620_000]);
}

#[test]
fn where_one_sits_is_no_part_of_the_world_and_disbanding_leaves_one_player_with_everything() {
    let mut world = with_a_guests_tower();
    let hash = world.hash();
    world.sit(seat(1));
    assert_eq!((world.hash(), world.gold()), (hash, Gold::whole(400)));
    world.apply(Command::Disband, &mut ()).unwrap();
    world.apply(Command::Sell { at: tile([3, 1]) }, &mut ()).unwrap();
    assert_eq!((world.seat(), purses(&world)), (Seat::HOST, vec![1_000_000]));
}
