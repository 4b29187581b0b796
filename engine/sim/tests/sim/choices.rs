//! What makes a player choose: a limit on kinds, and runes that can be moved.

use ninefold_sim::{Command, Holding, Refusal, Seat};
use serde_json::json;

use crate::game::{Game, tile};
use crate::scene::Scene;

fn with_runes(movable: bool) -> Game {
    let scene = Scene::new().entry("items", json!({ "id": "rune", "rune": 0.75, "movable": movable }));
    scene
        .with(json!({ "runes": ["fire", "fire"] }))
        .prebuilt("gun", [0, 0])
        .prebuilt("gun", [1, 0])
        .enemy("dummy")
        .open()
}

fn runes(game: &Game) -> (Holding, u64) {
    game.satchel().next().unwrap()
}

#[test]
fn past_the_limit_only_kinds_that_are_owned_can_be_built_until_the_last_of_one_is_sold() {
    let mut game = Scene::new().with(json!({ "kinds": 2 })).prebuilt("gun", [0, 0]).enemy("dummy").open();
    assert_eq!([game.build("cannon", [1, 0]), game.build("gun", [2, 0])], [Ok(()); 2]);
    for x in [0, 2] {
        assert_eq!(game.build("tesla", [3, 0]), Err(Refusal::TooManyKinds(2)));
        game.apply(Command::Sell { at: tile([x, 0]) }).unwrap();
    }
    assert_eq!([game.build("tesla", [3, 0]), game.build("gun", [4, 0])], [Ok(()), Err(Refusal::TooManyKinds(2))]);
}

#[test]
fn each_player_has_kinds_of_their_own() {
    let mut world = Scene::new().with(json!({ "kinds": 1 })).prebuilt("gun", [0, 0]).enemy("dummy").open().clone();
    let (guest, tower) = (Seat::new(1).unwrap(), world.level().catalog().towers.find("cannon").unwrap());
    world.apply_as(guest, Command::Join, &mut ()).unwrap();
    let tried =
        [Seat::HOST, guest].map(|seat| world.apply_as(seat, Command::Build { tower, at: tile([1, 0]) }, &mut ()));
    assert_eq!(tried, [Err(Refusal::TooManyKinds(1)), Ok(())]);
}

#[test]
fn a_level_starts_with_its_runes_and_one_can_be_moved_only_between_waves() {
    let mut game = with_runes(true);
    let (plain, (rune, count)) = (game.structures()[0].attack().unwrap(), runes(&game));
    let take = |game: &mut Game, x| game.apply(Command::TakeRune { at: tile([x, 0]) });
    assert_eq!((count, take(&mut game, 0)), (2, Err(Refusal::NoRune)));
    game.apply(Command::SetRune { rune, at: tile([0, 0]) }).unwrap();
    assert_eq!((runes(&game).1, take(&mut game, 0), runes(&game).1), (1, Ok(()), 2));
    assert_eq!(
        game.structures()[0].attack().map(|it| (it.damage_type, it.damage)),
        Some((plain.damage_type, plain.damage))
    );

    game.apply(Command::CallWave).unwrap();
    game.apply(Command::SetRune { rune, at: tile([1, 0]) }).unwrap();
    assert_eq!(take(&mut game, 1), Err(Refusal::RuneInUse));
}

#[test]
fn a_sale_gives_back_a_rune_that_can_be_moved_and_none_that_is_for_good() {
    for (movable, taking, left) in [(true, Ok(Default::default()), 2), (false, Err(Refusal::RuneFixed), 1)] {
        let (mut game, at) = (with_runes(movable), tile([0, 0]));
        game.apply(Command::SetRune { rune: runes(&game).0, at }).unwrap();
        assert_eq!(game.check(&Command::TakeRune { at }), taking);
        game.apply(Command::Sell { at }).unwrap();
        assert_eq!(runes(&game).1, left);
    }
}
