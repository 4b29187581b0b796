//! A mod that changes while a game of it runs.

use std::path::Path;

use ninefold_content::{Amount, Report};

use super::*;
use crate::app::reload::PERIOD;

struct Modded {
    folder: tempfile::TempDir,
    window: Window,
}

impl Modded {
    /// A game of the mod's level, with a golem on the road.
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        ["data/art/enemies", "waves"]
            .into_iter()
            .for_each(|it| std::fs::create_dir_all(folder.path().join(it)).unwrap());
        std::fs::write(folder.path().join("data/enemies.json"), golem("200")).unwrap();
        std::fs::write(folder.path().join("waves/quarry.json"), level("golem", 1)).unwrap();
        let library = Arc::new(assets::library(Some(folder.path())).unwrap());
        let file = assets::find_level(&library, Path::new("quarry")).unwrap();
        let level = assets::compile(&library, &file.document).unwrap().0;
        let mut window = Window::new(library, Some(GameStart::Level(level, file)));
        window.press(&[Key::N]);
        window.frame(0.04, Vec::new());
        Self { window, folder }
    }

    /// Returns what the player is told of it.
    fn write(&mut self, file: &str, text: &str) -> String {
        std::fs::write(self.folder.path().join(file), text).unwrap();
        (0..2).for_each(|_| self.window.app.follow_mod(PERIOD));
        self.window.app.mod_watch.as_ref().unwrap().report.as_ref().map(Report::to_string).unwrap_or_default()
    }

    /// The health of the enemy on the road, and the level's waves.
    fn game(&self) -> (Amount, usize) {
        let world = self.window.world();
        (world.enemies().next().unwrap().health(), world.level().waves.len())
    }
}

fn golem(health: &str) -> String {
    format!(r#"{{ "enemies": [{{ "id": "golem", "health": {health}, "speed": 1 }}] }}"#)
}

fn level(enemy: &str, waves: usize) -> String {
    format!(r#"{{ "waves": [{}] }}"#, format!(r#"{{ "groups": [{{ "enemy": "{enemy}" }}] }},"#).repeat(waves))
}

#[test]
fn a_running_game_takes_a_changed_table_and_a_changed_level() {
    let mut modded = Modded::new();
    assert_eq!(
        (modded.write("data/enemies.json", &golem("5000")), modded.game()),
        (String::new(), (Amount::whole(5000), 1))
    );
    assert_eq!(
        (modded.write("waves/quarry.json", &level("golem", 3)), modded.game()),
        (String::new(), (Amount::whole(5000), 3))
    );
}

#[test]
fn a_broken_table_level_or_picture_shows_its_errors_and_the_last_good_content_stays_until_it_is_mended() {
    let picture = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>"#;
    for (file, broken, mended) in [
        ("data/enemies.json", golem("\"lots\""), golem("200")),
        ("waves/quarry.json", level("gollum", 2), level("golem", 1)),
        ("waves/quarry.json", "{".into(), level("golem", 1)),
        ("data/art/enemies/golem.svg", "<svg".into(), picture.into()),
    ] {
        let mut modded = Modded::new();
        let good = Arc::clone(&modded.window.app.shared.library);
        assert!(modded.write(file, &broken).contains(&format!("{file}:1:")), "{file}");
        assert!(Arc::ptr_eq(&good, &modded.window.app.shared.library) && modded.game() == (Amount::whole(200), 1));
        assert_eq!(modded.write(file, &mended), "");
        assert!(!Arc::ptr_eq(&good, &modded.window.app.shared.library));
    }
}

#[test]
fn a_game_whose_enemy_has_left_the_mod_goes_on_as_it_was() {
    let mut modded = Modded::new();
    modded.write("waves/quarry.json", &level("normie", 2));
    assert_eq!(modded.write("data/enemies.json", r#"{ "enemies": [] }"#), "");
    assert!(modded.window.app.library().catalog().enemies.find("golem").is_err());
    assert_eq!(modded.game(), (Amount::whole(200), 2));
}

#[test]
fn the_errors_of_a_mod_fit_a_small_window() {
    let mut modded = Modded::new();
    assert!(
        modded.write("damage_types.json", r#"{ "damage_types": [{ "id": "acid", "colour": 1 }] }"#).contains("colour")
    );
    modded.window.settle();
    modded.window.expect("The mod has errors");
    modded.window.expect_to_suit_phones("a mod's errors");
}
