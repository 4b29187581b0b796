//! Playing by a build order.

use ninefold_content::{Document, Plan, Targeting, TierId};
use ninefold_sim::{Outcome, Playthrough, Refusal, World};
use serde_json::{Value, json};

use crate::game::tile;
use crate::scene::Scene;

/// Three waves, each of which lasts 60 ticks, pays 100 and follows the one before at once.
fn short_waves(gold: u32) -> Scene {
    let wave = json!({ "bonus": 100, "rest": 0, "groups": [{ "enemy": "dummy", "speed": 10 }] });
    Scene::new().with(json!({ "gold": gold, "waves": [wave, wave, wave] }))
}

fn play(scene: Scene, steps: Value) -> Playthrough {
    let level = scene.level();
    let plan = Plan::compile(&Document::from_json("plan.json", &json!({ "steps": steps })), &level).unwrap();
    Playthrough::new(World::new(level, 0), plan)
}

fn waiting_at(play: &mut Playthrough, ticks: u64) -> usize {
    play.run(ticks);
    play.waiting()
}

fn skipped(play: &Playthrough) -> Vec<(usize, Refusal)> {
    play.skipped().iter().map(|step| (step.index, step.reason)).collect()
}

#[test]
fn due_steps_run_before_the_first_wave_which_is_called_at_once() {
    let play = play(short_waves(50).rule("build_time", 1), json!([{ "build": "gun", "at": [0, 1] }]));
    assert!(play.world().structures()[0].works(play.world().now()));
    assert_eq!((play.world().waves_started(), play.world().now().raw()), (1, 0));
}

#[test]
fn a_step_waits_until_its_wave_is_next() {
    let mut play = play(short_waves(500), json!([{ "wave": 3, "build": "gun", "at": [0, 1] }]));
    assert_eq!((waiting_at(&mut play, 60), play.world().waves_started()), (1, 1));
    assert_eq!((waiting_at(&mut play, 62), play.world().waves_started()), (0, 2));
}

#[test]
fn a_step_waits_for_gold_and_holds_up_those_after_it() {
    let mut play =
        play(short_waves(45), json!([{ "build": "gun", "at": [0, 1] }, { "build": "spikes", "at": [3, 2] }]));
    assert_eq!([60, 61].map(|ticks| waiting_at(&mut play, ticks)), [2, 0]);
}

#[test]
fn a_step_that_can_never_work_is_skipped_and_listed_even_without_the_gold_for_it() {
    let steps = json!([
        { "build": "gun", "at": [0, 1] }, { "build": "gun", "at": [0, 1] }, { "build": "gun", "at": [0, 2] },
        { "build": "gun", "at": [99, 0] }, { "upgrade": [5, 0] }, { "build": "flame", "at": [5, 0] },
        { "wave": 4, "sell": [0, 1] }, { "at": [0, 1], "target": "last" },
    ]);
    let play = play(short_waves(50).with(json!({ "towers": ["gun"] })), steps);
    let reasons = [
        Refusal::Taken,
        Refusal::OnRoad,
        Refusal::OffMap,
        Refusal::NothingThere,
        Refusal::Forbidden,
        Refusal::NoMoreWaves,
    ];
    assert_eq!(skipped(&play), (1..).zip(reasons).collect::<Vec<_>>());
    assert_eq!(play.world().structures()[0].targeting, Targeting::Last);
}

#[test]
fn a_branch_buys_every_level_up_to_it_as_the_gold_comes() {
    let mut play =
        play(short_waves(110), json!([{ "build": "gun", "at": [0, 1], "branch": "sniper", "target": "weak" }]));
    let tiers = [0, 61, 121].map(|ticks| (waiting_at(&mut play, ticks), play.world().structures()[0].tier));
    assert_eq!(tiers, [(1, TierId::Level(1)), (1, TierId::Level(2)), (0, TierId::Branch(1))]);
    assert_eq!((play.world().structures()[0].targeting, skipped(&play)), (Targeting::Weak, vec![]));
}

#[test]
fn an_upgrade_past_the_last_level_needs_a_branch_that_the_tower_can_still_take() {
    let (plain, branch) = (json!({ "upgrade": [0, 1] }), |id: &str| json!({ "upgrade": [0, 1], "branch": id }));
    let steps = json!([plain, plain, plain, branch("thornwall"), branch("sniper"), branch("gatling")]);
    let play = play(short_waves(1000).prebuilt("gun", [0, 1]), steps);
    assert_eq!(skipped(&play), [(2, Refusal::NeedsBranch), (3, Refusal::NoSuchUpgrade), (5, Refusal::NoSuchUpgrade)]);
    assert_eq!(play.world().gold().coins(), 750);
}

