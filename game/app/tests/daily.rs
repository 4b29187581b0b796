//! The daily level, and a friend's result.

use ninefold_balance::BotGame;
use ninefold_content::{Bot, Files};
use ninefold_generator::Daily;
use ninefold_platform::clock;
use ninefold_scores::{Score, SharedResult};
use ninefold_sim::Command;

use super::*;
use crate::assets::testing::library;
use crate::profile::Progress;
use crate::saves::SaveFolder;
use crate::screens::DailyLevels;

/// Two guns win it by themselves.
const LANE: &str = r#"{ "name": "Lane", "map": { "width": 15, "height": 7, "paths": [{ "points": [[0, 1], [14, 1]] }] },
    "prebuilt": [{ "build": "gun", "at": [3, 2] }, { "build": "gun", "at": [4, 2] }],
    "waves": [{ "groups": [{ "enemy": "normie", "health": 0.2 }] },
        { "rest": 5, "groups": [{ "enemy": "normie", "health": 0.2 }] }] }"#;

/// The game's content, with the lane as the campaign's last level, and a friend's win of that.
fn a_locked_level_won() -> (Arc<Library>, World) {
    let (mut files, ids) = (Files::read(env!("CARGO_MANIFEST_DIR").as_ref()).unwrap(), library().campaign().to_vec());
    files.insert(&format!("waves/{}.json", ids.last().unwrap()), LANE.as_bytes());
    let library = Arc::new(Library::load(vec![files]).unwrap());
    let mut world = World::new(assets::built_in(&library, ids.last().unwrap()).unwrap(), 0);
    world.record();
    world.apply(Command::CallWave, &mut ()).unwrap();
    (0..3_000).for_each(|_| world.tick(&mut ()));
    assert!(Score::of(&world).unwrap().is_win());
    (library, world)
}

fn message(library: &Library, world: &World) -> String {
    SharedResult::of(world, library).unwrap().text(world.level(), "").unwrap()
}

impl Window {
    fn paste(&mut self, text: &str) {
        self.frame(0.0, vec![Event::Paste(text.to_owned())]);
        self.settle();
    }

    /// For work on another thread.
    fn wait_while(&mut self, words: &str) {
        while self.shows(words) {
            std::thread::sleep(std::time::Duration::from_millis(20));
            self.frame(0.0, Vec::new());
        }
        self.settle();
    }

    fn receive(library: Arc<Library>, text: &str) -> Self {
        let mut window = Self::new(library, None);
        window.paste(text);
        window.wait_while("Playing its moves again");
        window
    }

    /// With each wave called as soon as it may be.
    fn rush_to_the_end(&mut self) {
        while self.world().outcome().is_none() {
            self.press(&[Key::N]);
            self.run(1);
        }
        self.settle();
    }
}

#[test]
fn a_friends_result_is_verified_and_beaten_also_after_a_break_and_earns_no_stars() {
    let (library, won) = a_locked_level_won();
    let mut window = Window::receive(Arc::clone(&library), &message(&library, &won));
    let score = Score::of(&won).unwrap().to_string();
    ["Verified", "A built-in level", &score].into_iter().for_each(|words| window.expect(words));

    window.press(&[Key::Enter, Key::N, Key::Escape]);
    window.click("Leave");
    window.press(&[Key::Escape]);
    window.click("Continue Lane");
    ["To beat", &score].into_iter().for_each(|words| window.expect(words));
    window.press(&[Key::Space]);
    window.rush_to_the_end();
    ["You beat your friend!", "earns no stars"].into_iter().for_each(|words| window.expect(words));
    assert_eq!(*window.app.shared.profile.progress, Progress::default());

    window.frame(0.0, vec![Event::Copy]);
    window.settle();
    window.expect("Copied, with every move");
}

#[test]
fn taking_over_a_friends_game_earns_no_stars_either() {
    let (library, won) = a_locked_level_won();
    let mut window = Window::receive(Arc::clone(&library), &message(&library, &won));
    window.click("Watch");
    window.run(2);
    window.click("Take over");
    window.press(&[Key::Space]);
    window.rush_to_the_end();
    window.expect("Victory");
    assert_eq!(*window.app.shared.profile.progress, Progress::default());
}

#[test]
fn a_text_that_is_no_sound_result_says_why_and_a_level_still_goes_to_the_list() {
    let (library, won) = a_locked_level_won();
    let text = message(&library, &won);
    let mut window = Window::receive(library, "Good morning");
    window.expect("The clipboard holds no result");
    window.paste(&text[..text.len() - 20]);
    window.expect("The code is cut short");
    window.press(&[Key::Escape]);
    window.paste(LANE);
    window.expect("YOUR LEVELS");
    window.paste(&text);
    window.wait_while("Playing its moves again");
    window.expect("Verified");
}

#[test]
fn a_links_result_waits_until_the_game_is_left_and_a_stored_game_gives_its_own() {
    let (library, won) = a_locked_level_won();
    let mut window = Window::new(Arc::clone(&library), Some(GameStart::Watch(Box::new(won.clone()))));
    window.app.stack.follow_result(message(&library, &won));
    window.click("Copy result");
    window.expect("Copied, with every move");
    window.press(&[Key::Escape]);
    window.click("Leave");
    window.wait_while("Playing its moves again");
    window.expect("Verified");

    SaveFolder::Games.add(&window.home(), won).unwrap();
    window.press(&[Key::Escape]);
    window.click("Saved games");
    window.click("Copy result");
    window.expect("Copied, with every move");
}

#[test]
fn a_days_level_is_played_by_keys_alone_and_keeps_the_best_score_without_a_rewind() {
    let mut window = Window::new(library(), None);
    window.press(&[Key::ArrowRight, Key::Enter]);
    ["today", &Daily::at(clock::unix_time()).in_words()].into_iter().for_each(|words| window.expect(words));
    // A Monday's level is the quickest to tune.
    let [monday, tuesday] = ["2027-01-04", "2027-01-05"].map(|date| date.parse::<Daily>().unwrap());
    window.app.stack = Stack::new(Some(Box::new(DailyLevels::new(tuesday, &library()))), &mut window.app.shared);
    window.press(&[Key::ArrowDown, Key::Enter]);
    window.wait_while("Starting…");
    window.expect(&format!("daily {monday}"));
    window.rush_to_the_end();
    window.expect("That is your best for this day.");
    let best = Score::of(window.world());
    assert_eq!(window.app.shared.profile.scores.best(monday), best);

    let mut game = BotGame::new(window.world().rewound_to_beginning().unwrap(), Bot::Mixed);
    while game.world().outcome().is_none() {
        game.tick(&mut ());
    }
    let Shared { library, profile, .. } = &mut window.app.shared;
    profile.record(library, game.world());
    assert!(Score::of(game.world()) > best && profile.scores.best(monday) == best);

    window.click("Try again");
    window.expect("Your best");
}
