//! The forms of the tables. They are walked by the schema, so a key that a form cannot edit fails here.

use std::collections::BTreeSet;

use egui::accesskit::{Action, ActionRequest, Role};
use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;
use ninefold_content::{FileShape, Shape, ShapeField};
use ninefold_ui::sentence;
use serde_json::{Value, json};

use crate::TWO_WAVES;
use crate::driver::Driver;

fn on_table(table: &str) -> Driver {
    let mut driver = Driver::new(TWO_WAVES);
    driver.harness.set_size(egui::vec2(1280.0, 2400.0));
    driver.settle();
    ["Content", "Open the forms of all tables", &format!("Table {table}"), "Pause the preview"]
        .into_iter()
        .for_each(|it| driver.click(it));
    driver
}

fn tables() -> impl Iterator<Item = &'static ShapeField> {
    FileShape::Content.shape().fields().iter().filter(|field| matches!(field.shape, Shape::List(_) | Shape::Object(_)))
}

fn add_entry(driver: &mut Driver, id: &str) {
    driver.click("Add an entry");
    driver.find(id);
}

/// A value of the form: its JSON pointer in the level, and its name on the screen.
struct Place(String, String);

impl Place {
    fn key(&self, key: &str) -> Self {
        let words = sentence(key.replace('_', " "));
        Self(format!("{}/{key}", self.0), if self.1.is_empty() { words } else { format!("{}, {words}", self.1) })
    }

    fn item(&self, index: usize) -> Self {
        Self(format!("{}/{index}", self.0), format!("{} {}", self.1, index + 1))
    }
}

struct Walk {
    driver: Driver,
    /// The declarations that have been edited. Many objects share one.
    done: Vec<&'static ShapeField>,
}

impl Walk {
    /// As a screen reader does, which takes fewer frames than a pointer.
    fn activate(&mut self, label: &str, action: Action) {
        let found = self.driver.harness.query_all_by_label(label).find(|node| node.role() != Role::Label);
        let target = found.unwrap_or_else(|| panic!("no widget is called {label}")).id();
        self.driver.send(Event::AccessKitActionRequest(ActionRequest { action, target, data: None }));
        self.driver.harness.run_steps(2);
    }

    fn escape(&mut self) {
        self.driver.press(Modifiers::NONE, Key::Escape);
    }

    fn object(&mut self, object: &Place, fields: &'static [ShapeField]) {
        for field in fields {
            if field.key != "id" && self.done.contains(&field) {
                continue;
            }
            self.done.push(field);
            let place = object.key(&field.key);
            let is_added = !field.is_required
                && self.driver.at(&place.0).is_null()
                && self.driver.harness.query_all_by_label(&format!("Remove {}", place.1)).next().is_none();
            if is_added {
                self.activate(format!("Add a key to {}", object.1).trim_end_matches(" to "), Action::Click);
                self.activate(&format!("Add {}", field.key), Action::Click);
                self.escape();
                assert!(!self.driver.at(&place.0).is_null(), "{} cannot be added", place.0);
            }
            self.value(&place, &field.shape);
            if is_added {
                self.activate(&format!("Remove {}", place.1), Action::Click);
                assert!(self.driver.at(&place.0).is_null(), "{} cannot be removed", place.0);
            }
        }
    }

    fn value(&mut self, place: &Place, shape: &'static Shape) {
        let before = self.driver.at(&place.0);
        match shape {
            Shape::Object(fields) => return self.object(place, fields),
            Shape::Either(forms) => return forms.iter().for_each(|form| self.form(place, shape, form)),
            Shape::Off => return assert_eq!(before, false),
            Shape::List(item) => {
                self.activate(&format!("Add an item to {}", place.1), Action::Click);
                self.escape();
                self.value(&place.item(self.driver.at(&place.0).as_array().unwrap().len() - 1), item);
            }
            Shape::Keyed { values, .. } => {
                self.activate(&format!("Add a key to {}", place.1), Action::Click);
                self.driver.find("confusion");
                self.value(&place.key("confusion"), values);
            }
            Shape::Flag => self.activate(&place.1, Action::Click),
            Shape::Number(_) => self.change_number(place),
            Shape::Pair(_) => [0, 1].into_iter().for_each(|index| self.change_number(&place.item(index))),
            Shape::Text | Shape::NewId => self.type_into(&place.1, "changed"),
            Shape::Color => {
                self.driver.click(&place.1);
                let picker = self
                    .driver
                    .harness
                    .ctx
                    .memory(|it| it.area_rect(it.areas().top_layer_id(egui::Order::Foreground)?.id));
                self.driver.drag(&[picker.unwrap().center(), picker.unwrap().center() + egui::vec2(9.0, 9.0)]);
                self.escape();
            }
            // Some letter leads to another choice.
            Shape::Name(_) | Shape::Choice(_) => {
                for letter in ["s", "e", "r", "a", "l", "o"] {
                    self.activate(&place.1, Action::Click);
                    self.driver.find(letter);
                    self.escape();
                    if self.driver.at(&place.0) != before {
                        break;
                    }
                }
            }
            Shape::Properties | Shape::Unknown => panic!("{} has no field", place.0),
        }
        assert_ne!(self.driver.at(&place.0), before, "{} cannot be edited", place.0);
    }

