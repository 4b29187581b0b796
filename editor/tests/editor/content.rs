use egui::{Key, Modifiers};
use ninefold_content::{Document, Files, Library};
use serde_json::json;

use crate::TWO_WAVES;
use crate::driver::{Driver, game_files};

fn open() -> Driver {
    let mut driver = Driver::new(TWO_WAVES);
    driver.editor().seek(0.5);
    driver.click("Content");
    driver
}

fn add(driver: &mut Driver, table: &str, id: &str) {
    driver.click(table);
    driver.fill("New id", id);
    driver.press(Modifiers::NONE, Key::Enter);
}

#[test]
fn a_typed_number_copies_the_enemy_into_the_level_in_one_step_and_shows_on_the_board() {
    let mut driver = open();
    driver.fill("Health of normie", "250");
    assert_eq!(driver.board().enemies().next().unwrap().health().to_f64(), 250.0);
    assert_eq!(driver.each("/content/enemies", "bounty"), json!([4]));
    driver.undo();
    assert!(!driver.editor().is_dirty());
}

#[test]
fn a_cell_can_be_dragged_past_its_first_change() {
    let mut driver = open();
    let from = driver.centre("Health of normie");
    driver.drag(&[0.0, 10.0, 20.0, 100.0].map(|x| from + egui::vec2(x, 0.0)));
    assert!(driver.at("/content/enemies/0/health").as_f64().unwrap() > 45.0);
}

#[test]
fn a_resistance_shows_in_the_inspector_and_reset_leaves_no_trace() {
    let mut driver = open();
    driver.fill("fire taken by normie", "0.25");
    assert!(driver.shows("Takes ×0.25 from fire"));
    driver.click("Reset normie");
    assert!(driver.shows("Takes ×1 from fire") && !driver.editor().is_dirty());
}

#[test]
fn a_new_enemy_can_be_sent_at_once_and_deleting_it_while_it_is_used_is_a_problem() {
    let mut driver = open();
    add(&mut driver, "Bestiary", "Big Ogre");
    driver.fill("Health of big_ogre", "900");
    assert_eq!(driver.at("/content/enemies"), json!([{ "id": "big_ogre", "extends": "normie", "health": 900 }]));
    driver.fill("Spec", "big_ogre");
    assert_eq!(driver.board().enemies().next().unwrap().health().to_f64(), 900.0);
    driver.click("Delete big_ogre");
    assert!(driver.shows("Problems (1)"));
}

#[test]
fn an_id_that_is_taken_or_unfit_adds_nothing_and_says_why() {
    let mut driver = open();
    for (table, id, why) in [
        ("Bestiary", "Tank", "“tank” exists already"),
        ("Damage types", "fire", "“fire” exists already"),
        ("Bestiary", "a.b", "Use letters, digits, _ or -"),
    ] {
        add(&mut driver, table, id);
        assert!(driver.shows(why) && driver.widget("New id").is_focused(), "{id}");
    }
    add(&mut driver, "Bestiary", " ");
    assert!(!driver.editor().is_dirty());
}

#[test]
fn a_damage_type_is_renamed_and_a_new_one_gets_a_chip_a_column_and_a_chart_until_it_is_undone() {
    let mut driver = open();
    driver.click("Damage types");
    driver.fill("Name of fire", "Flame");
    assert!(driver.shows("Takes ×1 from flame"));
    add(&mut driver, "Damage types", "acid");
    driver.click("Acid");
    driver.click("Bestiary");
    assert!(driver.shows("acid taken by normie"));
    driver.click("Charts");
    driver.click("Against acid");
    assert!(driver.shows("Wave 1: 0 effective health"));
    (0..3).for_each(|_| driver.undo());
    assert!(driver.shows("Wave 1: 150 health") && !driver.editor().is_dirty());
}

#[test]
fn the_mod_folder_loads_and_gives_any_level_that_content_and_replacing_it_asks() {
    let mut driver = open();
    add(&mut driver, "Damage types", "acid");
    add(&mut driver, "Bestiary", "ogre");
    driver.fill("fire taken by ogre", "2");
    let folder = driver.folder.path().join("mod");
    driver.editor().save_mod_to(folder.clone());
    let modded = || Library::load(vec![game_files(), Files::read(&folder).unwrap()]).unwrap();
    let level = Document::from_json("a.json", &json!({ "waves": [{ "groups": [{ "enemy": "ogre.acid" }] }] }));
    assert!(modded().compile(&level).report.problems().is_empty());

    let ogre = || modded().entry("enemies", "ogre").unwrap()["resist"].take();
    driver.fill("fire taken by ogre", "3");
    driver.editor().save_mod_to(folder.clone());
    driver.settle();
    assert_eq!(ogre(), json!({ "fire": 2 }));
    driver.click("Replace");
    assert_eq!(ogre(), json!({ "fire": 3 }));
}

#[test]
fn a_types_colour_and_whether_armour_counts_against_it_are_one_step_each() {
    let mut driver = open();
    driver.click("Damage types");
    let (button, original) =
        (driver.centre("Colour of fire"), crate::driver::library().entry("damage_types", "fire").unwrap());
    driver.drag(&[egui::pos2(driver.rect("Colour of fire").right() + 60.0, button.y)]);
    assert_eq!(driver.at("/content/damage_types/0/physical"), true);

    driver.click("Colour of fire");
    let picker =
        driver.harness.ctx.memory(|memory| memory.area_rect(memory.areas().top_layer_id(egui::Order::Foreground)?.id));
    let middle = picker.unwrap().center();
    driver.drag(&[middle, middle + egui::vec2(10.0, 10.0), middle + egui::vec2(20.0, 20.0)]);
    assert_ne!(driver.at("/content/damage_types/0/color"), original["color"]);
    (0..2).for_each(|_| driver.undo());
    assert!(!driver.editor().is_dirty());
}

#[test]
fn a_new_enemy_gets_a_name_a_picture_and_wings_in_its_form() {
    let mut driver = open();
    add(&mut driver, "Bestiary", "ogre");
    driver.click("Form of ogre");
    driver.add_key("", "name");
    driver.type_text("Grue");
    driver.click("Extends");
    driver.find("flyer");
    driver.add_key("", "art");
    driver.find("chimera");
    driver.add_key("", "flying");
    driver.click("Flying");
    let ogre = json!({ "id": "ogre", "extends": "flyer", "name": "Grue", "art": "chimera", "flying": false });
    assert_eq!(driver.at("/content/enemies"), json!([ogre]));
}

#[test]
fn each_new_damage_type_gets_a_colour_of_its_own() {
    let mut driver = open();
    ["acid", "holy"].into_iter().for_each(|id| add(&mut driver, "Damage types", id));
    let colors = driver.each("/content/damage_types", "color");
    assert!(colors[1].is_array() && colors[0] != colors[1], "{colors}");
}
