//! The report on a game.

use egui::{CentralPanel, Key, Vec2, vec2};
use ninefold_content::{Amount, Tile};
use ninefold_guide::{REPORT_HEIGHT, report_ui};
use ninefold_sim::{Command, World};
use ninefold_ui::{Skin, Sprites, short};
use serde_json::{Value, json};

use crate::driver::{Driver, compile};
use crate::library;

/// Plays waves to the end on a straight road, with towers beside it.
fn play(towers: &[&str], waves: Value) -> World {
    play_with(towers, waves, false)
}

fn play_with(towers: &[&str], waves: Value, hero: bool) -> World {
    let map = json!({ "width": 8, "height": 3, "paths": [{ "points": [[0, 1], [7, 1]] }] });
    let allowed: Vec<_> = library().catalog().towers.ids().map(|id| library().catalog().towers.name(id)).collect();
    let level = json!({ "map": map, "gold": 9999, "lives": 999, "hero": hero, "towers": allowed, "waves": waves });
    let mut world = World::new(compile(library(), &level), 0);
    for (x, id) in (2..).zip(towers) {
        let tower = world.level().catalog().towers.find(id).unwrap();
        world.apply(Command::Build { tower, at: Tile::new(x, 0) }, &mut ()).unwrap();
    }
    world.apply(Command::CallWave, &mut ()).unwrap();
    while world.outcome().is_none() {
        world.tick(&mut ());
    }
    world
}

/// Its state is the room that the report took.
fn report(world: World) -> Driver<Vec2> {
    Driver::new(Vec2::ZERO, move |ctx, size| {
        let skin = Skin { sprites: &Sprites::default(), catalog: world.level().catalog() };
        CentralPanel::default()
            .show(ctx, |ui| *size = ui.scope(|ui| report_ui(ui, &world, skin, REPORT_HEIGHT)).response.rect.size());
    })
}

#[test]
fn the_figures_are_the_worlds() {
    let groups = json!([{ "enemy": "normie.fire", "count": 6 }, { "enemy": "tank", "count": 2, "health": 3 }]);
    let world = play(&["gun", "flame", "tesla"], json!([{ "groups": groups }]));
    let (driver, stats, catalog) = (report(world.clone()), world.stats(), world.level().catalog());
    let shown = |amount: Amount| short(amount.to_f64());
    let [ballistic, fire, electric] =
        ["ballistic", "fire", "electric"].map(|id| catalog.damage_types.find(id).unwrap());
    let dealt_by = |id| shown(world.dealt_by(catalog.towers.find(id).unwrap()));
    assert!(stats.wasted(fire) > Amount::ZERO && stats.killed > 0);
    driver.assert_shows(&[
        &format!("Ballistic: {} dealt", shown(stats.damage(ballistic))),
        &format!("Fire: {} dealt, {} lost to immunity", shown(stats.damage(fire)), shown(stats.wasted(fire))),
        &format!("Gun: {} dealt", dealt_by("gun")),
        &format!("Flame: {} dealt", dealt_by("flame")),
        &format!("Tesla: {} dealt", dealt_by("tesla")),
        "2 × Tank",
    ]);
    let painted: Vec<_> = driver.painted().map(|it| it.0).collect();
    let over = |label| painted[painted.iter().position(|&text| text == label).unwrap() - 1];
    assert_eq!(over("Damage dealt"), shown(stats.damage(ballistic) + stats.damage(fire) + stats.damage(electric)));
    let counts = ["Killed", "Reached the keep", "Hits that missed"].map(over);
    assert_eq!(counts, [stats.killed, stats.leaked, stats.misses].map(|count| count.to_string()));
    assert!(!driver.shows("Cannon") && !driver.shows("Powers"));
    driver.assert_fits(false);
}

#[test]
fn a_heros_damage_and_a_markets_gold_are_told_apart_from_the_rest() {
    let world = play_with(&["market"], json!([{ "groups": [{ "enemy": "normie", "count": 3 }] }]), true);
    let (dealt, driver) = (world.hero(world.seat()).unwrap().1.dealt, report(world.clone()));
    driver.assert_shows(&[&format!("Warden: {} dealt", short(dealt.to_f64())), "Gold from structures"]);
    assert!(dealt > Amount::ZERO && !driver.shows("Powers"));
    driver.assert_fits(false);
}

