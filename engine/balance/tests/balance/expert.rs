//! `expert`, margins, and games written down as plans.

use std::sync::Arc;

use ninefold_balance::{BotGame, Fuel, Job, LAB, Margin, Player, Search, Solution, Transcript};
use ninefold_content::{Bot, Document, Effort, Level, Plan, PlanAction};
use ninefold_sim::{Outcome, Playthrough, Save, World};
use serde_json::{Value, json};

use crate::fixture::{bot, found, level, play, random_level, toughened, waves, with};

fn start(level: &Arc<Level>) -> World {
    World::new(Arc::clone(level), level.seed())
}

fn search(json: &Value, effort: u32) -> Search<Solution> {
    let level = level(json);
    Solution::search(start(&level), level.waves.len(), Effort::new(effort).unwrap(), LAB)
}

fn margin(json: &Value, bot: Bot) -> Margin {
    let level = level(json);
    found(Margin::search(Arc::clone(&level), level.waves.len(), vec![bot], LAB))[0].1
}

fn transcript(player: BotGame) -> Transcript {
    found(Transcript::search(player, usize::MAX, LAB))
}

/// Through its file's text.
fn replayed(plan: &Plan, level: &Arc<Level>) -> Playthrough {
    let text = plan.to_document("plan.json", level.catalog()).to_text();
    let read = Plan::compile(&Document::parse("plan.json", text.as_bytes()).unwrap(), level).unwrap();
    assert_eq!(read.steps, plan.steps);
    Playthrough::new(start(level), read)
}

#[test]
fn a_bot_wins_at_its_margin_and_loses_well_above_it() {
    for (seed, name) in [(0, "mixed"), (1, "naive"), (2, "recipe:glacier,gatling,lance,volley")] {
        let json = random_level(seed, 5);
        let margin = margin(&json, bot(name)).factor();
        let outcome = |factor| play(&toughened(&json, factor), name).outcome();
        assert_eq!(
            [outcome(margin), outcome(1.5 * margin)],
            [Some(Outcome::Won), Some(Outcome::Lost)],
            "{name}: {margin}"
        );
    }
}

#[test]
fn a_margin_has_an_end_either_way() {
    let crowd = |count| waves([json!({ "enemy": "normie", "count": count })]);
    assert_eq!([margin(&crowd(20), Bot::Idle), margin(&crowd(19), Bot::Idle)], [Margin::NONE, Margin::MOST]);
    assert_eq!(found(search(&crowd(19), 1)).margin, Margin::MOST);
    assert_eq!(found(search(&with(crowd(500), json!({ "towers": [] })), 1)).margin, Margin::NONE);
}

#[test]
fn expert_beats_mixed_and_its_plan_wins_the_level_with_that_much_health() {
    for seed in 0..3 {
        let json = random_level(seed, 6);
        let solution = found(search(&json, 15));
        assert!(solution.margin.factor() > 1.1 * margin(&json, Bot::Mixed).factor(), "{seed}: {}", solution.margin);
        let plan = transcript(solution.player_at_margin(start(&level(&json)))).plan;
        let mut play = replayed(&plan, &level(&toughened(&json, solution.margin.factor())));
        play.run(u64::MAX);
        assert_eq!((play.world().outcome(), play.skipped().len()), (Some(Outcome::Won), 0), "{seed}");
        assert_eq!(transcript(solution.player(start(&level(&json)))).world.lives(), 20);
    }
}

#[test]
fn more_effort_never_gives_a_lower_margin_and_in_time_a_higher() {
    let margins = [1, 3, 8, 20].map(|effort| found(search(&random_level(4, 5), effort)).margin.factor());
    assert!(margins.is_sorted() && margins[0] < margins[3], "{margins:?}");
}

#[test]
fn the_result_is_the_same_for_any_slices_and_threads() {
    let json = random_level(5, 4);
    let result = |threads, fuel| {
        let mut search = search(&json, 12);
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            while !search.is_done() {
                let burnt = search.work(Fuel::new(fuel));
                assert!(burnt < (threads * (fuel + 100_000)) as u64, "a slice of {fuel} has burnt {burnt}");
            }
        });
        let solution = search.found().unwrap();
        (solution.margin, transcript(solution.player_at_margin(start(&level(&json)))).world.hash())
    };
    assert_eq!(result(1, 7_000), result(3, 900_000));
}

