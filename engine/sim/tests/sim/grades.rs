//! The percentages of a spec.

use ninefold_sim::{Delivery, Event};
use serde_json::json;

use crate::scene::Scene;

fn dealt(spec: &str, damage_type: &str) -> Option<u64> {
    let hit = Scene::new().hit(spec, damage_type, 100_000, None);
    (!hit.miss).then_some(hit.damage.raw() / 1_000)
}

#[test]
fn a_percentage_scales_its_own_type_and_no_other() {
    let spec = "dummy.fire.frost:200.ballistic:50";
    assert_eq!(
        ["fire", "frost", "ballistic", "energy"].map(|it| dealt(spec, it)),
        [None, Some(200), Some(50), Some(100)]
    );
    assert_eq!(dealt("dummy.fire:0", "fire"), None);
}

#[test]
fn it_replaces_the_enemys_own_resistance_weakness_or_immunity_and_comes_before_armour() {
    assert_eq!(["fire", "energy", "frost"].map(|it| dealt("golem", it)), [Some(50), Some(200), None]);
    assert_eq!(
        ["fire", "energy", "frost"].map(|it| dealt("golem.fire:300.energy:100.frost:10", it)),
        [Some(300), Some(100), Some(10)]
    );
    assert_eq!(dealt("golem.ballistic:200", "ballistic"), Some(196));
    assert!(Scene::new().hit("golem.frost:100", "frost", 1, Some("slow")).status.is_some());
}

#[test]
fn offspring_and_later_forms_keep_it() {
    let mut game =
        Scene::new().tower("t", json!({ "damage": 15 })).standing(json!({ "enemy": "splitter.ballistic:200" })).start();
    assert_eq!(game.fire("t").kinds(), ["swarm"; 3]);
    assert_eq!(game.fire("t").dealt(Delivery::Direct), [30_000; 2]);

    let grub = json!({ "enemy": "grub.poison:50", "evolve": true });
    let mut game = Scene::new().tower("t", json!({ "type": "poison" })).standing(grub).start();
    game.until(|event| matches!(event, Event::Evolved { .. }));
    assert_eq!(game.fire("t").dealt(Delivery::Direct), [5_000]);
}

#[test]
fn a_leak_is_recorded_with_its_percentages() {
    let mut game = Scene::new().enemy("normie.fire.frost:200").start();
    game.finish();
    let leaks: Vec<_> = game.stats().leaks().map(|(_, spec, _)| spec.print(game.catalog())).collect();
    assert_eq!(leaks, ["normie.fire.frost:200"]);
}
