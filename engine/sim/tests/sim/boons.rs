//! Offers of boons, and what a boon does.

use std::collections::BTreeSet;

use ninefold_content::{BoonId, Document, Plan, TakenBoon, WaveNumber};
use ninefold_sim::{Command, Delivery, Event, Playthrough, Refusal, Save, Seat, World};
use serde_json::{Value, json};

use crate::game::{Game, tile};
use crate::random::Dice;
use crate::scene::{SHIPPED, Scene, merged};

/// Its first waves are empty, so an offer comes at once. The third has these groups.
fn scene(boons: &[Value], groups: Value) -> Scene {
    let waves = json!([{ "rest": 0 }, { "rest": 60 }, { "rest": 60, "groups": groups }]);
    let named = |(id, boon): (usize, &Value)| merged(json!({ "id": format!("b{id}") }), boon.clone());
    let scene = Scene::new().offering(1, 3).with(json!({ "waves": waves }));
    boons.iter().enumerate().map(named).fold(scene, |scene, boon| scene.entry("boons", boon))
}

fn offered(scene: &Scene) -> Game {
    let mut game = scene.start();
    game.run(1);
    game
}

fn boon(world: &World, id: &str) -> BoonId {
    world.level().catalog().boons.find(id).unwrap()
}

fn offer(world: &World) -> BTreeSet<&str> {
    world.offer().into_iter().map(|boon| world.level().catalog().boons.name(boon)).collect()
}

/// The first boon is taken, and the third wave called.
fn with_the_boon(scene: &Scene) -> Game {
    let mut game = offered(scene);
    game.apply(Command::TakeBoon(boon(&game, "b0"))).unwrap();
    for _ in 0..2 {
        game.apply(Command::CallWave).unwrap();
    }
    game
}

fn dummies(count: u32) -> Value {
    json!([{ "enemy": "dummy", "count": count, "interval": 0, "speed": 0.001 }])
}

#[test]
fn an_offer_comes_with_its_wave_waits_until_it_is_taken_and_gives_one_boon() {
    let scene = scene(&[json!({ "gold": 5 }), json!({ "lives": 2 })], dummies(1));
    let take = |game: &mut Game, id| game.apply(Command::TakeBoon(boon(game, id)));
    assert_eq!(take(&mut scene.open(), "b0"), Err(Refusal::NoOfferYet));
    let mut game = offered(&scene);
    assert_eq!(offer(game.run(300)), ["b0", "b1"].into());
    assert_eq!([take(&mut game, "b0"), take(&mut game, "b1")], [Ok(()), Err(Refusal::NoOfferYet)]);
    assert_eq!((game.coins(), game.offer()), (1_005, vec![]));
    game.until(|event| matches!(event, Event::WaveCleared { .. }));
    assert_eq!([take(&mut game, "b0"), take(&mut game, "b1")], [Err(Refusal::NotOffered), Ok(())]);
    assert_eq!(game.lives(), 22);
}

#[test]
fn a_level_with_an_end_offers_none() {
    assert_eq!(offered(&scene(&[json!({ "gold": 5 })], dummies(1)).with(json!({ "endless": false }))).offer(), []);
}

#[test]
fn a_boon_is_not_offered_if_its_gift_or_its_price_means_nothing_in_the_level() {
    let boons = [
        json!({ "hero": 2 }),
        json!({ "kinds": 1 }),
        json!({ "towers": [{ "ids": ["gun"], "damage": 2 }] }),
        json!({ "gold": 900, "towers": [{ "ids": ["gun"], "damage": 0.5 }] }),
        json!({ "towers": [{ "ids": ["t"], "air": true }] }),
        json!({ "gold": 5, "from": 2 }),
        json!({ "towers": [{ "ids": ["t", "gun"], "damage": 2 }] }),
    ];
    let scene = scene(&boons, dummies(1)).tower("t", json!({})).with(json!({ "towers": ["t"] }));
    assert_eq!(offer(&offered(&scene)), ["b6"].into());
}

#[test]
fn a_price_cannot_take_the_last_life() {
    let scene = scene(&[json!({ "gold": 5, "lives": -20 })], dummies(1));
    let mut game = offered(&scene);
    assert_eq!(game.apply(Command::TakeBoon(boon(&game, "b0"))), Err(Refusal::LastLife));
    assert_eq!(with_the_boon(&scene.with(json!({ "lives": 21 }))).lives(), 1);
}

