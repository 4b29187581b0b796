//! The game's own affixes. Those that leave something behind are in `blasts`.

use std::collections::BTreeSet;

use ninefold_content::{Amount, Factor};
use ninefold_sim::{Delivery, Event};
use serde_json::{Value, json};

use crate::game::tile;
use crate::scene::{SHIPPED, Scene};

/// A normie that passes it strikes at ticks 60, 90 and 120.
const POST: [i32; 2] = [3, 1];

fn scene() -> Scene {
    Scene::shipped().rule("build_time", 0).posts(&[POST]).tower("t", json!({}))
}

fn elite(affix: &str) -> Value {
    json!({ "enemy": "normie", "rank": "elite", "affixes": [affix] })
}

#[test]
fn brutal_gives_a_fifth_more_health_and_three_more_attack() {
    let mut game = scene().group(elite("brutal")).start();
    assert_eq!(game.run(61).nth(0).health(), Amount::whole(36));
    assert_eq!(game.harm(), [(60, "impact", 5_000)]);
}

#[test]
fn armored_gives_three_tenths_more_health_and_three_armour() {
    let mut game = scene().tower("fire", json!({ "type": "fire" })).group(elite("armored")).start();
    assert_eq!(game.run(1).nth(0).health(), Amount::whole(39));
    assert_eq!(game.fire("t").fire("fire").dealt(Delivery::Direct), [7_000, 10_000]);
}

#[test]
fn swift_gives_three_tenths_more_speed() {
    assert_eq!(scene().group(elite("swift")).start().run(1).paces(30), [(1300, 30)]);
}

#[test]
fn regenerating_heals_three_a_second_up_to_full_health() {
    let mut game = scene().group(elite("regenerating")).start();
    game.fire("t");
    assert_eq!([(); 5].map(|()| game.run(30).nth(0).health().raw()), [23_000, 26_000, 29_000, 30_000, 30_000]);
}

const WARDS: [&str; 5] = ["electric", "energy", "fire", "frost", "poison"];

/// For each of a hundred warded enemies, what it takes of a hit of 2 of each type in `WARDS`.
fn taken_by_the_warded(resist: Value) -> BTreeSet<[u64; 5]> {
    let pulse = |scene: Scene, id| scene.tower(id, json!({ "attack": "pulse", "type": id, "damage": 2 }));
    let scene = WARDS.into_iter().fold(Scene::shipped().rule("build_time", 0), pulse);
    let scene = scene.entry("enemies", json!({ "id": "x", "extends": "normie", "resist": resist }));
    let mut game = scene.standing(json!({ "enemy": "x", "count": 100, "affixes": ["warded"] })).start();
    for id in WARDS {
        game.fire(id);
    }
    let wounds = game.wounds();
    let taken = |enemy, id| wounds.iter().find(|it| it.enemy == enemy && it.damage_type == id).map_or(0, |it| it.dealt);
    (0..100).map(|enemy| WARDS.map(|id| taken(enemy, id))).collect()
}

#[test]
fn warded_takes_half_from_one_of_five_types_rolled_for_each_enemy() {
    let halved = |one| std::array::from_fn(|i| if i == one { 1_000 } else { 2_000 });
    assert_eq!(taken_by_the_warded(json!({})), (0..5).map(halved).collect());
}

#[test]
fn warded_never_weakens_a_stronger_resistance_or_an_immunity() {
    let taken = taken_by_the_warded(json!({ "electric": 0, "energy": 0.25, "fire": 0, "frost": 0.1, "poison": 0.5 }));
    assert_eq!(taken, [[0, 500, 0, 200, 1_000]].into());
}

#[test]
fn an_inborn_ward_is_rolled_for_offspring_and_for_a_later_form_too() {
    let scene = Scene::new()
        .tower("t", json!({ "damage": 30 }))
        .entry("enemies", json!({ "id": "x", "extends": "normie", "affixes": ["warded"] }))
        .entry("enemies", json!({ "id": "egg", "extends": "normie", "splits": { "into": "x", "count": 1 } }));
    let evolving = json!({ "enemy": "normie", "evolve": { "into": "x", "half_life": 0.1 } });
    let (mut hatched, mut evolved) = (scene.clone().enemy("egg").start(), scene.group(evolving).start());
    for game in [hatched.fire("t"), evolved.run(100)] {
        let resist = &game.enemies().next().unwrap().breed().resist;
        let halved = game.catalog().damage_types.ids().filter(|&id| resist.factor(id) == Factor::ratio(1, 2)).count();
        assert_eq!((game.kinds(), halved), (vec!["x"], 1));
    }
}

