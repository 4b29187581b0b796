//! The index against a reference that looks at every enemy.

use ninefold_content::{Amount, Attack, Distance, Factor, Ground, Id, LaneId, Tile, WaveNumber};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::*;
use crate::combat::damage::Source;
use crate::combat::damage::Target;
use crate::map::road::Spot;
use crate::world::World;
use crate::world::fixture;
use ninefold_content::Effects;

const SIDE: i32 = 12;

/// Paths that cross, merge and double back, under a crowd with wounds, statuses and gaps where some have died.
fn crowded_world(rng: &mut Xoshiro256PlusPlus) -> World {
    let lane = |_| {
        let mut point = [rng.random_range(0..SIDE), rng.random_range(0..SIDE)];
        let corners = (0..7).map(|_| {
            let axis = usize::from(rng.random::<bool>());
            point[axis] = (point[axis] + rng.random_range(1..SIDE)) % SIDE;
            point
        });
        json!({ "points": corners.collect::<Vec<_>>() })
    };
    let specs = ["normie", "normie.fire", "normie.frost", "golem", "flyer", "shield_bearer"];
    let mut world = fixture::world(&json!({
        "map": { "width": SIDE, "height": SIDE, "paths": (0..3).map(lane).collect::<Vec<_>>() },
        "waves": [{ "groups": specs.map(|spec| json!({ "enemy": spec })) }],
    }));

    let mut sink = ();
    let mut turn = world.turn(&mut sink);
    let groups = turn.level.waves[0].groups.iter();
    let breeds: Vec<_> =
        groups.map(|it| turn.state.horde.register_group(it, WaveNumber::FIRST, Factor::ONE, turn.catalog)).collect();
    // Some walk in whole blocks that keep step, which the index holds as one.
    for _ in 0..rng.random_range(0..4) {
        let (lane, spacing) = (LaneId::from_index(rng.random_range(0..3)), [0, 7, TILE / 16][rng.random_range(0..3)]);
        let front = rng.random_range(TILE..=turn.roads.length(lane) - 4 * TILE);
        for place in 0..64 {
            turn.spawn(breeds[rng.random_range(0..3)], Spot { lane, left: front + place * spacing });
        }
    }
    (0..rng.random_range(2..20)).for_each(|_| turn.move_enemies());
    for _ in 0..rng.random_range(0..200) {
        let lane = LaneId::from_index(rng.random_range(0..3));
        // Whole tiles make ties, and lie on the edges of buckets and of ranges.
        let grain = [1, TILE / 2, TILE][rng.random_range(0..3)];
        let left = rng.random_range(0..=turn.roads.length(lane) / grain) * grain;
        let slot = turn.spawn(breeds[rng.random_range(0..breeds.len())], Spot { lane, left });
        let wound = Hit::of(&random_attack(rng, &turn), &Effects::NONE, Source::Structure(Default::default()));
        turn.deal_damage(Target::Enemy(slot), wound);
    }
    world
}

fn random_radius(rng: &mut Xoshiro256PlusPlus) -> Distance {
    Distance::from_raw(if rng.random() { rng.random_range(0..8) * TILE } else { rng.random_range(0..8 * TILE) })
}

fn random_attack(rng: &mut Xoshiro256PlusPlus, turn: &Turn<'_>) -> Attack {
    let tower = turn.catalog.towers.find(["gun", "flame", "frost"][rng.random_range(0..3)]).unwrap();
    Attack {
        damage: Amount::whole(rng.random_range(0..4) * 10),
        range: random_radius(rng),
        targets: rng.random_range(1..6),
        air: rng.random(),
        dose: rng.random::<bool>().then(|| turn.catalog.statuses[Id::from_index(rng.random_range(0..3))].dose),
        ..turn.catalog.towers[tower].levels[0].attack.unwrap()
    }
}

fn everyone_near(turn: &Turn<'_>, centre: Position, radius: Distance, air: bool) -> Vec<Slot> {
    let horde = &turn.state.horde;
    let is_near = |slot| centre.distance_squared(turn.position(slot)) <= (radius.raw() as u64).pow(2);
    horde.slots().filter(|&slot| is_near(slot) && (air || !horde.breed(slot).flying)).collect()
}

