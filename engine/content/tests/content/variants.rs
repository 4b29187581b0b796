//! A level's difficulties and challenges.

use ninefold_content::{
    Bundle, Difficulty, Factor, Files, Gold, Level, Library, Schedule, Variant, WaveNumber, limits,
};

use crate::fixture::{
    assert_clean, assert_refused, group_with, level, level_with, library, listed, messages, only, report, repository,
};

const TRIAL: &str = r#"{
  "gold": 300, "kinds": 2, "hero": true, "runes": ["fire"],
  "difficulties": {
    "easy": { "gold": 500, "kinds": false },
    "normal": { "health": 2, "lives": 9 },
    "hard": { "hero": false, "runes": [], "towers": ["gun"] }
  },
  "challenges": [{ "id": "One_Life", "lives": 1, "stars": 2 }, { "id": "purse", "name": "Purse", "earnings": 0.5, "health": 3 }],
  "waves": [{ "bonus": 10, "groups": [
    { "enemy": "tank", "count": 2, "only": ["hard", "one_life"] },
    { "enemy": "speedy", "count": 3, "only": ["normal"] },
    { "enemy": "normie", "count": 400, "rank": "elite" }
  ] }],
  "recurring": [{ "enemy": "swarm", "count": 5, "only": ["easy"] }]
}"#;

fn each<T>(level: &Level, read: impl Fn(Level) -> T) -> Vec<T> {
    level.variants().iter().map(|it| read(level.on(it.variant.clone()))).collect()
}

#[test]
fn a_difficulty_replaces_the_levels_terms_and_a_challenge_those_of_normal() {
    let trial = level(TRIAL);
    assert_eq!(each(&trial, |it| it.variant().name.clone()), ["Easy", "Normal", "Hard", "One life", "Purse"]);
    assert_eq!(each(&trial, |it| (it.gold.coins(), it.lives)), [(500, 20), (300, 9), (300, 20), (300, 1), (300, 9)]);
    assert_eq!(each(&trial, |it| it.health), [75, 200, 130, 200, 300].map(|it| Factor::ratio(it, 100)));
    assert_eq!(each(&trial, |it| it.kinds), [None, Some(2), Some(2), Some(2), Some(2)]);
    let hard = trial.on(Difficulty::Hard);
    assert_eq!((hard.hero, hard.runes.len(), hard.towers.len()), (None, 0, 1));
    assert!(hard.on(Difficulty::Normal).starts_like(&trial) && !hard.starts_like(&trial));
    assert_eq!((trial.lives, trial.challenges()[0].stars), (9, 2));
}

#[test]
fn a_group_comes_only_where_it_is_listed_and_the_others_roll_the_same() {
    let (trial, wave) = (level(TRIAL), WaveNumber::FIRST);
    let counts = each(&trial, |it| Vec::from_iter(it.groups(wave, 0).map(|group| group.count)));
    assert_eq!(counts, [[0, 0, 400, 5], [0, 3, 400, 0], [2, 0, 400, 0], [2, 3, 400, 0], [0, 3, 400, 0]]);
    let ranks =
        each(&trial, |it| Vec::from_iter(Schedule::new(&it, wave, 0).filter(|it| it.group == 2).map(|it| it.standing)));
    assert!(ranks[0].iter().any(|it| *it != ranks[0][0]) && ranks.iter().all(|it| *it == ranks[0]));
}

#[test]
fn earnings_scale_bounties_and_bonuses() {
    let purse = level(TRIAL).on(Variant::Challenge("purse".into()));
    assert_eq!(purse.bonus(WaveNumber::FIRST, 0), Gold::whole(5));
    assert!(purse.groups(WaveNumber::FIRST, 0).all(|group| group.bounty == Factor::ratio(1, 2)));
}

