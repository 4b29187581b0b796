//! The bot that buys a list, and the search for the best list.

use ninefold_balance::{BotGame, LAB, Part, Player, Recipes};
use ninefold_content::{Bot, Difficulty, Effort, TierId};
use ninefold_sim::{Command, Outcome, Save, World};
use serde_json::{Value, json};

use crate::fixture::{bot, found, level, play, random_level, toughened, waves, with};

fn builds(world: &World) -> Vec<String> {
    let catalog = world.level().catalog();
    let name = |it: &ninefold_sim::Structure| match it.tier {
        TierId::Branch(branch) => catalog.towers[it.tower].branch_ids()[branch as usize].clone(),
        TierId::Level(level) => format!("{} {}", catalog.towers.name(it.tower), level + 1),
    };
    world.structures().iter().map(name).collect()
}

fn rich(enemy: &str) -> Value {
    with(waves([json!({ "enemy": enemy, "bounty": 0 })]), json!({ "gold": 1_500 }))
}

#[test]
fn a_recipe_is_bought_in_order_and_again_without_what_the_level_forbids() {
    let json = with(rich("normie"), json!({ "towers": ["gun", "frost", "barricade"] }));
    assert_eq!(builds(&play(&json, "recipe:glacier,mortar,gun")), ["glacier", "gun 3", "glacier", "gun 3", "frost 3"]);
    let mut walls = BotGame::new(World::new(level(&json), 0), bot("recipe:bulwark"));
    walls.tick(&mut ());
    assert_eq!(builds(walls.world()), ["bulwark"; 3]);
}

#[test]
fn a_recipe_never_looks_at_a_wave_and_gives_no_other_command() {
    let games = ["normie", "flyer.frost.ballistic"].map(|enemy| play(&rich(enemy), "recipe:glacier,sniper,razors"));
    let [plain, immune] = games.each_ref().map(|game| format!("{:?}", game.journal()));
    assert_eq!(plain, immune);
    let is_purchase = |it: &Command| matches!(it, Command::Build { .. } | Command::Upgrade { .. } | Command::CallWave);
    assert!(games[1].journal().iter().all(|it| is_purchase(&it.command)));
    let first = games[0].structures()[0].at;
    assert!(games[0].structures().iter().all(|it| (it.at.x - first.x).abs() + (it.at.y - first.y).abs() <= 4));
}

#[test]
fn a_saved_recipe_goes_on_as_it_would_have() {
    let (json, name) = (random_level(2, 6), "recipe:glacier,bulwark,gatling");
    let mut first = Player::Bot(BotGame::new(World::new(level(&json), 2), bot(name)));
    first.run(1_500, u32::MAX);
    let mut second = Player::resume(Save::from_bytes(&first.save().to_bytes().unwrap()).unwrap()).unwrap();
    second.run(u64::MAX, u32::MAX);
    assert_eq!(second.world().hash(), play(&json, name).hash());
}

#[test]
fn the_search_finds_a_list_that_wins_levels_with_opposite_needs_and_prices_its_parts() {
    let needing = |immunities: &str| {
        let groups = (0..3).map(|_| json!({ "enemy": format!("normie.{immunities}"), "count": 15 }));
        with(waves(groups), json!({ "towers": ["gun", "dart", "siren"], "gold": 800, "lives": 5 }))
    };
    let jsons = [needing("ballistic.confusion"), needing("poison.confusion")];
    let levels = jsons.iter().map(|json| (level(json), 3)).collect();
    let recipes = found(Recipes::search(levels, Difficulty::Hard, Effort::new(20).unwrap(), LAB));
    let name = Bot::Recipe(recipes.recipe).name(level(&jsons[0]).catalog());
    for (json, result) in jsons.iter().zip(&recipes.levels) {
        assert_eq!(result.lives, Some(play(&toughened(json, 1.3), &name).lives()));
        assert_eq!(play(&toughened(json, result.margin.unwrap().factor()), &name).outcome(), Some(Outcome::Won));
    }
    let count = |part| recipes.worths.iter().filter(|it| it.part == part).count();
    assert_eq!([Part::Tower, Part::Branch, Part::Reaction].map(count), [3, 6, 4]);
    let gain = |id: &str| recipes.worths.iter().find(|it| it.id == id).unwrap().percent();
    assert!(
        gain("gun") > 10 && gain("dart") > 10 && gain("siren") <= 0 && gain("shatter") == 0,
        "{:#?}",
        recipes.worths
    );
}

#[test]
fn a_reaction_is_worth_what_the_margin_loses_without_it() {
    let reaction = json!({ "id": "crack", "status": "slow", "trigger": "ballistic", "type": "impact", "damage": 200, "consumes": false });
    let keys = json!({ "towers": ["gun", "frost"], "gold": 900, "content": { "reactions": [reaction] } });
    let level = level(&with(waves([json!({ "enemy": "normie", "count": 30 })]), keys));
    let recipes = found(Recipes::search(vec![(level, 1)], Difficulty::Hard, Effort::new(20).unwrap(), LAB));
    assert!(recipes.worths.iter().find(|it| it.id == "crack").unwrap().percent() > 100, "{:#?}", recipes.worths);
}
