//! The game's own content does what the rules promise, whatever its tuning.

use std::collections::BTreeSet;
use std::sync::Arc;

use ninefold_content::{Amount, Factor, Mechanism, Placement, Plan, Ticks, TierId};
use ninefold_sim::{Delivery, Event, Help, Outcome, Playthrough, World};
use serde_json::{Value, json};

use crate::game::Game;
use crate::scene::{SHIPPED, Scene, merged};

/// Each weapon with its damage type, and the status that all its tiers give.
const WEAPONS: [(&str, &str, Option<&str>); 10] = [
    ("gun", "ballistic", None),
    ("cannon", "explosion", None),
    ("tesla", "electric", Some("stun")),
    ("flame", "fire", Some("burn")),
    ("frost", "frost", Some("slow")),
    ("dart", "poison", Some("poison")),
    ("beam", "energy", None),
    ("guillotine", "impact", None),
    ("siren", "confusion", Some("confuse")),
    ("spikes", "impact", None),
];

/// For each of a structure's five tiers, a game in which a tight, tough crowd walks up to it.
fn each_tier(id: &str, spec: &str) -> impl Iterator<Item = (String, Game)> {
    let towers = &SHIPPED.catalog().towers;
    let tower = &towers[towers.find(id).unwrap()];
    let at = if tower.placement == Placement::Field { [2, 1] } else { [2, 2] };
    let levels = (1..=3).map(|level| json!({ "level": level }));
    let tiers = levels.chain(tower.branch_ids().iter().map(|branch| json!({ "branch": branch })));
    tiers.map(move |tier| {
        let prebuilt = merged(json!({ "build": id, "at": at }), tier);
        let crowd = json!({ "enemy": spec, "count": 10, "interval": 0, "health": 1000 });
        (prebuilt.to_string(), Scene::shipped().with(json!({ "prebuilt": [prebuilt] })).group(crowd).start())
    })
}

#[test]
fn every_tier_of_every_weapon_deals_its_damage_to_its_number_of_targets_with_its_status() {
    for (id, damage_type, status) in WEAPONS {
        for (name, mut game) in each_tier(id, "normie") {
            while game.wounds().is_empty() {
                assert!(game.run(1).now().raw() < 300, "{name} never hits");
            }
            let attack = game.structures()[0].stats(SHIPPED.catalog()).attack.unwrap();
            let each = match attack.mechanism {
                Mechanism::Shot { splash, .. } if splash.raw() == 0 => 1,
                Mechanism::Bolts | Mechanism::Beam { .. } | Mechanism::Execute { .. } => 1,
                _ => 10,
            };
            assert_eq!(
                game.dealt(Delivery::Direct),
                vec![attack.damage.raw(); each * attack.targets as usize],
                "{name}"
            );
            assert!(
                attack.damage > Amount::ZERO && game.wounds().iter().all(|it| it.damage_type == damage_type),
                "{name}"
            );
            let own = attack.dose.map(|dose| SHIPPED.catalog().statuses.name(dose.status));
            assert_eq!(game.statuses(0).first().copied(), status.or(own), "{name}");
        }
    }
}

#[test]
fn no_tier_of_any_weapon_hurts_or_hinders_an_enemy_immune_to_its_type() {
    for (id, damage_type, _) in WEAPONS {
        for (name, mut game) in each_tier(id, &format!("normie.{damage_type}")) {
            assert_eq!(game.run(1).paces(150), [(1000, 150)], "{name}");
            assert!(game.wounds().is_empty() && game.stats().misses > 0, "{name}");
        }
    }
}

#[test]
fn only_the_cannon_and_spikes_cannot_reach_flyers() {
    for (id, ..) in WEAPONS {
        for (name, mut game) in each_tier(id, "flyer") {
            assert_eq!(game.run(150).wounds().is_empty(), ["cannon", "spikes"].contains(&id), "{name}");
        }
    }
}

#[test]
fn every_tier_of_the_barricade_holds_walkers_until_they_break_it() {
    for (name, mut game) in each_tier("barricade", "normie") {
        let has_thorns = game.structures()[0].stats(SHIPPED.catalog()).attack.is_some();
        assert!(game.run(45).enemies().all(|enemy| enemy.is_held()), "{name}");
        game.finish();
        assert_eq!(game.when(|event| matches!(event, Event::Broken { .. })).len(), 1, "{name}");
        assert_eq!(game.wounds().is_empty(), !has_thorns, "{name}");
    }
}

#[test]
fn every_upgrade_changes_its_structure() {
    for (_, tower) in SHIPPED.catalog().towers.iter().filter(|(_, tower)| tower.name != "Wall") {
        let tiers = (0..3).map(TierId::Level).chain((0..2).map(TierId::Branch)).map(|id| tower.tier(id).unwrap());
        let kinds: BTreeSet<_> = tiers
            .map(|tier| format!("{:?}", (tier.health, &tier.resist, tier.attack, tier.aura, tier.income)))
            .collect();
        assert_eq!(kinds.len(), 5, "{}", tower.name);
    }
}

