//! How the bots play.

use std::sync::Arc;

use ninefold_balance::BotGame;
use ninefold_content::{Bot, Ticks};
use ninefold_sim::{Command, Move, Outcome, Playthrough, World};
use serde_json::{Value, json};

use crate::fixture::{TYPES, bot, level, library, play, random_level, waves, with};

fn commands(world: &World) -> impl Iterator<Item = &Command> {
    world.journal().iter().map(|it| &it.command)
}

fn built(world: &World) -> Vec<&str> {
    let towers = &world.level().catalog().towers;
    commands(world)
        .filter_map(|it| if let Command::Build { tower, .. } = it { Some(towers.name(*tower)) } else { None })
        .collect()
}

fn powers_used(world: &World) -> Vec<&str> {
    let powers = &world.level().catalog().powers;
    commands(world)
        .filter_map(|it| if let Command::Use { power, .. } = it { Some(powers.name(*power)) } else { None })
        .collect()
}

/// The commands of a bot, with their ticks, until a wave is next.
fn commands_before(json: &Value, bot: Bot, wave: u32) -> Vec<String> {
    let mut bot_game = BotGame::new(World::new(level(json), 0), bot);
    while bot_game.world().stats().waves_cleared + 1 < wave {
        bot_game.tick(&mut ());
    }
    bot_game.world().journal().iter().map(|entry| format!("{entry:?}")).collect()
}

fn immune_to_all_but(open: &str) -> String {
    TYPES.into_iter().filter(|&it| it != open).fold("normie".to_owned(), |spec, it| format!("{spec}.{it}"))
}

#[test]
fn against_immunity_to_each_type_in_turn_mixed_wins_and_every_single_tower_loses() {
    let group = |(wave, it): (usize, &str)| json!({ "enemy": format!("normie.{it}"), "count": 24, "health": 1.0 + 0.3 * wave as f64 });
    for map in ["meadow", "crossroads", "fen"] {
        let json = with(waves(TYPES.into_iter().enumerate().map(group)), json!({ "map": map }));
        assert_eq!(play(&json, "mixed").outcome(), Some(Outcome::Won), "{map}");
        for tower in library().catalog().towers.ids() {
            let name = Bot::Only(tower).name(library().catalog());
            assert_eq!(play(&json, &name).outcome(), Some(Outcome::Lost), "{name} on {map}");
        }
    }
}

#[test]
fn mixed_finds_the_one_answer_to_a_wave_that_naive_never_sees_coming() {
    let mut naive_wins = 0;
    for open in TYPES {
        let plain = json!({ "enemy": "normie", "count": 12 });
        let json =
            waves([plain.clone(), plain, json!({ "enemy": immune_to_all_but(open), "count": 20, "interval": 1.5 })]);
        assert_eq!(play(&json, "mixed").lives(), 20, "{open}");
        naive_wins += usize::from(play(&json, "naive").outcome() == Some(Outcome::Won));
    }
    assert!(naive_wins <= 4, "{naive_wins}");
}

#[test]
fn a_bot_sees_three_waves_ahead_and_no_further() {
    let plain = || json!({ "enemy": "normie", "count": 12 });
    let ending = |last: Value| waves([plain(), plain(), plain(), plain(), last]);
    let [usual, odd] = [plain(), json!({ "enemy": immune_to_all_but("energy"), "count": 30 })].map(ending);
    // Wave 5 enters the preview when wave 2 starts.
    assert_eq!(commands_before(&usual, Bot::Mixed, 2), commands_before(&odd, Bot::Mixed, 2));
    assert_ne!(commands_before(&usual, Bot::Mixed, 4), commands_before(&odd, Bot::Mixed, 4));
    assert_eq!(commands_before(&usual, Bot::Naive, 5), commands_before(&odd, Bot::Naive, 5));
}

#[test]
fn a_bot_does_not_know_who_will_be_promoted() {
    let json = with(waves((0..5).map(|_| json!({ "enemy": "normie", "count": 12 }))), json!({ "promotion": true }));
    let plain = with(json.clone(), json!({ "promotion": false }));
    assert_eq!(commands_before(&json, Bot::Mixed, 3), commands_before(&plain, Bot::Mixed, 3));
}

#[test]
fn a_bots_game_is_its_commands_and_nothing_else() {
    let played = play(&random_level(4, 8), "mixed");
    let mut again = World::new(Arc::clone(played.level()), played.seed());
    for Move { tick, command, .. } in played.journal() {
        while again.now() < *tick {
            again.tick(&mut ());
        }
        again.apply(command.clone(), &mut ()).unwrap();
    }
    while again.outcome().is_none() {
        again.tick(&mut ());
    }
    assert!(played.journal().len() > 20);
    assert_eq!(again.hash(), played.hash());
}

#[test]
fn a_bot_builds_where_it_covers_most_road() {
    let hairpin = json!({ "width": 30, "height": 9, "paths": [{ "points": [[0, 0], [20, 0], [20, 4], [23, 4], [23, 0], [29, 0]] }] });
    let json = with(waves([json!({ "enemy": "normie", "count": 5 })]), json!({ "map": hairpin, "gold": 50 }));
    let first = play(&json, "only:gun").structures()[0].at;
    assert!((21..=22).contains(&first.x) && first.y < 4, "{first}");
}

