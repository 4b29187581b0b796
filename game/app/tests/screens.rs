//! Going from screen to screen.

use ninefold_sim::Save;

use super::*;
use crate::assets::testing::{level, library, stored_game, updated_library};

/// What only the title, a game's HUD and the editor show.
pub(super) const TITLE: &str = "No single tower is best.";
pub(super) const GAME: &str = "\nAll waves";
const EDITOR: &str = "Timeline";

pub(super) fn in_a_game() -> Window {
    let wave = r#"{ "groups": [{ "enemy": "normie", "count": 5 }] }"#;
    let (level, file) = level(&format!(r#"{{ "waves": [{wave}, {wave}] }}"#));
    Window::new(library(), Some(GameStart::Level(level, file)))
}

impl Window {
    /// Goes to the editor, adds a group to the next wave, and comes back.
    pub(super) fn add_a_group(&mut self) {
        self.press(&[Key::F2]);
        self.expect(EDITOR);
        self.press_with(Modifiers::COMMAND, Key::D);
        self.press(&[Key::F2]);
        self.expect(GAME);
    }

    fn groups_of_second_wave(&self) -> usize {
        self.world().level().waves[1].groups.len()
    }

    pub(super) fn close(&mut self) {
        self.app.ask_to_quit();
        self.settle();
    }
}

#[test]
fn each_menu_closes_to_the_screen_that_opened_it() {
    let mut window = Window::new(library(), None);
    for (rows_down, words) in [(0, "The Standing Order"), (1, "Paste level"), (2, "Room code"), (3, "Your saves")] {
        window.press(&vec![Key::ArrowDown; rows_down]);
        window.press(&[Key::Enter]);
        window.expect(words);
        window.press(&[Key::Escape]);
        window.expect(TITLE);
        assert!(!window.texts.iter().any(|text| text == words));
    }
}

#[test]
fn a_dialog_or_the_guide_over_a_game_holds_it_and_takes_its_keys() {
    for opener in [Key::H, Key::Escape] {
        let mut window = in_a_game();
        window.press(&[opener, Key::N]);
        window.frame(0.04, Vec::new());
        assert_eq!((window.world().now().raw(), window.world().waves_started()), (0, 0));
        window.press(&[Key::Escape, Key::N]);
        window.frame(0.04, Vec::new());
        assert_eq!((window.world().now().raw(), window.world().waves_started()), (1, 1));
    }
}

#[test]
fn a_game_and_its_editor_change_places_and_the_editor_keeps_its_undo() {
    let mut window = in_a_game();
    window.press(&[Key::N]);
    window.add_a_group();
    assert_eq!(window.groups_of_second_wave(), 2);
    window.press(&[Key::F2]);
    window.press_with(Modifiers::COMMAND, Key::Z);
    window.press(&[Key::F2]);
    assert_eq!((window.groups_of_second_wave(), window.world().waves_started()), (1, 1));
}

#[test]
fn quitting_asks_about_the_work_of_an_editor_beneath_and_a_no_keeps_the_game() {
    let mut window = in_a_game();
    window.press(&[Key::N]);
    window.add_a_group();
    window.press(&[Key::H]);
    window.close();
    window.expect("Save changes");
    window.press(&[Key::Escape, Key::F2]);
    window.expect(GAME);
    assert_eq!((window.has_quit, window.world().waves_started(), window.groups_of_second_wave()), (false, 1, 2));
}

#[test]
fn quitting_saves_a_game_that_lies_beneath_its_editor() {
    let mut window = in_a_game();
    window.press(&[Key::N]);
    window.frame(0.04, Vec::new());
    window.frame(0.04, Vec::new());
    let hash = window.world().hash();
    window.press(&[Key::F2]);
    window.app.ask_to_quit();
    assert!(!window.app.end_frame());
    let (saved, _) = crate::saves::unfinished(&window.app.shared.home).unwrap();
    assert_eq!(Save::read(&saved.path).unwrap().world.hash(), hash);
}

#[test]
fn winning_an_old_save_after_an_update_leads_to_the_campaign_with_the_next_level_chosen() {
    let mut window = Window::new(updated_library(), Some(GameStart::Resume(stored_game("first_watch").into(), None)));
    window.press(&[Key::Space]);
    assert!((0..10_000).any(|_| {
        window.app.advance(0.2);
        window.world().outcome().is_some()
    }));
    window.settle();
    window.expect("Victory");
    window.press(&[Key::Enter]);
    window.expect("3 / 54");
    window.expect("LEVEL 2");
    window.press(&[Key::Escape]);
    window.expect(TITLE);
}