    fn form(&mut self, place: &Place, either: &Shape, form: &'static Shape) {
        for words in ["Off", "Yes or no", "One number", "From and to", "A list", "With details", "One name"] {
            if either.form_of(&self.driver.at(&place.0)) == form && !self.driver.at(&place.0).is_null() {
                break;
            }
            self.activate(&format!("Form of {}", place.1), Action::Click);
            if self.driver.harness.query_by_label(words).is_some() {
                self.activate(words, Action::Click);
            }
            self.escape();
        }
        assert_eq!(either.form_of(&self.driver.at(&place.0)), form, "{}", place.0);
        self.value(place, form);
    }

    fn change_number(&mut self, place: &Place) {
        let other = if self.driver.at(&place.0) == 7 { "6" } else { "7" };
        self.type_into(&place.1, other);
    }

    fn type_into(&mut self, label: &str, text: &str) {
        self.activate(label, Action::Focus);
        self.driver.find(text);
    }
}

/// The keys in the schema's own objects, which owe nothing to the shapes that the forms are made from.
fn schema_keys() -> BTreeSet<String> {
    let (_, schema) = ninefold_content::schemas().into_iter().find(|(name, _)| *name == "content").unwrap();
    let objects = schema["$defs"].as_object().unwrap().values().filter_map(|it| it["properties"].as_object());
    objects.flat_map(|it| it.keys().cloned()).filter(|key| key != "$schema").collect()
}

#[test]
fn every_key_of_every_table_is_added_edited_and_removed_in_a_form() {
    let mut done = Vec::new();
    for table in tables() {
        let (mut driver, list) = (on_table(&table.key), format!("/content/{}", table.key));
        let place = Place(
            if let Shape::List(_) = table.shape {
                add_entry(&mut driver, "fresh");
                list + "/0"
            } else {
                list
            },
            String::new(),
        );
        let mut walk = Walk { driver, done };
        walk.value(&place, table.shape.item());
        done = walk.done;
    }
    assert_eq!(done.iter().map(|field| field.key.clone()).collect::<BTreeSet<_>>(), schema_keys());
}

#[test]
fn a_new_entry_of_each_table_is_sound() {
    for table in tables().filter(|table| matches!(table.shape, Shape::List(_))) {
        let mut driver = on_table(&table.key);
        add_entry(&mut driver, if table.key == "roster" { "shard" } else { "fresh" });
        assert_eq!(driver.at(&format!("/content/{}", table.key)).as_array().map(Vec::len), Some(1), "{}", table.key);
        driver.board();
    }
}

#[test]
fn every_built_in_entry_is_shown_in_a_fight() {
    for table in tables() {
        let (mut driver, library) = (on_table(&table.key), crate::driver::library());
        driver.harness.set_size(egui::vec2(1280.0, 2000.0));
        for (id, _) in library.catalog().entries(&table.key) {
            let target = driver.harness.query_all_by_role_and_label(Role::Button, id).next().unwrap().id();
            driver.send(Event::AccessKitActionRequest(ActionRequest { action: Action::Click, target, data: None }));
            let board = driver.harness.state().editor.live_board().filter(|board| !board.stale);
            let level = board.unwrap_or_else(|| panic!("{} {id}", table.key)).world.level();
            assert!(!level.prebuilt.is_empty() && (level.endless || !level.waves[0].groups.is_empty()), "{id}");
            let is_named = level.source().to_text().contains(id);
            assert!(is_named || table.key == "boons" || table.key == "reactions", "{} {id}", table.key);
        }
    }
}

#[test]
fn a_power_is_used_on_the_board() {
    let mut driver = on_table("powers");
    driver.click("wand");
    driver.click("Run the preview");
    driver.harness.run_steps(230);
    assert!(driver.board().journal().iter().any(|it| matches!(it.command, ninefold_sim::Command::Use { .. })));
}

#[test]
fn a_changed_rule_is_the_only_one_that_is_written() {
    let mut driver = on_table("rules");
    driver.fill("Refund", "0.5");
    assert_eq!(driver.at("/content"), json!({ "rules": { "refund": 0.5 } }));
    driver.click("Remove Refund");
    assert!(!driver.editor().is_dirty());
}

#[test]
fn an_id_that_is_renamed_takes_its_uses_and_its_picture_along_in_one_step() {
    let mut driver = on_table("enemies");
    driver.click("tank");
    driver.fill("Id", "normie");
    driver.press(Modifiers::NONE, Key::Enter);
    assert!(!driver.editor().is_dirty());
    driver.fill("Id", "Iron Ox");
    driver.press(Modifiers::NONE, Key::Enter);
    let entry: Value = driver.at("/content/enemies/0");
    assert_eq!([&entry["id"], &entry["art"], &driver.at("/waves/1/groups/0/enemy")], ["iron_ox", "tank", "iron_ox"]);
    driver.undo();
    assert!(!driver.editor().is_dirty());
}

#[test]
fn a_property_gets_a_name_a_type_and_a_value() {
    let mut driver = Driver::new(TWO_WAVES);
    driver.click("2  Two");
    driver.click("Add a property");
    driver.fill("Name of property 1", "fog");
    driver.press(Modifiers::NONE, Key::Enter);
    driver.pick("Type of fog", "float");
    driver.fill("Value of fog", "-2");
    assert_eq!(driver.at("/waves/1/properties"), json!({ "fog": { "type": "float", "value": -2 } }));
    driver.board();
}
