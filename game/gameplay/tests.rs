//! A match driven by intents alone, with no window.

use egui::{Pos2, Rect, vec2};
use ninefold_content::{Gold, Targeting, TierId, Tile};
use ninefold_render::centre;
use ninefold_sim::{Event, Refusal};
use ninefold_ui::input::{Drag, MatchIntent};

use super::*;
use crate::assets::testing::level;

const FREE: Tile = Tile::new(4, 2);
const ROAD: Tile = Tile::new(4, 1);

fn start() -> Match {
    let map = r#"{ "width": 11, "height": 5, "paths": [{ "points": [[0, 1], [10, 1]] }] }"#;
    let waves = r#"[{ "groups": [{ "enemy": "normie", "count": 9 }] }]"#;
    let text = format!(r#"{{ "gold": 1000, "towers": ["gun", "cannon"], "map": {map}, "waves": {waves} }}"#);
    let mut game = Match::own(World::new(level(&text).0, 0));
    game.lay_out(Room::all(Rect::from_min_size(Pos2::ZERO, vec2(1000.0, 600.0))), ninefold_ui::Layout::Desk);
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

/// Walkers cross it along row 2, and must pass `[7, 2]`.
fn field(gold: u32) -> Match {
    let map = r#"{ "width": 11, "height": 5, "open": true, "paths": [{ "points": [[0, 2], [7, 2], [10, 2]] }] }"#;
    let waves = r#"[{ "groups": [{ "enemy": "normie", "count": 9 }] }]"#;
    let text = format!(r#"{{ "gold": {gold}, "towers": ["gun"], "map": {map}, "waves": {waves} }}"#);
    let mut game = Match::own(World::new(level(&text).0, 0));
    game.lay_out(Room::all(Rect::from_min_size(Pos2::ZERO, vec2(1000.0, 600.0))), ninefold_ui::Layout::Desk);
    game.apply(MatchIntent::PickWall);
    game
}

/// Presses on the first tile and moves over the others, without letting go.
fn drag(game: &mut Match, tiles: &[(i32, i32)]) {
    for (i, &(x, y)) in tiles.iter().enumerate() {
        let at = game.scene().view.to_screen(centre(Tile::new(x, y)));
        game.apply(MatchIntent::Drag(if i == 0 { Drag::Start(at) } else { Drag::To(at) }));
    }
    game.weigh();
}

fn draw(game: &mut Match, tiles: &[(i32, i32)]) {
    drag(game, tiles);
    game.apply(MatchIntent::Drag(Drag::Finish));
}

fn built(game: &Match) -> Vec<(i32, i32)> {
    game.world().structures().iter().map(|it| (it.at.x, it.at.y)).collect()
}

#[test]
fn a_line_turns_where_the_pointer_did_and_the_keys_draw_the_same_one() {
    let (mut down_first, mut across_first, mut by_keys) = (field(100), field(100), field(100));
    draw(&mut down_first, &[(5, 2), (5, 1), (3, 1)]);
    draw(&mut across_first, &[(5, 2), (4, 2), (3, 1)]);
    assert_eq!(built(&down_first), [(5, 2), (5, 1), (4, 1), (3, 1)]);
    assert_eq!(built(&across_first), [(5, 2), (4, 2), (3, 2), (3, 1)]);

    let (step, enter) =
        (|x, y| MatchIntent::StepCursor { x, y }, || MatchIntent::Use { at: None, keep_in_hand: false });
    [step(0, 0), enter(), step(0, -1), step(-1, 0), step(-1, 0), enter()].into_iter().for_each(|it| by_keys.apply(it));
    assert_eq!(by_keys.world().hash(), down_first.world().hash());
    assert!(by_keys.draws_lines() && by_keys.line().is_none());
}

#[test]
fn a_line_across_the_field_leaves_a_gap_marks_what_it_would_cut_off_and_does_what_was_shown() {
    let mut game = field(100);
    drag(&mut game, &[(3, 0), (3, 40)]);
    let shown = Arc::clone(game.proposal().unwrap());
    assert_eq!(shown.verdicts.last(), Some(&(Tile::new(3, 4), Err(Refusal::NoWayToCheckpoint(1)))));
    assert_eq!((shown.cut_off, shown.gold(game.world())), (Some(Tile::new(7, 2)), Gold::whole(20)));
    assert_eq!((shown.routes[0].longer, built(&game).len()), (4, 0));

    game.apply(MatchIntent::Drag(Drag::Finish));
    assert_eq!((built(&game).len(), game.world().gold()), (4, Gold::whole(80)));
    assert_eq!(*game.world().roads().routes().next().unwrap().trail, shown.routes[0].trail);
    assert!(game.news().message().unwrap().words.starts_with("1 tile left out"));
}

#[test]
fn a_line_ends_with_the_gold_and_one_that_is_given_up_builds_nothing() {
    let mut game = field(12);
    for give_up in [MatchIntent::PutDown, MatchIntent::Drag(Drag::Cancel)] {
        drag(&mut game, &[(1, 0), (6, 0)]);
        game.apply(give_up);
        game.apply(MatchIntent::Drag(Drag::Finish));
        assert!(built(&game).is_empty() && game.draws_lines());
    }
    draw(&mut game, &[(1, 0), (6, 0)]);
    assert_eq!(built(&game), [(1, 0), (2, 0)]);
}

#[test]
fn a_tower_goes_on_a_wall_and_taking_a_line_down_spares_it() {
    let mut game = field(100);
    draw(&mut game, &[(1, 0), (4, 0)]);
    game.apply(MatchIntent::PickTower(0));
    click(&mut game, Tile::new(2, 0), true);
    game.apply(MatchIntent::Sell);
    draw(&mut game, &[(0, 0), (9, 0)]);
    assert_eq!((built(&game), game.world().gold()), (vec![(2, 0)], Gold::whole(50)));
}

#[test]
fn a_proposal_is_weighed_again_only_when_something_has_changed() {
    let mut game = field(100);
    drag(&mut game, &[(3, 0), (3, 2)]);
    let first = Arc::clone(game.proposal().unwrap());
    game.advance(1.0, false, |_| {});
    game.weigh();
    assert!(Arc::ptr_eq(&first, game.proposal().unwrap()));

    game.apply(MatchIntent::Command(Command::CallWave));
    game.weigh();
    assert_eq!(game.proposal().unwrap().refusal(), None);
    (0..150).for_each(|_| game.advance(0.04, false, |_| {}));
    game.weigh();
    assert_eq!(game.proposal().unwrap().refusal(), Some(Refusal::RouteInUse));
}

#[test]
fn a_line_of_walls_is_heard_once_and_not_as_a_tower() {
    let (mut wall, mut tower) = (Cues::default(), Cues::default());
    wall.add(Cue::Wall);
    tower.note(&Event::Built { at: Tile::new(2, 0) });
    let mut game = field(100);
    draw(&mut game, &[(0, 0), (9, 0)]);
    assert_eq!(game.take_cues(), wall);
    game.apply(MatchIntent::PickTower(0));
    click(&mut game, Tile::new(2, 0), false);
    assert_eq!(game.take_cues(), tower);
}
