//! Other games' sheets, with titles and names of their own.

use ninefold_exchange::{Asker, Attempt, Imported, Options, blank_level, import};
use serde_json::{Value, json};

use crate::fixture::{assert_refused, assert_says, attempt, imported, library, listed, substitutions, waves, waves_of};

fn matching(columns: &[&str], enemies: &[&str], paths: &[&str]) -> Options {
    let [columns, enemies, paths] = [columns, enemies, paths].map(substitutions);
    Options { columns, enemies, paths, ..Options::default() }
}

fn read(sheet: &str, options: &Options) -> Attempt<Imported> {
    import("in", sheet.as_bytes(), &blank_level("level.json"), library(), options)
}

#[track_caller]
fn matched(sheet: &str, options: &Options) -> Value {
    let imported = attempt(sheet, options).unwrap_or_else(|report| panic!("{report}"));
    assert_says(&imported.warnings, &[]);
    waves_of(&imported.document)
}

#[test]
fn the_usual_titles_are_understood() {
    let rows = "\n1,normie,4,2,main\n2,tank,2,3,main";
    let expected = json!([
        { "groups": [{ "enemy": "normie", "count": 4, "interval": 2, "path": "main" }] },
        { "groups": [{ "enemy": "tank", "count": 2, "interval": 3, "path": "main" }] },
    ]);
    for header in [
        "wave_number,enemy_id,count,spawn_interval,route",
        "WaveNumber,MonsterType,Amount,TimeBetweenSpawns,Lane",
        "Wave #,Enemy name,Qty.,Interval (s),Path ID",
        "round,type,enemy_count,spawn-interval-seconds,road",
    ] {
        assert_eq!(waves(format!("{header}{rows}")), expected, "{header}");
    }
}

#[test]
fn a_title_that_can_mean_several_things_is_not_guessed() {
    for title in ["delay", "gold", "level", "type", "monster", "interval_ticks"] {
        assert_refused(format!("wave,enemy,{title}\n1,tank,2"), &format!("1:12 unknown column `{title}`…--map-column"));
    }
    assert_refused("wave,amount,unit,qty\n1,2,tank,3", "1:18 unknown column `qty`");
    assert_refused("wave,enemy,health,hit_points\n1,tank,2,3", "1:19 duplicate column");
}

#[test]
fn the_designer_matches_columns_enemies_and_paths() {
    let sheet = "Onda;Inimigo;Quantos;Count;Porta\n1;Lobo;3;99;1\n2;Ogro;1;99;2";
    let columns = ["onda=wave", "Inimigo=enemy", "quantos=Count", "count=ignore", "porta=path"];
    let options = matching(&columns, &["lobo=wolf", "ogro=tank.fire"], &["1=main", "2=all"]);
    let expected = json!([
        { "groups": [{ "enemy": "wolf", "count": 3, "path": "main" }] },
        { "groups": [{ "enemy": "tank.fire", "count": 1, "path": "all" }] },
    ]);
    assert_eq!(matched(sheet, &options), expected);
}

#[test]
fn a_mistyped_match_is_reported() {
    let sheet = "wave,enemy\n1,tank";
    let refused = attempt(sheet, &matching(&["a=cuont"], &[], &["1=mian"])).unwrap_err();
    assert_says(
        &refused,
        &["unknown column `cuont` (did you mean `count`?)", "unknown path `mian` (did you mean `main`?)"],
    );
    let unused = attempt(sheet, &matching(&["a=count"], &[], &["1=main"])).unwrap();
    assert_says(&unused.warnings, &["no column has the title `a`", "no group has the path `1`"]);
}

#[test]
fn points_gold_and_milliseconds_become_our_units() {
    let catalog = library().catalog();
    let tank = &catalog.enemies[catalog.enemies.find("tank").unwrap()];
    let (health, gold) = (tank.health.to_f64() * 2.5, tank.bounty.to_f64() * 2.0);
    let sheet = format!("wave,enemy,HP,gold,Start (ms),spawn_interval_ms\n1,ogre,{health},{gold},1500,250");
    let group = json!({ "enemy": "tank.fire", "start": 1.5, "interval": 0.25, "health": 2.5, "bounty": 2 });
    assert_eq!(matched(&sheet, &matching(&["gold=kill_gold"], &["ogre=tank.fire"], &[]))[0]["groups"][0], group);
    let doubted = imported("wave,enemy,spawn_interval\n1,tank,800");
    assert_says(&doubted.warnings, &["2:8 this long interval was read as seconds (for milliseconds"]);
}

