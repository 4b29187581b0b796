//! `expert`, margins, and games written down as plans.

use std::sync::Arc;

use ninefold_balance::{BotGame, Fuel, Job, LAB, Margin, Player, Search, Solution, Transcript};
use ninefold_content::{Bot, Distance, Document, Effort, Factor, Level, Plan, Targeting, TierId, Tile};
use ninefold_sim::{Command, Outcome, Playthrough, Save, WaveClock, World};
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

/// With one life, these are lost by the line that does best against more health.
#[test]
fn a_level_with_a_margin_above_1_is_won_as_it_is_written() {
    for (seed, health) in [(72, 2.175), (90, 1.204), (134, 1.029)] {
        let json = toughened(&with(random_level(seed, 6), json!({ "lives": 1 })), health);
        let solution = found(search(&json, 2));
        assert!(solution.margin.factor() > 1.0, "{seed}: {}", solution.margin);
        assert_eq!(transcript(solution.player(start(&level(&json)))).world.outcome(), Some(Outcome::Won), "{seed}");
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

/// It ends as this game did, although it is saved and loaded half way.
fn assert_plays_as(plan: &Plan, game: &World) {
    let mut first = Player::Plan(replayed(plan, game.level()));
    first.run(game.now().raw() / 2, u32::MAX);
    let mut second = Player::resume(Save::from_bytes(&first.save().to_bytes().unwrap()).unwrap()).unwrap();
    second.run(u64::MAX, u32::MAX);
    assert_eq!(second.world().hash(), game.hash());
}

#[test]
fn a_plan_plays_a_bots_game_again_exactly() {
    for (seed, name) in (0..6).zip(["mixed", "none", "recipe:bulwark,inferno,sniper"].into_iter().cycle()) {
        let level = level(&toughened(&random_level(seed, 7), 2.0));
        let Transcript { plan, world } = transcript(BotGame::new(start(&level), bot(name)));
        assert_plays_as(&plan, &world);
    }
}

#[test]
fn a_plan_holds_every_command_that_a_player_has() {
    let dropper = |id, item| json!({ "id": id, "extends": "normie", "drop": { "item": item, "chance": 1 } });
    let content = json!({ "enemies": [dropper("miser", "whip"), dropper("scribe", "rune")] });
    let groups =
        [("miser", 2), ("scribe", 1), ("normie", 9)].map(|(enemy, count)| json!({ "enemy": enemy, "count": count }));
    let level = level(&with(waves(groups), json!({ "content": content, "gold": 2_000 })));
    let catalog = level.catalog();
    let (gun, at) = (catalog.towers.find("gun").unwrap(), Tile::new(5, 4));
    let [strike, wand] = ["strike", "wand"].map(|id| catalog.powers.find(id).unwrap());

    let (mut world, mut plan) = (start(&level), Plan::default());
    let mut clock = WaveClock::new(&world);
    // Each is given after so many ticks, or as soon after as it can be.
    let mut give = |world: &mut World, ticks, command: &dyn Fn(&World) -> Option<Command>| {
        let due = world.now().raw() + ticks;
        let command = loop {
            match command(world).filter(|it| world.now().raw() >= due && world.check(it).is_ok()) {
                Some(command) => break command,
                None => world.tick(&mut ()),
            }
            clock.follow(world);
            assert_eq!(world.outcome(), None);
        };
        plan.steps.push(command.to_step(world, clock.moment()).unwrap());
        world.apply(command, &mut ()).unwrap();
        clock.follow(world);
    };
    let held = |world: &World, is_rune| world.satchel().map(|it| it.0).find(|it| it.damage_type.is_some() == is_rune);
    give(&mut world, 0, &|_| Some(Command::Build { tower: gun, at }));
    give(&mut world, 0, &|_| Some(Command::CallWave));
    for to in [TierId::Level(1), TierId::Level(2), TierId::Branch(1)] {
        give(&mut world, 7, &|_| Some(Command::Upgrade { at, to }));
    }
    give(&mut world, 1, &|_| Some(Command::Retarget { at, targeting: Targeting::Weak }));
    give(&mut world, 1, &|world| held(world, false).map(Command::SellItem));
    give(&mut world, 1, &|world| held(world, false).map(Command::Forge));
    give(&mut world, 40, &|_| {
        Some(Command::Attune { power: strike, damage_type: catalog.damage_types.find("fire").ok()? })
    });
    give(&mut world, 1, &|world| Some(Command::SetRune { rune: held(world, true)?, at }));
    give(&mut world, 31, &|_| Some(Command::CallWave));
    for power in [strike, wand] {
        give(&mut world, 50, &|world| {
            Some(Command::Use { power, at: world.enemies().next()?.position(Factor::ONE, Distance::from_raw(7)) })
        });
    }
    give(&mut world, 5, &|_| Some(Command::Sell { at }));
    while world.outcome().is_none() {
        world.tick(&mut ());
    }
    assert_plays_as(&plan, &world);
}
