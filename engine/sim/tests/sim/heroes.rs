//! The hero: holding, moving, falling, levels, its ability, and enemies' abilities against it.

use ninefold_content::{Amount, Distance, Ticks};
use ninefold_sim::{Act, Command, Delivery, Event, FighterView, Position, Refusal, Seat, Victim};
use serde_json::{Value, json};

use crate::game::{Game, tile};
use crate::scene::{Scene, merged};

/// A hero of 100 health on the road at `[5, 2]`, who deals 10 a second.
fn scene(keys: Value) -> Scene {
    let ability = json!({ "type": "fire", "damage": 50, "cooldown": 10, "range": 3, "splash": 1 });
    let attack = json!({ "type": "impact", "damage": 10, "cooldown": 1 });
    let hero = json!({ "id": "knight", "health": 100, "speed": 3, "respawn": 4, "attack": attack, "ability": ability });
    let other = merged(hero.clone(), json!({ "id": "squire", "health": 7 }));
    Scene::new()
        .entry("heroes", merged(hero, keys))
        .entry("heroes", other)
        .with(json!({ "hero": true, "hero_at": [5, 2] }))
}

fn at(point: [i32; 2]) -> Position {
    Position::of(tile(point))
}

fn hero(game: &Game) -> FighterView<'_> {
    game.hero(Seat::HOST).unwrap().0
}

/// Each hit that a fighter took, in points.
fn harm(game: &Game) -> Vec<u64> {
    let harm = |(_, event): &(u64, Event)| match event {
        Event::Hit { victim: Victim::Fighter(_), dealt, .. } => Some(dealt.raw() / 1_000),
        _ => None,
    };
    game.log.iter().filter_map(harm).collect()
}

fn begins(act: Act) -> impl Fn(&Event) -> bool {
    move |event| matches!(event, Event::Began { act: begun, .. } if *begun == act)
}

#[test]
fn a_level_without_one_has_no_hero() {
    let mut game = scene(json!({})).with(json!({ "hero": false })).enemy("dummy").open();
    assert_eq!((game.fighters().count(), game.apply(Command::MoveHero { to: at([1, 1]) })), (0, Err(Refusal::NoHero)));
}

#[test]
fn it_stops_as_many_walkers_as_it_holds_trades_blows_and_lets_flyers_pass() {
    let mut game = scene(json!({ "holds": 2, "armor": 1 }))
        .group(json!({ "enemy": "dummy", "count": 3, "interval": 0 }))
        .enemy("flyer.impact")
        .start();
    game.run(300);
    let stopped: Vec<_> = game.enemies().map(|it| it.engaged_for().is_some() && it.left().tiles() > 15.0).collect();
    assert_eq!(stopped, [true, true, false, false]);
    assert_eq!((game.dealt(Delivery::Direct), harm(&game)), (vec![10_000; 7], vec![1; 13]));
}

#[test]
fn ordered_away_it_lets_go_walks_straight_at_its_speed_and_does_not_fight_on_the_way() {
    let mut game = scene(json!({})).enemy("dummy").start();
    game.run(200).apply(Command::MoveHero { to: at([0, 2]) }).unwrap();
    let (from, hits) = (hero(&game).at(), game.victims().len());
    assert_eq!(game.paces(20), [(1_000, 20)]);
    assert!((from.x.raw() - hero(&game).at().x.raw()).abs_diff(60_000) <= 20 && game.victims().len() == hits);
    assert_eq!((hero(game.run(60)).at(), hero(&game).is_marching()), (at([0, 2]), false));
    assert_eq!(
        [[20, 4], [21, 2]].map(|to| game.apply(Command::MoveHero { to: at(to) })),
        [Err(Refusal::Blocked), Err(Refusal::OffMap)]
    );
}

#[test]
fn an_enemy_that_it_cannot_hurt_breaks_free_in_the_end_and_a_boss_sooner() {
    let time = |group: Value| scene(json!({ "health": 1e6 })).group(group).start().finish();
    let free = scene(json!({})).with(json!({ "hero": false })).enemy("dummy").start().finish();
    assert!((time(json!({ "enemy": "dummy.impact" })) - free).abs_diff(600) <= 2);
    assert!((time(json!({ "enemy": "dummy.impact", "boss": true })) - free).abs_diff(150) <= 2);
}

#[test]
fn it_falls_lets_go_and_returns_whole_at_its_home_to_walk_to_its_post() {
    let mut game = scene(json!({ "health": 3 })).enemy("dummy").start();
    let fell = game.until(|event| matches!(event, Event::Fell { .. }));
    assert_eq!(game.apply(Command::UseAbility { at: at([5, 2]) }), Err(Refusal::HeroFallen(Ticks::from_raw(119))));
    game.apply(Command::MoveHero { to: at([1, 0]) }).unwrap();
    assert_eq!(game.paces(5), [(1_000, 5)]);
    assert_eq!(game.until(|event| matches!(event, Event::Returned { .. })), fell + 120);
    assert_eq!((hero(&game).at(), hero(&game).health()), (at([5, 2]), Amount::whole(3)));
    assert_eq!(hero(game.run(60)).at(), at([1, 0]));
}

#[test]
fn it_recovers_only_once_it_is_left_alone() {
    let mut game = scene(json!({})).enemy("dummy").start();
    let hurt = hero(game.run(450)).health();
    assert_eq!(hurt, Amount::whole(100 - 2 * harm(&game).len() as u64));
    game.apply(Command::MoveHero { to: at([0, 0]) }).unwrap();
    assert_eq!((hero(game.run(30)).health(), hero(game.run(150)).health()), (hurt, Amount::whole(100)));
}

