//! What headroom means, and that neither threads nor slices change it.

use ninefold_balance::{Analysis, BotGame, Fate, Fuel, Job};
use ninefold_content::{Bot, Tile, WaveNumber};
use ninefold_sim::{Outcome, World};
use serde_json::{Value, json};

use crate::fixture::{bot, curve, digest, finished, level, play, random_level, waves, with};

/// The leaks of one wave, in a fresh game of a file in which that wave's health is multiplied.
fn leaks(json: &Value, name: &str, wave: usize, factor: f64) -> u64 {
    let mut json = with(json.clone(), json!({ "lives": 1_000_000 }));
    for group in json["waves"][wave]["groups"].as_array_mut().unwrap() {
        group["health"] = json!(group["health"].as_f64().unwrap_or(1.0) * factor);
    }
    let level = level(&json);
    let mut bot_game = BotGame::new(World::new(level.clone(), level.seed()), bot(name));
    let [before, after] = [wave, wave + 1].map(|cleared| {
        while (bot_game.world().stats().waves_cleared as usize) < cleared {
            bot_game.tick(&mut ());
        }
        bot_game.world().stats().leaked
    });
    after - before
}

#[test]
fn a_wave_holds_at_nine_tenths_of_its_headroom_and_leaks_at_eleven_tenths() {
    let mut checked = 0;
    for (seed, name) in (0..12).zip(["mixed", "mixed", "only:gun", "naive"].into_iter().cycle()) {
        let json = with(random_level(seed, 7), json!({ "lives": 1_000_000 }));
        for (wave, headroom) in
            curve(&json, bot(name)).into_iter().enumerate().filter(|(_, it)| *it > 0.01 && *it < 90.0)
        {
            let [below, as_written, above] =
                [0.9 * headroom, 1.0, 1.1 * headroom].map(|factor| leaks(&json, name, wave, factor));
            let case = format!("{name}, seed {seed}, wave {}, headroom {headroom}", wave + 1);
            assert!(below == 0 && above > 0, "{case}: {below} and {above}");
            assert_eq!(as_written > 0, headroom < 1.0, "{case}");
            checked += 1;
        }
    }
    assert!(checked > 70, "{checked}");
}

#[test]
fn headroom_is_within_five_in_a_hundred_of_what_arithmetic_gives() {
    // Each walker takes exactly 7 from each of three spikes.
    let spikes = [2, 3, 4].map(|x| json!({ "build": "spikes", "at": [x, 2] }));
    let healths = [0.01, 0.1, 0.5, 0.69, 0.71, 3.0, 50.0];
    let json = waves(healths.map(|health| json!({ "enemy": "normie", "count": 3, "health": health })));
    for (found, health) in curve(&with(json, json!({ "prebuilt": spikes })), Bot::Idle).into_iter().zip(healths) {
        let exact = 21.0 / (30.0 * health);
        assert!((found / exact - 1.0).abs() <= 0.05 && (found < 1.0) == (exact < 1.0), "{found} for {exact}");
    }
}

#[test]
fn headroom_stops_at_a_hundredth_and_at_a_hundred() {
    let json = waves([json!({ "enemy": "normie", "health": 0.001 }), json!({ "enemy": "normie.ballistic" })]);
    assert_eq!(curve(&json, bot("only:gun")), [100.0, 0.01]);
}

#[test]
fn recurring_groups_grow_with_their_wave() {
    let level = json!({ "waves": [{ "groups": [] }], "recurring": [{ "enemy": "normie", "health": 0.1 }] });
    let found = curve(&with(level, json!({ "prebuilt": [{ "build": "spikes", "at": [2, 2] }] })), Bot::Idle)[0];
    assert!((found / (7.0 / 3.0) - 1.0).abs() <= 0.05, "{found}");
}

#[test]
fn a_run_is_the_game_that_the_bot_plays_and_goes_on_after_a_defeat() {
    let group = |enemy| json!({ "enemy": enemy, "count": 12 });
    let json = waves(["normie", "normie.ballistic", "normie.ballistic", "normie"].map(group));
    let result = finished(Analysis::curve(level(&json), usize::MAX, bot("only:gun"))).bots.remove(0);
    assert_eq!(result.fate, Some(Fate::Lost { wave: WaveNumber::from_index(2) }));
    assert_eq!(play(&json, "only:gun").outcome(), Some(Outcome::Lost));
    assert_eq!(
        result.waves.iter().map(|it| (it.leaked, it.lives)).collect::<Vec<_>>(),
        [(0, 20), (12, 8), (12, 0), (0, 0)]
    );

    let count = |tiles: &[(_, u64)]| tiles.iter().map(|it| it.1).sum::<u64>();
    assert_eq!(result.waves.iter().map(|it| count(&it.deaths)).collect::<Vec<_>>(), [12, 0, 0, 12]);
    assert_eq!(*result.waves[1].leaks, [(Tile::new(20, 8), 12)]);
}

#[test]
fn an_endless_level_is_played_as_far_as_is_asked() {
    let result =
        finished(Analysis::curve(level(&json!({ "endless": true, "waves": [] })), 4, Bot::Mixed)).bots.remove(0);
    assert_eq!((result.fate, result.waves.len()), (Some(Fate::Stopped { lives: 20 }), 4));
}

#[test]
fn a_favoured_bot_is_measured_before_the_others() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let mut analysis = Analysis::new(level(&random_level(1, 8)), usize::MAX);
    analysis.favour(bot("only:dart"));
    let measured = |analysis: &Analysis, bot| {
        analysis.results().of(bot).unwrap().waves.iter().filter(|it| it.headroom.is_some()).count()
    };
    while measured(&analysis, bot("only:dart")) < 8 {
        pool.install(|| analysis.work(Fuel::SLICE));
    }
    assert!(measured(&analysis, Bot::Mixed) < 8 && measured(&analysis, Bot::Naive) == 0);
}

#[test]
fn results_are_the_same_for_any_number_of_threads_and_any_size_of_slice() {
    let run = |threads, fuel| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let mut analysis = Analysis::of_bots(level(&random_level(5, 5)), usize::MAX, &[Bot::Naive, bot("only:tesla")]);
        let mut slices = 0;
        while !analysis.is_done() {
            pool.install(|| analysis.work(Fuel::new(fuel)));
            slices += 1;
        }
        (digest(&analysis.results()), slices)
    };
    let ((whole, few), (sliced, many)) = (run(1, usize::MAX), run(1, 500));
    assert!(many > 100 * few, "{many} slices against {few}");
    assert_eq!(whole, sliced);
    assert_eq!(whole, run(2, 9_000).0);
    assert_eq!(whole, run(7, 100_000).0);
}