#[test]
fn vampiric_heals_half_of_what_its_blows_deal_and_nothing_for_a_miss() {
    let mut game = scene().group(elite("vampiric")).start();
    assert_eq!(game.fire("t").run(60).nth(0).health(), Amount::whole(21));
    game.aim("ward", POST).unwrap();
    assert_eq!(game.run(90).nth(0).health(), Amount::whole(21));
}

#[test]
fn chilling_slows_a_tower_for_three_seconds_after_each_blow() {
    let mut game = scene().group(elite("chilling")).start();
    let slow = game.catalog().statuses.find("slow").unwrap();
    let is_slowed = |_: &u64| game.run(1).structure(tile(POST)).unwrap().statuses().eq([slow]);
    assert!((0..300).filter(is_slowed).eq(60..120 + 90));
}

#[test]
fn teleporting_blinks_forward_when_hit_and_then_needs_its_cooldown() {
    let affixes = &SHIPPED.catalog().affixes;
    let blink = affixes[affixes.find("teleporting").unwrap()].abilities.blinks.unwrap();
    let scene = scene().tower("hail", json!({ "damage": 0, "cooldown": 0.001 }));
    let mut game = scene.group(elite("teleporting")).start();
    assert_eq!(game.run(1).paces(9), [(1000, 9)]);
    assert_eq!(game.fire("hail").paces(10), [(blink.distance.raw(), 1), (1000, 9)]);
    let blinks = game.run(blink.every.raw()).when(|event| matches!(event, Event::Blinked { .. }));
    assert_eq!(blinks, [11, 11 + blink.every.raw()]);
}

#[test]
fn a_blink_passes_over_spikes_but_never_through_a_barricade_or_into_the_keep() {
    let scene =
        Scene::new().tower("t", json!({ "damage": 0 })).group(json!({ "enemy": "dummy", "affixes": ["blinking"] }));
    assert_eq!(scene.clone().prebuilt("spikes", [1, 2]).start().fire("t").run(60).dealt(Delivery::Direct), [0]);
    assert_eq!(scene.clone().prebuilt("barricade", [2, 2]).start().fire("t").paces(3), [(38_000, 1), (0, 2)]);
    assert_eq!(scene.start().run(549).fire("t").paces(3), [(20_000, 1), (1000, 2)]);

    let mut last_tile = scene.start();
    assert_eq!(last_tile.run(580).fire("t").paces(3), [(1000, 3)]);
    assert_eq!(last_tile.acts(0), []);
}

#[test]
fn neither_a_miss_nor_a_tick_of_poison_nor_a_stunning_hit_is_answered() {
    let answers = |spec, keys| {
        let group = json!({ "enemy": spec, "affixes": ["blinking", "sparking"] });
        let mut game = Scene::new().tower("t", keys).group(group).start();
        game.fire("t").run(150);
        let blasts = game.when(|event| matches!(event, Event::Blasted { .. }));
        (game.when(|event| matches!(event, Event::Blinked { .. })).len(), blasts.len())
    };
    assert_eq!(answers("dummy.ballistic", json!({})), (0, 0));
    assert_eq!(answers("dummy", json!({ "status": { "id": "poison" } })), (1, 2));
    assert_eq!(answers("dummy", json!({ "status": { "id": "stun" } })), (0, 0));
}

#[test]
fn hits_are_answered_at_most_twice_a_second_even_across_an_evolution() {
    let evolve = json!({ "into": "dummy", "half_life": 0.001 });
    let group = json!({ "enemy": "normie", "affixes": ["blinking", "sparking"], "evolve": evolve });
    let mut game = Scene::new().tower("t", json!({ "damage": 0, "cooldown": 0.001 })).group(group).start();
    assert_eq!(game.fire("t").run(60).kinds(), ["dummy"]);
    assert_eq!(game.when(|event| matches!(event, Event::Blinked { .. })), [1, 16, 31, 46]);
    assert_eq!(game.when(|event| matches!(event, Event::Blasted { .. })), [30, 30, 45, 45, 60, 60]);
}

#[test]
fn each_enchantment_adds_its_type_to_every_blow_and_wears_its_glyph() {
    for (id, added) in [("fire", "fire"), ("frost", "frost"), ("storm", "electric"), ("poison", "poison")] {
        let id = format!("{id}_enchanted");
        let mut game = scene().group(elite(&id)).start();
        let catalog = game.run(61).catalog();
        let affix = &catalog.affixes[catalog.affixes.find(&id).unwrap()];
        assert_eq!(affix.glyph, catalog.damage_types.find(added).ok());
        let adds = affix.abilities.adds.unwrap();
        let amount = (adds.damage + Amount::whole(2) * adds.share).raw();
        assert!(amount > 0);
        assert_eq!(game.harm(), [(60, "impact", 2_000), (60, added, amount)]);
    }
}
