//! The real window, with real clicks and keys. `cargo test --test window -- --ignored` runs these; they need Xvfb,
//! xdotool and xclip.

#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used, clippy::expect_used, reason = "a test fails by panicking")]

mod board;
mod campaign;
mod clipboard;
mod coop;
mod daily;
mod desktop;
mod dragging;
mod faults;
mod heroes;
mod keyboards;
mod mapping;
mod mazes;
mod packs;
mod playtests;
mod powers;
mod reloading;
mod rest;
mod ring;
mod settings;
mod two_windows;
mod unsaved;

use board::{LANE, START_BUTTON, START_PIXELS, speed_up};
use desktop::{Area, Desktop, Rgb, is_near};

const ACCENT: Rgb = [230, 187, 104];
const FIRE: Rgb = [255, 90, 40];
const ACID: Rgb = [120, 255, 60];
/// A chip is filled with a dark shade of its colour.
const LIT_FIRE_CHIP: Rgb = [118, 65, 44];

const PLAYTEST_BUTTON: Area = [1160, 10, 100, 22];
const SPEC_FIELD: Area = [1180, 176, 70, 20];
const FIRE_CHIP: Area = [972, 431, 92, 20];
const TENTH_CHIP: Area = [1122, 509, 92, 20];
const EDITOR_BOARD: Area = [170, 44, 788, 470];
const WAVE_LIST: Area = [6, 142, 156, 484];

const RESULT_DIALOG: Area = [520, 274, 240, 44];
const TITLES_FIRST_ROW: Area = [60, 204, 270, 85];
const PLAY_BUTTON: Area = [902, 620, 234, 36];

/// Its board is [`LANE`].
const LEVEL: &str = r#"{
  // A short road.
  "map": { "width": 11, "height": 5, "paths": [{ "points": [[0, 1], [10, 1]] }] },
  "waves": [{ "groups": [{ "enemy": "normie", "count": 3, "interval": 4 }] }]
}"#;

fn open_editor(desktop: &mut Desktop, more: &[&str]) {
    desktop.write("level.json", LEVEL);
    desktop.launch(&[&["edit", "level.json"], more].concat());
    see_the_editor(desktop);
}

fn open_game(desktop: &mut Desktop, level: &str) {
    desktop.write("level.json", level);
    desktop.launch(&["play", "level.json"]);
    see_a_new_game(desktop);
}

fn see_the_editor(desktop: &Desktop) {
    desktop.see("the editor", PLAYTEST_BUTTON, ACCENT, 1_000);
}

fn see_the_title(desktop: &Desktop) {
    desktop.see("the title", TITLES_FIRST_ROW, ACCENT, 9_000);
}

fn see_a_list_of_levels(desktop: &Desktop) {
    desktop.see("the Play button", PLAY_BUTTON, ACCENT, 7_500);
}

fn see_the_fire_chip_lit(desktop: &Desktop) {
    desktop.see("the fire chip to light up", FIRE_CHIP, LIT_FIRE_CHIP, 1_000);
}

fn make_immune_to_fire(desktop: &Desktop) {
    desktop.click(FIRE_CHIP);
    see_the_fire_chip_lit(desktop);
}

/// Saves a change to `level.json`, and returns the file's text.
fn save(desktop: &Desktop) -> String {
    let before = desktop.read("level.json");
    desktop.press("ctrl+s");
    desktop.wait_until("the save", |desktop| desktop.read("level.json") != before);
    desktop.read("level.json")
}

fn see_a_new_game(desktop: &Desktop) {
    desktop.see("the button that starts the first wave", START_BUTTON, ACCENT, START_PIXELS);
}

