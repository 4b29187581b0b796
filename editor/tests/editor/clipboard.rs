use egui::{Event, Modifiers};
use ninefold_storage::LevelFile;
use serde_json::json;

use crate::TWO_WAVES;
use crate::desk::Desk;

const COMMENTED: &str = r#"{ "waves": [
  // The opening.
  { "name": "One", "groups": [
    // Fodder.
    { "enemy": "normie", "count": 5 }, // Gentle.
    { "enemy": "flyer" }
  ] },
  { "name": "Two", "groups": [{ "enemy": "tank", "count": 2 }] }
] }"#;

fn times(desk: &Desk, words: &str) -> usize {
    desk.document().to_text().matches(words).count()
}

#[test]
fn groups_are_copied_into_another_wave_with_their_comments_in_one_step() {
    let mut desk = Desk::new(COMMENTED);
    desk.click_holding(Modifiers::SHIFT, "1 × flyer");
    let text = desk.clip(Event::Copy);
    desk.click("2  Two");
    desk.paste(&text);
    assert_eq!(desk.each("/waves/1/groups", "enemy"), json!(["tank", "normie", "flyer"]));
    assert_eq!([times(&desk, "// Fodder."), times(&desk, "// Gentle.")], [2, 2]);
    assert!(desk.shows("2 groups"));
    desk.undo();
    assert!(!desk.editor().is_dirty());
}

#[test]
fn a_cut_wave_is_pasted_after_the_chosen_one_with_its_comments() {
    let mut desk = Desk::new(COMMENTED);
    desk.click("1  One");
    let text = desk.clip(Event::Cut);
    assert_eq!(times(&desk, "//"), 0);
    desk.paste(&text);
    assert_eq!(desk.each("/waves", "name"), json!(["Two", "One"]));
    assert_eq!(times(&desk, "//"), 3);
}

