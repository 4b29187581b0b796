//! Random commands thrown at live worlds.

use ninefold_content::{Amount, Distance, Factor};
use ninefold_sim::{Command, Outcome, World};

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
        let at = enemy.position(Factor::ONE, Distance::TILE);
        assert!(at.x >= Distance::ZERO && at.x.raw() < map.width as i32 * Distance::TILE.raw(), "seed {seed}");
    }
    assert!(world.missiles().all(|missile| missile.flown < missile.flight), "seed {seed}");
    assert!(world.beams().all(|beam| beam.charge <= Factor::ONE), "seed {seed}");
    assert!(world.structures().iter().all(|structure| structure.health() > Amount::ZERO), "seed {seed}");
}

#[test]
fn random_commands_never_panic_a_world_and_a_refused_one_leaves_its_hash_unchanged() {
    let (mut accepted, mut refused) = (0, 0);
    for seed in 0..160 {
        let mut dice = Dice::new(seed);
        let scene = if seed % 4 == 0 { dice.scene() } else { dice.extreme_scene() };
        let mut world = World::new(scene.level(), seed);
        for _ in 0..80 {
            let (command, before, mut events) = (dice.command(&world), world.hash(), Vec::new());
            let foretold = world.check(command).map(drop);
            assert_eq!(world.apply(command, &mut events), foretold, "seed {seed}");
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
fn every_wave_ends_whatever_is_built() {
    for seed in 0..24 {
        let mut dice = Dice::new(seed);
        let mut world = World::new(dice.scene().level(), seed);
        world.apply(Command::CallWave, &mut ()).unwrap();
        while world.outcome().is_none() {
            assert!(world.now().raw() < 100_000, "seed {seed}");
            let _ = world.apply(dice.command(&world), &mut ());
            for _ in 0..15 {
                world.tick(&mut ());
            }
        }
        assert_eq!((world.outcome(), world.stats().waves_cleared, world.enemy_count()), (Some(Outcome::Won), 4, 0));
    }
}
