//! What an addition does to a hash, shown on types as they were released and as they might grow.

use std::collections::BTreeSet;

use xxhash_rust::xxh64::xxh64;

use super::{digest, hashed};

#[derive(Clone, Default)]
struct Enemy {
    health: u32,
}

hashed!(struct Enemy as "enemy" { always { health } });

#[derive(Clone, Default)]
struct GrownEnemy {
    glue: u32,
    health: u32,
    stage: u32,
    _cache: u32,
}

hashed! {
    struct GrownEnemy as "enemy" {
        always { health }
        added { glue, stage }
        derived { _cache }
    }
}

struct Board {
    lives: u32,
    enemies: Vec<Enemy>,
}

hashed!(struct Board as "board" { always { lives, enemies } });

#[derive(Default)]
struct GrownBoard {
    heroes: Vec<u32>,
    enemies: Vec<GrownEnemy>,
    lives: u32,
    stage: u32,
}

hashed! {
    struct GrownBoard as "board" {
        always { lives, enemies }
        added { heroes, stage }
    }
}

#[test]
fn a_value_without_additions_hashes_as_its_postcard_encoding() {
    let board = Board { lives: 300, enemies: vec![Enemy { health: 7 }, Enemy { health: 9 }] };
    assert_eq!(digest(&board), xxh64(&[0xac, 0x02, 2, 7, 9], 0));
}

#[test]
fn unused_additions_caches_and_the_order_of_fields_leave_the_hash_as_it_was() {
    let grown = GrownEnemy { health: 7, _cache: 5, ..GrownEnemy::default() };
    assert_eq!(
        digest(&GrownBoard { lives: 3, enemies: vec![grown; 2_000], ..GrownBoard::default() }),
        digest(&Board { lives: 3, enemies: vec![Enemy { health: 7 }; 2_000] })
    );
}

/// Every field takes the same few values, so many of these states write the same bytes, and only the names tell them apart.
#[test]
fn states_that_differ_in_which_addition_is_used_where_or_in_its_value_all_hash_differently() {
    let states = 3_u32.pow(8);
    let hash = |state: u32| {
        let field = |index| state / 3_u32.pow(index) % 3;
        let enemy =
            |first| GrownEnemy { health: field(first), glue: field(first + 1), stage: field(first + 2), _cache: 0 };
        let heroes = vec![1; field(7) as usize];
        digest(&GrownBoard { lives: 1, enemies: vec![enemy(0), enemy(3)], stage: field(6), heroes })
    };
    assert_eq!((0..states).map(hash).collect::<BTreeSet<_>>().len(), states as usize);
}

#[test]
fn an_addition_is_told_apart_by_its_owner_however_large_the_crowd() {
    let crowd = 1_100;
    let hash = |glued: usize| {
        let mut enemies = vec![GrownEnemy { health: 1, ..GrownEnemy::default() }; crowd];
        enemies[glued].glue = 1;
        digest(&enemies)
    };
    assert_eq!((0..crowd).map(hash).collect::<BTreeSet<_>>().len(), crowd);
}

#[test]
fn a_variant_keeps_its_hash_when_it_gains_a_field_or_another_is_put_before_it() {
    enum Weapon {
        Shot { speed: u32 },
    }
    hashed!(enum Weapon as "weapon" { Shot { speed } = 0 });
    enum GrownWeapon {
        Mine(u32),
        Shot { speed: u32, chains: u32 },
    }
    hashed!(enum GrownWeapon as "weapon" { Mine(delay) = 1, Shot { speed } added { chains } = 0 });

    let grown =
        [GrownWeapon::Shot { speed: 4, chains: 0 }, GrownWeapon::Shot { speed: 4, chains: 1 }, GrownWeapon::Mine(4)];
    assert_eq!(grown.map(|weapon| digest(&weapon) == digest(&Weapon::Shot { speed: 4 })), [true, false, false]);
}
