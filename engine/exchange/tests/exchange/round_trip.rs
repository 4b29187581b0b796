//! What is exported comes back.

use ninefold_exchange::{Dialect, Options, blank_level, export, import};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::fixture::{attempt, document, library, waves_of};

const DIALECTS: [Dialect; 3] = [Dialect::Commas, Dialect::Semicolons, Dialect::Tabs];

fn sheet(waves: &Value, dialect: Dialect) -> String {
    let checked = library().compile(&document(json!({ "waves": waves })));
    String::from_utf8(export(&checked.level.unwrap_or_else(|| panic!("{}", checked.report)), dialect)).unwrap()
}

#[track_caller]
fn there_and_back(waves: &Value, dialect: Dialect) -> Value {
    let sheet = sheet(waves, dialect);
    waves_of(&attempt(&sheet, &Options::default()).unwrap_or_else(|report| panic!("{report}\n{sheet}")).document)
}

struct Author(Xoshiro256PlusPlus);

impl Author {
    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices.choose(&mut self.0).unwrap().clone()
    }

    fn text(&mut self) -> Value {
        let pieces = "=|+|-|@|'|\"|,|;|\t|\n|\r|\r\n| |\u{a0}|\0|\u{1a}|\u{85}|\u{feff}|\\|\\r|#|# |#REF!|```|~~~|[|]|{|}|\
                      0|12|1.5|1,000|May|e|%|true|WAHR|null|wave|enemy|sep=;|---|Bob|é|ß|龍|🐺|שלום|＝";
        let pieces: Vec<_> = pieces.split('|').chain(["|"]).collect();
        (0..self.0.random_range(0..5)).map(|_| self.pick(&pieces)).collect::<String>().into()
    }

    fn note(&mut self) -> Value {
        let (text, other) = (self.text(), self.text());
        self.pick(&[
            text.clone(),
            text.clone(),
            json!(-3),
            json!(1.5),
            json!(true),
            json!([]),
            json!({ "a": [text, other] }),
        ])
    }

    /// With up to six decimals, from a millionth to `most`.
    fn decimal(&mut self, most: u64) -> Value {
        let scale = 10_u64.pow(self.0.random_range(0..=6));
        let most = self.pick(&[1, most.min(9), most]);
        let parts = self.0.random_range(1..=most * scale);
        if parts % scale == 0 { (parts / scale).into() } else { (parts as f64 / scale as f64).into() }
    }

    fn some_of(&mut self, mut object: Value) -> Value {
        object.as_object_mut().unwrap().retain(|key, _| key == "enemy" || key == "groups" || self.0.random());
        object
    }

    fn group(&mut self) -> Value {
        let drops = [
            json!(false),
            json!("whip"),
            json!({ "item": "whip" }),
            json!({ "item": "rune", "chance": self.decimal(1) }),
            json!({ "item": "rune", "type": "fire" }),
            json!({ "item": "rune", "chance": 0.5, "note": self.note() }),
        ];
        let evolutions = [
            json!(true),
            json!(false),
            json!({ "into": "flyer", "half_life": 12.125 }),
            json!({ "into": "flyer", "half_life": 3, "note": self.note() }),
        ];
        let group = json!({
            "enemy": self.pick(&["wolf", "tank.fire.frost"]), "count": self.0.random_range(0..2_000),
            "start": self.decimal(86_400), "interval": self.decimal(60), "path": self.pick(&["all", "main"]),
            "health": self.decimal(1_000_000), "speed": self.decimal(5), "bounty": self.decimal(100),
            "shield": self.decimal(1_000_000), "name": self.text(), "boss": self.0.random::<bool>(),
            "lives": self.0.random_range(0..9), "rank": self.pick(&["elite", "pack", "leader"]),
            "affixes": self.pick(&[json!([]), json!(["swift"]), json!(["brutal", "fire_enchanted"])]),
            "drop": self.pick(&drops), "evolve": self.pick(&evolutions), "note": self.note(),
            "only": self.pick(&[json!(["hard"]), json!(["easy", "normal"])]),
        });
        self.some_of(group)
    }

    fn wave(&mut self) -> Value {
        let wave = json!({
            "name": self.text(), "hint": self.text(), "bonus": self.0.random_range(0..5_000), "rest": self.decimal(99),
            "recurring": self.0.random::<bool>(), "locked": self.0.random::<bool>(), "note": self.note(),
            "accept": self.pick(&[json!(["spike"]), json!(["spike", "dominant_tower"])]),
            "groups": (0..self.0.random_range(0..4)).map(|_| self.group()).collect::<Value>(),
        });
        self.some_of(wave)
    }
}

#[test]
fn random_waves_with_awkward_text_come_back_the_same() {
    for seed in 0..1_500 {
        let mut author = Author(Xoshiro256PlusPlus::seed_from_u64(seed));
        let waves: Value = (0..=seed % 4).map(|_| author.wave()).collect();
        let dialect = author.pick(&DIALECTS);
        assert_eq!(there_and_back(&waves, dialect), waves, "seed {seed}:\n{}", sheet(&waves, dialect));
    }
}