/// The rules' order of preference, written out without the code under test.
fn rank(turn: &Turn<'_>, slot: Slot, mode: Targeting, attacker: Attacker<'_>) -> impl Ord + use<> {
    let (horde, attack) = (&turn.state.horde, attacker.attack);
    let (body, breed, left) = (horde.body(slot), horde.breed(slot), i64::from(horde.spot(slot).left));
    let immune = breed.immunities.contains(attack.damage_type);
    let spoilt = attack.dose.is_some_and(|dose| {
        breed.immunities.contains(turn.catalog.statuses[dose.status].damage_type)
            || body.condition().is_some_and(|condition| condition.has(dose.status))
    });
    let toughness = (body.vitals.health() + body.vitals.shield()).raw() as i64;
    let dealt = Defence::of_enemy(breed, turn.catalog).reduce(&attacker.hit()).unwrap_or_default().raw() as i64;
    let score = match mode {
        Targeting::First => [left, 0],
        Targeting::Last => [-left, 0],
        Targeting::Strong => [-toughness, 0],
        Targeting::Weak => [toughness, 0],
        Targeting::Close => [Position::of(attacker.at).distance_squared(turn.position(slot)) as i64, 0],
        Targeting::Vulnerable => [-dealt, left],
    };
    (immune, !immune && spoilt, score, body.serial)
}

#[test]
fn the_crowds_have_blocks_that_keep_step() {
    let blocks = |seed| crowded_world(&mut Xoshiro256PlusPlus::seed_from_u64(seed)).state.horde.blocks_in_step();
    assert!((0..100).map(blocks).sum::<usize>() > 50);
}

#[test]
fn an_area_holds_exactly_the_enemies_within_its_radius_once_each() {
    let mut total = 0;
    for seed in 0..100 {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut world, mut sink) = (crowded_world(rng), ());
        let mut turn = world.turn(&mut sink);
        for _ in 0..30 {
            let grain = if rng.random() { TILE } else { 1 };
            let [x, y] = [(); 2].map(|()| Distance::from_raw(rng.random_range(0..SIDE * TILE / grain) * grain));
            let (centre, radius, air) = (Position { x, y }, random_radius(rng), rng.random());
            let mut found = Vec::new();
            turn.enemies_near(centre, radius, air, &mut found);
            found.sort();
            assert_eq!(found, everyone_near(&turn, centre, radius, air), "seed {seed}");
            total += found.len();
        }
    }
    assert!(total > 10_000, "the areas were too empty to prove much: {total}");
}

#[test]
fn every_mode_picks_what_sorting_all_enemies_would() {
    let mut total = 0;
    for seed in 0..100 {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut world, mut sink) = (crowded_world(rng), ());
        let mut turn = world.turn(&mut sink);
        turn.scratch.index.refresh(&turn.state.horde, turn.roads);
        let free: Vec<Tile> =
            turn.level.map.tiles().filter(|&at| turn.level.map.ground(at) == Some(Ground::Free)).collect();
        for (index, (_, mode)) in Targeting::NAMES.into_iter().cycle().take(30).enumerate() {
            let (at, attack) = (free[rng.random_range(0..free.len())], random_attack(rng, &turn));
            let roads = turn.roads;
            let structure = turn.add_structure(Default::default(), at, Default::default());
            structure.targeting = mode;
            roads.within(Position::of(at), attack.range, &mut structure.reach);
            let attacker = Attacker { index, id: structure.id, at, attack: &attack, effects: &Effects::NONE };

            let mut expected = everyone_near(&turn, Position::of(at), attack.range, attack.air);
            // A beam comes with the targets that it holds already.
            let held = expected.len().min(rng.random_range(0..2));
            let mut picked = expected[..held].to_vec();
            expected[held..].sort_by_key(|&slot| rank(&turn, slot, mode, attacker));
            expected.truncate(attack.targets as usize);
            turn.pick_targets(attacker, &mut picked);
            assert_eq!(picked, expected, "seed {seed}, {mode}");
            total += picked.len();
        }
    }
    assert!(total > 3_000, "the ranges were too empty to prove much: {total}");
}