#[test]
fn a_perk_changes_the_towers_that_stand_and_those_to_come_and_no_others() {
    let perks = json!([{ "ids": ["t"], "damage": 2, "targets": 1 }, { "ids": ["t"], "others": true, "damage": 0.5 }]);
    let scene = scene(&[json!({ "towers": perks })], dummies(3)).tower("t", json!({})).tower("u", json!({}));
    let mut game = with_the_boon(&scene.prebuilt("t", [9, 4]));
    assert_eq!(game.run(1).dealt(Delivery::Direct), [20_000; 2]);
    game.fire("t").fire("u").run(60);
    assert_eq!(game.dealt(Delivery::Direct), [20_000, 20_000, 20_000, 20_000, 5_000]);
}

#[test]
fn a_rate_is_exact_even_where_a_cooldown_is_a_few_ticks() {
    let scene = scene(&[json!({ "towers": [{ "rate": 1.25 }] })], dummies(1));
    let mut game =
        with_the_boon(&scene.tower("t", json!({ "damage": 0.001, "cooldown": 0.133 })).prebuilt("t", [9, 4]));
    assert_eq!(game.run(320).victims().len(), 100);
}

#[test]
fn a_perk_can_add_an_effect_unlock_a_tower_and_cut_its_price() {
    let chain = json!({ "chain": { "jumps": 2, "reach": 2, "keeps": 0.5 } });
    let perk = json!({ "ids": ["t"], "unlock": true, "cost": 0.5, "effects": chain });
    let keys = json!({ "optional": true, "flight": 90, "levels": [{ "cost": 101 }] });
    let scene = scene(&[json!({ "towers": [perk] })], dummies(3)).tower("t", keys);
    assert_eq!(offered(&scene).build("t", [3, 0]), Err(Refusal::Forbidden));
    let mut game = with_the_boon(&scene);
    let before = game.coins();
    game.fire("t").run(90);
    assert_eq!((game.dealt(Delivery::Direct), before - game.coins()), (vec![10_000, 5_000, 2_500], 51));
}

#[test]
fn enemies_change_from_the_next_wave_on_as_the_preview_shows() {
    let boons = [json!({ "bounty": 2, "enemy_health": 1.5, "enemy_speed": 2 })];
    let scene = scene(&boons, json!([{ "enemy": "normie" }]));
    let numbers = |game: &mut Game| {
        let breed = game.run(1).nth(0).breed().clone();
        [breed.health.to_f64(), breed.bounty.to_f64(), breed.speed.tiles()]
    };
    let mut late = offered(&scene);
    (0..2).for_each(|_| late.apply(Command::CallWave).unwrap());
    late.apply(Command::TakeBoon(boon(&late, "b0"))).unwrap();
    let (mut early, [health, bounty, speed]) = (with_the_boon(&scene), numbers(&mut late));
    assert_eq!(numbers(&mut early), [1.5 * health, 2.0 * bounty, 2.0 * speed]);
    let shown = |game: &Game| game.level().groups(WaveNumber::from_index(2), 0).next().unwrap().health.to_f64();
    assert_eq!([shown(&early), shown(&late)], [1.5, 1.0]);
}

#[test]
fn players_take_turns_and_anyone_may_choose_once_a_wave_has_passed() {
    let (guest, scene) = (Seat::new(1).unwrap(), scene(&[json!({ "gold": 10, "times": 9 })], dummies(1)));
    let mut world = offered(&scene).clone();
    world.apply_as(guest, Command::Join, &mut ()).unwrap();
    let take = Command::TakeBoon(boon(&world, "b0"));
    let may = |world: &World| [Seat::HOST, guest].map(|seat| world.check_as(seat, &take).err());
    assert_eq!(may(&world), [None, Some(Refusal::AnothersTurn)]);
    world.apply(Command::CallWave, &mut ()).unwrap();
    world.tick(&mut ());
    assert_eq!(may(&world), [None, None]);
    world.apply_as(guest, take.clone(), &mut ()).unwrap();
    assert_eq!(may(&world), [Some(Refusal::AnothersTurn), None]);
}

