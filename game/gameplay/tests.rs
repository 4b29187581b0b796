//! A match driven by intents alone, with no window.

use egui::{Pos2, vec2};
use ninefold_content::{Targeting, TierId, Tile};
use ninefold_render::centre;
use ninefold_ui::input::MatchIntent;

use super::*;
use crate::assets::testing::level;

const FREE: Tile = Tile::new(4, 2);
const ROAD: Tile = Tile::new(4, 1);

fn start() -> Match {
    let map = r#"{ "width": 11, "height": 5, "paths": [{ "points": [[0, 1], [10, 1]] }] }"#;
    let waves = r#"[{ "groups": [{ "enemy": "normie", "count": 9 }] }]"#;
    let text = format!(r#"{{ "gold": 1000, "towers": ["gun", "cannon"], "map": {map}, "waves": {waves} }}"#);
    let mut game = Match::own(World::new(level(&text).0, 0));
    game.lay_out(Rect::from_min_size(Pos2::ZERO, vec2(1000.0, 600.0)));
    game
}

fn click(game: &mut Match, tile: Tile, keep_in_hand: bool) {
    let at = Some(game.scene().view.to_screen(centre(tile)));
    game.apply(MatchIntent::Use { at, keep_in_hand });
}

#[test]
fn a_click_and_the_cursor_build_the_same_game() {
    let (mut by_pointer, mut by_keys) = (start(), start());
    by_pointer.apply(MatchIntent::PickTower(1));
    click(&mut by_pointer, FREE, false);

    by_keys.apply(MatchIntent::PickTower(1));
    (0..2).for_each(|_| by_keys.apply(MatchIntent::StepCursor { x: -1, y: 0 }));
    by_keys.apply(MatchIntent::Hover { at: None, has_moved: false });
    by_keys.apply(MatchIntent::Use { at: None, keep_in_hand: false });

    assert_eq!(by_pointer.world().structure(FREE).unwrap().tower, by_pointer.world().level().towers[1]);
    assert_eq!((by_keys.world().hash(), by_keys.hand()), (by_pointer.world().hash(), Hand::Structure(FREE)));
}

#[test]
fn a_tower_stays_in_hand_if_it_is_refused_or_kept() {
    let mut game = start();
    game.apply(MatchIntent::PickTower(0));
    let gun = game.hand();
    click(&mut game, ROAD, false);
    assert_eq!((game.hand(), game.world().structures().len()), (gun, 0));
    click(&mut game, FREE, true);
    assert_eq!((game.hand(), game.world().structures().len()), (gun, 1));
    game.apply(MatchIntent::PickTower(2));
    assert_eq!(game.hand(), gun);
    game.apply(MatchIntent::PickTower(0));
    assert_eq!(game.hand(), Hand::Empty);
}

#[test]
fn upgrade_target_and_sell_act_on_the_selected_structure_and_a_refusal_is_told_briefly() {
    let mut game = start();
    game.apply(MatchIntent::PickTower(0));
    click(&mut game, FREE, false);
    game.apply(MatchIntent::Upgrade(0));
    game.apply(MatchIntent::NextTarget);
    let gun = game.world().structure(FREE).unwrap();
    assert_eq!((gun.tier, gun.targeting), (TierId::Level(1), Targeting::Last));

    game.apply(MatchIntent::Upgrade(1));
    assert!(game.news().message().unwrap().is_bad);
    game.advance(3.0, true, |_| {});
    assert!(game.news().message().is_none());

    game.apply(MatchIntent::Sell);
    game.advance(0.0, false, |_| {});
    assert_eq!((game.hand(), game.world().structures().len()), (Hand::Empty, 0));
}

#[test]
fn calling_a_wave_ends_a_pause_and_a_held_game_does_not_tick() {
    let mut game = start();
    game.apply(MatchIntent::TogglePause);
    game.apply(MatchIntent::Command(Command::CallWave));
    game.advance(0.04, true, |_| {});
    assert_eq!(game.world().now().raw(), 0);
    game.advance(0.04, false, |_| {});
    assert_eq!((game.world().now().raw(), game.news().wave().map(|wave| wave.number())), (1, Some(1)));
}

#[test]
fn a_replay_takes_no_command_and_says_why() {
    let mut replay = Match::replay(start().world().clone());
    replay.apply(MatchIntent::Command(Command::CallWave));
    assert_eq!((replay.world().waves_started(), &*replay.news().message().unwrap().words), (0, ONLY_WATCHING));
}