#[test]
fn a_sale_frees_its_tile_and_its_gold_for_the_next_step() {
    let steps = json!([{ "build": "gun", "at": [0, 1] }, { "sell": [0, 1] }, { "build": "flame", "at": [0, 1] }]);
    let play = play(short_waves(70), steps);
    assert_eq!((play.waiting(), skipped(&play), play.world().gold().coins()), (0, vec![], 0));
}

#[test]
fn a_fourth_barricade_is_skipped() {
    let steps = (5..9).map(|x| json!({ "build": "barricade", "at": [x, 2] })).collect();
    assert_eq!(skipped(&play(short_waves(1000), steps)), [(3, Refusal::TooManyBlockers(3))]);
}

#[test]
fn a_barricade_waits_for_an_enemy_in_the_way() {
    let waves = json!([{ "groups": [{ "enemy": "dummy" }, { "enemy": "swarm", "health": 0.1, "bounty": 30 }] }]);
    let scene = Scene::new().with(json!({ "gold": 0, "waves": waves })).prebuilt("gun", [0, 1]);
    let mut play = play(scene, json!([{ "build": "barricade", "at": [0, 2] }]));
    assert_eq!((waiting_at(&mut play, 21), play.world().gold().coins()), (1, 30));
    assert_eq!((waiting_at(&mut play, 22), skipped(&play)), (0, vec![]));
}

#[test]
fn a_barricade_waits_for_rubble_to_be_cleared() {
    let groups = json!([{ "enemy": "dummy" }, { "enemy": "swarm", "start": 10, "bounty": 30 }]);
    let scene = Scene::new().with(json!({ "gold": 0, "waves": [{ "groups": groups }, {}] }));
    let scene = scene.prebuilt("barricade", [1, 2]).prebuilt("gun", [0, 1]);
    // The first step holds the second up until the barricade has fallen.
    let steps = json!([{ "upgrade": [0, 1] }, { "build": "barricade", "at": [1, 2] }]);
    let mut play = play(scene.group(json!({ "enemy": "swarm", "start": 11, "bounty": 60 })), steps);
    assert_eq!((waiting_at(&mut play, 500), play.world().rubble()), (1, &[tile([1, 2])][..]));
    assert_eq!((waiting_at(&mut play, 900), skipped(&play)), (0, vec![]));
}

#[test]
fn a_run_stops_at_its_tick_or_at_the_end_of_the_game() {
    let mut play = play(short_waves(0), json!([]));
    let stops = [100, u64::MAX].map(|ticks| {
        play.run(ticks);
        (play.world().now().raw(), play.world().outcome())
    });
    assert_eq!(stops, [(100, None), (180, Some(Outcome::Won))]);
}

#[test]
fn a_timed_step_counts_from_its_waves_start_or_from_the_rest_before_it() {
    let wave = json!({ "rest": 2, "groups": [{ "enemy": "dummy", "speed": 10 }] });
    let scene = Scene::new().with(json!({ "gold": 500, "waves": [wave, wave, wave] }));
    let steps = json!([
        { "time": 0.5, "build": "gun", "at": [0, 0] }, { "time": 0.5, "sell": [0, 0] },
        { "wave": 2, "rest": 1, "build": "gun", "at": [0, 0] }, { "wave": 2, "time": 0.1, "sell": [0, 0] },
        { "wave": 2, "time": 99, "build": "gun", "at": [0, 0] }, { "call": 3, "rest": 0.5 }, { "call": 3 },
    ]);
    let mut play = play(scene, steps);
    play.run(u64::MAX);
    // Wave 2 starts by itself at 120, and is cleared at 180, long before its 99 seconds.
    let ticks: Vec<_> = play.world().journal().iter().map(|it| it.tick.raw()).collect();
    assert_eq!((ticks, skipped(&play)), (vec![0, 15, 15, 90, 123, 180, 195], vec![]));
}

#[test]
fn a_call_or_a_power_that_cannot_work_is_skipped_and_has_no_tile() {
    let steps = json!([{ "wave": 1, "call": 9 }, { "use": "strike", "aim": [1.5, 2] }]);
    let mut play = play(short_waves(0), steps);
    play.run(1);
    assert_eq!(skipped(&play), [(0, Refusal::NoMoreWaves), (1, Refusal::NoFight)]);
    assert!(play.skipped().iter().all(|step| step.at.is_none()));
}
