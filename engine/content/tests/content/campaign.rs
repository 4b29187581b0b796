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
