//! Files whose checksums hold, and whose contents are anything at all.

use ninefold_content::{Distance, Factor, Ticks};
use ninefold_sim::{Replay, Save, World};
use serde_json::{Value, json};

use crate::envelope::{bytes, opened, sealed};
use crate::parade;
use crate::random::Dice;

const MOST_MEMORY: u64 = 32 << 20;

/// Changes one value somewhere below `json`.
fn mutate(json: &mut Value, dice: &mut Dice) {
    let count = json.as_array().map(Vec::len).or(json.as_object().map(|members| members.len())).unwrap_or(0);
    let (index, goes_deeper) = (dice.below(count.max(1) as u32) as usize, dice.below(8) > 0);
    match json {
        Value::Array(items) if count > 0 && goes_deeper => mutate(&mut items[index], dice),
        Value::Object(members) if count > 0 && goes_deeper => mutate(members.values_mut().nth(index).unwrap(), dice),
        Value::Array(items) if count > 0 => match dice.below(4) {
            0 => drop(items.remove(index)),
            1 => items.push(items[index].clone()),
            2 => items.swap(0, index),
            _ => items.clear(),
        },
        Value::Object(members) if count > 0 => drop(members.remove(&members.keys().nth(index).unwrap().clone())),
        Value::Bool(flag) => *flag ^= true,
        Value::Number(number) => {
            let near = number.as_i128().unwrap_or(0) + dice.pick(&[-1, 1]);
            let edges =
                [0, 1, -1, 1 << 30, (1 << 31) - 1, -(1 << 31), (1 << 32) - 1, 1 << 62, (1 << 63) - 1, (1 << 64) - 1];
            let edge = dice.pick(&edges);
            *json = serde_json::from_str(&dice.pick(&[near, edge, edge]).to_string()).unwrap();
        }
        _ => {
            let words = [
                "",
                "side",
                "main",
                "necromancer",
                "juggernaut",
                "barricade",
                "beam",
                "rushing",
                "lying",
                "blinking",
                "stun",
            ];
            *json = json!(dice.pick(&words));
        }
    }
}

/// Plays on, and reads all that the board would.
fn exercise(mut world: World, ticks: u64) {
    let mut events = Vec::new();
    for _ in 0..ticks {
        let _ = world.apply(Dice::new(world.now().raw()).command(&world), &mut events);
        world.tick(&mut events);
        events.clear();
    }
    for enemy in world.enemies() {
        std::hint::black_box((
            enemy.position(Factor::ONE, Distance::TILE),
            enemy.doing(),
            enemy.phase_left(),
            enemy.breed().next_phase(),
        ));
    }
    std::hint::black_box((
        world.missiles().count(),
        world.beams().count(),
        world.current_wave(),
        world.call_reward(),
        world.hash(),
    ));
}

/// How many of the mutants were taken for valid.
fn survive(seeds: std::ops::Range<u64>, mut attempt: impl FnMut(&mut Dice) -> bool) -> usize {
    let survives = |&seed: &u64| {
        let mut is_valid = false;
        let memory = allocation_counter::measure(|| is_valid = attempt(&mut Dice::new(seed)));
        assert!(memory.bytes_max < MOST_MEMORY, "seed {seed}: {memory:?}");
        is_valid
    };
    seeds.filter(survives).count()
}

#[test]
fn no_mutation_of_a_snapshot_causes_a_panic_or_a_huge_allocation() {
    let mut world = parade::world();
    for tick in [40, 330, 600, 830] {
        parade::play(&mut world, tick);
        let json: Value = serde_json::from_str(&world.to_json()).unwrap();
        let valid = survive(tick * 1_000_000..tick * 1_000_000 + 300, |dice| {
            let mut mutant = json.clone();
            (0..=dice.below(3)).for_each(|_| mutate(&mut mutant, dice));
            world.with_json(&mutant.to_string()).map(|world| exercise(world, 40)).is_ok()
        });
        assert!((60..270).contains(&valid), "{valid}");
    }
}

#[test]
fn no_mutation_of_a_save_or_a_replay_causes_a_panic_or_a_huge_allocation() {
    let file = opened(&bytes(&parade::recorded(310)));
    let valid = survive(0..200, |dice| {
        let mut mutant = file.clone();
        match dice.below(8) {
            0 => mutate(&mut mutant[0], dice),
            1 => mutate(&mut mutant[1], dice),
            _ => mutate(&mut mutant[1]["recording"], dice),
        }
        let Ok(Save { world, .. }) = Save::from_bytes(&sealed(&mutant)) else { return false };
        world.wave_starts().filter_map(|start| world.rewound(start.wave)).for_each(|earlier| exercise(earlier, 2));
        let mut replay = Replay::new(world);
        for tick in [305, 0] {
            replay.skip_towards(Ticks::from_raw(tick));
            (0..20).for_each(|_| replay.tick(&mut ()));
        }
        replay.take_over().into_iter().for_each(|world| exercise(world, 2));
        true
    });
    assert!((30..170).contains(&valid), "{valid}");
}
