use egui::{Key, Modifiers};
use ninefold_content::{Document, Files, Library};
use serde_json::json;

use crate::TWO_WAVES;
use crate::desk::{Desk, game_files};

fn open() -> Desk {
    let mut desk = Desk::new(TWO_WAVES);
    desk.editor().seek(0.5);
    desk.click("Content");
    desk
}

fn add(desk: &mut Desk, table: &str, id: &str) {
    desk.click(table);
    desk.fill("New id", id);
    desk.press(Modifiers::NONE, Key::Enter);
}

#[test]
fn a_typed_number_copies_the_enemy_into_the_level_in_one_step_and_shows_on_the_board() {
    let mut desk = open();
    desk.fill("Health of normie", "250");
    assert_eq!(desk.board().enemies().next().unwrap().health().to_f64(), 250.0);
    assert_eq!(desk.each("/content/enemies", "bounty"), json!([4]));
    desk.undo();
    assert!(!desk.editor().is_dirty());
}

#[test]
fn a_cell_can_be_dragged_past_its_first_change() {
    let mut desk = open();
    let from = desk.centre("Health of normie");
    desk.drag(&[0.0, 10.0, 20.0, 100.0].map(|x| from + egui::vec2(x, 0.0)));
    assert!(desk.at("/content/enemies/0/health").as_f64().unwrap() > 45.0);
}

#[test]
fn a_resistance_shows_in_the_inspector_and_reset_leaves_no_trace() {
    let mut desk = open();
    desk.fill("fire taken by normie", "0.25");
    assert!(desk.shows("Takes ×0.25 from fire"));
    desk.click("Reset normie");
    assert!(desk.shows("Takes ×1 from fire") && !desk.editor().is_dirty());
}

#[test]
fn a_new_enemy_can_be_sent_at_once_and_deleting_it_while_it_is_used_is_a_problem() {
    let mut desk = open();
    add(&mut desk, "Bestiary", "Big Ogre");
    desk.fill("Health of big_ogre", "900");
    assert_eq!(desk.at("/content/enemies"), json!([{ "id": "big_ogre", "extends": "normie", "health": 900 }]));
    desk.fill("Spec", "big_ogre");
    assert_eq!(desk.board().enemies().next().unwrap().health().to_f64(), 900.0);
    desk.click("Delete big_ogre");
    assert!(desk.shows("Problems (1)"));
}

#[test]
fn an_id_that_is_taken_or_unfit_adds_nothing() {
    let mut desk = open();
    ["Tank", "a.b", " "].into_iter().for_each(|id| add(&mut desk, "Bestiary", id));
    assert!(!desk.editor().is_dirty());
}

#[test]
fn a_damage_type_is_renamed_and_a_new_one_gets_a_chip_a_column_and_a_chart_until_it_is_undone() {
    let mut desk = open();
    desk.click("Damage types");
    desk.fill("Name of fire", "Flame");
    assert!(desk.shows("Takes ×1 from flame"));
    add(&mut desk, "Damage types", "acid");
    desk.click("Acid");
    desk.click("Bestiary");
    assert!(desk.shows("acid taken by normie"));
    desk.click("Charts");
    desk.click("Against acid");
    assert!(desk.shows("Wave 1: 0 effective health"));
    (0..3).for_each(|_| desk.undo());
    assert!(desk.shows("Wave 1: 150 health") && !desk.editor().is_dirty());
}

#[test]
fn the_mod_folder_loads_and_gives_any_level_that_content_and_replacing_it_asks() {
    let mut desk = open();
    add(&mut desk, "Damage types", "acid");
    add(&mut desk, "Bestiary", "ogre");
    desk.fill("fire taken by ogre", "2");
    let folder = desk.folder.path().join("mod");
    desk.editor().save_mod_to(folder.clone());
    let modded = || Library::load(vec![game_files(), Files::read(&folder).unwrap()]).unwrap();
    let level = Document::from_json("a.json", &json!({ "waves": [{ "groups": [{ "enemy": "ogre.acid" }] }] }));
    assert!(modded().compile(&level).report.problems().is_empty());

    let ogre = || modded().entry("enemies", "ogre").unwrap()["resist"].take();
    desk.fill("fire taken by ogre", "3");
    desk.editor().save_mod_to(folder.clone());
    desk.settle();
    assert_eq!(ogre(), json!({ "fire": 2 }));
    desk.click("Replace");
    assert_eq!(ogre(), json!({ "fire": 3 }));
}

#[test]
fn a_types_colour_and_whether_armour_counts_against_it_are_one_step_each() {
    let mut desk = open();
    desk.click("Damage types");
    let (button, original) =
        (desk.centre("Colour of fire"), crate::desk::library().entry("damage_types", "fire").unwrap());
    desk.drag(&[egui::pos2(desk.rect("Colour of fire").right() + 60.0, button.y)]);
    assert_eq!(desk.at("/content/damage_types/0/physical"), true);

    desk.click("Colour of fire");
    let picker =
        desk.harness.ctx.memory(|memory| memory.area_rect(memory.areas().top_layer_id(egui::Order::Foreground)?.id));
    let middle = picker.unwrap().center();
    desk.drag(&[middle, middle + egui::vec2(10.0, 10.0), middle + egui::vec2(20.0, 20.0)]);
    assert_ne!(desk.at("/content/damage_types/0/color"), original["color"]);
    (0..2).for_each(|_| desk.undo());
    assert!(!desk.editor().is_dirty());
}

#[test]
fn a_new_enemy_gets_a_name_a_picture_and_wings_in_the_window_that_opens_for_it() {
    let mut desk = open();
    add(&mut desk, "Bestiary", "ogre");
    desk.fill("Called", "Grue");
    desk.pick("Form of", "flyer");
    desk.pick("Picture", "chimera");
    desk.click("Flies");
    let ogre = json!({ "id": "ogre", "extends": "flyer", "name": "Grue", "art": "chimera", "flying": false });
    assert_eq!(desk.at("/content/enemies"), json!([ogre]));
}

#[test]
fn each_new_damage_type_gets_a_colour_of_its_own() {
    let mut desk = open();
    ["acid", "holy"].into_iter().for_each(|id| add(&mut desk, "Damage types", id));
    let colors = desk.each("/content/damage_types", "color");
    assert!(colors[1].is_array() && colors[0] != colors[1], "{colors}");
}