#[test]
fn each_leak_is_explained_by_what_happened_to_it() {
    let why =
        |towers, group: Value, words: &[&str]| report(play(towers, json!([{ "groups": [group] }]))).assert_shows(words);
    why(&[], json!({ "enemy": "normie" }), &["Never came under fire.", "No damage was dealt."]);
    why(&["gun"], json!({ "enemy": "normie.ballistic.frost" }), &["Immune to ballistic: ", "Got through unhurt."]);
    why(&["cannon"], json!({ "enemy": "flyer" }), &["Flew over towers that cannot reach flyers."]);
    why(&["gun"], json!({ "enemy": "tank" }), &["Armour blunts most of your damage."]);
    why(
        &["gun"],
        json!({ "enemy": "normie.ballistic:25", "health": 3 }),
        &["Resistant to most", "takes 25% from ballistic"],
    );
    why(&["gun"], json!({ "enemy": "normie", "health": 10 }), &["Too little firepower"]);
    why(&["gun"], json!({ "enemy": "normie", "shield": 999 }), &["shielded or healed"]);
    why(&["gun"], json!({ "enemy": "chimera" }), &["Immune in phases"]);
    why(&["gun"], json!({ "enemy": "swarm" }), &["Nothing reached the keep"]);
}

#[test]
fn a_leak_is_not_blamed_on_an_immunity_that_no_hit_met() {
    // The gun is busy with the first enemy for as long as the second, which is behind it, is in range.
    let groups =
        json!([{ "enemy": "normie", "health": 99 }, { "enemy": "normie.ballistic", "health": 9, "start": 0.1 }]);
    let world = play(&["gun", "frost"], json!([{ "groups": groups }]));
    assert_eq!((world.stats().leaked, world.stats().misses), (2, 0));
    let driver = report(world);
    driver.assert_shows(&["Too little firepower"]);
    assert!(!driver.shows("Resistant"));
}

#[test]
fn most_of_the_damage_is_counted_with_the_types_that_a_flyer_is_immune_to() {
    let groups = json!([{ "enemy": "normie", "health": 99 }, { "enemy": "flyer.explosion", "health": 9, "start": 20 }]);
    let world = play(&["gun", "cannon"], json!([{ "groups": groups }]));
    let [gun, cannon] = ["gun", "cannon"].map(|id| world.dealt_by(world.level().catalog().towers.find(id).unwrap()));
    assert!(cannon < gun && gun < cannon.times(2), "{gun:?} and {cannon:?}");
    let driver = report(world);
    assert!(driver.shows("Flyer") && !driver.shows("cannot reach flyers"));
}

#[test]
fn a_near_thing_is_told_with_the_health_that_was_left() {
    let game = |health: f64| play(&["gun"], json!([{ "groups": [{ "enemy": "normie", "health": health }] }]));
    let catalog = library().catalog().clone();
    let dealt = game(100.0).dealt_by(catalog.towers.find("gun").unwrap()).to_f64();
    let full = catalog.enemies[catalog.enemies.find("normie").unwrap()].health.to_f64();
    report(game(dealt / 0.92 / full)).assert_shows(&["Nearly stopped: got through with 8% of its health."]);
}

#[test]
fn many_leaks_keep_to_the_reports_size_and_scroll_by_key() {
    let waves = vec![json!({ "rest": 0, "groups": [{ "enemy": "speedy", "speed": 9 }] }); 45];
    let mut driver = report(play(&[], waves.into()));
    assert_eq!(*driver.0.state(), vec2(860.0, 340.0));
    let is_end_in_view = |driver: &Driver<_>| driver.painted().any(|it| it.0 == "And 5 more." && it.2.intersects(it.1));
    assert!(!is_end_in_view(&driver));
    driver.press(&[Key::PageDown; 12]);
    assert!(is_end_in_view(&driver));
}
