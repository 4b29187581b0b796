//! The coach's advice, held against the games that it is about.

use ninefold_balance::{Advice, BotGame, Edit, Fuel, Job, Player};
use ninefold_content::{Plan, Ticks};
use ninefold_sim::{Allowance, Command, Outcome, Playthrough, Replay, Save, Seat, World};
use serde_json::{Value, json};

use crate::fixture::{bot, document, found, level, random_level, toughened, waves, with};

fn recorded(json: &Value) -> World {
    let level = level(json);
    let mut world = World::new(level.clone(), level.seed());
    world.record();
    world
}

fn ended(mut player: Player) -> World {
    player.run(u64::MAX, u32::MAX);
    player.world().clone()
}

fn played_by(json: &Value, name: &str) -> World {
    ended(Player::Bot(BotGame::new(recorded(json), bot(name))))
}

/// The advice, once its mended game has been saved, replayed, and found to do what it says.
#[track_caller]
fn coached(game: &World) -> Advice {
    let advice = found(Advice::search(game.clone(), Allowance::GAME));
    let Some(mended) = advice.mended() else { return advice };
    let bytes = Save { world: mended.game.clone(), autopilot: None }.to_bytes().unwrap();
    let (mut replay, mut own) = (Replay::new(Save::from_bytes(&bytes).unwrap().world), Replay::new(game.clone()));
    while !replay.is_over() {
        if replay.now() + Ticks::ONE == mended.parting && matches!(advice, Advice::Changes(..)) {
            assert_eq!(replay.world().lives(), own.world().lives());
        }
        replay.tick(&mut ());
        own.tick(&mut ());
    }
    let world = replay.world();
    assert!(!replay.is_approximate() && mended.game.rewinds() > 0);
    assert!(
        world.stats().waves_cleared as usize >= game.waves_started()
            && mended.through.index() + 1 == game.waves_started()
    );
    assert!(mended.saved > 0 && world.lives() == game.lives() + mended.saved);
    assert!(advice.in_words().contains(&format!(" {} li", mended.saved)), "{}", advice.in_words());
    for change in advice.changes() {
        let is_it = |command: &Command| match (change.edit, command) {
            (
                Edit::Build { tower, at, .. } | Edit::Replace { tower, at, .. } | Edit::BuildInstead { tower, at, .. },
                &Command::Build { tower: built, at: tile },
            ) => (tower, at) == (built, tile),
            (Edit::Upgrade { tier, at, .. }, &Command::Upgrade { to, at: tile }) => (tier, at) == (to, tile),
            (Edit::Retarget { at, .. }, &Command::Retarget { at: tile, .. }) => at == tile,
            (edit, command) => edit == Edit::UsePowers && matches!(command, Command::Use { .. }),
        };
        assert!(mended.game.journal().iter().any(|it| is_it(&it.command)), "{change:?}");
    }
    advice
}

fn gunproof(count: u32) -> Value {
    let groups =
        ["normie", "normie", "normie.ballistic", "normie"].map(|enemy| json!({ "enemy": enemy, "count": count }));
    with(waves(groups), json!({ "towers": ["gun", "dart"], "lives": 10 }))
}

#[test]
fn a_game_lost_to_an_immunity_is_told_to_build_the_answer() {
    let game = played_by(&gunproof(12), "only:gun");
    let advice = coached(&game);
    let words = advice.in_words();
    assert_eq!((game.outcome(), advice.changes().len()), (Some(Outcome::Lost), 1));
    assert!(words.starts_with("Building Dart") && words.ends_with("The keep then holds through wave 3."), "{words}");
}

#[test]
fn a_win_with_lost_lives_is_mended_to_its_end() {
    let game = played_by(&gunproof(6), "only:gun");
    let advice = coached(&game);
    assert_eq!((game.outcome(), game.lives()), (Some(Outcome::Won), 4));
    assert_eq!(advice.mended().map(|it| (it.game.outcome(), it.saved)), Some((Some(Outcome::Won), 6)));
}

#[test]
fn a_game_that_lost_no_life_needs_no_advice_and_one_that_nothing_saves_gets_none() {
    let flawless = played_by(&gunproof(6), "mixed");
    assert!(!Advice::is_wanted(&flawless) && matches!(coached(&flawless), Advice::Flawless));
    let hopeless =
        with(waves([json!({ "enemy": "normie.ballistic", "count": 30, "health": 99 })]), json!({ "towers": ["gun"] }));
    assert!(matches!(coached(&played_by(&hopeless, "mixed")), Advice::NothingFound));
}

#[test]
fn where_nothing_small_helps_it_names_the_last_wave_that_could_be_saved() {
    // The gold is there for a dozen towers, and wave 2 needs most of them.
    let groups = [json!({ "enemy": "normie", "count": 2 }), json!({ "enemy": "normie", "count": 60, "health": 30 })];
    let json = with(waves(groups), json!({ "gold": 6_000, "lives": 5, "towers": ["gun"] }));
    let advice = coached(&played_by(&json, "none"));
    assert!(matches!(advice, Advice::Rewind(wave, _) if wave.number() == 2), "{}", advice.in_words());
}

#[test]
fn the_advice_for_weak_bots_on_random_levels_does_what_it_says() {
    let games = (0..8).map(|seed| {
        played_by(&toughened(&random_level(seed, 6), 2.5), ["only:cannon", "only:spikes"][seed as usize % 2])
    });
    let lost: Vec<_> = games.filter(|game| game.outcome() == Some(Outcome::Lost)).collect();
    let advised = lost.iter().filter(|game| coached(game).mended().is_some()).count();
    assert!(lost.len() >= 5 && advised == lost.len(), "{advised} of {}", lost.len());
}

#[test]
fn a_person_who_dawdles_calls_early_and_shares_the_game_is_coached_too() {
    let json = with(gunproof(12), json!({ "gold": 400 }));
    let mut world = recorded(&json);
    world.apply_as(Seat::new(1).unwrap(), Command::Join, &mut ()).unwrap();
    (0..77).for_each(|_| world.tick(&mut ()));
    let steps = json!([
        { "build": "gun", "at": [5, 4] }, { "build": "gun", "at": [5, 5] }, { "wave": 1, "time": 12, "call": 2 },
        { "wave": 3, "rest": 2.5, "build": "gun", "at": [7, 4] },
    ]);
    let plan = Plan::compile(&document(&json!({ "steps": steps })), world.level()).unwrap();
    let game = ended(Player::Plan(Playthrough::new(world, plan)));
    assert!(game.outcome() == Some(Outcome::Lost) && game.is_shared());
    assert!(coached(&game).mended().is_some());
}

#[test]
fn the_advice_is_the_same_for_any_slices_and_a_game_that_was_not_recorded_has_none() {
    let game = played_by(&gunproof(12), "only:gun");
    let mut search = Advice::search(game.clone(), Allowance::GAME);
    while !search.is_done() {
        search.work(Fuel::new(3_000));
    }
    assert_eq!(search.found().unwrap().in_words(), coached(&game).in_words());
    assert!(matches!(coached(&crate::fixture::play(&gunproof(12), "only:gun")), Advice::Unreadable));
}
