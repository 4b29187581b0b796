//! The figures that a game keeps for its report.

use ninefold_content::{Factor, WaveNumber};
use ninefold_sim::{Command, Leak};
use serde_json::json;

use crate::game::tile;
use crate::scene::Scene;

#[test]
fn a_kind_of_tower_keeps_what_it_dealt_when_one_is_sold() {
    let scene = Scene::new().tower("t", json!({})).prebuilt("t", [1, 0]).prebuilt("t", [2, 0]).enemy("dummy");
    let mut game = scene.start();
    game.run(3).apply(Command::Sell { at: tile([1, 0]) }).unwrap();
    let dealt = |id| game.dealt_by(game.level().catalog().towers.find(id).unwrap()).raw();
    assert_eq!([dealt("t"), dealt("gun")], [20_000, 0]);
}

#[test]
fn a_miss_wastes_its_damage_up_to_the_health_at_stake_and_a_leak_is_told_by_wave_and_spec() {
    let scene = Scene::new().tower("t", json!({ "damage": 12, "targets": 9 })).prebuilt("t", [1, 0]);
    let fast =
        |spec, health| json!({ "enemy": spec, "count": 2, "interval": 0, "speed": 20, "health": health, "lives": 3 });
    let mut game = scene.group(fast("normie.ballistic", 0.1)).group(fast("normie", 1.0)).start();
    game.run(99);
    let catalog = game.level().catalog();
    let full = catalog.enemies[catalog.enemies.find("normie").unwrap()].health.raw();
    assert_eq!(game.stats().wasted(catalog.damage_types.find("ballistic").unwrap()).raw(), 2 * full / 10);
    let leaks: Vec<_> = game.stats().leaks().map(|(wave, spec, leak)| (wave, spec.print(catalog), leak)).collect();
    let leak = |health: Factor, misses| Leak { count: 2, lives: 6, health: health.times(2), misses };
    let wanted = [("normie", leak(Factor::ratio(full - 12_000, full), 0)), ("normie.ballistic", leak(Factor::ONE, 2))];
    assert_eq!(leaks, wanted.map(|(spec, leak)| (WaveNumber::FIRST, spec.to_owned(), leak)));
}