#[test]
fn every_key_of_a_wave_and_of_a_group_has_a_column() {
    let group = json!({ "enemy": "tank", "only": ["hard"], "properties": { "a": 1 } });
    let header = sheet(&json!([{ "properties": { "b": 2 }, "groups": [group] }]), Dialect::Commas);
    let titles: Vec<_> = header.lines().next().unwrap().split(',').collect();
    let schemas = ninefold_content::schemas();
    let (_, level) = schemas.iter().find(|(name, _)| *name == "level").unwrap();
    for (object, prefix) in [("Wave", "wave_"), ("Group", "")] {
        for key in level["$defs"][object]["properties"].as_object().unwrap().keys() {
            let has_column = titles.contains(&&**key) || titles.contains(&&*format!("{prefix}{key}"));
            assert!(has_column || key == "groups" || key == "$schema", "{object}: {key}");
        }
    }
}

#[test]
fn every_shipped_level_comes_back_key_for_key() {
    for (id, dialect) in library().level_ids().into_iter().flat_map(|id| DIALECTS.map(|it| (id.clone(), it))) {
        let original = library().level(&id).unwrap().unwrap();
        let sheet = export(&library().compile(&original).level.unwrap(), dialect);
        let mut emptied = original.clone();
        emptied.set(&ninefold_content::Pointer::root().key("waves"), &json!([]));
        let imported = import("in", &sheet, &emptied, library(), &Options::default()).result.unwrap();
        assert_eq!(imported.document.to_text(), original.to_text(), "{id}");
    }
}

#[test]
fn text_that_a_spreadsheet_would_change_is_guarded_and_other_text_is_not() {
    let cell = |name: &str| {
        let sheet = sheet(&json!([{ "name": name }]), Dialect::Tabs);
        sheet.lines().nth(1).unwrap().split('\t').nth(10).unwrap().to_owned()
    };
    for name in ["=1+1", "+1 more", "-ish", "@home", "007", "1-2", "3 May", "1e5", "50%", "TRUE", " a", "'=a"] {
        assert_eq!(cell(name), format!("'{name}"));
    }
    for name in ["Wave 2", "2 fast", "'Tis nothing", "a=b", "May", "[WIP] rush", "#1 fan"] {
        assert_eq!(cell(name), name);
    }
    assert_eq!(cell("a\tb"), r#""""a\tb""""#);
}

#[test]
fn an_export_has_a_byte_order_mark_windows_line_ends_and_a_row_for_an_empty_wave() {
    let sheet = sheet(&json!([{ "groups": [{ "enemy": "tank", "interval": 1e-6 }] }, {}]), Dialect::Semicolons);
    let rows: Vec<_> = sheet.split("\r\n").map(|row| row.trim_end_matches(';')).collect();
    assert!(rows[0].starts_with("\u{feff}wave;enemy;count;start;interval;"));
    assert_eq!(rows[1..], ["1;tank;;;\"0,000001\"", "2", ""]);
}

#[test]
fn loosely_written_values_come_back_tidy() {
    let loose = json!([{ "name": 12, "locked": " True", "rest": null, "groups": [{ "enemy": "tank", "count": " 3.0", "drop": "FALSE" }] }]);
    let tidy = json!([{ "name": "12", "locked": true, "groups": [{ "enemy": "tank", "count": 3, "drop": false }] }]);
    assert_eq!(there_and_back(&loose, Dialect::Commas), tidy);
}

#[test]
fn a_damaged_file_gives_a_valid_level_or_an_error_and_never_a_panic() {
    let mut author = Author(Xoshiro256PlusPlus::seed_from_u64(9));
    let list =
        r#"[{type:"mace",begin:1,end:6,scaling:0.5,shields:9,effect:boss,items:{a:[1]}},/* x */{amount:2,end:3}]"#;
    for round in 0..3_000 {
        let mut text = if round % 2 == 0 { list.to_owned() } else { sheet(&json!([author.wave()]), Dialect::Commas) };
        for _ in 0..3 {
            let start = text.floor_char_boundary(author.0.random_range(0..=text.len()));
            let end = text.ceil_char_boundary(start + author.0.random_range(0..4));
            text.replace_range(start..end, author.text().as_str().unwrap());
        }
        match attempt(&text, &Options::default()) {
            Ok(imported) => assert!(library().compile(&imported.document).report.is_ok(), "{text}"),
            Err(report) => assert!(!report.is_ok(), "{text}"),
        }
        let rows = text.split_once('\n').map_or(&*text, |(_, rows)| rows);
        let pasted = ninefold_exchange::paste("in", rows, &blank_level("level.json"), library(), &Options::default());
        if let Some(Err(report)) = pasted.map(|it| it.result) {
            assert!(!report.is_ok(), "{text}");
        }
    }
}
