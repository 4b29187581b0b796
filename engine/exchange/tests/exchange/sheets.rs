//! Sheets as people save them, and their mistakes.

use ninefold_exchange::{Options, import};
use serde_json::json;

use crate::fixture::{
    assert_refused, assert_says, attempt, document, imported, library, options, refusal, waves, waves_of,
};

const PLAIN: &str = "wave,enemy,count,interval,hint\n1,normie,5,0.5,Café\n1,tank,2,,\n2,flyer,,1.5,\n";

#[test]
fn a_sheet_gives_the_same_waves_however_it_was_saved() {
    let expected = json!([
        { "hint": "Café", "groups": [{ "enemy": "normie", "count": 5, "interval": 0.5 }, { "enemy": "tank", "count": 2 }] },
        { "groups": [{ "enemy": "flyer", "interval": 1.5 }] },
    ]);
    let german = PLAIN.replace(',', ";").replace('.', ",");
    for text in [
        PLAIN,
        PLAIN.trim_end(),
        &german,
        &PLAIN.replace(',', "\t"),
        &PLAIN.replace(',', " , "),
        &PLAIN.replace('\n', "\r\n"),
        &PLAIN.replace('\n', "\r"),
        &PLAIN.replace('\n', "\n\n  \n,,,,\n"),
        &PLAIN.replace('\n', ",,\n"),
        &PLAIN.replace('\n', ",\n").replace("hint,", "hint"),
        &PLAIN.replace("0.5", "\"0,5\"").replace("1.5", " \"1,5\" "),
        &PLAIN.replace("wave,enemy,count", "WAVE,Enemy,\"Count \""),
        &PLAIN.replace("1,tank", ",tank"),
        &PLAIN.replace("2,flyer", "# The air raid\nwave,enemy,count,interval,hint\n2,flyer"),
        &format!("\u{feff}{PLAIN}\u{1a}"),
        &format!("sep=;\n{german}"),
        &format!("[Draft] \"Big\" waves, second try\nEnemy\n\n{PLAIN}"),
        &format!("Here you are:\n```csv\n{PLAIN}```\nGood luck, and have fun!"),
        "hint,interval,count,enemy,wave\n,1.5,,flyer,2\nCafé,0.5,5,normie,1\nCafé,,2,tank,1\n",
        ",wave,enemy,# total,count,interval,hint\n,1,normie,150,5,0.5,Café\n,1,tank,#REF!,2,,\n,2,flyer,,,1.5,\n,,,430,,,",
        "| wave | enemy | count | interval | hint |\n|---|---|--:|---|---|\n| 1 | normie | 5 | 0.5 | Café |\n| 1 | tank | 2 | | |\n| 2 | flyer | | 1.5 | |",
    ] {
        assert_eq!(waves(text), expected, "{text}");
    }
}

