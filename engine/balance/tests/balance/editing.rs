//! An analysis that follows edits.

use ninefold_balance::{Analysis, Fuel, Job};
use ninefold_content::Bot;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::fixture::{digest, finished, level, random_level, with};

const ALL: usize = 9;

fn edit(json: &mut Value, dice: &mut Xoshiro256PlusPlus) {
    let waves = json["waves"].as_array_mut().unwrap();
    let (count, wave) = (waves.len(), dice.random_range(0..waves.len()));
    match dice.random_range(0..14) {
        0 | 1 => waves[wave]["groups"][0]["health"] = json!(dice.random_range(1..30)),
        2 | 3 => {
            waves[wave]["groups"][0]["enemy"] = json!(["flyer.ballistic", "tank.fire.poison"][dice.random_range(0..2)])
        }
        4 => waves[wave]["bonus"] = json!(dice.random_range(0..300)),
        5 => waves[wave]["rest"] = json!(dice.random_range(0..90)),
        6 => waves[wave]["hint"] = json!("Look out."),
        7 if count > 1 => drop(waves.remove(wave)),
        8 if count > 1 => drop(waves.pop()),
        9 => waves.push(waves[wave].clone()),
        10 => json["recurring"] = json!([{ "enemy": "speedy", "count": 4, "from": wave + 1, "every": 2 }]),
        11 => json["endless"] = json!(json["endless"] != true),
        12 => json["towers"] = json!([["gun", "dart"], ["flame", "gun"]][dice.random_range(0..2)]),
        _ => json[["gold", "lives", "seed"][dice.random_range(0..3)]] = json!(dice.random_range(1..400)),
    }
}

#[test]
fn after_any_edits_at_any_moment_the_results_equal_those_of_a_fresh_run() {
    for seed in 0..3 {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut json = with(random_level(seed, 7), json!({ "towers": ["gun", "dart"] }));
        let mut analysis = Analysis::new(level(&json), ALL);
        for _ in 0..8 {
            // Some edits come while the last is still being worked on.
            for _ in 0..dice.random_range(1..3) {
                (0..dice.random_range(0..40)).for_each(|_| _ = analysis.work(Fuel::new(30_000)));
                edit(&mut json, &mut dice);
                analysis.revise(level(&json), ALL);
            }
            analysis.finish(|_| {});
            assert_eq!(digest(&analysis.results()), digest(&finished(Analysis::new(level(&json), ALL))), "{json}");
        }
    }
}

#[test]
fn an_edit_makes_stale_only_the_waves_from_which_the_bot_can_see_it() {
    let mut json = random_level(0, 9);
    let mut analysis = Analysis::curve(level(&json), ALL, Bot::Mixed);
    analysis.finish(|_| {});
    let before = analysis.results().bots.remove(0);

    json["waves"][6]["groups"][0]["count"] = json!(40);
    analysis.revise(level(&json), ALL);
    let after = analysis.results().bots.remove(0);
    assert_eq!(
        after.waves.iter().map(|it| it.is_stale).collect::<Vec<_>>(),
        [false, false, false, false, true, true, true, true, true]
    );
    assert!(after.is_stale && after.fate == before.fate);
    assert!(after.waves.iter().zip(&before.waves).all(|(after, before)| after.headroom == before.headroom));
}

#[test]
fn an_edit_of_the_last_wave_takes_a_fraction_of_the_work() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let slices = |analysis: &mut Analysis| {
        (0..)
            .take_while(|_| {
                !analysis.is_done() && {
                    pool.install(|| analysis.work(Fuel::new(2_000)));
                    true
                }
            })
            .count()
    };
    let mut json = random_level(1, 15);
    let mut analysis = Analysis::curve(level(&json), usize::MAX, Bot::Mixed);
    let whole = slices(&mut analysis);
    json["waves"][14]["groups"][0]["enemy"] = json!("normie.fire");
    analysis.revise(level(&json), usize::MAX);
    let part = slices(&mut analysis);
    assert!(part > 0 && part * 3 < whole, "{part} of {whole}");
}

#[test]
fn an_edit_far_into_a_long_level_still_equals_a_fresh_run() {
    let wave = json!({ "rest": 0, "groups": [{ "enemy": "speedy", "speed": 20, "bounty": 0 }] });
    let mut json = json!({ "lives": 1000, "waves": vec![wave; 230] });
    let mut analysis = Analysis::curve(level(&json), usize::MAX, Bot::Mixed);
    for wave in [229, 210] {
        analysis.finish(|_| {});
        json["waves"][wave]["bonus"] = json!(500);
        analysis.revise(level(&json), usize::MAX);
    }
    assert_eq!(digest(&finished(analysis)), digest(&finished(Analysis::curve(level(&json), usize::MAX, Bot::Mixed))));
}