#[test]
fn it_learns_from_deaths_near_it_and_grows() {
    let scene = scene(json!({ "levels": [30, 999], "growth": 0.5 }));
    let mut game = scene.clone().enemy("normie").group(json!({ "enemy": "dummy", "start": 5 })).start();
    game.until(|event| matches!(event, Event::Levelled { level: 1, .. }));
    assert_eq!(hero(&game).health(), Amount::whole(150));
    assert_eq!(game.run(120).dealt(Delivery::Direct)[2..4], [10_000, 15_000]);

    let mut far = scene.tower("t", json!({ "damage": 99 })).standing(json!({ "enemy": "normie" })).start();
    assert_eq!((far.fire("t").stats().killed, far.hero(Seat::HOST).unwrap().1.experience.raw()), (1, 0));
}

#[test]
fn its_ability_has_a_reach_and_recharges_only_in_a_fight() {
    let mut game = scene(json!({})).group(json!({ "enemy": "dummy", "count": 2, "interval": 0 })).open();
    assert_eq!(game.apply(Command::UseAbility { at: at([3, 2]) }), Err(Refusal::NoFight));
    game.apply(Command::CallWave).unwrap();
    assert_eq!(game.run(75).apply(Command::UseAbility { at: at([1, 2]) }), Err(Refusal::OutOfReach));
    game.apply(Command::UseAbility { at: at([3, 2]) }).unwrap();
    assert_eq!(
        (game.dealt(Delivery::Direct), game.hero(Seat::HOST).unwrap().1.dealt),
        (vec![50_000; 2], Amount::whole(100))
    );
    assert_eq!(
        game.run(30).apply(Command::UseAbility { at: at([3, 2]) }),
        Err(Refusal::Recharging(Ticks::from_raw(270)))
    );
}

#[test]
fn an_ability_that_leaps_takes_the_hero_along() {
    let ability = json!({ "type": "fire", "damage": 1, "cooldown": 1, "range": 9, "leaps": true });
    let mut game = scene(json!({ "ability": ability })).enemy("dummy").start();
    game.run(1).apply(Command::UseAbility { at: at([12, 0]) }).unwrap();
    assert_eq!(hero(game.run(9)).at(), at([12, 0]));
}

#[test]
fn a_rush_stuns_a_hero_who_stays_and_leaves_the_wolf_winded_if_the_hero_steps_aside() {
    let rushed = |steps_aside: bool| {
        let mut game = scene(json!({})).posts(&[[3, 1]]).group(json!({ "enemy": "hound", "health": 9 })).start();
        game.until(begins(Act::Rearing));
        assert_eq!(game.nth(0).doing().unwrap().prey, Some(hero(&game).id()));
        if steps_aside {
            game.apply(Command::MoveHero { to: at([5, 4]) }).unwrap();
        }
        game.run(45);
        (harm(&game).iter().sum::<u64>(), hero(&game).statuses().count(), game.when(begins(Act::Winded)).len())
    };
    assert_eq!([rushed(false), rushed(true)], [(4, 1, 0), (0, 0, 1)]);
}

#[test]
fn a_stomp_is_aimed_at_a_hero_who_can_step_out_of_it_or_be_warded() {
    let stomped = |answer: &dyn Fn(&mut Game)| {
        let mut game = scene(json!({})).enemy("stomper").start();
        game.until(begins(Act::Stomping));
        answer(&mut game);
        game.until(|event| matches!(event, Event::Blasted { .. }));
        harm(&game)
    };
    assert_eq!(stomped(&|_| {}), [60]);
    assert_eq!(stomped(&|game| game.apply(Command::MoveHero { to: at([9, 2]) }).unwrap()), [0; 0]);
    assert_eq!(stomped(&|game| game.aim("ward", [5, 2]).unwrap()), [0; 0]);
}

#[test]
fn a_cast_goes_for_the_hero_before_a_nearer_tower() {
    let mut game = scene(json!({})).posts(&[[3, 0]]).standing(json!({ "enemy": "zapper" })).start();
    while game.hazards().is_empty() {
        game.run(1);
    }
    assert!(game.hazards()[0].at.is_within(at([5, 2]), Distance::ZERO));
}

#[test]
fn the_choice_is_open_until_the_hero_has_fought_and_never_if_the_level_names_one() {
    let scene = scene(json!({})).enemy("dummy");
    let mut game = scene.start();
    let [knight, squire] = ["knight", "squire"].map(|id| Command::ChooseHero(game.catalog().heroes.find(id).unwrap()));
    game.apply(squire.clone()).unwrap();
    assert_eq!(hero(&game).health(), Amount::whole(7));
    assert_eq!(game.run(200).apply(knight), Err(Refusal::HeroSettled));
    assert_eq!(scene.with(json!({ "hero": "knight" })).open().apply(squire), Err(Refusal::HeroSettled));
}

#[test]
fn each_player_has_a_hero_which_leaves_and_returns_with_them() {
    let (mut world, guest) = (scene(json!({})).enemy("dummy").open().clone(), Seat::new(1).unwrap());
    let mut give = |command| {
        world.apply_as(guest, command, &mut ()).unwrap();
        (0..99).for_each(|_| world.tick(&mut ()));
        let heroes =
            world.fighters().map(|it| (it.career().unwrap().seat.index(), it.health().raw() / 1_000, it.at().tile().x));
        heroes.collect::<Vec<_>>()
    };
    assert_eq!(give(Command::Join), [(0, 100, 5), (1, 7, 6)]);
    assert_eq!(give(Command::MoveHero { to: at([9, 0]) }), [(0, 100, 5), (1, 7, 9)]);
    assert_eq!(give(Command::Leave), [(0, 100, 5)]);
    assert_eq!(give(Command::Join), [(0, 100, 5), (1, 7, 9)]);
    assert_eq!(give(Command::Disband), [(0, 7, 9)]);
}