#[test]
fn a_bot_guards_the_path_that_the_wave_takes() {
    let paths = json!([{ "id": "top", "points": [[0, 0], [20, 0]] }, { "id": "low", "points": [[0, 15], [20, 15]] }]);
    let json = waves([json!({ "enemy": "normie", "count": 10, "path": "low" })]);
    let world = play(&with(json, json!({ "map": { "width": 21, "height": 16, "paths": paths } })), "mixed");
    assert_eq!(world.lives(), 20);
}

#[test]
fn mixed_upgrades_branches_and_uses_its_powers_and_its_loot() {
    let json = waves([
        json!({ "enemy": "normie", "count": 10, "drop": "whip" }),
        json!({ "enemy": "normie", "count": 10, "bounty": 200, "drop": { "item": "rune", "type": "energy" } }),
        json!({ "enemy": "normie", "count": 3, "drop": "whip", "bounty": 100 }),
        json!({ "enemy": immune_to_all_but("energy"), "count": 30, "health": 10 }),
        json!({ "enemy": "juggernaut", "health": 30 }),
        json!({ "enemy": "speedy.explosion", "count": 60, "interval": 0.1, "health": 2000, "lives": 0 }),
    ]);
    let world = play(&with(json, json!({ "towers": ["gun", "flame", "cannon"], "lives": 100 })), "mixed");
    let gave = |kind: &str| commands(&world).any(|command| format!("{command:?}").contains(kind));
    for kind in ["Upgrade", "Branch", "SellItem", "Forge", "SetRune", "Attune"] {
        assert!(gave(kind), "{kind}");
    }
    for power in ["ward", "strike", "wand"] {
        assert!(powers_used(&world).contains(&power), "{power}");
    }
}

#[test]
fn mixed_sells_what_is_useless_to_pay_for_the_only_answer() {
    let only = |open, count| json!({ "enemy": immune_to_all_but(open), "count": count, "bounty": 0, "interval": 2 });
    let json = waves([only("ballistic", 8), only("ballistic", 8), only("ballistic", 8), only("energy", 8)]);
    let world = play(&with(json, json!({ "towers": ["gun", "beam"], "gold": 150 })), "mixed");
    assert!(commands(&world).any(|command| matches!(command, Command::Sell { .. })));
    assert_eq!(world.lives(), 20);
}

#[test]
fn a_bot_with_one_tower_uses_no_other_and_no_strike_rune_or_wand() {
    let group = |drop: &str| json!({ "enemy": "normie", "count": 20, "interval": 0.2, "health": 6, "bounty": 100, "drop": drop });
    let json = with(waves(["rune", "whip", "rune", "whip"].map(group)), json!({ "lives": 100, "gold": 2000 }));
    let world = play(&json, "only:gun");
    assert!(!built(&world).is_empty() && built(&world).iter().all(|&tower| tower == "gun"));
    assert!(powers_used(&world).iter().all(|&power| power == "ward"));
    assert!(!commands(&world).any(|command| matches!(command, Command::SetRune { .. } | Command::Forge(_))));
    assert!(commands(&world).any(|command| matches!(command, Command::SellItem(_))));
}

#[test]
fn a_bot_builds_no_forbidden_tower() {
    let json = with(random_level(1, 4), json!({ "towers": ["dart", "frost"] }));
    assert_eq!(built(&play(&json, "only:gun")), [""; 0]);
    let world = play(&json, "mixed");
    assert!(built(&world).contains(&"dart") && built(&world).iter().all(|tower| ["dart", "frost"].contains(tower)));
}

#[test]
fn none_plays_like_an_empty_plan() {
    let json = with(random_level(2, 4), json!({ "lives": 1000, "prebuilt": [{ "build": "gun", "at": [1, 0] }] }));
    let mut empty = Playthrough::new(World::new(level(&json), 2), Default::default());
    empty.run(u64::MAX);
    assert_eq!(play(&json, "none").hash(), empty.world().hash());
}

#[test]
fn every_bot_gets_through_levels_at_the_edges_of_the_format() {
    let normies = || waves([json!({ "enemy": "normie", "count": 3 }), json!({ "enemy": "speedy", "count": 3 })]);
    let free = json!({ "towers": [{ "id": "gun", "attack": "shot", "type": "fire", "cooldown": 1, "levels": [{ "cost": 0, "damage": 0, "range": 512 }] }] });
    let levels = [
        with(normies(), json!({ "map": { "width": 2, "height": 1, "paths": [{ "points": [[0, 0], [1, 0]] }] } })),
        with(
            normies(),
            json!({ "map": { "width": 256, "height": 256, "paths": [{ "points": [[0, 0], [255, 0], [255, 255]] }] } }),
        ),
        with(normies(), json!({ "gold": 0, "towers": [] })),
        with(normies(), json!({ "gold": 1_000_000_000, "towers": ["gun", "barricade"] })),
        with(normies(), json!({ "content": free })),
        json!({ "waves": [{ "groups": [] }, { "rest": 0, "groups": [{ "enemy": "normie", "count": 0 }] }] }),
        waves([
            json!({ "enemy": "tank", "count": 9, "interval": 0, "health": 1e6, "speed": 1e6, "bounty": 1e6, "shield": 1e9 }),
        ]),
        waves([json!({ "enemy": "splitter", "health": 1e-6, "rank": "leader" })]),
    ];
    for json in levels {
        for name in ["mixed", "naive", "only:gun", "only:barricade", "none"] {
            let mut bot_game = BotGame::new(World::new(level(&json), 0), bot(name));
            while bot_game.world().outcome().is_none() {
                bot_game.tick(&mut ());
                assert!(bot_game.world().now() < Ticks::SECOND.times(3_600), "{name} stalls on {json}");
            }
        }
    }
}
