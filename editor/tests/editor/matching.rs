//! Importing and pasting waves that have names of their own.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use serde_json::json;

use crate::TWO_WAVES;
use crate::driver::Driver;

const THEIRS: &str = "Round,Monster,Amount,Delay,Lane,Music\n1,goblin,8,2,7,calm\n2,ogre,2,5,7,drums\n";

fn import(driver: &mut Driver, sheet: &str) {
    let path = driver.folder.path().join("theirs.csv");
    std::fs::write(&path, sheet).unwrap();
    driver.editor().import_file(&path);
    driver.settle();
}

#[test]
fn a_sheet_with_its_own_names_is_matched_and_imported_as_one_step() {
    let mut driver = Driver::new(TWO_WAVES);
    import(&mut driver, THEIRS);
    assert!(driver.shows("2 enemies are still to be chosen") && driver.shows("calm · drums"));
    assert!(driver.widget("Spec for goblin").raw_bounds().unwrap().width() > 200.0);
    driver.click("Import");
    assert!(!driver.editor().is_dirty());
    driver.pick("Column Delay", "Seconds until the first comes");
    driver.fill("Spec for goblin", "speedy.fire");
    driver.click("Choose an enemy for ogre");
    driver.harness.get_all_by_label("Tank").last().unwrap().click();
    driver.settle();
    driver.pick("Path 7", "all");
    assert!(driver.shows("Ready: 2 waves."));
    driver.click("Import");
    let group = |enemy, count, start| json!([{ "enemy": enemy, "count": count, "start": start, "path": "all" }]);
    assert_eq!(driver.each("/waves", "groups"), json!([group("speedy.fire", 8, 2), group("tank", 2, 5)]));
    driver.undo();
    assert!(!driver.editor().is_dirty());

    import(&mut driver, &THEIRS.replace(",8,", ",9,"));
    driver.press(Modifiers::NONE, Key::Enter);
    assert_eq!(driver.at("/waves/0/groups"), group("speedy.fire", 9, 2), "the matches are remembered");
}

#[test]
fn cancelling_changes_nothing_and_the_editors_keys_wait_meanwhile() {
    let mut driver = Driver::new(TWO_WAVES);
    import(&mut driver, THEIRS);
    driver.press(Modifiers::NONE, Key::Delete);
    driver.press(Modifiers::NONE, Key::Escape);
    assert!(!driver.shows("Match their names") && !driver.editor().is_dirty());
    assert!(driver.harness.state().requests.is_empty());
}

#[test]
fn pasted_rows_may_have_a_column_for_each_of_their_enemies() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.paste("Onda\tLobos\n1\t3\n2\t5\n");
    driver.pick("Column Onda", "The wave's number");
    driver.pick("Column Lobos", "How many come of the enemy in its title");
    driver.fill("Spec for Lobos", "wolf");
    driver.click("Paste");
    assert_eq!(driver.at("/waves/2/groups"), json!([{ "enemy": "wolf", "count": 5 }]));
}

#[test]
fn a_typo_and_a_mods_unit_start_from_a_guess() {
    for (text, enemy) in [("9\ttnak.fire\t3\n", "tank.fire"), ("[{type:my-crab,end:0}]", "normie")] {
        let mut driver = Driver::new(TWO_WAVES);
        driver.paste(text);
        assert!(driver.shows("Ready: 1 wave.") && !driver.editor().is_dirty(), "{text}");
        driver.click("Paste");
        assert_eq!(driver.at("/waves/1/groups/0/enemy"), enemy);
    }
}

#[test]
fn an_import_names_the_cell_of_each_problem() {
    let mut driver = Driver::new(TWO_WAVES);
    import(&mut driver, "wave,enemy,count\n1,normie,many");
    assert!(driver.shows("In theirs.csv, row 2, column C: ") && !driver.editor().is_dirty());
    import(&mut driver, "wave,enemy\n1,tank\n3,flyer");
    assert!(driver.shows("Imported 3 waves.") && driver.shows("Row 3, column A: Wave 2 has no enemies"));
}