#[test]
fn each_mistake_in_a_variant_is_one_located_error() {
    for (keys, words) in [
        (r#""difficulties": { "hrad": {} }"#, "unknown key `hrad`"),
        (r#""difficulties": { "hard": 2 }"#, "must be an object"),
        (r#""difficulties": { "hard": { "lives": 0 } }"#, "must be at least 1"),
        (r#""difficulties": { "hard": { "kinds": 0 } }"#, "must be at least 1"),
        (r#""difficulties": { "easy": { "stars": 1 } }"#, "unknown key `stars`"),
        (r#""challenges": [{ "name": "A" }]"#, "needs `id`"),
        (r#""challenges": [{ "id": "a b" }]"#, "letters, digits"),
        (r#""challenges": [{ "id": "Hard" }]"#, "is a difficulty"),
        (r#""challenges": [{ "id": "a" }, { "id": "A" }]"#, "another challenge"),
        (r#""challenges": [{ "id": "a", "stars": 4 }]"#, "the limit of 3 stars"),
        (r#""challenges": [{ "id": "a", "towers": ["gnu"] }]"#, "unknown tower"),
        (r#""challenges": [{ "id": "a", "prebuilt": [{ "build": "gun", "at": [900, 0] }] }]"#, "map"),
        (r#""powers": ["wrad"]"#, "unknown power"),
        (r#""earnings": -1"#, "must be at least 0"),
        (r#""expect": [{ "outcome": "won", "challenge": "hard" }]"#, "unknown challenge"),
        (
            r#""challenges": [{ "id": "a" }], "expect": [{ "outcome": "won", "challenge": "a", "difficulty": "hard" }]"#,
            "played on normal",
        ),
    ] {
        assert_refused(level_with(keys), words);
    }
    let many =
        |count| level_with(&format!(r#""challenges": [{}]"#, listed(count, |it| format!(r#"{{ "id": "c{it}" }}"#))));
    assert_clean(many(limits::CHALLENGES));
    assert_refused(many(limits::CHALLENGES + 1), "the limit of 16 challenges");
    let problem = only(&report(TRIAL.replace(r#""one_life"]"#, r#""one_lief"]"#)));
    assert_eq!((problem.line(), problem.suggestion()), (Some(10), Some("did you mean `one_life`?")));
}

#[test]
fn a_wave_that_some_variant_leaves_empty_is_warned_of() {
    let warnings = report(group_with(r#""only": ["easy", "normal"]"#));
    assert_eq!(messages(&warnings), ["wave 1 has no enemies on hard, and passes at once"]);
    assert_clean(TRIAL);
}

#[test]
fn a_wave_is_read_again_once_a_challenge_that_it_names_is_gone() {
    let earlier = level(TRIAL);
    let mut edited = earlier.source().clone();
    edited.remove(&ninefold_content::Pointer::root().key("challenges"));
    assert_eq!(
        messages(&library().recompile(&edited, Some(&earlier)).report),
        ["unknown difficulty or challenge `one_life`"]
    );
}

#[test]
fn a_bundle_names_its_challenge_only_if_it_has_one_and_refuses_one_that_its_level_lacks() {
    let stored = |level: &Level| serde_json::to_value(Bundle::of(level)).unwrap();
    let restored =
        |json| serde_json::from_value::<Bundle>(json).unwrap().compile(0, None).map(|it| it.versions[0].lives);
    assert_eq!(stored(&level(TRIAL)).get("challenge"), None);
    let mut json = stored(&level(TRIAL).on(Variant::Challenge("one_life".into())));
    assert_eq!(restored(json.clone()).ok(), Some(1));
    json["challenge"] = "other".into();
    assert!(restored(json).is_err());
}

#[test]
fn the_plans_in_a_mods_folder_of_proofs_are_no_levels() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(folder.path().join("waves/proofs")).unwrap();
    std::fs::write(folder.path().join("waves/trial.json"), TRIAL).unwrap();
    std::fs::write(folder.path().join("waves/proofs/trial.hard.json"), r#"{ "steps": [] }"#).unwrap();
    let modded = Library::load([&repository(), folder.path()].map(|it| Files::read(it).unwrap()).into()).unwrap();
    assert_eq!(modded.level_ids()[library().level_ids().len()..], ["trial"]);
    assert!(modded.warnings().problems().is_empty());
}
