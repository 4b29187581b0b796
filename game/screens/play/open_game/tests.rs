//! A game's files and its level, with no window.

use ninefold_sim::{Outcome, Replay, Save};
use ninefold_ui::input::MatchIntent;
use tempfile::TempDir;

use super::*;
use crate::assets::testing::{level, level_file, library};
use crate::profile::Profile;
use crate::saves::{self, SaveFolder, unfinished};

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
        self.game.current.apply(MatchIntent::SetSpeed(1.0));
        assert!((0..10_000).any(|_| {
            self.advance(0.04);
            is_done(self.world())
        }));
    }
}

/// What the title's Continue opens.
fn continued(home: &Home) -> OpenGame {
    let (world, file) = saves::open(&unfinished(home).unwrap().0.path).unwrap();
    OpenGame::new(GameStart::continuing(world, file), home).unwrap()
}

/// Of the games in a folder, in rising order.
fn waves_in(folder: SaveFolder, home: &Home) -> Vec<usize> {
    let mut waves: Vec<_> =
        folder.list(home).iter().map(|it| saves::open(&it.path).unwrap().0.waves_started()).collect();
    waves.sort_unstable();
    waves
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
    it.game = continued(&home);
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
fn what_a_rewind_discards_is_in_the_bin() {
    let mut it = Fixture::doomed();
    it.call_wave();
    it.run_until(|world| world.waves_started() == 3);
    let before = it.world().hash();
    it.game.rewind(WaveNumber::from_index(1));
    it.game.close();
    let [discarded] = &ninefold_storage::bin::list(&it.shared.home.games())[..] else { unreachable!() };
    assert_eq!(Save::read(&discarded.restore().unwrap()).unwrap().world.hash(), before);
    assert_eq!(waves_in(SaveFolder::Games, &it.shared.home), [1, 3]);
}

#[test]
fn a_stale_window_keeps_its_game_beside_the_newer_one_which_continue_still_offers() {
    let mut it = Fixture::doomed();
    let home = it.shared.home.clone();
    it.call_wave();
    it.game.close();
    let mut stale = continued(&home);
    it.game = continued(&home);
    it.run_until(|world| world.waves_started() == 2);
    it.game.close();
    assert_eq!(stale.close(), None);
    assert_eq!(waves_in(SaveFolder::Games, &home), [1, 2]);
    assert_eq!(continued(&home).current.world().hash(), it.world().hash());
}

#[test]
fn continue_offers_the_game_last_played_whatever_the_dates_say_and_none_that_was_restarted() {
    let mut it = Fixture::doomed();
    let home = it.shared.home.clone();
    it.call_wave();
    it.game.close();
    let abandoned = unfinished(&home).unwrap().0.path;
    it.game.restart(&library());
    it.game.close();
    assert!(unfinished(&home).is_none());

    let next_year = std::time::SystemTime::now() + std::time::Duration::from_secs(365 * 86_400);
    std::fs::File::options().write(true).open(abandoned).unwrap().set_modified(next_year).unwrap();
    it.call_wave();
    it.run_until(|world| world.waves_started() == 2);
    it.game.close();
    assert_eq!(unfinished(&home).unwrap().1.wave, 2);
    it.run_until(|world| world.outcome().is_some());
    it.game.close();
    assert!(unfinished(&home).is_none());
    assert_eq!(waves_in(SaveFolder::Games, &home), [1, 3]);

    // An earlier release kept no record, so its dates have to do.
    std::fs::remove_file(home.last_game()).unwrap();
    assert_eq!(unfinished(&home).unwrap().1.wave, 1);
}

#[test]
fn a_save_that_fails_says_only_that_and_is_tried_again_with_its_own_moment() {
    let mut it = Fixture::doomed();
    let home = it.shared.home.clone();
    let words_after = |it: &mut Fixture, seconds| {
        it.game.follow_saving(seconds);
        it.game.autosave.as_mut().unwrap().finish();
        it.game.follow_saving(0.0);
        it.game.current.news().message().unwrap().words.clone()
    };
    std::fs::write(home.saves(), "in the way").unwrap();
    it.call_wave();
    it.game.save();
    assert!(words_after(&mut it, 0.0).starts_with("The game is not saved, since it cannot be written"));
    it.call_wave();
    std::fs::remove_file(home.saves()).unwrap();
    assert!(words_after(&mut it, crate::profile::RETRY_SECONDS).starts_with("Saved."));
    assert_eq!(waves_in(SaveFolder::Saves, &home), [1]);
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
