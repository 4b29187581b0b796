//! `data/mindustry.json`, and a mod's.

use ninefold_content::{Files, Library, Report};
use ninefold_exchange::{Options, blank_level, import};
use serde_json::json;

use crate::fixture::{assert_says, game_files, library, waves_of};

fn modded(table: &str) -> Result<Library, Report> {
    let mut files = Files::default();
    files.insert("data/mindustry.json", table.as_bytes().to_vec());
    Library::load(vec![game_files(), files])
}

#[test]
fn a_mods_table_is_laid_over_the_games() {
    let table = r#"{ "fallback": "swarm", "boss_rank": "champion", "units": [
        { "id": "Mace", "enemy": "wolf.fire" }, { "id": "my-crab", "enemy": "tank", "health": 2.5 }] }"#;
    let library = modded(table).unwrap();
    assert_says(library.warnings(), &[]);
    let list = b"[{type:mace,end:0},{type:my-crab,end:0},{type:flare,end:0,effect:boss},{type:x,end:0}]";
    let imported = import("in", list, &blank_level("level.json"), &library, &Options::default()).result.unwrap();
    let groups = json!([
        { "enemy": "wolf.fire", "count": 1 },
        { "enemy": "tank", "count": 1, "health": 2.5 },
        { "enemy": "flyer", "count": 1, "rank": "champion" },
        { "enemy": "swarm", "count": 1, "note": "x" },
    ]);
    assert_eq!(waves_of(&imported.document)[0]["groups"], groups);
}

#[test]
fn a_faulty_table_is_refused_at_each_place() {
    let table = "{ \"units\": [\n{ \"id\": \"a\", \"enemy\": \"tnak\" },\n{ \"id\": \"A\", \"enemy\": \"tank\", \"helth\": 2 }] }";
    let expected = ["2:24 unknown enemy `tnak`", "3:9 the unit `a` is listed twice", "3:31 unknown key `helth`"];
    assert_says(&modded(table).unwrap_err(), &expected);
}

#[test]
fn no_stock_unit_gains_a_shield_that_its_list_does_not_give() {
    let units = &library().mindustry().units;
    assert!(units.len() > 50);
    for (id, stand_in) in units {
        assert_eq!(library().catalog().enemies[stand_in.spec.base].shield, ninefold_content::Amount::ZERO, "{id}");
    }
}