#[test]
fn every_reaction_can_be_set_off_and_hurts() {
    let catalog = SHIPPED.catalog();
    assert!(catalog.reactions.len() >= 3);
    for (_, reaction) in catalog.reactions.iter() {
        let dose = json!({ "damage": 0, "status": { "id": catalog.statuses.name(reaction.status) } });
        let hit = json!({ "type": catalog.damage_types.name(reaction.trigger) });
        let scene =
            Scene::shipped().tower("dose", dose).tower("hit", hit).prebuilt("dose", [0, 0]).prebuilt("hit", [1, 0]);
        let extra = scene.enemy("normie").start().run(1).dealt(Delivery::Reaction);
        assert!(matches!(extra[..], [amount] if amount > 0), "{}", reaction.name);
    }
}

#[test]
fn healers_heal_shield_bearers_shield_and_splitters_split() {
    let escorted =
        |spec| Scene::shipped().tower("t", json!({})).prebuilt("t", [0, 0]).enemy("normie").enemy(spec).start();
    for (spec, kind) in [("healer", Help::Healing), ("shield_bearer", Help::Shielding)] {
        let helped = escorted(spec).run(300).when(|event| matches!(event, Event::Helped { help, .. } if *help == kind));
        assert!(!helped.is_empty(), "{spec}");
    }
    let scene = Scene::shipped().tower("t", json!({ "damage": 9999 })).enemy("splitter");
    assert!(scene.start().fire("t").enemy_count() > 1);
}

#[test]
fn the_rules_have_their_documented_numbers() {
    let rules = &SHIPPED.catalog().rules;
    assert_eq!([rules.refund, rules.slowest, rules.boss_control], [700_000, 200_000, 250_000].map(Factor::from_raw));
    assert_eq!((rules.build_time, rules.boss_lives, rules.blockers), (Ticks::SECOND, 10, 3));
}

#[test]
fn fire_on_a_fireproof_normie_is_a_miss_with_no_status() {
    let test_hit = Scene::shipped().hit("normie.fire", "fire", 100_000, Some("burn"));
    assert_eq!((test_hit.miss, test_hit.damage, test_hit.status), (true, Amount::ZERO, None));
}

#[test]
fn a_frost_elemental_takes_half_as_much_again_from_fire_and_from_burn() {
    let [normie, elemental] =
        ["normie", "frost_elemental"].map(|spec| Scene::shipped().hit(spec, "fire", 100_000, Some("burn")));
    assert_eq!((normie.damage, elemental.damage), (Amount::whole(100), Amount::whole(150)));
    assert_eq!(elemental.status_tick.times(2), normie.status_tick.times(3));

    let [normie, elemental] = ["normie", "frost_elemental"].map(|spec| {
        Scene::shipped().prebuilt("flame", [0, 1]).enemy(spec).start().run(10).dealt(Delivery::OverTime)[0]
    });
    assert!(normie > 0 && elemental * 2 == normie * 3, "{normie} and {elemental}");
}

/// The ticks that a tough enemy takes to pass these towers and leak.
fn crossing(spec: &str, towers: &[&str]) -> u64 {
    let scene = towers.iter().zip(5..).fold(Scene::shipped(), |scene, (id, x)| scene.prebuilt(id, [x, 1]));
    let mut game = scene.group(json!({ "enemy": spec, "health": 1000 })).start();
    let ticks = game.finish();
    assert_eq!(game.stats().leaked, 1);
    ticks
}

#[test]
fn a_speedy_immune_to_frost_and_electric_passes_frost_and_tesla_at_full_speed() {
    let (towers, unhindered) = (["frost", "tesla"], crossing("speedy", &[]));
    assert_eq!(crossing("speedy.frost.electric", &towers), unhindered);
    assert!(crossing("speedy.frost", &towers) > unhindered && crossing("speedy.electric", &towers) > unhindered);
}

#[test]
fn a_burning_normie_reaches_the_exit_sooner() {
    assert!(crossing("normie", &["flame"]) < 600);
    assert_eq!(crossing("normie.fire", &["flame"]), 600);
}

#[test]
fn a_tenth_damage_type_is_dealt_resisted_and_counted_like_the_others() {
    let acid = |spec: &str| -> Value {
        let scene = Scene::shipped().entry("damage_types", json!({ "id": "acid", "color": [120, 255, 60] }));
        let mut game = scene.tower("t", json!({ "type": "acid" })).enemy(spec).start();
        let acid = game.level().catalog().damage_types.find("acid").unwrap();
        json!({ "lost": game.fire("t").stats().damage(acid).raw(), "misses": game.stats().misses })
    };
    assert_eq!(acid("normie"), json!({ "lost": 10_000, "misses": 0 }));
    assert_eq!(acid("normie.acid"), json!({ "lost": 0, "misses": 1 }));
}

#[test]
fn every_level_is_lost_if_nothing_is_built() {
    for id in SHIPPED.level_ids() {
        let level = SHIPPED.compile(&SHIPPED.level(&id).unwrap().unwrap()).level.unwrap();
        let mut play = Playthrough::new(World::new(Arc::new(level), 0), Plan::default());
        play.run(100_000);
        assert_eq!(play.world().outcome(), Some(Outcome::Lost), "{id}");
    }
}
