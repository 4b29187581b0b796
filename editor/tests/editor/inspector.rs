use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use serde_json::json;

use crate::TWO_WAVES;
use crate::desk::Desk;

const GROUP: &str = "/waves/0/groups/0";

#[test]
fn a_rank_brings_the_count_within_its_band_in_the_same_step() {
    let mut desk = Desk::new(&TWO_WAVES.replace(r#""count": 5"#, r#""count": 40"#));
    desk.pick("Rank", "pack");
    assert_eq!(desk.at(GROUP), json!({ "enemy": "normie", "count": 5, "rank": "pack" }));
    assert!(desk.board().level().waves[0].groups[0].rank.is_some() && desk.shows("1 more will be rolled"));
    desk.undo();
    assert!(!desk.editor().is_dirty());
}

#[test]
fn affixes_are_kept_in_the_order_of_their_clicks_and_the_last_takes_its_key_along() {
    let mut desk = Desk::new(TWO_WAVES);
    ["Swift", "Brutal"].into_iter().for_each(|chip| desk.click(chip));
    assert_eq!(desk.at(GROUP)["affixes"], json!(["swift", "brutal"]));
    ["Swift", "Brutal"].into_iter().for_each(|chip| desk.click(chip));
    assert!(!desk.editor().is_dirty());
}

#[test]
fn a_group_evolves_in_its_own_way_or_into_another_enemy_or_never() {
    let mut desk = Desk::new(&TWO_WAVES.replace("normie", "shambler"));
    desk.pick("Evolves", "into wight");
    assert_eq!(desk.at(GROUP)["evolve"], true);
    desk.pick("Evolves", "into another enemy…");
    desk.pick("Into", "tank");
    desk.fill("Half-life", "12");
    assert_eq!(desk.at(GROUP)["evolve"], json!({ "into": "tank", "half_life": 12 }));
    desk.board();
    desk.pick("Evolves", "never");
    assert!(!desk.editor().is_dirty());
}

#[test]
fn a_drop_is_an_id_until_it_is_given_a_chance_or_a_type() {
    let mut desk = Desk::new(TWO_WAVES);
    desk.pick("Drops", "rune");
    assert_eq!(desk.at(GROUP)["drop"], "rune");
    desk.fill("Chance", "0.25");
    desk.pick("Type", "fire");
    assert_eq!(desk.at(GROUP)["drop"], json!({ "item": "rune", "chance": 0.25, "type": "fire" }));
    desk.board();
    desk.pick("Drops", "nothing");
    assert_eq!(desk.at(GROUP)["drop"], false);
    desk.pick("Drops", "its own loot");
    assert!(!desk.editor().is_dirty());
}

#[test]
fn prompts_prebuilt_towers_and_claims_are_added_filled_in_and_removed() {
    let mut desk = Desk::new(TWO_WAVES);
    desk.click("Level settings");
    desk.click("Add a prompt");
    desk.fill("Text", "Here");
    desk.fill("Wave", "2");
    desk.click("Points at a tile");
    desk.fill("Row", "4");
    assert_eq!(desk.at("/prompts"), json!([{ "wave": 2, "text": "Here", "at": [0, 4] }]));
    desk.click("Remove a prompt");

    desk.click("Add a prebuilt tower");
    desk.pick("Tower", "cannon");
    desk.fill("Column", "12");
    desk.fill("Level", "2");
    assert_eq!(desk.at("/prebuilt"), json!([{ "build": "cannon", "at": [12, 0], "level": 2 }]));
    assert_eq!(desk.board().structures().len(), 1);
    desk.pick("Branch", "mortar");
    assert_eq!(desk.at("/prebuilt/0/branch"), "mortar");
    desk.board();
    desk.click("Remove a prebuilt tower");

    desk.click("Add a claim");
    desk.fill("Bot", "only:flame");
    desk.pick("Outcome", "lost");
    assert_eq!(desk.at("/expect"), json!([{ "outcome": "lost", "bot": "only:flame" }]));
    desk.board();
    desk.click("Remove a claim");
    assert!(!desk.editor().is_dirty());
}

#[test]
fn tab_completes_an_enemy_and_then_a_type_and_typing_goes_on_after_it() {
    let mut desk = Desk::new(TWO_WAVES);
    desk.fill("Spec", "spe");
    desk.press(Modifiers::NONE, Key::Tab);
    desk.type_text(".fr");
    desk.press(Modifiers::NONE, Key::Tab);
    desk.type_text(".fire");
    assert_eq!(desk.at(GROUP)["enemy"], "speedy.frost.fire");
}

#[test]
fn a_click_takes_any_offered_id_and_a_type_that_is_there_is_not_offered() {
    let mut desk = Desk::new(TWO_WAVES);
    desk.fill("Spec", "tank.fire.f");
    assert!(desk.harness.query_by_label("fire").is_none());
    desk.click("frost");
    assert_eq!(desk.at(GROUP)["enemy"], "tank.fire.frost");
    desk.fill("Spec", "s");
    desk.click("swarm");
    assert_eq!(desk.at(GROUP)["enemy"], "swarm");
}

#[test]
fn the_summary_shows_what_the_enemy_takes_from_each_type_with_its_immunities_and_multipliers() {
    let mut desk = Desk::new(&TWO_WAVES.replace("normie", "frost_elemental"));
    for words in ["Takes ×0 from frost", "Takes ×1.5 from fire", "Takes ×1 from poison", "110 health"] {
        assert!(desk.shows(words), "{words}");
    }
    desk.click("Fire");
    desk.fill("Health", "2");
    assert!(desk.shows("Takes ×0 from fire") && desk.shows("220 health"));
}

#[test]
fn what_is_typed_stays_when_a_key_moves_the_selection() {
    for (label, key) in [("Count", "count"), ("Name", "name")] {
        let mut desk = Desk::new(TWO_WAVES);
        desk.fill(label, "77");
        for key in [Key::PageDown, Key::PageUp] {
            desk.press(Modifiers::NONE, key);
        }
        assert_eq!(desk.at(GROUP)[key].to_string().trim_matches('"'), "77");
        assert_eq!(desk.at("/waves/1/groups/0"), json!({ "enemy": "tank", "count": 2 }));
    }
}

#[test]
fn the_help_lists_keys_and_gestures_and_f1_closes_it() {
    let mut desk = Desk::new(TWO_WAVES);
    desk.click("Keys and gestures");
    for words in ["Playtest from this wave", "F5", "Generate waves", "Complete the id"] {
        assert!(desk.harness.query_all_by_label(words).any(|it| it.role() == egui::accesskit::Role::Label), "{words}");
    }
    desk.press(Modifiers::NONE, Key::F1);
    assert!(!desk.shows("Complete the id"));
}

#[test]
fn a_tile_that_is_missing_or_no_pair_can_be_mended() {
    for at in ["", r#""at": "here""#, r#""at": [1]"#, r#""at": [1, 2, 3]"#] {
        let mut desk =
            Desk::new(&TWO_WAVES.replacen('{', &format!(r#"{{ "prebuilt": [{{ "build": "gun", {at} }}],"#), 1));
        desk.click("Level settings");
        desk.fill("Row", "10");
        assert_eq!(desk.at("/prebuilt/0/at"), json!([0, 10]), "{at}");
    }
}

#[test]
fn only_the_faulty_parts_of_a_spec_are_underlined() {
    let mut desk = Desk::new(TWO_WAVES);
    for (spec, faulty) in [("tank.fïre.frost.x", &["fïre", "x"][..]), ("tnak.fire", &["tnak"]), ("tank.fire", &[])] {
        desk.fill("Spec", spec);
        let job = desk.harness.output().shapes.iter().find_map(|clipped| match &clipped.shape {
            egui::Shape::Text(text) if text.galley.text() == spec => Some(&text.galley.job),
            _ => None,
        });
        let underlined = job.unwrap().sections.iter().filter(|section| !section.format.underline.is_empty());
        assert_eq!(underlined.map(|section| &spec[section.byte_range.clone()]).collect::<Vec<_>>(), faulty);
    }
}
