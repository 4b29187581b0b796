//! Text from the clipboard.

use ninefold_content::{Pointer, Report};
use ninefold_exchange::{Dialect, Options, Pasted, export, paste};
use serde_json::{Value, json};

use crate::fixture::{assert_says, document, library, waves_of};

fn attempt(text: &str) -> Option<Result<Pasted, Report>> {
    let level = document(r#"{ "gold": -1, "waves": [{ "groups": [{ "enemy": "nobody" }] }] }"#);
    paste("in", text, &level, library(), &Options::default()).map(|it| it.result)
}

/// The waves, the loose groups and the warnings.
#[track_caller]
fn pasted(text: &str) -> (Value, Value, Report) {
    let Pasted { document, waves, groups, warnings, .. } = attempt(text).unwrap().unwrap();
    let values = |places: Vec<Pointer>| places.iter().map(|place| document.get(place).unwrap()).collect();
    (values(waves), values(groups), warnings)
}

#[test]
fn rows_of_an_export_need_no_header() {
    let level = library().compile(&library().level("cold_snap").unwrap().unwrap()).level.unwrap();
    let sheet = String::from_utf8(export(&level, Dialect::Tabs)).unwrap();
    for text in [&sheet, sheet.split_once('\n').unwrap().1] {
        let pasted = paste("in", text, level.source(), library(), &Options::default()).unwrap().result.unwrap();
        assert_eq!(waves_of(&pasted.document), waves_of(level.source()));
        assert_says(&pasted.warnings, &[]);
    }
}

#[test]
fn a_name_that_is_a_columns_title_makes_no_header() {
    let wave = json!({ "name": "Boss", "hint": "Speed", "groups": [{ "enemy": "tank" }] });
    assert_eq!(pasted("1\ttank\t\t\t\t\t\t\t\t\tBoss\tSpeed").0, json!([wave]));
}

#[test]
fn numbers_only_gather_rows_into_waves() {
    let expected =
        json!([{ "groups": [{ "enemy": "tank" }, { "enemy": "wolf" }] }, { "groups": [{ "enemy": "flyer" }] }]);
    for text in ["7\ttank\n7\twolf\n12\tflyer\n", "\ttank\n\twolf\n8\tflyer", "```\n7,tank\n,wolf\n9,flyer\n```"] {
        assert_eq!(pasted(text).0, expected, "{text}");
    }
}

#[test]
fn rows_that_name_no_wave_are_groups() {
    let groups = json!([{ "enemy": "tank.fire", "count": 3, "start": 1.5 }]);
    for text in ["tank.fire\t3\t1,5\r\n", "Start\tEnemy\tCount\r\n1,5\ttank.fire\t3\r\n", "tank.fire, 3, 1.5"] {
        let (waves, loose, _) = pasted(text);
        assert_eq!((waves, loose), (json!([]), groups.clone()), "{text}");
    }
}

#[test]
fn the_designer_is_told_how_rows_without_a_header_were_read() {
    assert_says(&pasted("tank\t3\t2").2, &["with no header, the columns were read as `enemy`, `count`, `start` ("]);
}

#[test]
fn a_mistake_in_rows_is_reported_and_one_in_the_level_is_not() {
    let report = attempt("1\ttnak\n1\ttank").unwrap().unwrap_err();
    assert_says(&report, &["with no header", "1:3 unknown enemy `tnak`"]);
}

#[test]
fn a_mindustry_list_gives_waves() {
    for text in ["[{type:mace,end:0}]", "```\n[{\"end\": 0, \"type\": \"mace\"}]\n```"] {
        assert_eq!(pasted(text).0, json!([{ "groups": [{ "enemy": "tank", "count": 1 }] }]));
    }
}

#[test]
fn other_text_is_left_to_the_caller() {
    for text in
        ["", "hello", "12", "speed", "Well, hello", "[[]]", "[{ \"enemy\": ", "[{enemy: tank}]", "{\n\t\"gold\": 5"]
    {
        assert!(attempt(text).is_none(), "{text}");
    }
}