fn wait_for_the_result(desktop: &Desktop) -> String {
    desktop.wait_until("the game to end", |desktop| desktop.read("stdout").ends_with('\n'));
    desktop.read("stdout")
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn a_wave_typed_and_pasted_in_the_editor_is_saved_played_and_won() {
    let mut desktop = Desktop::new();
    desktop.set_clipboard("fire");
    open_editor(&mut desktop, &[]);
    desktop.click(SPEC_FIELD);
    desktop.press("ctrl+a");
    desktop.type_text("Speedy.");
    desktop.press("ctrl+v");
    see_the_fire_chip_lit(&desktop);
    desktop.see("a fire halo on the live board", EDITOR_BOARD, FIRE, 200);
    let saved = save(&desktop);
    assert!(saved.contains(r#"{ "enemy": "Speedy.fire", "count": 3, "interval": 4 }"#), "{saved}");
    assert!(saved.contains("// A short road."), "{saved}");
    desktop.close_window();
    desktop.expect_a_clean_exit();

    desktop.launch(&["play", "level.json"]);
    see_a_new_game(&desktop);
    assert_eq!(desktop.count(LANE.tile(4, 2), FIRE), 0);
    for area in [LANE.shop(3), LANE.tile(4, 2), LANE.shop(0), LANE.tile(5, 2)] {
        desktop.click(area);
    }
    desktop.see("the flame tower", LANE.tile(4, 2), FIRE, 100);
    speed_up(&desktop);
    desktop.click(START_BUTTON);
    let played = wait_for_the_result(&desktop);
    desktop.see("the word Victory", RESULT_DIALOG, ACCENT, 800);

    // The same towers without a window must give the same game. Only the wait before the first wave differs.
    desktop
        .write("plan.json", r#"{ "steps": [{ "build": "flame", "at": [4, 2] }, { "build": "gun", "at": [5, 2] }] }"#);
    let simulated =
        String::from_utf8(desktop.ninefold(&["sim", "level.json", "--plan", "plan.json"]).output().unwrap().stdout)
            .unwrap();
    let tally = |summary: &str| summary.lines().next().unwrap().split_once(": ").unwrap().1.to_owned();
    assert_eq!(tally(&played), tally(&simulated));
    assert!(
        played.starts_with("won") && played.contains("killed 3, leaked 0") && !played.contains("misses 0"),
        "{played}"
    );
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn a_mods_damage_type_gets_a_chip_and_a_halo_in_its_colour() {
    let mut desktop = Desktop::new();
    desktop.write("mod/damage_types.json", r#"{ "damage_types": [{ "id": "acid", "color": [120, 255, 60] }] }"#);
    open_editor(&mut desktop, &["--data", "mod"]);
    assert_eq!(desktop.count(EDITOR_BOARD, ACID), 0);
    desktop.click(TENTH_CHIP);
    desktop.see("a green halo on the live board", EDITOR_BOARD, ACID, 200);
    desktop.press("ctrl+s");
    desktop.wait_until("the save", |desktop| desktop.read("level.json").contains(r#""normie.acid""#));
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn the_keyboard_alone_goes_from_the_menu_through_the_editor_to_a_victory() {
    let mut desktop = Desktop::new();
    desktop.write("home/levels/mine.json", LEVEL);
    desktop.launch(&[]);
    see_the_title(&desktop);
    desktop.press("Down Return");
    see_a_list_of_levels(&desktop);
    desktop.press("Down Down Down Down Down Down Down Down Down Down Return");
    see_a_new_game(&desktop);
    desktop.press("1 Down Return u F2");
    see_the_editor(&desktop);
    desktop.press("F2");
    see_a_new_game(&desktop);
    desktop.press("f f f f n");
    let played = wait_for_the_result(&desktop);
    // 200, less a gun and its upgrade, and three bounties.
    assert!(played.starts_with("won") && played.contains("gold 107, killed 3"), "{played}");
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn a_few_notches_of_the_wheel_scroll_a_list_by_rows() {
    let mut desktop = Desktop::new();
    let waves = [r#"{ "groups": [{ "enemy": "normie" }] }"#; 12].join(",");
    desktop.write("long.json", &format!(r#"{{ "waves": [{waves}, {{ "groups": [{{ "enemy": "tank.fire" }}] }}] }}"#));
    desktop.launch(&["edit", "long.json"]);
    see_the_editor(&desktop);
    assert_eq!(desktop.count(WAVE_LIST, FIRE), 0);
    desktop.scroll_down([100, 300, 0, 0], 8);
    desktop.see("the last wave's halo", WAVE_LIST, FIRE, 10);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn shot_saves_the_game_and_the_editor_even_of_a_broken_level() {
    let desktop = Desktop::new();
    let shot = |arguments: &[&str], color| {
        assert!(
            desktop.ninefold(&[&["shot", "-o", "shot.png"], arguments].concat()).output().unwrap().status.success()
        );
        let picture = resvg::tiny_skia::Pixmap::load_png(desktop.path("shot.png")).unwrap();
        assert_eq!((picture.width(), picture.height()), (1280, 720));
        // Left of and above the panels that hold chips or cards in every colour.
        let board = picture.data().chunks(4).enumerate().filter(|(i, _)| i % 1280 < 940 && i / 1280 < 600);
        board.filter(|(_, rgba)| is_near([rgba[0], rgba[1], rgba[2]], color)).count()
    };
    desktop.write("level.json", &LEVEL.replace("normie", "normie.fire"));
    assert_eq!(shot(&["level.json", "--tick", "0"], FIRE), 0);
    assert!(shot(&["level.json", "--tick", "150"], FIRE) > 500);
    assert!(shot(&["level.json", "--editor"], FIRE) > 500);

    let complaint = [232, 134, 126];
    for broken in [LEVEL.replace("normie", "normy"), LEVEL.replace("]] }]", "]] }")] {
        desktop.write("broken.json", &broken);
        assert!(shot(&["broken.json", "--editor"], complaint) > 50);
        assert_eq!(
            desktop.ninefold(&["shot", "broken.json", "-o", "shot.png"]).output().unwrap().status.code(),
            Some(1)
        );
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn every_screen_outlives_a_window_of_any_size() {
    let mut desktop = Desktop::new();
    desktop.launch(&[]);
    for (key, button, pixels) in [
        ("Up", TITLES_FIRST_ROW, 9_000),
        ("Return", PLAY_BUTTON, 7_500),
        ("Return", START_BUTTON, START_PIXELS),
        ("F2", PLAYTEST_BUTTON, 1_000),
    ] {
        desktop.press(key);
        desktop.see("the screen", button, ACCENT, pixels);
        for (width, height) in [(1024, 640), (600, 335), (1, 1), (1280, 30), (40, 720), (1280, 720)] {
            desktop.resize_window(width, height);
        }
        desktop.see("the screen to come back", button, ACCENT, pixels);
    }
    desktop.close_window();
    desktop.expect_a_clean_exit();
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn shot_makes_an_animation_whose_frames_are_the_pictures_of_their_ticks() {
    let desktop = Desktop::new();
    desktop.write("level.json", LEVEL);
    let frames = |arguments: &[&str]| {
        let shot = desktop.ninefold(&[&["shot", "level.json", "-o", "shot.png"], arguments].concat()).output().unwrap();
        assert!(shot.status.success(), "{shot:?}");
        let file = std::io::Cursor::new(std::fs::read(desktop.path("shot.png")).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let next = || {
            let mut frame = vec![0; reader.output_buffer_size().unwrap()];
            reader.next_frame(&mut frame).ok().map(|_| frame)
        };
        std::iter::from_fn(next).collect::<Vec<_>>()
    };
    let moving = frames(&["--tick", "60", "--frames", "4"]);
    assert!(moving.len() == 4 && moving[0] != moving[3]);
    assert!(frames(&["--tick", "66"]) == moving[3..]);
}

#[test]
#[ignore = "needs Xvfb, and a Chinese font"]
fn a_name_and_a_hint_in_another_script_are_drawn_with_a_system_font() {
    let desktop = Desktop::new();
    // Missing letters are all the same box, so two texts would give one picture.
    let shot = |[name, hint, leader]: [&str; 3]| {
        let group = format!(r#"{{ "enemy": "tank", "rank": "leader", "affixes": ["swift"], "name": "{leader}" }}"#);
        let waves =
            format!(r#"[{{ "groups": [{group}] }}, {{ "hint": "{hint}", "groups": [{{ "enemy": "normie" }}] }}]"#);
        desktop.write("level.json", &format!(r#"{{ "name": "{name}", "waves": {waves} }}"#));
        let shot = desktop.ninefold(&["shot", "level.json", "-o", "shot.png"]).output().unwrap();
        assert!(shot.status.success(), "{shot:?}");
        std::fs::read(desktop.path("shot.png")).unwrap()
    };
    let plain = shot(["九重", "小心", "鬼王"]);
    for other in [["山水", "小心", "鬼王"], ["九重", "火焰", "鬼王"], ["九重", "小心", "龍神"]] {
        assert!(shot(other) != plain, "{other:?}");
    }
    assert!(shot(["九重", "小心", "鬼王"]) == plain);
}
