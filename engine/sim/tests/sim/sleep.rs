//! Lying on the road, and rising.

use ninefold_sim::Act::{Lying, Rising, Walking};
use serde_json::json;

use crate::game::Game;
use crate::scene::{SHIPPED, Scene};

fn bones(count: u32) -> Scene {
    Scene::new().tower("t", json!({})).group(json!({ "enemy": "bones", "count": count, "interval": 0 }))
}

#[test]
fn a_shambler_lies_until_its_time_and_takes_three_seconds_to_rise() {
    let enemies = &SHIPPED.catalog().enemies;
    let shambler = &enemies[enemies.find("shambler").unwrap()];
    let lasts = shambler.abilities.sleeps.unwrap().lasts.raw();
    let mut game = Scene::shipped().enemy("shambler").start();
    assert_eq!(game.run(1).paces(lasts + 100), [(0, lasts as usize + 90), (shambler.speed.raw(), 10)]);
    assert_eq!(game.acts(0), [(0, Lying), (lasts, Rising), (lasts + 90, Walking)]);
}

#[test]
fn wights_and_revenants_never_lie_still() {
    for spec in ["wight", "revenant"] {
        let mut game = Scene::shipped().enemy(spec).start();
        assert!(matches!(game.run(1).paces(300)[..], [(1.., 300)]), "{spec}");
    }
}

#[test]
fn sleepers_lie_scattered_along_the_road_but_short_of_anything_built() {
    let beds = |scene: Scene| {
        let mut game = scene.start();
        let beds: Vec<_> = game.run(1).enemies().map(|it| 600_000 - it.left().raw()).collect();
        (*beds.iter().min().unwrap(), *beds.iter().max().unwrap())
    };
    let (least, most) = beds(bones(200));
    assert!((30_000..33_000).contains(&least) && (117_000..=120_000).contains(&most), "{least} to {most}");
    assert!(beds(bones(200).prebuilt("spikes", [2, 2])).1 < 60_000);
    assert_eq!(beds(bones(200).prebuilt("barricade", [0, 2])), (0, 0));
}

#[test]
fn a_hit_wakes_one_and_the_rest_of_its_group_rise_one_after_another_but_no_other_group() {
    let other = json!({ "enemy": "bones", "start": 0.5 });
    let mut game = bones(3).group(other).start();
    game.run(10).fire("t").run(200);
    let mut risings: Vec<_> = (0..4).map(|enemy| game.acts(enemy)[1]).collect();
    assert_eq!(risings[game.victims()[0] as usize], (10, Rising));
    risings[..3].sort_by_key(|rising| rising.0);
    assert_eq!(risings, [10, 25, 40, 165].map(|tick| (tick, Rising)));
}

#[test]
fn a_horde_of_sleepers_is_up_as_soon_as_twenty_would_be() {
    let mut game = bones(1_001).start();
    let lying = |game: &Game| game.enemies().filter(|it| it.doing().is_some_and(|it| it.act == Lying)).count();
    assert!(lying(game.fire("t").run(150)).abs_diff(500) < 5);
    assert_eq!(lying(game.run(150)), 0);
}

#[test]
fn a_miss_wakes_no_one() {
    let mut game = Scene::new().tower("t", json!({})).enemy("bones.ballistic").start();
    assert_eq!(game.fire("t").run(100).acts(0), [(0, Lying)]);
}

#[test]
fn a_sleeper_can_be_hit_but_neither_strikes_nor_answers_until_it_is_up() {
    let scene = Scene::new().posts(&[[1, 1], [3, 1]]).tower("t", json!({ "damage": 1, "cooldown": 1.5 }));
    let group = json!({ "enemy": "bones", "rank": "elite", "affixes": ["sparking"] });
    let mut game = scene.standing(group).start();
    assert_eq!(game.run(40).fire("t").run(60).nth(0).health().raw(), 28_000);
    assert_eq!(game.acts(0), [(0, Lying), (40, Rising), (100, Walking)]);
    assert!(game.harm().is_empty() && game.hazards().is_empty());
    assert_eq!(game.run(30).harm(), [(120, "impact", 2_000)]);
    assert_eq!(game.hazards().len(), 2);
}
