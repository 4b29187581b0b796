//! Random commands thrown at live worlds.

use ninefold_content::{Amount, Distance, Factor};
use ninefold_sim::{Command, Outcome, World};
use serde_json::json;

use crate::game::called_at;
use crate::random::Dice;

fn assert_sound(world: &World, seed: u64) {
    let stats = world.stats();
    assert_eq!(stats.spawned, stats.killed + stats.leaked + world.enemy_count() as u64, "seed {seed}");
    assert_eq!(world.enemies().count(), world.enemy_count(), "seed {seed}");
    let map = &world.level().map;
    let longest = map.paths.iter().map(|(_, path)| path.length() as i32 * Distance::TILE.raw()).max().unwrap();
    for enemy in world.enemies() {
        assert!((1..=longest).contains(&enemy.left().raw()), "seed {seed}");
        assert!(enemy.health() > Amount::ZERO && enemy.health() <= enemy.breed().health, "seed {seed}");
        assert!(enemy.doing().is_none_or(|it| Distance::ZERO <= it.to_go && it.to_go <= it.span), "seed {seed}");
        let affixes = &enemy.breed().affixes;
        assert!((1..affixes.len()).all(|i| !affixes[..i].contains(&affixes[i])), "seed {seed}");
        let at = enemy.position(Factor::ONE, Distance::TILE);
        assert!(at.x >= Distance::ZERO && at.x.raw() < map.width as i32 * Distance::TILE.raw(), "seed {seed}");
    }
    assert!(world.missiles().all(|missile| missile.flown < missile.flight), "seed {seed}");
    assert!(world.beams().all(|beam| beam.charge <= Factor::ONE), "seed {seed}");
    for structure in world.structures() {
        assert_eq!(structure.is_down(), structure.health() == Amount::ZERO, "seed {seed}");
        assert!(structure.health_share(world.level().catalog()) <= Factor::ONE, "seed {seed}");
    }
    let held: Vec<_> = world.fighters().flat_map(|it| it.holds()).map(|it| it.serial()).collect();
    let engaged = world.enemies().filter(|it| it.engaged_for().is_some());
    assert!(
        engaged.map(|it| held.iter().filter(|&&serial| serial == it.serial()).count()).eq(held.iter().map(|_| 1)),
        "seed {seed}"
    );
    for fighter in world.fighters().filter(|it| it.returns_in().is_none()) {
        assert!(fighter.health() > Amount::ZERO && fighter.health_share() <= Factor::ONE, "seed {seed}");
    }
    assert!(world.satchel().all(|(_, count)| count > 0), "seed {seed}");
}

#[test]
fn random_commands_never_panic_a_world_and_a_refused_one_leaves_its_hash_unchanged() {
    let (mut accepted, mut refused) = (0, 0);
    for seed in 0..160 {
        let mut dice = Dice::new(seed);
        let scene = match seed % 8 {
            0 => dice.scene(),
            1 => dice.shipped_scene(),
            2 => dice.endless_scene(),
            3 => dice.monstrous_scene(),
            _ => dice.extreme_scene(),
        };
        let mut world = World::new(scene.level(), seed);
        for _ in 0..80 {
            let (command, before, mut events) = (dice.command(&world), world.hash(), Vec::new());
            let foretold = world.check(&command).map(drop);
            assert_eq!(world.apply(command.clone(), &mut events), foretold, "seed {seed}");
            if foretold.is_ok() {
                accepted += 1;
            } else {
                assert!(world.hash() == before && events.is_empty(), "seed {seed}: {command:?}");
                refused += 1;
            }
            for _ in 0..dice.below(6) {
                world.tick(&mut events);
            }
            assert_sound(&world, seed);
        }
    }
    assert!(accepted > 2_000 && refused > 2_000, "{accepted} and {refused}");
}

#[test]
fn every_wave_ends_whatever_is_built_and_whatever_stuns_confuses_heals_raises_or_splits() {
    for seed in 0..60 {
        let mut dice = Dice::new(seed);
        let scene = [Dice::scene, Dice::shipped_scene, Dice::monstrous_scene][seed as usize % 3](&mut dice);
        let mut world = World::new(scene.level(), seed);
        world.apply(Command::CallWave, &mut ()).unwrap();
        while world.outcome().is_none() {
            assert!(world.now().raw() < 100_000, "seed {seed}");
            let _ = world.apply(dice.command(&world), &mut ());
            for _ in 0..15 {
                world.tick(&mut ());
            }
            assert_sound(&world, seed);
        }
        assert_eq!((world.outcome(), world.stats().waves_cleared, world.enemy_count()), (Some(Outcome::Won), 4, 0));
    }
}

#[test]
fn every_wave_ends_whatever_holds_pushes_or_changes_its_stage_and_a_refused_tactic_changes_nothing() {
    for seed in 0..60 {
        let mut dice = Dice::new(seed);
        let mut world = World::new(dice.tactical_scene().level(), seed);
        world.apply(Command::CallWave, &mut ()).unwrap();
        while world.outcome().is_none() {
            assert!(world.now().raw() < 100_000, "seed {seed}");
            let (command, before) = (dice.tactic(&world), world.hash());
            assert!(world.apply(command, &mut ()).is_ok() || world.hash() == before, "seed {seed}");
            dice.give_tactic(&mut world);
            (0..15).for_each(|_| world.tick(&mut ()));
            assert_sound(&world, seed);
        }
        assert_eq!((world.outcome(), world.stats().waves_cleared, world.enemy_count()), (Some(Outcome::Won), 4, 0));
    }
}

#[test]
fn the_games_generated_waves_end_however_late_they_come() {
    for (seed, index) in (0..).zip([9, 19, 29, 149, 9_999, u32::MAX as usize - 9]) {
        let mut dice = Dice::new(seed);
        let level = dice.shipped_scene().with(json!({ "endless": true, "seed": seed })).level();
        let mut world = called_at(level, index);
        while world.stats().waves_cleared == 0 {
            assert!(world.now().raw() < 100_000, "seed {seed}");
            let command = Some(dice.command(&world)).filter(|command| !matches!(command, Command::CallWave));
            let _ = command.map(|command| world.apply(command, &mut ()));
            (0..15).for_each(|_| world.tick(&mut ()));
            assert_sound(&world, seed);
        }
        assert!(world.stats().spawned > 10, "seed {seed}");
    }
}