#[test]
fn a_column_for_each_enemy_gives_a_group_for_each_count() {
    let group = |enemy, count, interval| json!({ "enemy": enemy, "count": count, "interval": interval });
    let expected = json!([
        { "groups": [group("normie", 3, 4), group("tank.fire", 2, 4)] },
        { "groups": [group("tank.fire", 1, 5)] },
    ]);
    assert_eq!(waves("wave,normie,tank.fire,interval\n1,3,2,4\n2,0,1,5"), expected);
    let options = matching(&[], &["grunts=normie", "boss=tank.fire"], &[]);
    assert_eq!(matched("wave,Grunts,Boss,interval\n1,3,2,4\n2,,1,5", &options), expected);
    assert_refused("wave,normie,boss\n1,3,1", "1:13 unknown column `boss`");
    assert_refused("wave,normie,count\n1,3,1", "1:13 a sheet with a column for each enemy can have no");
}

#[test]
fn a_text_that_is_copied_into_many_groups_counts_towards_the_limit() {
    let sheet = format!("wave,note{}\n1,{}{}", ",tank".repeat(150), "x".repeat(200_000), ",1".repeat(150));
    assert_refused(sheet, "2:1 …the limit of 1,000,000 values");
}

#[test]
fn waves_that_count_from_0_move_up_by_one() {
    let sheet = imported("wave,enemy\n1,wolf\n0,tank");
    assert_eq!(waves_of(&sheet.document), waves("wave,enemy\n1,tank\n2,wolf"));
    assert_says(&sheet.warnings, &["3:1 this sheet counts its waves from 0"]);
}

#[test]
fn the_names_to_match_are_listed_even_if_no_title_is_ours() {
    let names = read("Mine, second try\n\nonda,inimigo,n\n1,lobo,3\n1,ogro,3", &Options::default()).names;
    let columns: Vec<_> = names.columns.iter().map(|it| (&*it.title, it.examples.join(" "), it.meaning)).collect();
    assert_eq!(columns, [("onda", "1".into(), None), ("inimigo", "lobo ogro".into(), None), ("n", "3".into(), None)]);

    let sheet = "wave,enemy,route\n1,Lobo,7\n1,tank,main\n1,lobo,7\n1,tnak.fier,";
    let names = read(sheet, &matching(&[], &["lobo=wolf"], &[])).names;
    let listed: Vec<_> = names.enemies.iter().chain(&names.paths).map(|it| (&*it.theirs, it.is_matched)).collect();
    assert_eq!(listed, [("Lobo", true), ("tnak.fier", false), ("7", false)]);
    assert_eq!(names.enemies[1].guess.as_deref(), Some("tank.fire"));
}

#[test]
fn a_problem_is_placed_as_a_spreadsheet_shows_it() {
    let wide = format!("wave,enemy{},count\n1,tank{},x", ",#".repeat(25), ",".repeat(25));
    for (sheet, cell) in [
        ("wave,enemy,count\n1,normie,many", "row 2, column C"),
        ("Title\n\nwave;hint;enemy;count\n1;\"Één;\ntwee\";tank;2\n\n;;tank;x", "row 6, column D"),
        (&wide, "row 2, column AB"),
    ] {
        let attempt = read(sheet, &Options::default());
        assert_eq!(attempt.cell_of(&attempt.result.as_ref().unwrap_err().problems()[0]).unwrap(), cell);
    }
}

#[test]
fn the_editor_is_never_advised_to_use_a_flag() {
    let options = Options { asker: Asker::Editor, ..matching(&["unused=ignore"], &["unused=tank"], &[]) };
    for text in [
        "wave,enemy,delay\n1,tank,2",
        "wave,enemy,spawn_interval\n1,tank,800",
        "[{type:crab}]",
        "[{amount:5000,max:5000},{begin:9000}]",
    ] {
        let said = listed(&attempt(text, &options).map_or_else(|report| report, |it| it.warnings));
        assert!(said.len() == 1 && !said[0].contains("--"), "{said:?}");
    }
}