#[test]
fn a_nameless_wave_and_a_recurring_group_come_back_as_what_they_were() {
    let mut desk =
        Desk::new(r#"{ "waves": [{ "groups": [{ "enemy": "tank" }] }], "recurring": [{ "enemy": "wolf" }] }"#);
    for row in ["Wave 1", "Each wave from 1"] {
        desk.click(row);
        let text = desk.clip(Event::Copy);
        desk.click("Level settings");
        desk.paste(&text);
    }
    let (wave, wolf) = (json!({ "groups": [{ "enemy": "tank" }] }), json!({ "enemy": "wolf" }));
    assert_eq!(desk.at(""), json!({ "waves": [wave, wave], "recurring": [wolf, wolf] }));
}

#[test]
fn whatever_one_would_mark_in_a_file_or_a_chat_is_taken() {
    for text in [
        "  { \"enemy\": \"wolf\" },\r\n  { \"enemy\": \"swarm\" }, // Mine.\r\n",
        "```json\n[{ \"enemy\": \"wolf\" }, { \"enemy\": \"swarm\" } // Mine.\n]\n```",
        "\u{feff}// Mine.\n{ \"enemy\": \"wolf\" }, { \"enemy\": \"swarm\" }",
        "\"groups\": [\n// Mine.\n{ \"enemy\": \"wolf\" }, { \"enemy\": \"swarm\" }\n],",
    ] {
        let mut desk = Desk::new(TWO_WAVES);
        desk.paste(text);
        assert_eq!(desk.each("/waves/0/groups", "enemy"), json!(["normie", "wolf", "swarm"]), "{text}");
        assert_eq!(times(&desk, "// Mine."), 1, "{text}");
    }
}

#[test]
fn a_whole_level_gives_its_waves() {
    let mut desk = Desk::new(COMMENTED);
    desk.paste(TWO_WAVES);
    assert_eq!(desk.each("/waves", "name"), json!(["One", "One", "Two", "Two"]));
}

#[test]
fn rows_of_a_spreadsheet_are_pasted_as_waves_in_one_step() {
    let mut desk = Desk::new(TWO_WAVES);
    desk.paste("Wave\tEnemy\tCount\tWave name\r\n7\twolf\t2\tSeven\r\n7\tswarm\t9\t\r\n8\tflyer\t\tEight\r\n");
    assert_eq!(desk.each("/waves", "name"), json!(["One", "Seven", "Eight", "Two"]));
    assert_eq!(desk.each("/waves/1/groups", "count"), json!([2, 9]));
    assert!(desk.shows("Pasted 2 waves.") && !desk.shows("Dismiss"));
    desk.undo();
    assert!(!desk.editor().is_dirty());
}

#[test]
fn rows_with_no_header_and_no_wave_join_the_chosen_wave_and_say_how_they_were_read() {
    let mut desk = Desk::new(TWO_WAVES);
    desk.paste("wolf\t2\t0,5\nswarm\t9\t\n");
    assert_eq!(desk.each("/waves/0/groups", "enemy"), json!(["normie", "wolf", "swarm"]));
    assert_eq!(desk.at("/waves/0/groups/1/start"), 0.5);
    assert!(desk.shows("Pasted 2 groups.") && desk.shows("the columns were read as"));
}

#[test]
fn a_mindustry_list_is_pasted_in_one_step_and_its_warnings_stay() {
    for list in ["[{type:crab,end:2,scaling:0.5,team:2}]", r#"[{"type":"crab","end":2,"scaling":0.5,"team":2}]"#] {
        let mut desk = Desk::new(TWO_WAVES);
        desk.paste(list);
        assert_eq!([1, 2, 3].map(|wave| desk.at(&format!("/waves/{wave}/groups/0/count"))), [1, 3, 5]);
        assert!(["Pasted 3 waves.", "crab", "team", "Dismiss"].iter().all(|words| desk.shows(words)));
        desk.undo();
        assert!(!desk.editor().is_dirty());
    }
}

#[test]
fn advice_that_several_warnings_share_is_given_once() {
    let mut desk = Desk::new(TWO_WAVES);
    desk.paste("[{type:my-crab,end:0},\n{type:my-moth,end:0},\n{type:my-newt,end:0}]");
    assert!(desk.shows("--map-enemy") && desk.shows("Line 2: The unknown unit “my-moth” became “normie”\nLine 3"));
}

#[test]
fn faulty_rows_change_nothing_and_are_located() {
    let mut desk = Desk::new(TWO_WAVES);
    desk.paste("1\twolf\t2\n2\ttnak\t3\n");
    assert!(!desk.editor().is_dirty() && desk.shows("In the clipboard, line 2, column 3: Unknown enemy"));
}

#[test]
fn rubbish_changes_nothing_and_says_so() {
    let mut desk = Desk::new(TWO_WAVES);
    for text in
        ["hello", "12", "{}", "[[]]", "```", "{ \"enemy\": ", "{ \"waves\": 3 }", "]}", "\0", &"[".repeat(9_999)]
    {
        desk.paste(text);
        assert!(!desk.editor().is_dirty() && desk.shows("clipboard"), "{text}");
        desk.click("Dismiss");
    }
}

#[test]
fn cutting_in_a_field_cuts_its_text_and_not_the_group() {
    let mut desk = Desk::new(TWO_WAVES);
    desk.fill("Name", "Bob");
    desk.press(Modifiers::COMMAND, egui::Key::A);
    assert_eq!(desk.clip(Event::Cut), "Bob");
    assert!(!desk.editor().is_dirty());
}

#[test]
fn a_copied_level_is_kept_by_a_friend_whole_and_replaces_none_of_theirs() {
    let mut desk = Desk::new(&COMMENTED.replacen('{', r#"{ "name": "../My Level","#, 1));
    desk.click("Fire");
    desk.click("Share");
    desk.click("Copy the whole level");
    let (text, folder) = (desk.harness.state().clipboard.clone(), desk.folder.path().join("friend"));
    let keep = |text: &str| LevelFile::keep_pasted(text, &folder).unwrap();
    let other = keep(&text.replace("tank", "wolf"));
    for kept in [keep(&text), keep(&format!("```json\n{text}```"))] {
        assert_eq!((kept.document, kept.path), (desk.document(), Some(folder.join("my_level_2.json"))));
    }
    assert_eq!(LevelFile::open(&folder.join("my_level.json")).unwrap().document, other.document);

    for rubbish in ["", "hello", r#"{ "enemy": "wolf" }"#] {
        assert!(LevelFile::keep_pasted(rubbish, &folder).is_err());
    }
    assert_eq!(std::fs::read_dir(folder).unwrap().count(), 2);
}
