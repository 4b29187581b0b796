//! A game's files and its level, with no window.

use ninefold_sim::{Outcome, Replay, Save};
use ninefold_ui::input::MatchIntent;
use tempfile::TempDir;

use super::*;
use crate::assets::testing::{level, level_file, library};
use crate::profile::Profile;
use crate::saves::unfinished;

struct Fixture {
    game: OpenGame,
    shared: Shared,
    _folder: TempDir,
}

impl Fixture {
    fn new(text: &str) -> Self {
        let (folder, (level, file)) = (tempfile::tempdir().unwrap(), level(text));
        let shared =
            Shared { library: library(), home: Home::new(folder.path().to_owned()), profile: Profile::default() };
        Self { game: OpenGame::new(GameStart::Level(level, file), &shared.home).unwrap(), shared, _folder: folder }
    }

    /// Three waves, each of which takes one of the three lives.
    fn doomed() -> Self {
        let wave = r#"{ "rest": 1, "groups": [{ "enemy": "normie", "speed": 50 }] }"#;
        Self::new(&format!(r#"{{ "lives": 3, "waves": [{wave}, {wave}, {wave}] }}"#))
    }

    fn world(&self) -> &World {
        self.game.current.world()
    }

    fn call_wave(&mut self) {
        self.game.current.apply(MatchIntent::Command(Command::CallWave));
    }

    fn advance(&mut self, seconds: f32) {
        self.game.advance(seconds, false, &mut self.shared);
    }

    fn run_until(&mut self, is_done: impl Fn(&World) -> bool) {
        self.game.current.apply(MatchIntent::SetSpeed(1));
        assert!((0..10_000).any(|_| {
            self.advance(0.04);
            is_done(self.world())
        }));
    }
}

#[test]
fn a_game_saves_itself_at_each_wave_and_when_it_is_closed_but_not_if_nothing_was_done() {
    let mut it = Fixture::doomed();
    let home = it.shared.home.clone();
    it.advance(0.2);
    assert!(it.game.close().is_none() && unfinished(&home).is_none());

    it.call_wave();
    it.run_until(|world| world.waves_started() == 2);
    it.game.autosave.as_mut().unwrap().finish();
    assert_eq!(unfinished(&home).unwrap().1.wave, 2);
    it.advance(0.1);
    it.game.close();

    let (file, hash) = (unfinished(&home).unwrap().0.path, it.world().hash());
    let start = GameStart::Resume(Box::new(Save::read(&file).unwrap().world), Some(file.clone()));
    it.game = OpenGame::new(start, &home).unwrap();
    assert_eq!((it.world().hash(), it.game.current.clock().paused), (hash, true));
    it.run_until(|world| world.outcome().is_some());
    it.game.close();
    assert!(unfinished(&home).is_none() && SaveFolder::Games.list(&home).len() == 1);
    let mut replay = Replay::new(Save::read(&file).unwrap().world);
    (0..1_000).for_each(|_| replay.tick(&mut ()));
    assert_eq!((replay.world().outcome(), replay.is_approximate()), (Some(Outcome::Lost), false));
}

#[test]
fn a_rewind_from_a_defeat_keeps_its_replay_and_one_in_play_keeps_the_file() {
    let (mut it, second) = (Fixture::doomed(), WaveNumber::from_index(1));
    let home = it.shared.home.clone();
    it.call_wave();
    it.run_until(|world| world.waves_started() == 3);
    it.game.rewind(second);
    assert_eq!((it.world().lives(), it.world().next_wave(), it.game.current.clock().paused), (2, Some(second), true));
    it.run_until(|world| world.outcome().is_some());
    it.game.rewind(second);
    assert_eq!(SaveFolder::Games.list(&home).len(), 1);
    it.game.close();
    assert_eq!((SaveFolder::Games.list(&home).len(), unfinished(&home).unwrap().1.lives), (2, 2));
}

#[test]
fn an_edit_changes_the_waves_to_come_and_a_restart_all_of_the_level_unless_it_is_broken() {
    let text = |lives: u32, second: &str| {
        let waves =
            format!(r#"[{{ "groups": [{{ "enemy": "normie" }}] }}, {{ "groups": [{{ "enemy": "{second}" }}] }}]"#);
        format!(r#"{{ "lives": {lives}, "waves": {waves} }}"#)
    };
    let lives_and_second = |it: &Fixture| {
        let level = it.world().level();
        (it.world().lives(), level.waves[1].groups[0].spec.print(level.catalog()))
    };
    let (mut it, library) = (Fixture::new(&text(7, "normie")), library());
    it.call_wave();

    it.game.revise(level_file(&text(8, "tank")), &library);
    assert_eq!(lives_and_second(&it), (7, "tank".into()));
    it.game.restart(&library);
    assert_eq!(lives_and_second(&it), (8, "tank".into()));

    it.game.revise(level_file(&text(9, "nobody")), &library);
    it.game.restart(&library);
    assert_eq!(lives_and_second(&it), (8, "tank".into()));
    assert!(it.game.current.news().message().unwrap().is_bad);
}
