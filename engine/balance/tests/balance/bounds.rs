//! What the lab takes in memory and in work, and what it says of a game that cannot be played out.

use std::path::Path;
use std::sync::Arc;

use ninefold_balance::{
    Advice, Analysis, BotGame, Counts, Curve, Fate, Headroom, Job, Player, Proof, Solution, Transcript, Tuning, Verdict,
};
use ninefold_content::{Bot, Effort, Plan};
use ninefold_sim::{Allowance, Limit, Overflow, Playthrough, Stall, World};
use serde_json::{Value, json};

use crate::fixture::{digest, document, finished, found, level, library, waves, with};
use crate::{growing, monsters};

fn megabytes(megabytes: u64) -> Allowance {
    Allowance { megabytes, ..Allowance::GAME }
}

/// The result of some work, and the most bytes that it held.
fn weighed<T: Send>(work: impl FnOnce() -> T + Send) -> (T, u64) {
    // Only one thread's memory is counted.
    rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(|| {
        let mut result = None;
        let held = allocation_counter::measure(|| result = Some(work())).bytes_max;
        (result.unwrap(), held)
    })
}

fn tuning(json: &Value) -> Tuning {
    let line = Curve::line(Headroom::new(2.0), Headroom::new(1.2), level(json).waves.len());
    Tuning::new(library(), document(json), level(json), line, Counts::Free)
}

fn on_a_short_road(groups: impl IntoIterator<Item = Value>) -> Value {
    let map = json!({ "width": 4, "height": 3, "paths": [{ "points": [[0, 1], [3, 1]] }] });
    with(waves(groups), json!({ "map": map, "lives": 1_000_000_000 }))
}

#[test]
fn fourteen_bots_take_about_the_memory_of_one_game() {
    let crowd = json!({ "enemy": "normie", "count": 130_000, "interval": 0, "speed": 20, "health": 1_000 });
    let level = level(&on_a_short_road([crowd]));
    // This bot's towers touch every enemy, which makes its game the largest.
    let frost = Bot::Only(level.catalog().towers.find("frost").unwrap());
    let ((), game) =
        weighed(|| Player::Bot(BotGame::new(World::new(Arc::clone(&level), 0), frost)).run(u64::MAX, u32::MAX));
    let (results, lab) = weighed(|| finished(Analysis::new(Arc::clone(&level), 1)));
    assert_eq!(results.bots.len(), 14);
    assert!(results.bots.iter().all(|bot| bot.waves[0].leaked > 100_000 && bot.waves[0].headroom.is_some()));
    assert!(lab < game * 3 / 2, "{lab} against {game}");
}

#[test]
fn a_game_that_outgrows_its_share_is_played_again_with_the_same_results() {
    let crowd = json!({ "enemy": "screamer", "count": 16_000, "interval": 0, "speed": 5, "health": 0.2 });
    let json = on_a_short_road([json!({ "enemy": "normie", "count": 3 }), crowd, json!({ "enemy": "tank" })]);
    let level = level(&with(json, json!({ "towers": ["frost"] })));
    let results = finished(Analysis::curve(Arc::clone(&level), 3, Bot::Mixed));
    let cramped = finished(Analysis::curve(Arc::clone(&level), 3, Bot::Mixed).within(megabytes(8)));
    assert_eq!(cramped.halt().unwrap().1.wave.number(), 2, "the second wave must be too large for a share");
    assert_eq!(digest(&cramped)[1], digest(&results)[1]);

    let mut game = BotGame::new(World::new(level, 0), Bot::Mixed);
    for wave in &results.bots[0].waves {
        let cleared = game.world().stats().waves_cleared;
        while game.world().stats().waves_cleared == cleared {
            game.tick(&mut ());
        }
        assert_eq!((wave.lives, wave.gold), (game.world().lives(), game.world().gold()));
    }
    assert_eq!(results.bots[0].fate, Some(Fate::Won { lives: game.world().lives() }));
}

#[test]
fn hundreds_of_bots_take_little_more_than_a_few() {
    let held = |towers: usize| {
        let tower = |number| json!({ "id": format!("t{number}"), "attack": "pulse", "type": "fire", "cooldown": 1, "levels": [{ "cost": 999, "damage": 1, "range": 0 }] });
        let posts = (0..3_000).map(|post| json!({ "build": "t0", "at": [post % 100, 3 + post / 100] }));
        let keys = json!({
            "map": { "width": 100, "height": 40, "paths": [{ "points": [[0, 1], [2, 1]] }] }, "gold": 0,
            "content": { "towers": (0..towers).map(tower).collect::<Value>() }, "prebuilt": posts.collect::<Value>(),
        });
        let level = level(&with(waves([json!({ "enemy": "normie", "speed": 30 })]), keys));
        let (results, held) = weighed(|| finished(Analysis::of_bots(level, 1, &[])));
        assert!(
            results.bots.len() > towers && results.bots.iter().all(|bot| bot.fate == Some(Fate::Won { lives: 19 }))
        );
        held
    };
    let (few, many) = (held(20), held(200));
    assert!(many < 2 * few, "{many} against {few}");
}

