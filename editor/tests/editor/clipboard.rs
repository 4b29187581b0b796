use egui::{Event, Modifiers};
use ninefold_storage::LevelFile;
use serde_json::json;

use crate::TWO_WAVES;
use crate::driver::Driver;

const COMMENTED: &str = r#"{ "waves": [
  // The opening.
  { "name": "One", "groups": [
    // Fodder.
    { "enemy": "normie", "count": 5 }, // Gentle.
    { "enemy": "flyer" }
  ] },
  { "name": "Two", "groups": [{ "enemy": "tank", "count": 2 }] }
] }"#;

fn times(driver: &Driver, words: &str) -> usize {
    driver.document().to_text().matches(words).count()
}

#[test]
fn groups_are_copied_into_another_wave_with_their_comments_in_one_step() {
    let mut driver = Driver::new(COMMENTED);
    driver.click_holding(Modifiers::SHIFT, "1 × flyer");
    let text = driver.clipboard_after(Event::Copy);
    driver.click("2  Two");
    driver.paste(&text);
    assert_eq!(driver.each("/waves/1/groups", "enemy"), json!(["tank", "normie", "flyer"]));
    assert_eq!([times(&driver, "// Fodder."), times(&driver, "// Gentle.")], [2, 2]);
    assert!(driver.shows("2 groups"));
    driver.undo();
    assert!(!driver.editor().is_dirty());
}

#[test]
fn a_cut_wave_is_pasted_after_the_chosen_one_with_its_comments() {
    let mut driver = Driver::new(COMMENTED);
    driver.click("1  One");
    let text = driver.clipboard_after(Event::Cut);
    assert_eq!(times(&driver, "//"), 0);
    driver.paste(&text);
    assert_eq!(driver.each("/waves", "name"), json!(["Two", "One"]));
    assert_eq!(times(&driver, "//"), 3);
}

#[test]
fn a_nameless_wave_and_a_recurring_group_come_back_as_what_they_were() {
    let mut driver =
        Driver::new(r#"{ "waves": [{ "groups": [{ "enemy": "tank" }] }], "recurring": [{ "enemy": "wolf" }] }"#);
    for row in ["Wave 1", "Each wave from 1"] {
        driver.click(row);
        let text = driver.clipboard_after(Event::Copy);
        driver.click("Level settings");
        driver.paste(&text);
    }
    let (wave, wolf) = (json!({ "groups": [{ "enemy": "tank" }] }), json!({ "enemy": "wolf" }));
    assert_eq!(driver.at(""), json!({ "waves": [wave, wave], "recurring": [wolf, wolf] }));
}

#[test]
fn whatever_one_would_mark_in_a_file_or_a_chat_is_taken() {
    for text in [
        "  { \"enemy\": \"wolf\" },\r\n  { \"enemy\": \"swarm\" }, // Mine.\r\n",
        "```json\n[{ \"enemy\": \"wolf\" }, { \"enemy\": \"swarm\" } // Mine.\n]\n```",
        "\u{feff}// Mine.\n{ \"enemy\": \"wolf\" }, { \"enemy\": \"swarm\" }",
        "\"groups\": [\n// Mine.\n{ \"enemy\": \"wolf\" }, { \"enemy\": \"swarm\" }\n],",
    ] {
        let mut driver = Driver::new(TWO_WAVES);
        driver.paste(text);
        assert_eq!(driver.each("/waves/0/groups", "enemy"), json!(["normie", "wolf", "swarm"]), "{text}");
        assert_eq!(times(&driver, "// Mine."), 1, "{text}");
    }
}

#[test]
fn a_whole_level_gives_its_waves() {
    let mut driver = Driver::new(COMMENTED);
    driver.paste(TWO_WAVES);
    assert_eq!(driver.each("/waves", "name"), json!(["One", "One", "Two", "Two"]));
}

#[test]
fn rows_of_a_spreadsheet_are_pasted_as_waves_in_one_step() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.paste("Wave\tEnemy\tCount\tWave name\r\n7\twolf\t2\tSeven\r\n7\tswarm\t9\t\r\n8\tflyer\t\tEight\r\n");
    assert_eq!(driver.each("/waves", "name"), json!(["One", "Seven", "Eight", "Two"]));
    assert_eq!(driver.each("/waves/1/groups", "count"), json!([2, 9]));
    assert!(driver.shows("Pasted 2 waves.") && !driver.shows("Dismiss"));
    driver.undo();
    assert!(!driver.editor().is_dirty());
}

