//! The campaign's story, and the heroes that its stars open.

use std::path::Path;

use ninefold_content::Files;
use serde_json::json;

use super::*;

/// The game, with a campaign of two short levels that the hero wins alone. `spare` is like them, but outside it.
fn library() -> Arc<Library> {
    let mut files = Files::read(Path::new(env!("CARGO_MANIFEST_DIR"))).unwrap();
    let map = json!({ "width": 6, "height": 3, "paths": [{ "points": [[0, 1], [5, 1]] }] });
    for id in ["ford", "hill", "spare"] {
        let (waves, challenge) =
            (json!([{ "groups": [{ "enemy": "swarm" }] }]), json!({ "id": "last_life", "lives": 1, "stars": 2 }));
        let level = json!({ "name": id, "map": map, "hero": true, "challenges": [challenge], "waves": waves });
        files.insert(&format!("waves/{id}.json"), level.to_string().into_bytes());
    }
    let campaign = json!({
        "name": "The Errand",
        "heroes": [{ "hero": "huntress", "stars": 6 }, { "hero": "stormcaller", "stars": 3 }],
        "levels": [
            { "level": "ford", "before": "A river.", "after": "Wet feet." },
            { "level": "hill", "before": "A slope.", "after": "A view." },
        ],
        "ending": "Home again.",
    });
    files.insert("data/campaign.json", campaign.to_string().into_bytes());
    Arc::new(Library::load(vec![files]).unwrap())
}

fn on_the_map() -> Window {
    let mut window = Window::new(library(), None);
    window.click("Campaign");
    window
}

fn win(window: &mut Window) {
    window.press(&[Key::N]);
    window.run(15);
    window.expect("Victory");
}

fn hero_after(window: &mut Window, keys: &[Key]) -> String {
    window.press(keys);
    let world = window.world();
    world.level().catalog().heroes.name(world.hero(world.seat()).unwrap().1.hero).to_owned()
}

#[test]
fn the_story_is_told_as_far_as_the_player_has_come_and_costs_no_click() {
    let mut window = on_the_map();
    window.expect("The Errand");
    assert!(window.shows("A river.") && !window.shows("Wet feet."));
    window.press(&[Key::ArrowRight]);
    assert!(window.shows("Win ford to go on.") && !window.shows("A slope."));

    window.press(&[Key::ArrowLeft, Key::Enter]);
    win(&mut window);
    assert!(window.shows("Wet feet.") && !window.shows("Home again."));
    window.press(&[Key::Enter]);
    window.expect("A slope.");
    window.press(&[Key::Enter]);
    win(&mut window);
    assert!(window.shows("A view.") && window.shows("Home again."));
    window.press(&[Key::Enter]);
    window.expect("A view. Home again.");
}

#[test]
fn a_locked_hero_cannot_be_taken_until_a_victory_says_that_it_has_opened() {
    let mut window = on_the_map();
    window.expect("3 stars to the next hero: Stormcaller");
    assert_eq!(hero_after(&mut window, &[Key::Enter, Key::J, Key::ArrowRight]), "warden");
    window.click("Opens at 3 stars. You have 0.");
    assert_eq!(hero_after(&mut window, &[Key::Escape]), "warden");
    win(&mut window);
    assert!(window.shows("Stormcaller") && window.shows("Last life") && !window.shows("Huntress"));

    // Each opens only once.
    window.click("Play again");
    win(&mut window);
    assert!(!window.shows("Stormcaller") && !window.shows("Last life"));
    window.press(&[Key::Enter]);
    window.expect("3 stars to the next hero: Huntress");
    assert_eq!(hero_after(&mut window, &[Key::Enter, Key::J, Key::ArrowRight]), "stormcaller");
    window.expect("Opens at 6 stars. You have 3.");
}

#[test]
fn no_hero_is_locked_outside_the_campaign_or_in_co_op() {
    let library = library();
    let world = |id| World::new(assets::built_in(&library, id).unwrap(), 0);
    let alone = |id| GameStart::Resume(world(id).into(), None);
    let mut session = crate::coop::host(world("ford"), "127.0.0.1:0", "Host", None, ninefold_net::Pace::Clock).unwrap();
    session.start();
    let shared = GameStart::Shared(session.into());
    for (game, hero) in [(alone("ford"), "warden"), (alone("spare"), "huntress"), (shared, "huntress")] {
        let mut window = Window::new(Arc::clone(&library), Some(game));
        assert_eq!(hero_after(&mut window, &[Key::J, Key::ArrowRight]), hero);
    }
}

#[test]
fn a_victory_waits_until_the_last_boss_has_fallen_and_for_no_other_enemy() {
    for (enemy, waits) in [("juggernaut", true), ("normie", false)] {
        let waves = format!(r#""waves": [{{ "groups": [{{ "enemy": "{enemy}", "health": 0.01 }}] }}]"#);
        let mut window = Window::on_a_lane(&format!(r#""prebuilt": [{{ "build": "tesla", "at": [3, 2] }}], {waves}"#));
        window.press(&[Key::N]);
        while window.world().outcome().is_none() {
            window.frame(0.125, Vec::new());
        }
        window.settle();
        assert_eq!(window.shows("Victory"), !waits, "{enemy}");
        window.run(3);
        window.expect("Victory");
    }
}
