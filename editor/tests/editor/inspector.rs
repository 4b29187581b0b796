use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use serde_json::json;

use crate::TWO_WAVES;
use crate::driver::Driver;

const GROUP: &str = "/waves/0/groups/0";

#[test]
fn a_rank_brings_the_count_within_its_band_in_the_same_step() {
    let mut driver = Driver::new(&TWO_WAVES.replace(r#""count": 5"#, r#""count": 40"#));
    driver.pick("Rank", "pack");
    assert_eq!(driver.at(GROUP), json!({ "enemy": "normie", "count": 5, "rank": "pack" }));
    assert!(driver.board().level().waves[0].groups[0].rank.is_some() && driver.shows("1 more will be rolled"));
    driver.undo();
    assert!(!driver.editor().is_dirty());
}

#[test]
fn affixes_are_kept_in_the_order_of_their_clicks_and_the_last_takes_its_key_along() {
    let mut driver = Driver::new(TWO_WAVES);
    ["Swift", "Brutal"].into_iter().for_each(|chip| driver.click(chip));
    assert_eq!(driver.at(GROUP)["affixes"], json!(["swift", "brutal"]));
    ["Swift", "Brutal"].into_iter().for_each(|chip| driver.click(chip));
    assert!(!driver.editor().is_dirty());
}

#[test]
fn a_group_evolves_in_its_own_way_or_into_another_enemy_or_never() {
    let mut driver = Driver::new(&TWO_WAVES.replace("normie", "shambler"));
    driver.pick("Evolves", "into wight");
    assert_eq!(driver.at(GROUP)["evolve"], true);
    driver.pick("Evolves", "into another enemy…");
    driver.pick("Into", "tank");
    driver.fill("Half-life", "12");
    assert_eq!(driver.at(GROUP)["evolve"], json!({ "into": "tank", "half_life": 12 }));
    driver.board();
    driver.pick("Evolves", "never");
    assert!(!driver.editor().is_dirty());
}

#[test]
fn a_drop_is_an_id_until_it_is_given_a_chance_or_a_type() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.pick("Drops", "rune");
    assert_eq!(driver.at(GROUP)["drop"], "rune");
    driver.fill("Chance", "0.25");
    driver.pick("Type", "fire");
    assert_eq!(driver.at(GROUP)["drop"], json!({ "item": "rune", "chance": 0.25, "type": "fire" }));
    driver.board();
    driver.pick("Drops", "nothing");
    assert_eq!(driver.at(GROUP)["drop"], false);
    driver.pick("Drops", "its own loot");
    assert!(!driver.editor().is_dirty());
}

#[test]
fn an_item_whose_id_reads_like_a_menu_entry_is_not_taken_for_it() {
    let content = r#"{ "content": { "items": [{ "id": "nothing", "sells": 1 }] },"#;
    let with_drop = |drop: &str| {
        let level = TWO_WAVES.replacen('{', content, 1);
        Driver::new(&level.replace(r#""count": 5"#, &format!(r#""count": 5, "drop": {drop}"#)))
    };
    assert!(with_drop(r#""nothing""#).shows("Chance"));
    assert!(!with_drop("false").shows("Chance"));
}

#[test]
fn prompts_prebuilt_towers_and_claims_are_added_filled_in_and_removed() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.click("Level settings");
    driver.click("Add a prompt");
    driver.fill("Text", "Here");
    driver.fill("Wave", "2");
    driver.click("Points at a tile");
    driver.fill("Row", "4");
    assert_eq!(driver.at("/prompts"), json!([{ "wave": 2, "text": "Here", "at": [0, 4] }]));
    driver.click("Remove a prompt");

    driver.click("Add a prebuilt tower");
    driver.pick("Tower", "cannon");
    driver.fill("Column", "12");
    driver.fill("Level", "2");
    assert_eq!(driver.at("/prebuilt"), json!([{ "build": "cannon", "at": [12, 0], "level": 2 }]));
    assert_eq!(driver.board().structures().len(), 1);
    driver.pick("Branch", "mortar");
    assert_eq!(driver.at("/prebuilt/0/branch"), "mortar");
    driver.board();
    driver.click("Remove a prebuilt tower");

    driver.click("Add a claim");
    driver.fill("Bot", "only:flame");
    driver.pick("Outcome", "lost");
    assert_eq!(driver.at("/expect"), json!([{ "outcome": "lost", "bot": "only:flame" }]));
    driver.board();
    driver.click("Remove a claim");
    assert!(!driver.editor().is_dirty());
}

#[test]
fn tab_completes_an_enemy_and_then_a_type_and_typing_goes_on_after_it() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.fill("Spec", "spe");
    driver.press(Modifiers::NONE, Key::Tab);
    driver.type_text(".fr");
    driver.press(Modifiers::NONE, Key::Tab);
    driver.type_text(".fire");
    assert_eq!(driver.at(GROUP)["enemy"], "speedy.frost.fire");
}

#[test]
fn a_click_takes_any_offered_id_and_a_type_that_is_there_is_not_offered() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.fill("Spec", "tank.fire.f");
    assert!(driver.harness.query_by_label("fire").is_none());
    driver.click("frost");
    assert_eq!(driver.at(GROUP)["enemy"], "tank.fire.frost");
    driver.fill("Spec", "s");
    driver.click("swarm");
    assert_eq!(driver.at(GROUP)["enemy"], "swarm");
}

#[test]
fn the_summary_shows_what_the_enemy_takes_from_each_type_with_its_immunities_and_multipliers() {
    let mut driver = Driver::new(&TWO_WAVES.replace("normie", "frost_elemental"));
    for words in ["Takes ×0 from frost", "Takes ×1.5 from fire", "Takes ×1 from poison", "110 health"] {
        assert!(driver.shows(words), "{words}");
    }
    driver.click("Fire");
    driver.fill("Health", "2");
    assert!(driver.shows("Takes ×0 from fire") && driver.shows("220 health"));
}

#[test]
fn what_is_typed_stays_when_a_key_moves_the_selection() {
    for (label, key) in [("Count", "count"), ("Name", "name")] {
        let mut driver = Driver::new(TWO_WAVES);
        driver.fill(label, "77");
        for key in [Key::PageDown, Key::PageUp] {
            driver.press(Modifiers::NONE, key);
        }
        assert_eq!(driver.at(GROUP)[key].to_string().trim_matches('"'), "77");
        assert_eq!(driver.at("/waves/1/groups/0"), json!({ "enemy": "tank", "count": 2 }));
    }
}

#[test]
fn the_help_lists_keys_and_gestures_and_f1_closes_it() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.click("Keys and gestures");
    for words in ["Playtest from this wave", "F5", "Generate waves", "Complete the id"] {
        assert!(
            driver.harness.query_all_by_label(words).any(|it| it.role() == egui::accesskit::Role::Label),
            "{words}"
        );
    }
    driver.press(Modifiers::NONE, Key::F1);
    assert!(!driver.shows("Complete the id"));
}

#[test]
fn a_tile_that_is_missing_or_no_pair_can_be_mended() {
    for at in ["", r#""at": "here""#, r#""at": [1]"#, r#""at": [1, 2, 3]"#] {
        let mut driver =
            Driver::new(&TWO_WAVES.replacen('{', &format!(r#"{{ "prebuilt": [{{ "build": "gun", {at} }}],"#), 1));
        driver.click("Level settings");
        driver.fill("Row", "10");
        assert_eq!(driver.at("/prebuilt/0/at"), json!([0, 10]), "{at}");
    }
}

#[test]
fn only_the_faulty_parts_of_a_spec_are_underlined() {
    let mut driver = Driver::new(TWO_WAVES);
    for (spec, faulty) in [("tank.fïre.frost.x", &["fïre", "x"][..]), ("tnak.fire", &["tnak"]), ("tank.fire", &[])] {
        driver.fill("Spec", spec);
        let job = driver.harness.output().shapes.iter().find_map(|clipped| match &clipped.shape {
            egui::Shape::Text(text) if text.galley.text() == spec => Some(&text.galley.job),
            _ => None,
        });
        let underlined = job.unwrap().sections.iter().filter(|section| !section.format.underline.is_empty());
        assert_eq!(underlined.map(|section| &spec[section.byte_range.clone()]).collect::<Vec<_>>(), faulty);
    }
}