#[test]
fn rows_with_no_header_and_no_wave_join_the_chosen_wave_and_say_how_they_were_read() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.paste("wolf\t2\t0,5\nswarm\t9\t\n");
    assert_eq!(driver.each("/waves/0/groups", "enemy"), json!(["normie", "wolf", "swarm"]));
    assert_eq!(driver.at("/waves/0/groups/1/start"), 0.5);
    assert!(driver.shows("Pasted 2 groups.") && driver.shows("the columns were read as"));
}

#[test]
fn a_mindustry_list_is_pasted_in_one_step_and_its_warnings_stay() {
    for list in ["[{type:mace,end:2,scaling:0.5,team:2}]", r#"[{"type":"mace","end":2,"scaling":0.5,"team":2}]"#] {
        let mut driver = Driver::new(TWO_WAVES);
        driver.paste(list);
        assert_eq!([1, 2, 3].map(|wave| driver.at(&format!("/waves/{wave}/groups/0/count"))), [1, 3, 5]);
        assert!(["Pasted 3 waves.", "team", "Dismiss"].iter().all(|words| driver.shows(words)));
        driver.undo();
        assert!(!driver.editor().is_dirty());
    }
}

#[test]
fn advice_that_several_warnings_share_is_given_once() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.paste("[{amount:9000,max:9000},\n{begin:8000},\n{begin:9000}]");
    assert!(driver.shows("would be too large\nLine 3: This group is left out: it begins in wave 9,001"));
    assert!(!driver.shows("9,001, and the last is 50. A longer"));
}

#[test]
fn faulty_rows_change_nothing_and_are_located() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.paste("1\twolf\t2\n2\tswarm\tmany\n");
    assert!(!driver.editor().is_dirty() && driver.shows("In the clipboard, row 2, column C: “count” must be a number"));
}

#[test]
fn rubbish_changes_nothing_and_says_so() {
    let mut driver = Driver::new(TWO_WAVES);
    for text in
        ["hello", "12", "{}", "[[]]", "```", "{ \"enemy\": ", "{ \"waves\": 3 }", "]}", "\0", &"[".repeat(9_999)]
    {
        driver.paste(text);
        assert!(!driver.editor().is_dirty() && driver.shows("clipboard"), "{text}");
        driver.click("Dismiss");
    }
}

#[test]
fn cutting_in_a_field_cuts_its_text_and_not_the_group() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.fill("Name", "Bob");
    driver.press(Modifiers::COMMAND, egui::Key::A);
    assert_eq!(driver.clipboard_after(Event::Cut), "Bob");
    assert!(!driver.editor().is_dirty());
}

#[test]
fn a_copied_level_is_kept_by_a_friend_whole_and_replaces_none_of_theirs() {
    let mut driver = Driver::new(&COMMENTED.replacen('{', r#"{ "name": "../My Level","#, 1));
    driver.click("Fire");
    driver.click("Share");
    driver.click("Copy the whole level");
    let (text, folder) = (driver.harness.state().clipboard.clone(), driver.folder.path().join("friend"));
    let keep = |text: &str| LevelFile::keep(&LevelFile::pasted(text).unwrap(), &folder).unwrap();
    let other = keep(&text.replace("tank", "wolf"));
    for kept in [keep(&text), keep(&format!("```json\n{text}```"))] {
        assert_eq!((kept.document, kept.path), (driver.document(), Some(folder.join("my_level_2.json"))));
    }
    assert_eq!(LevelFile::open(&folder.join("my_level.json")).unwrap().document, other.document);

    for rubbish in ["", "hello", r#"{ "enemy": "wolf" }"#] {
        assert!(LevelFile::pasted(rubbish).is_err());
    }
    assert_eq!(std::fs::read_dir(folder).unwrap().count(), 2);
}