#[test]
fn a_file_of_another_kind_is_named() {
    assert_refused(b"PK\x03\x04\x14\0", "this is a workbook…save it as CSV");
    assert_refused(r#"{ "waves": [] }"#, "1:1 this is an object");
    assert_refused(" \n", "1:1 the file is empty");
    assert_refused("1,normie,5", "1:1 no row names the columns");
    assert_refused("wave,enemy\n", "a level needs at least one wave");
}

#[test]
fn a_faulty_header_is_refused_at_its_cell() {
    assert_refused("wave,enemy,cuont\n1,tank,2", "1:12 unknown column `cuont` (did you mean `count`?");
    assert_refused("wave,enemey\n1,tank", "1:6 unknown column `enemey` (did you mean `enemy`?");
    assert_refused("wave,enemy,count,Count\n1,tank,2,3", "1:18 duplicate column `count`");
    assert_refused("wave,count\n1,2", "1:1 the header needs the column `enemy`");
    assert_refused("wave,enemy,,count\n1,tank,7,2", "2:8 this cell's column has no title");
    assert_refused("1,tank\nwave,enemy\n2,flyer", "1:1 this row stands above the header");
}

#[test]
fn a_name_before_the_enemy_may_be_meant_for_the_wave() {
    assert_says(&imported("wave,name,enemy\n1,Scouts,tank").warnings, &["1:6 …goes in `wave_name`"]);
    assert_eq!(waves("wave,enemy,name\n1,tank,Bob")[0]["groups"][0]["name"], "Bob");
}

#[test]
fn a_row_whose_cells_may_have_shifted_is_reported() {
    assert_refused("wave,enemy,interval,health\n1,tank,0,5,\n", "2:1 this row has 5 cells, and the header has 4");
    let short = imported("wave,enemy,count,health\n1,tank,2\n1,flyer");
    assert_says(&short.warnings, &["2:1 this row has 3 cells, and the header has 4…and in 1 more"]);
    assert_refused("wave,enemy,name\n1,tank,\"Bob\n2,flyer,\n", "2:8 this quote is not closed");
    assert_refused("wave,enemy\n1,tank\n```\n2,flyer", "3:1 the table ends at this code fence");
}

#[test]
fn a_header_on_the_line_of_a_fence_is_refused_with_a_reason() {
    assert_refused("~~~;enemy;count", "1:1 the header is on the line of a code fence");
}

#[test]
fn every_problem_is_reported_at_once_at_its_cell() {
    let sheet = "wave,hint,enemy,count,boss,drop,drop_chance,path\n\
                 1,\"Één\ntwee\",tnak,-1,,,,\n\
                 2,,tank,many,maybe,whip,2,\n\
                 3,,,4,,,,\n\
                 4,#NAME?,tank,,,,0.5,north\n\
                 Total,,,9,,,,";
    assert_says(
        &refusal(sheet),
        &[
            "3:7 unknown enemy `tnak` (did you mean `tank`?)",
            "3:12 `count` must be at least 0",
            "4:9 `count` must be a number, not `many`",
            "4:14 `boss` must be true or false",
            "4:25 `chance` is 2, past the limit of 1",
            "5:1 a group needs `enemy`",
            "6:3 `hint` holds the spreadsheet's error `#NAME?`",
            "6:18 this needs an id in the column `drop`",
            "6:22 unknown path `north`",
            "7:1 `wave` must be a number, not `Total`",
        ],
    );
}

#[test]
fn wave_numbers_are_places_in_the_level() {
    let gap = imported("wave,enemy\n3,tank\n1,\n");
    assert_eq!(
        waves_of(&gap.document),
        json!([{ "groups": [] }, { "groups": [] }, { "groups": [{ "enemy": "tank" }] }])
    );
    assert_says(&gap.warnings, &["2:1 wave 2 has no enemies", "3:1 wave 1 has no enemies"]);
    assert_refused("wave,enemy\n-1,tank", "2:1 `wave` must be a whole number, counted from 1");
    assert_refused("wave,enemy\n,tank\n1,tank", "2:1 the first row needs its wave's number");
    assert_says(&imported("enemy\ntank\nflyer").warnings, &["with no column `wave`, all rows are one wave"]);
    assert_refused("wave,enemy,bonus\n1,tank,5\n1,tank,6", "3:8 an earlier row gives this wave's `bonus` as `5`");
}

#[test]
fn flags_lists_and_objects_are_written_as_a_designer_would() {
    let sheet = "wave;enemy;boss;affixes;drop;Drop chance;evolve;half-life;locked\n\
                 1;wolf;WAHR;swift, brutal;rune;25%;yes;;x\n\
                 1;tank;no;swift+brutal;FALSE;;wolf;7,5;";
    let groups = json!([
        { "enemy": "wolf", "boss": true, "affixes": ["swift", "brutal"], "drop": { "item": "rune", "chance": 0.25 }, "evolve": true },
        { "enemy": "tank", "boss": false, "affixes": ["swift", "brutal"], "drop": false, "evolve": { "into": "wolf", "half_life": 7.5 } },
    ]);
    assert_eq!(waves(sheet), json!([{ "locked": true, "groups": groups }]));
}

#[test]
fn a_sheet_takes_substitutions_and_a_number_of_waves() {
    let taken = attempt("wave,enemy\n1,Orc\n2,troll", &options(Some("1"), &["orc=tank.fire"])).unwrap();
    assert_eq!(waves_of(&taken.document), json!([{ "groups": [{ "enemy": "tank.fire" }] }]));
}

#[test]
fn a_level_keeps_all_but_its_waves_and_an_unchanged_wave_keeps_its_comments() {
    let level = document(
        r#"// Mine.
        { "gold": 77, /* Plenty. */
          "content": { "enemies": [{ "id": "golem", "health": 9, "speed": 1 }] },
          // They come here.
          "waves": [{ "groups": [/* Stays. */ { "enemy": "tank" }] }, { "groups": [/* Goes. */ { "enemy": "tank" }] }],
          "recurring": [{ "enemy": "wolf" }] }"#,
    );
    let after = import("in", b"wave,enemy\n1,tank\n2,golem", &level, library(), &Options::default()).result.unwrap();
    let old = "        /* Goes. */\n        { \"enemy\": \"tank\" }";
    assert_eq!(after.document.to_text(), level.to_text().replace(old, "        { \"enemy\": \"golem\" }"));
}

#[test]
fn an_error_elsewhere_in_the_level_is_reported_in_the_levels_file() {
    let level = document("{ \"waves\": [],\n\"gold\": -1 }");
    let report = import("in", PLAIN.as_bytes(), &level, library(), &Options::default()).result.unwrap_err();
    assert!(report.to_string().starts_with("level.json:2:9: error: `gold`"), "{report}");
}
