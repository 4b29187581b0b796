//! Every menu, reached by taps alone.

use egui::pos2;
use ninefold_storage::bin;

use super::*;
use crate::assets::testing::library;
use crate::saves::SaveFolder;

fn on_the_title() -> Walk {
    Walk::new(Window::new(library(), None))
}

#[test]
fn the_campaigns_map_is_dragged_and_a_flag_leads_to_its_level() {
    let mut walk = on_the_title();
    walk.check("Campaign");
    walk.tap("Campaign");
    walk.check("1. First Watch");
    let flag =
        |walk: &mut Walk| walk.window.words_in_sight().into_iter().find(|(it, _)| it == "First Watch").unwrap().1;
    let before = flag(&mut walk);
    walk.drag(pos2(400.0, 200.0), vec2(-40.0, 0.0));
    assert!(flag(&mut walk).x < before.x - 20.0);
    walk.tap("First Watch");
    walk.check("Play");
    walk.tap("Endless");
    walk.check("Win the level first.");
    walk.window.run(5);
    assert!(!walk.window.shows("Win the level first."));
    walk.tap("Back");
    walk.window.press(&[Key::ArrowRight; 10]);
    walk.tap("11. Changing Sands");
    walk.check("Win the level before it first");
    walk.tap("Back");
    walk.window.press(&[Key::ArrowLeft; 10]);
    walk.tap("1. First Watch");
    walk.tap("Hard");
    walk.tap("Play");
    assert_eq!(walk.window.world().level().variant().variant, ninefold_content::Difficulty::Hard.into());
    walk.finish();
}

#[test]
fn the_page_of_every_level_of_the_campaign_fits() {
    let mut walk = on_the_title();
    walk.tap("Campaign");
    walk.tap("1. First Watch");
    walk.leaf_through(library().campaign().len());
    walk.window.expect("Level 18");
    walk.finish();
}

#[test]
fn the_editor_says_that_a_phone_is_too_small_and_opens_on_a_tablet() {
    let mut walk = on_the_title();
    walk.tap("Editor");
    walk.check("The editor needs a tablet or a computer.");
    walk.tap("Dismiss");
    walk.window.resize(vec2(932.0, 430.0));
    walk.tap("Packs");
    walk.tap("Edit a copy");
    walk.window.expect("The editor needs a tablet");
    assert!(!walk.window.home().projects().exists());
    walk.tap("Back");
    walk.window.resize(vec2(747.0, 560.0));
    walk.tap("Editor");
    assert!(walk.window.app.stack.takes_every_key());
    // The window of a test does not change to the editor's layout, as if the screen had shrunk again.
    walk.check("The editor needs more room.");
    walk.tap("Back");
    walk.window.expect("Campaign");
    walk.finish();
}

#[test]
fn a_pasted_level_has_a_page_with_its_challenges_and_is_deleted_only_after_a_yes() {
    let mut walk = on_the_title();
    walk.tap("Levels");
    walk.check("Back");
    let level = r#"{ "name": "Fen", "waves": [{ "groups": [{ "enemy": "tank" }] }],
        "challenges": [{ "id": "last", "name": "Last stand", "lives": 1, "selling": false }] }"#;
    walk.window.frame(0.0, vec![Event::Paste(level.to_owned())]);
    walk.check("Play");
    walk.tap("Challenges");
    walk.check("Play");
    walk.tap("Close");
    walk.tap("Host");
    walk.check("Open the lobby");
    walk.tap("Back");
    let file = walk.window.home().levels().join("fen.json");
    walk.tap("Delete");
    walk.check("Keep it");
    walk.tap("Keep it");
    assert!(file.exists());
    walk.tap("Delete");
    walk.tap("Delete");
    assert!(!file.exists());
    walk.check("More levels");
    walk.finish();
}

#[test]
fn a_saved_game_and_the_bin_are_deleted_only_after_a_yes() {
    let mut window = Window::on_a_lane(r#""waves": [{ "groups": [{ "enemy": "tank" }] }]"#);
    window.press(&[Key::N]);
    window.run(1);
    window.press(&[Key::Escape]);
    window.click("Leave");
    let (home, mut walk) = (window.home(), Walk::new(window));
    let counts = || (SaveFolder::Games.list(&home).len(), bin::list(&SaveFolder::Games.path(&home)).len());
    walk.check("Continue");
    walk.tap("Saved");
    walk.check("Continue");
    walk.tap("Delete");
    assert_eq!(counts(), (1, 0));
    walk.tap("Delete");
    walk.tap("Your saves");
    walk.check("There are none yet.");
    walk.tap("Bin");
    walk.check("Bring back");
    walk.tap("Empty");
    walk.check("Keep it");
    assert_eq!(counts(), (0, 1));
    walk.tap("Delete for good");
    assert_eq!(counts(), (0, 0));
    walk.finish();
}

#[test]
fn a_pack_is_installed_and_removed_only_after_a_yes() {
    let mut walk = on_the_title();
    let shelf = assets::shelf(&walk.window.home());
    walk.tap("Packs");
    walk.check("Install");
    walk.tap("Install");
    walk.check("Play");
    walk.window.resize(PHONES[3]);
    walk.tap("Remove");
    assert_eq!(shelf.list().len(), 1);
    walk.tap("Remove");
    assert!(shelf.list().is_empty());
    walk.check("is in the bin");
    walk.finish();
}

#[test]
fn the_settings_have_keys_only_beside_a_mouse_and_the_other_menus_fit() {
    let mut walk = on_the_title();
    walk.tap("Settings");
    walk.check("Music");
    assert!(!walk.window.shows("KEYS"));
    Pointer::Mouse.apply(&walk.window.ctx);
    walk.drag(pos2(400.0, 270.0), vec2(0.0, -150.0));
    walk.window.expect("KEYS");
    walk.faults.extend(walk.window.audit());
    walk.tap("Close");
    walk.tap("Join");
    walk.check("Join");
    walk.tap("Back");
    walk.tap("Daily");
    walk.check("Play");
    walk.window.frame(0.0, vec![Event::Paste("Hello".to_owned())]);
    walk.check("Paste again");
    walk.tap("Close");
    walk.tap("Other days");
    walk.check("The last four weeks");
    walk.finish();
}

#[test]
fn every_tab_of_the_guide_fits_and_so_does_the_page_of_every_portrait() {
    let mut walk = on_the_title();
    walk.tap("Guide");
    let catalog = Arc::clone(library().shared_catalog());
    for (tab, entry, count) in [
        ("Enemies", "Normie", catalog.enemies.len()),
        ("Towers", "Gun", catalog.towers.len()),
        ("Heroes", "Warden", catalog.heroes.len()),
    ] {
        walk.tap(tab);
        walk.check(entry);
        walk.tap(entry);
        walk.check("Back");
        walk.leaf_through(count);
        walk.tap("Back");
    }
    for tab in ["Damage", "Ranks", "Terrain", "Endless"] {
        walk.window.click_at(walk.window.place_of(tab));
        walk.check("Close");
    }
    walk.finish();
}