#[test]
fn random_monsters_are_played_or_name_a_limit_and_never_take_much_more_than_their_allowance() {
    let allowance = Allowance { megabytes: 16, steps: 300_000 };
    let (mut played, mut overflows) = (0, Vec::new());
    for seed in 0..16 {
        let json = monsters::level(seed, &[2, 2, 30, 3_000, 1_000_000]);
        let level = level(&json);
        let (halts, held) = weighed(|| {
            let results = finished(Analysis::new(Arc::clone(&level), 1).within(allowance));
            assert!(
                results.bots.iter().all(|bot| bot.halt.is_some() || bot.waves[0].headroom.is_some()),
                "seed {seed}"
            );
            let mut proof = Proof::new(Arc::clone(&level), Path::new("")).within(allowance);
            proof.finish(|_| {});
            if let Verdict::Broken { reason, .. } = proof.verdicts()[0].as_ref().unwrap() {
                assert!(reason.contains("the limit of"), "seed {seed}: {reason}");
            }
            let mut tuning = tuning(&json).within(allowance);
            tuning.finish(|_| {});
            assert_ne!(tuning.proposal().is_some(), tuning.halt().is_some(), "seed {seed}");
            results.halt()
        });
        // Beside the one large game are four small ones, of up to 8 MB and a tick's growth.
        assert!(held < 64_000_000, "seed {seed} held {held}");
        played += usize::from(halts.is_none());
        overflows.extend(halts.map(|(_, halt)| halt.limit));
    }
    assert!(played >= 3, "{played}");
    for overflow in [Overflow::Megabytes(16), Overflow::Steps(300_000)] {
        assert!(overflows.contains(&Limit::Overflow(overflow)), "{overflows:?}");
    }
}

#[test]
fn a_wave_that_does_not_end_stops_its_bot_there_and_an_edit_takes_it_up_again() {
    let level_with = |attack: f64| {
        let content = json!({
            "enemies": [{ "id": "dove", "health": 1_000_000_000, "speed": 1, "attack": attack }],
            "towers": [{ "id": "wall", "placement": "blocker", "levels": [{ "cost": 1, "health": 1_000_000_000 }] }],
        });
        let json = on_a_short_road([json!({ "enemy": "flyer" }), json!({ "enemy": "dove", "count": 40 })]);
        with(json, json!({ "content": content, "towers": [], "prebuilt": [{ "build": "wall", "at": [2, 1] }] }))
    };
    let mut analysis = Analysis::curve(level(&level_with(0.001)), 2, Bot::Mixed);
    analysis.finish(|_| {});
    let results = analysis.results();
    let (_, halt) = results.halt().unwrap();
    assert!(halt.wave.number() == 2 && matches!(halt.limit, Limit::Stall(Stall::Held(_))), "{halt}");
    assert_eq!((results.bots[0].fate, results.bots[0].waves.len()), (Some(Fate::Halted(halt)), 1));

    let mut tuning = tuning(&level_with(0.001));
    tuning.finish(|_| {});
    assert_eq!((tuning.halt(), tuning.proposal().is_none()), (Some(halt), true));

    analysis.revise(level(&level_with(1e9)), 2);
    let results = finished(analysis);
    assert!(results.halt().is_none() && results.bots[0].waves.len() == 2);
}

#[test]
fn ten_times_the_crowd_takes_at_most_fifteen_times_the_steps() {
    let library = library();
    let steps = |crowd: &growing::Crowd, size| {
        let level = level(&crowd.level(size, library.catalog()));
        let mut play = Playthrough::new(World::new(level, 0), Plan::default());
        let tick = |tick| {
            play.run(tick);
            play.world().effort() + play.world().enemy_count()
        };
        (1..=growing::CROWD_TICKS).map(tick).sum::<usize>()
    };
    let is_chosen = |crowd: &growing::Crowd| {
        ["an enemy alone", "every enemy"].contains(&crowd.family)
            || crowd.name == "volatile"
            || crowd.name == "master and shambler"
    };
    for crowd in growing::crowds(library.catalog()).into_iter().filter(is_chosen) {
        let (small, large) = (steps(&crowd, 1_000), steps(&crowd, 10_000));
        assert!(large <= 15 * small, "{}, {}: {small} and {large}", crowd.family, crowd.name);
    }
}

#[test]
fn against_the_same_towers_ten_times_the_waves_take_about_ten_times_the_work_to_balance_and_to_tune() {
    // The starts of waves past the 200th are not all kept, so the longer level reaches beyond that.
    let [short, long] = [25, 250].map(|count| {
        let json = growing::waves(count, false);
        [Analysis::curve(level(&json), usize::MAX, Bot::Mixed).finish(|_| {}), tuning(&json).finish(|_| {})]
    });
    assert!(long[0] <= 12 * short[0] && long[1] <= 12 * short[1], "{short:?} and {long:?}");
}

#[test]
fn every_search_ends_on_random_monsters_within_its_allowance() {
    let (allowance, effort) = (Allowance { megabytes: 16, steps: 300_000 }, Effort::new(1).unwrap());
    for seed in 0..6 {
        let level = level(&monsters::level(seed, &[2, 2, 30, 3_000, 1_000_000]));
        let ((), held) = weighed(|| {
            let mut world = World::within(Arc::clone(&level), 0, allowance);
            let solution = found(Solution::search(world.clone(), 1, effort, allowance));
            world.record();
            let game = found(Transcript::search(solution.player(world), 1, allowance)).world;
            found(Advice::search(game, allowance));
        });
        assert!(held < 8 * 16_000_000, "seed {seed}: {held}");
    }
}
