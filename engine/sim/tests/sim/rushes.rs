//! The game's wolves, rushing at structures.

use ninefold_content::{Enemy, Rush};
use ninefold_sim::Act::{self, Rearing, Rushing, Walking, Winded};
use ninefold_sim::{Command, Event};
use serde_json::json;

use crate::game::{Game, tile};
use crate::scene::{SHIPPED, Scene};

fn wolf() -> (&'static Enemy, Rush) {
    let enemies = &SHIPPED.catalog().enemies;
    let wolf = &enemies[enemies.find("wolf").unwrap()];
    (wolf, wolf.abilities.rushes.unwrap())
}

fn scene() -> Scene {
    Scene::shipped().rule("build_time", 0).enemy("wolf")
}

fn begins(game: &mut Game, wanted: Act) -> u64 {
    game.until(|event| matches!(event, Event::Began { act, .. } if *act == wanted))
}

fn acts(game: &Game) -> Vec<Act> {
    game.acts(0).into_iter().map(|(_, act)| act).collect()
}

#[test]
fn a_wolf_rears_rushes_at_twelve_tiles_a_second_and_hits_twice_as_hard() {
    let ((wolf, rush), mut game) = (wolf(), scene().posts(&[[8, 1]]).start());
    assert_eq!(begins(&mut game, Rearing), 1);
    assert_eq!(game.nth(0).doing().unwrap().target, Some(tile([8, 1])));
    let (rearing, way) = (rush.rearing.raw(), 240_000 - 2 * wolf.speed.raw());
    assert_eq!(game.paces(rearing + 20), [(0, rearing as usize), (12_000, 19), (way - 19 * 12_000, 1)]);
    assert_eq!(game.harm(), [(rearing + 21, "impact", 2 * wolf.attack.least.raw())]);
    assert_eq!(acts(&game), [Rearing, Rushing, Walking]);
}

#[test]
fn a_wolf_rears_only_at_a_structure_from_four_to_ten_tiles_ahead_on_or_beside_its_line() {
    for at in [[3, 1], [8, 0]] {
        assert_eq!(scene().posts(&[at]).start().run(300).acts(0), [], "{at:?}");
    }
    assert_eq!(scene().prebuilt("spikes", [8, 2]).start().run(100).acts(0), []);
    assert_eq!(acts(scene().posts(&[[5, 3]]).start().run(2)), [Rearing]);

    let mut game = scene().posts(&[[15, 1]]).start();
    begins(&mut game, Rearing);
    assert!((14.7..=15.0).contains(&game.nth(0).left().tiles()));
}

#[test]
fn a_rush_ends_at_a_barricade_even_one_built_in_its_way_meanwhile() {
    let double = 2 * wolf().0.attack.least.raw();
    let mut aimed = scene().prebuilt("barricade", [8, 2]).start();
    let mut surprised = scene().posts(&[[10, 1]]).start();
    surprised.run(5).build("barricade", [8, 2]).unwrap();
    for game in [&mut aimed, &mut surprised] {
        let (whole, tick) = (game.health([8, 2]), begins(game, Walking));
        assert_eq!((game.harm(), game.health([8, 2])), (vec![(tick, "impact", double)], whole - double));
        assert_eq!(game.nth(0).left().raw(), 381_000);
    }
}

fn assert_winded(game: &mut Game) {
    let tick = begins(game, Winded);
    assert_eq!(game.paces(31), [(0, 30), (wolf().0.speed.raw(), 1)]);
    assert_eq!((game.acts(0).last(), game.harm()), (Some(&(tick + 30, Walking)), vec![]));
}

#[test]
fn a_wolf_whose_target_is_gone_stands_winded_for_a_second() {
    let mut game = scene().posts(&[[8, 1]]).start();
    game.run(5).apply(Command::Sell { at: tile([8, 1]) }).unwrap();
    assert_winded(&mut game);
}

#[test]
fn a_wolf_stands_winded_where_the_road_turns_short_of_its_target() {
    let map = json!({ "width": 21, "height": 9, "paths": [{ "points": [[0, 2], [5, 2], [5, 8]] }] });
    let mut game = scene().with(json!({ "map": map })).posts(&[[9, 2]]).start();
    assert_winded(&mut game);
    assert_eq!(game.nth(0).left().raw(), 180_000 - wolf().0.speed.raw());
}

#[test]
fn a_stun_breaks_a_rush_and_the_rearing_before_it() {
    for act in [Rearing, Rushing] {
        let stun = json!({ "damage": 0, "status": { "id": "stun", "duration": 1 } });
        let mut game = scene().posts(&[[9, 1]]).tower("t", stun).start();
        begins(&mut game, act);
        assert_eq!(game.run(3).fire("t").paces(60), [(0, 30), (wolf().0.speed.raw(), 30)]);
        assert_eq!(game.harm(), []);
    }
}

#[test]
fn a_wolf_needs_its_cooldown_between_two_rushes() {
    let map = json!({ "width": 99, "height": 5, "paths": [{ "points": [[0, 2], [98, 2]] }] });
    let posts: Vec<_> = (5..98).map(|x| [x, 1]).collect();
    let mut game = scene().with(json!({ "map": map })).posts(&posts).start();
    let first = begins(&mut game, Walking);
    assert_eq!(begins(&mut game, Rearing) - first, wolf().1.every.raw());
}
