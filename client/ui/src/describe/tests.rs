//! The words for content, against the numbers that they are made from.

use ninefold_content::{Document, Group, Spec, Standing, TierId, Tile, WaveNumber};
use ninefold_sim::World;

use super::*;
use crate::testing::{catalog, library};

fn world(keys: &str) -> World {
    let text = format!(r#"{{ {keys}, "waves": [{{ "groups": [{{ "enemy": "normie" }}] }}] }}"#);
    let checked = library().compile(&Document::parse("level.json", text.as_bytes()).unwrap());
    World::new(checked.level.unwrap_or_else(|| panic!("{}", checked.report)).into(), 1)
}

fn line(rows: Vec<StatRow>) -> String {
    rows.iter().map(|row| format!("{} {}", row.label, row.value)).collect::<Vec<_>>().join(", ")
}

#[test]
fn soldiers_auras_and_income_each_have_their_rows() {
    let numbers = |id, tier| {
        let tower = &catalog().towers[catalog().towers.find(id).unwrap()];
        line(tier_numbers(tower, tower.tier(tier).unwrap(), catalog()))
    };
    let barracks = numbers("barracks", TierId::FIRST);
    assert!(barracks.contains("Rally range 2.5, Soldiers 3") && !barracks.contains("Range"), "{barracks}");
    assert!(numbers("beacon", TierId::Branch(0)).starts_with("Aura radius 2.3, Aura damage +"));
    assert!(numbers("market", TierId::FIRST).starts_with("Gold a wave "));
}

#[test]
fn a_structures_numbers_have_its_auras_damage_and_rate_and_its_effects() {
    let mut world = world(
        r#""content": { "towers": [
            { "id": "drum", "levels": [{ "cost": 1, "aura": { "radius": 2, "damage": 0.5, "rate": 1 } }] },
            { "id": "layer", "attack": "shot", "type": "fire", "damage": 10, "range": 3, "cooldown": 1, "levels": [{ "cost": 1 }],
              "effects": { "push": 2, "chain": { "jumps": 1, "reach": 2 }, "mine": { "share": 2, "radius": 1, "charges": 3 },
                           "pool": { "damage": 2, "radius": 1, "lasts": 4 } } }
        ] }, "prebuilt": [{ "build": "drum", "at": [4, 1] }, { "build": "layer", "at": [5, 1] }]"#,
    );
    world.tick(&mut ());
    let (layer, catalog) = (world.structure(Tile::new(5, 1)).unwrap(), world.level().catalog());
    assert_eq!(
        line(structure_numbers(layer, TierId::FIRST, catalog)),
        "Type Fire, Damage 15, Every 0.5 s, Range 3, Chain 1 jump, Push 2, Pool 4/s, 4 s, Mine 3 × 30, Health 100"
    );
    assert_eq!(modifiers(layer, catalog), [("Aura".into(), "+50% damage, +100% attack rate".into())]);
    assert_eq!(tier_behaviours(layer.stats(catalog), catalog).len(), 4);
}

#[test]
fn a_heros_words_grow_with_its_level() {
    let world = world(
        r#""content": { "heroes": [{ "id": "monk", "health": 100, "speed": 2, "levels": [1, 2], "growth": 0.5,
            "attack": { "type": "impact", "damage": 4, "cooldown": 1, "air": false },
            "ability": { "type": "fire", "damage": 30, "cooldown": 9, "range": 5, "splash": 1, "leaps": true } }] }"#,
    );
    let catalog = world.level().catalog();
    let monk = &catalog.heroes[catalog.heroes.find("monk").unwrap()];
    assert!(line(hero_numbers(monk, 2, catalog)).starts_with("Health 200, Speed 2, Holds 1"));
    assert_eq!(hero_attack(monk, 2, catalog), "8 impact to one walker, hand to hand, every 1 s.");
    let words = "Leaps up to 5 tiles: 45 fire to enemies within 1 tile. Recharges in 9 s of fighting.";
    assert_eq!(ability(monk, 1, catalog), words);
}

#[test]
fn a_breed_tells_its_stages_and_how_its_blows_have_grown() {
    let plain = Group::plain(Spec::parse("colossus", catalog()).unwrap(), catalog());
    let words = |health| {
        let breed = Breed::of(&Group { health, ..plain.clone() }, Standing::default(), WaveNumber::FIRST, catalog());
        breed_behaviours(&breed, catalog()).join(" ")
    };
    assert!(words(Factor::ONE).contains("health, becomes cracked colossus and calls 5 × shard."));
    assert!(!words(Factor::ONE).contains("Its blows") && words(Factor::whole(3)).contains("Its blows on blockers"));
}

#[test]
fn a_rule_that_is_switched_off_is_not_told() {
    let titles = |catalog| rules(catalog).iter().map(|&(title, _)| title).collect::<Vec<_>>();
    assert_eq!(titles(catalog()), ["Calling early", "Selling", "Holding", "Blows", "Aiming"]);
    let world = world(r#""content": { "rules": { "blow_growth": 0, "spares_doomed": false } }"#);
    assert_eq!(titles(world.level().catalog()), ["Calling early", "Selling", "Holding"]);
}

#[test]
fn a_reaction_that_outlasts_its_status_says_for_how_long() {
    let crush = &catalog().reactions[catalog().reactions.find("crush").unwrap()];
    assert!(
        reaction(crush, catalog()).contains(&format!("with stun, or up to {} after it, adds", seconds(crush.within)))
    );
}