#[test]
fn a_rewind_and_a_new_game_are_without_the_boons_that_came_later() {
    let scene =
        scene(&[json!({ "towers": [{ "damage": 2 }] })], dummies(1)).tower("t", json!({})).prebuilt("t", [9, 4]);
    let damage = |world: &World| world.structure(tile([9, 4])).unwrap().attack().unwrap().damage.to_f64();
    let mut world = scene.open().clone();
    world.record();
    world.apply(Command::CallWave, &mut ()).unwrap();
    world.tick(&mut ());
    for command in [Command::TakeBoon(boon(&world, "b0")), Command::CallWave] {
        world.apply(command, &mut ()).unwrap();
    }
    let loaded = Save::from_bytes(&Save { world: world.clone(), autopilot: None }.to_bytes().unwrap()).unwrap().world;
    assert_eq!(loaded.hash(), world.hash());
    let [first, second] = [0, 1].map(|wave| loaded.rewound(WaveNumber::from_index(wave)).unwrap());
    let anew = World::new(world.level().clone(), 0);
    assert_eq!([&loaded, &first, &second, &anew].map(damage), [20.0, 10.0, 20.0, 10.0]);
}

#[test]
fn a_snapshot_cannot_hold_a_boon_more_often_than_it_can_be_taken() {
    let game = with_the_boon(&scene(&[json!({ "gold": 5 })], dummies(1)));
    let mut json: Value = serde_json::from_str(&game.to_json()).unwrap();
    json["boons"] = json!([json["boons"][0], json["boons"][0]]);
    assert!(game.with_json(&json.to_string()).is_err_and(|error| error.to_string().contains("too often")));
}

#[test]
fn a_plan_waits_for_its_offer_and_skips_a_boon_that_is_not_in_it() {
    let level = scene(&[json!({ "gold": 5 }), json!({ "hero": 2 })], dummies(1)).level();
    let steps = json!({ "steps": [{ "boon": "b1" }, { "boon": "b0" }] });
    let plan = Plan::compile(&Document::from_json("plan.json", &steps), &level).unwrap();
    let mut play = Playthrough::new(World::new(level, 0), plan);
    assert_eq!(play.waiting(), 1);
    play.run(5);
    let skipped: Vec<_> = play.skipped().iter().map(|step| (step.index, step.reason)).collect();
    assert_eq!((skipped, play.world().gold().coins()), (vec![(0, Refusal::NotOffered)], 1_005));
}

#[test]
fn the_games_own_offers_are_three_with_a_free_one_and_a_priced_one_and_between_them_hold_every_boon() {
    let catalog = SHIPPED.catalog();
    let level = Scene::shipped().with(json!({ "endless": true, "hero": true, "kinds": 4 })).level();
    let mut seen = BTreeSet::new();
    for seed in 0..40 {
        let (mut level, mut taken) = (level.clone(), Vec::new());
        for nth in 1..=8 {
            let offer = level.offer(seed);
            assert_eq!((BTreeSet::from_iter(&offer).len(), level.next_offer().unwrap().number()), (3, 5 * nth));
            let has_price = |boon: BoonId| catalog.boons[boon].terms.iter().any(|term| term.is_price(catalog));
            assert_eq!([offer[0], offer[2]].map(has_price), [false, true]);
            taken.push(TakenBoon { boon: offer[seed as usize % 3], from: WaveNumber::FIRST });
            level = level.with_boons(&taken);
            seen.extend(offer);
        }
    }
    let priced = catalog.boons.iter().filter(|(_, boon)| boon.terms.iter().any(|term| term.is_price(catalog)));
    assert!(seen.len() == catalog.boons.len() && seen.len() >= 24 && priced.count() >= 8, "{}", seen.len());
}

#[test]
fn a_random_game_with_boons_that_is_saved_and_loaded_on_every_tick_equals_one_that_is_not() {
    let mut taken = 0;
    for seed in 0..10 {
        let mut plain = World::new(Dice::new(seed).scene_of_boons().level(), seed);
        let mut reloaded = plain.clone();
        for tick in 0..200 {
            reloaded = reloaded.with_json(&reloaded.to_json()).unwrap();
            for world in [&mut plain, &mut reloaded] {
                let mut dice = Dice::new(seed << 16 | tick);
                (0..if tick == 0 { 120 } else { 2 }).for_each(|_| dice.give_tactic(world));
                let _ = (tick == 0).then(|| world.apply(Command::CallWave, &mut ()));
                world.tick(&mut ());
            }
            assert_eq!(plain.hash(), reloaded.hash(), "seed {seed}, tick {tick}");
        }
        taken += plain.level().boons().len();
    }
    assert!(taken >= 20, "{taken}");
}