#[test]
fn a_search_that_is_stopped_keeps_what_it_has_found() {
    let (json, mut slices) = (random_level(0, 6), 0);
    let mut search = search(&json, 1_000);
    while search.found().is_none() {
        slices += 1;
        search.work(Fuel::SLICE);
    }
    search.stop();
    assert!(slices < 50 && search.is_done(), "{slices}");
    assert_eq!(search.found().unwrap().margin, margin(&json, Bot::Mixed));
}

#[test]
fn expert_plays_towers_that_only_the_level_has() {
    let tower = |id, kind, damage| {
        let levels = json!([{ "cost": 60, "damage": damage }, { "cost": 60, "damage": 2 * damage }]);
        json!({ "id": id, "attack": "shot", "type": kind, "cooldown": 0.5, "range": 3, "levels": levels })
    };
    let content = json!({ "towers": [tower("bow", "ballistic", 9), tower("torch", "fire", 5)] });
    let groups = ["normie", "normie.ballistic", "normie"].map(|enemy| json!({ "enemy": enemy, "count": 25 }));
    let json = with(waves(groups), json!({ "content": content, "towers": ["bow", "torch"] }));
    let solution = found(search(&json, 15));
    assert!(solution.margin > margin(&json, Bot::Mixed));
    let world = transcript(solution.player_at_margin(start(&level(&json)))).world;
    assert!(world.level().towers.iter().all(|&tower| world.dealt_by(tower).to_f64() > 0.0));
}

#[test]
fn expert_takes_over_in_the_middle_of_a_wave() {
    let level = level(&random_level(1, 5));
    let mut idle = Player::Bot(BotGame::new(start(&level), Bot::Naive));
    idle.run(400, u32::MAX);
    let world = idle.world().clone();
    assert!(world.enemy_count() > 0);
    let solution = found(Solution::search(world.clone(), 5, Effort::new(5).unwrap(), LAB));
    let Transcript { plan, world: end } = transcript(solution.player(world.clone()));
    let mut play = Playthrough::new(world, plan);
    play.run(u64::MAX);
    assert_eq!((play.world().hash(), end.outcome()), (end.hash(), Some(Outcome::Won)));
}

/// Every enemy drops something, and the gold is there to forge it.
fn level_of_loot() -> Arc<Level> {
    let dropper = |id, item| json!({ "id": id, "extends": "normie", "drops": item });
    let content = json!({ "enemies": [dropper("miser", "whip"), dropper("scribe", "rune")] });
    let groups = ["miser", "scribe", "normie.ballistic.explosion", "miser.fire.energy", "tank.poison.frost"];
    let groups = groups.map(|enemy| json!({ "enemy": enemy, "count": 12, "health": 40, "interval": 0.3 }));
    level(&with(waves(groups), json!({ "content": content, "gold": 7000, "lives": 100 })))
}

#[test]
fn a_plan_plays_a_bots_game_again_exactly_with_every_kind_of_command_and_across_a_save() {
    let mut kinds = std::collections::BTreeSet::new();
    for level in (0..4).map(|seed| level(&toughened(&random_level(seed, 7), 2.0))).chain([level_of_loot()]) {
        let Transcript { plan, world } = transcript(BotGame::new(start(&level), Bot::Mixed));
        kinds.extend(plan.steps.iter().map(|step| format!("{:?}", step.action).split('(').next().unwrap().to_owned()));
        let mut first = Player::Plan(replayed(&plan, &level));
        first.run(world.now().raw() / 2, u32::MAX);
        let mut second = Player::resume(Save::from_bytes(&first.save().to_bytes().unwrap()).unwrap()).unwrap();
        second.run(u64::MAX, u32::MAX);
        assert_eq!(second.world().hash(), world.hash());
        assert!(plan.steps.iter().any(|step| matches!(step.action, PlanAction::Call(_))));
    }
    assert_eq!(
        Vec::from_iter(kinds),
        ["Attune", "Build", "Call", "Forge", "Sell", "SellItem", "SetRune", "Upgrade", "Use"]
    );
}
