//! Crawling in fits, and pouncing.

use ninefold_sim::Act::{Crouching, Pouncing, Walking};
use ninefold_sim::Event;
use serde_json::json;

use crate::scene::{SHIPPED, Scene};

#[test]
fn each_fit_and_each_pause_lasts_from_half_its_time_to_half_as_much_again() {
    let mut game = Scene::new().group(json!({ "enemy": "crawler", "speed": 0.01 })).start();
    let mut paces = game.run(1).paces(30_000);
    paces.pop();
    let lengths = |step| {
        let lengths = || paces.iter().filter(move |pace| pace.0 == step).map(|pace| pace.1);
        (lengths().min().unwrap(), lengths().max().unwrap())
    };
    assert!(paces.iter().all(|pace| [0, 10].contains(&pace.0)));
    assert_eq!([lengths(10), lengths(0)], [(30, 89), (15, 44)]);
}

#[test]
fn screamers_and_the_faster_howlers_crawl_in_fits() {
    let steps = |spec| {
        let paces = Scene::shipped().enemy(spec).start().run(1).paces(200);
        assert!(paces.len() > 3 && paces.iter().skip(1).step_by(2).all(|pace| pace.0 == 0), "{paces:?}");
        paces[0].0
    };
    assert!(steps("howler") > steps("screamer"));
}

#[test]
fn a_crawler_never_pauses_at_a_barricade() {
    let mut game = Scene::new().prebuilt("barricade", [1, 2]).enemy("crawler").start();
    assert_eq!(game.until(|event| matches!(event, Event::Broken { .. })), 150);
}

#[test]
fn a_lurker_lies_in_wait_and_then_pounces_ahead() {
    let enemies = &SHIPPED.catalog().enemies;
    let lurker = &enemies[enemies.find("lurker").unwrap()];
    let pounce = lurker.abilities.pounces.unwrap();
    let (walk, wait) = (pounce.every.raw(), pounce.wait.raw());
    let flight = (pounce.distance.raw() as u64).div_ceil(pounce.speed.raw() as u64);

    let mut game = Scene::shipped().enemy("lurker").start();
    let before = game.run(1 + walk).nth(0).left();
    assert_eq!(game.run(wait).nth(0).left(), before);
    assert_eq!(before.raw() - game.run(flight).nth(0).left().raw(), pounce.distance.raw());
    let landed = walk + wait + flight;
    assert_eq!(
        game.run(walk).acts(0),
        [(walk, Crouching), (walk + wait, Pouncing), (landed, Walking), (landed + walk, Crouching)]
    );
}

#[test]
fn a_pounce_clears_spikes_and_ends_at_a_barricade() {
    assert_eq!(Scene::new().prebuilt("spikes", [3, 2]).enemy("leaper").start().run(200).victims(), [0_u64; 0]);
    let mut game = Scene::new().prebuilt("barricade", [3, 2]).enemy("leaper").start();
    assert_eq!(game.run(91).paces(10), [(9000, 4), (2000, 1), (0, 5)]);
    assert_eq!(game.run(30).harm(), [(120, "impact", 2_000)]);
}

#[test]
fn a_pounce_never_ends_in_the_keep() {
    let map = json!({ "width": 4, "height": 3, "paths": [{ "points": [[0, 2], [3, 2]] }] });
    let mut game = Scene::new().with(json!({ "map": map })).enemy("leaper").start();
    assert_eq!(game.run(91).paces(33), [(9000, 3), (2000, 1), (1000, 29)]);
}

#[test]
fn a_stun_or_a_confusion_breaks_a_pounce_and_the_wait_before_it() {
    for (status, tick) in [("stun", 50), ("stun", 93), ("confuse", 50), ("confuse", 93)] {
        let scene = Scene::new().tower("t", json!({ "damage": 0, "status": { "id": status } }));
        let mut game = scene.enemy("leaper").start();
        let step = if status == "stun" { 0 } else { -1000 };
        assert_eq!(game.run(tick).fire("t").paces(20), [(step, 20)]);
        assert_eq!(game.acts(0).last(), Some(&(tick, Walking)));
    }
}
