//! The campaign's list, and the difficulties.

use ninefold_content::{Difficulty, Document, Factor, Files, Library, WaveNumber};
use serde_json::{Value, json};

fn library(campaign: &Value) -> Result<Library, String> {
    let mut own = Files::default();
    own.insert("waves/extra.json", &br#"{ "waves": [{}] }"#[..]);
    own.insert("data/campaign.json", campaign.to_string().into_bytes());
    let game = Files::read(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
    Library::load(vec![game, own]).map_err(|report| report.to_string())
}

#[test]
fn a_mods_campaign_replaces_the_games_and_names_each_level_once() {
    assert_eq!(library(&json!({ "levels": [" Extra", "cold_snap"] })).unwrap().campaign(), ["extra", "cold_snap"]);
    for (campaign, words) in [
        (json!({ "levels": ["cold_snip"] }), "did you mean `cold_snap`?"),
        (json!({ "levels": ["extra", "EXTRA"] }), "the level `extra` is listed twice"),
        (json!({ "level": ["extra"] }), "did you mean `levels`?"),
    ] {
        let refusal = library(&campaign).unwrap_err();
        assert!(refusal.contains(words) && refusal.contains("campaign.json:1:"), "{refusal}");
    }
}

#[test]
fn a_level_may_bring_its_story_and_the_last_one_has_the_ending_too() {
    let first = json!({ "level": "Extra", "land": " The Fens ", "before": "One\ntwo.", "after": "Three." });
    let heroes = json!([{ "hero": "stormcaller", "stars": 6 }, { "hero": "Huntress", "stars": 2 }]);
    let library = library(&json!({ "levels": [first, "cold_snap"], "heroes": heroes, "ending": "End." })).unwrap();
    let story = library.story();
    assert_eq!(library.campaign(), ["extra", "cold_snap"]);
    assert_eq!(story.chapters[0].land.as_deref(), Some("The Fens"));
    assert_eq!(story.chapters[0].before.as_deref(), Some("One two."));
    assert_eq!([0, 1, 2].map(|place| story.aftermath(place).collect::<String>()), ["Three.", "End.", ""]);
    let locks: Vec<_> = story.heroes.iter().map(|lock| (lock.hero.as_str(), lock.stars)).collect();
    assert_eq!(locks, [("huntress", 2), ("stormcaller", 6)]);
    assert!(library.warnings().problems().is_empty());
}

#[test]
fn each_mistake_in_a_story_a_map_or_a_lock_is_named_and_located() {
    let level = |key: &str, value: Value| json!({ "levels": [{ "level": "extra", key: value }] });
    let heroes = |locks: Value| json!({ "levels": ["extra"], "heroes": locks });
    let lock = |hero, stars| json!({ "hero": hero, "stars": stars });
    for (campaign, words) in [
        (level("befor", json!("")), "did you mean `before`?"),
        (level("after", json!("é".repeat(301))), "this has 301 characters, past the limit of 300"),
        (level("at", json!([20.5, 3])), "`at` is off the map"),
        (level("at", json!([2, -1])), "`at` is off the map"),
        (level("landmark", json!("kep")), "warning: this does nothing: there is no picture `data/art/props/kep`"),
        (json!({ "levels": [{ "level": "extra", "at": [1, 1] }, "cold_snap"] }), "this level needs `at`"),
        (json!({ "levels": [{ "before": "" }] }), "needs `level`"),
        (heroes(json!([lock("huntres", 1)])), "did you mean `huntress`?"),
        (heroes(json!([lock("warden", 1)])), "`warden` cannot be locked"),
        (heroes(json!([lock("huntress", 1), lock("huntress", 2)])), "the hero `huntress` is listed twice"),
        (heroes(json!([lock("huntress", 4)])), "warning: this hero never opens: the levels have only 3 stars"),
    ] {
        let said = library(&campaign).map_or_else(|refusal| refusal, |library| library.warnings().to_string());
        assert!(said.contains(words) && said.contains("campaign.json:1:"), "{words}: {said}");
    }
}

#[test]
fn a_difficulty_multiplies_the_health_of_authored_recurring_and_generated_groups_once() {
    let json = json!({ "endless": true, "recurring": [{ "enemy": "tank" }], "waves": [{ "groups": [{ "enemy": "normie", "health": 2 }] }] });
    let normal =
        library(&json!({ "levels": [] })).unwrap().compile(&Document::from_json("a.json", &json)).level.unwrap();
    let healths = |level: &ninefold_content::Level| -> Vec<_> {
        (0..3).flat_map(|wave| level.groups(WaveNumber::from_index(wave), 0)).map(|group| group.health).collect()
    };
    for (difficulty, hundredths) in [(Difficulty::Easy, 75), (Difficulty::Normal, 100), (Difficulty::Hard, 130)] {
        let wanted: Vec<_> =
            healths(&normal).into_iter().map(|health| health * Factor::ratio(hundredths, 100)).collect();
        let level = normal.on(difficulty);
        assert_eq!(healths(&level), wanted);
        assert_eq!(healths(&level.revised(&normal, WaveNumber::from_index(2), 0)), wanted);
    }
}
