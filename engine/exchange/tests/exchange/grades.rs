//! Graded specs in a sheet, and columns of immunities, weaknesses and resistances.

use ninefold_exchange::{Dialect, Options, blank_level, export, import};
use serde_json::{Value, json};

use crate::fixture::{assert_refused, assert_says, document, imported, library, waves, waves_of};

fn spec(titles: &str, cells: &str) -> Value {
    waves(format!("wave\tenemy\t{titles}\n1\t{cells}"))[0]["groups"][0]["enemy"].take()
}

#[test]
fn a_graded_spec_comes_back_from_an_export_in_every_dialect() {
    let level = document(json!({ "waves": [{ "groups": [{ "enemy": "tank.fire.Frost:200%.ballistic:50" }] }] }));
    for dialect in [Dialect::Commas, Dialect::Semicolons, Dialect::Tabs] {
        assert_eq!(waves(export(&library().compile(&level).level.unwrap(), dialect)), waves_of(&level));
    }
}

#[test]
fn columns_of_grades_join_the_spec_however_they_are_spelt() {
    for (titles, cells, expected) in [
        ("Immune to", "tank\tFire, poison", "tank.fire.poison"),
        ("immunities", "tank.frost:200\tfire+poison", "tank.fire.poison.frost:200"),
        ("Weakness\tResistances", "tank\tfrost\tfire and impact", "tank.fire:50.impact:50.frost:200"),
        ("weak", "tank\tfrost:300; fire 150%", "tank.fire:150.frost:300"),
        ("weak to", "tank\tFrost (250\u{a0}%) / energy", "tank.energy:200.frost:250"),
        ("resists\timmune", "tank\tfire:25\tnone", "tank.fire:25"),
        ("damage taken", "tank\tfire=0 frost=200 impact: 5%", "tank.fire.impact:5.frost:200"),
        ("weak", "tank\t-", "tank"),
    ] {
        assert_eq!(spec(titles, cells), expected, "{cells}");
    }
}

#[test]
fn a_sheet_with_a_column_for_each_enemy_grades_all_of_a_rows_groups() {
    let groups =
        json!([{ "enemy": "normie.frost:200", "count": 3 }, { "enemy": "tank.fire:50.frost:200", "count": 2 }]);
    assert_eq!(waves("wave,normie,tank.fire:50,weak\n1,3,2,frost"), json!([{ "groups": groups }]));
}

#[test]
fn a_grade_that_cannot_be_meant_is_refused_at_its_cell() {
    for (title, cell, message) in [
        ("immune", "frost:200", "says that 200% of frost damage is taken"),
        ("weak", "frost 50%", "says that 50% of frost damage is taken…101 to 1000"),
        ("weak", "frost:5000", "says that…the limit is 1,000%"),
        ("resists", "frost 100%", "says that 100%"),
        ("weak", "frost +150%", "cannot be read"),
        ("weak", "frost x2", "cannot be read"),
        ("resists", "frost:0,5", "cannot be read"),
        ("takes", "frost:1.5", "cannot be read"),
        ("takes", "frost", "cannot be read"),
        ("weak", "200% frost", "cannot be read"),
        ("immune", "no frost", "has an unknown damage type `no`"),
        ("weak", "frosst", "has an unknown damage type `frosst`…frost"),
        ("weak", "fire", "gives `fire` 200%, and the row already gives it 0%"),
    ] {
        assert_refused(format!("wave\tenemy\t{title}\n1\ttank.fire\t{cell}"), &format!("2:13 `{title}` {message}"));
    }
}

#[test]
fn a_number_with_two_readings_is_warned_of() {
    for (title, cell, advice) in [("resists", "fire 25%", "`fire:75`"), ("takes", "fire:2", "`fire:200`")] {
        let warnings = imported(format!("wave,enemy,{title}\n1,tank,{cell}")).warnings;
        assert_says(&warnings, &[&format!("2:8 `{title}` says that…{advice}")]);
    }
}

#[test]
fn a_spec_that_lacks_its_colon_is_not_guessed_to_be_an_immunity() {
    let sheet = "wave,enemy\n1,tank.frost 200%";
    assert_refused(sheet, "2:…a colon must stand between…`frost:200`");
    let names = import("in", sheet.as_bytes(), &blank_level("level.json"), library(), &Options::default()).names;
    assert_eq!(names.enemies[0].guess.as_deref(), Some("tank.frost:200"));
}
