//! What cards and tags are told of the foes, against what then happens to them.

use std::collections::BTreeSet;
use std::sync::Arc;

use ninefold_content::{Difficulty, EnemyId, Factor, Gold, WaveNumber};
use ninefold_sim::{Command, Delivery, Event, Victim, World};
use serde_json::json;

use crate::scene::{SHIPPED, Scene};

/// Each kind of foe, with each amount that Strike is said to deal to it.
fn said(world: &World) -> BTreeSet<(EnemyId, Option<u64>)> {
    let (strike, foes) = (world.level().catalog().powers.find("strike").unwrap(), world.foes());
    world.power_damage(strike, &foes).iter().map(|(breed, dealt)| (breed.kind, dealt.map(|it| it.most.raw()))).collect()
}

/// What Strike deals to each enemy on the road, when it is aimed at that one.
fn dealt(world: &World) -> BTreeSet<(EnemyId, Option<u64>)> {
    let power = world.level().catalog().powers.find("strike").unwrap();
    let strike = |enemy: ninefold_sim::EnemyView<'_>| {
        let (at, mut events) = (enemy.position(Factor::ZERO, Default::default()), Vec::new());
        world.clone().apply(Command::Use { power, at }, &mut events).unwrap();
        let it = Victim::Enemy(enemy.serial());
        let outcome = events.iter().find_map(|event| match *event {
            Event::Hit { victim, delivery: Delivery::Direct, dealt, .. } if victim == it => Some(Some(dealt.raw())),
            Event::Missed { victim, .. } if victim == it => Some(None),
            _ => None,
        });
        (enemy.breed().kind, outcome.unwrap())
    };
    world.enemies().map(strike).collect()
}

#[test]
fn in_every_wave_of_the_campaign_strike_deals_what_is_said() {
    for (id, (_, difficulty)) in SHIPPED.campaign().iter().zip(Difficulty::NAMES.iter().cycle()) {
        let level = Arc::new(SHIPPED.compile(&SHIPPED.level(id).unwrap().unwrap()).level.unwrap().on(*difficulty));
        for wave in (0..level.waves.len()).map(WaveNumber::from_index) {
            let mut world = World::before_wave(Arc::clone(&level), wave, Gold::ZERO);
            let before = said(&world);
            world.apply(Command::CallWave, &mut ()).unwrap();
            assert_eq!(said(&world), before, "{id}, wave {wave}");
            while world.now().raw() < 150 || world.enemy_count() == 0 {
                world.tick(&mut ());
            }
            let (said, dealt) = (said(&world), dealt(&world));
            assert!(dealt.is_subset(&said), "{id}, wave {wave}: {dealt:?} is not among {said:?}");
        }
    }
}

#[test]
fn the_foes_are_the_next_wave_and_then_whoever_lives_or_is_still_to_come() {
    let waves = json!([
        { "groups": [{ "enemy": "swarm" }, { "enemy": "dummy", "start": 2 }] },
        { "groups": [{ "enemy": "flyer" }] },
    ]);
    let mut game = Scene::new().with(json!({ "waves": waves })).open();
    let foes = |world: &World| {
        let foes = world.foes();
        let kinds: BTreeSet<_> = foes.breeds.iter().map(|it| world.level().catalog().enemies.name(it.kind)).collect();
        (foes.coming_wave.map(WaveNumber::number), Vec::from_iter(kinds).join(" "))
    };
    assert_eq!(foes(&game), (Some(1), "dummy swarm".into()));
    game.apply(Command::CallWave).unwrap();
    assert_eq!(foes(game.run(1)), (None, "dummy swarm".into()));
    game.aim("strike", [0, 2]).unwrap();
    assert_eq!(foes(&game), (None, "dummy".into()));
    game.run(90).apply(Command::CallWave).unwrap();
    assert_eq!(foes(game.run(1)), (None, "dummy flyer".into()));
}

#[test]
fn in_a_crowd_too_large_to_look_through_each_large_group_and_each_boss_is_seen() {
    let crowd = |enemy| json!({ "enemy": enemy, "count": 20_000 });
    let mut game =
        Scene::new().standing(crowd("normie")).standing(json!({ "enemy": "shifter" })).standing(crowd("swarm")).start();
    assert_eq!(game.run(1).foes().breeds.len(), 3);
}
