//! What holds for every generated level. The 50 levels of the targets are in the benchmark `levels`.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use ninefold_balance::{Fuel, Job, Proof, Verdict};
use ninefold_content::{Difficulty, Document, Files, Level, Library, Placement};
use ninefold_generator::{Error, Generated, Generation, MapKind, Options, Size};
use serde_json::{Value, json};

fn game_files() -> Files {
    Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap()
}

fn library() -> Arc<Library> {
    Arc::new(Library::load(vec![game_files()]).unwrap())
}

/// Content with nothing but these tables and the game's rules, statuses and themes.
fn bare_library(enemies: Value, towers: Value) -> Arc<Library> {
    let (root, mut files) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), Files::default());
    for path in ["damage_types.json", "data/rules.json", "data/statuses.json", "data/themes.json"] {
        files.insert(path, std::fs::read(root.join(path)).unwrap());
    }
    files.insert("data/enemies.json", json!({ "enemies": enemies }).to_string().into_bytes());
    files.insert("data/towers.json", json!({ "towers": towers }).to_string().into_bytes());
    Arc::new(Library::load(vec![files]).unwrap())
}

fn quick(seed: u64, map: MapKind) -> Options {
    Options { size: Some(Size::Small), waves: Some(5), map: Some(map), ..Options::new(seed) }
}

fn generate(library: &Arc<Library>, options: &Options) -> Generated {
    let mut generation = Generation::new(Arc::clone(library), options).unwrap();
    generation.finish(|_| {});
    generation.result().unwrap().unwrap()
}

fn sketch(library: &Arc<Library>, options: &Options) -> Arc<Level> {
    Arc::clone(Generation::new(Arc::clone(library), options).unwrap().sketch())
}

#[test]
fn a_level_of_either_kind_is_tidy_has_no_finding_and_keeps_its_claims() {
    let library = library();
    for map in [MapKind::Road, MapKind::Open] {
        let generated = generate(&library, &Options { waves: Some(8), ..quick(6, map) });
        let text = generated.document.to_text();
        let document = Document::parse("level.json", text.as_bytes()).unwrap();
        let checked = library.compile(&document);
        assert!(checked.report.problems().is_empty() && document.to_text() == text, "{}", checked.report);
        assert!(generated.findings.is_empty() && !text.contains("\"accept\""), "{:?}", generated.findings);
        let mut proof = Proof::new(Arc::new(checked.level.unwrap()), Path::new(""));
        proof.finish(|_| {});
        assert!(matches!(proof.verdicts()[..], [Some(Verdict::Holds), Some(Verdict::Holds), Some(Verdict::Holds)]));
    }
}

/// The fuel decides how many drafts are tried, so it must not vary either.
#[test]
fn neither_threads_nor_slices_change_a_level_or_its_fuel() {
    let library = library();
    for map in [MapKind::Road, MapKind::Open] {
        let results = [(1, 30_000), (3, 5_000_000)].map(|(threads, slice)| {
            rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
                let (mut generation, mut fuel) = (Generation::new(Arc::clone(&library), &quick(2, map)).unwrap(), 0);
                while !generation.is_done() {
                    fuel += generation.work(Fuel::new(slice));
                }
                (fuel, generation.result().unwrap().unwrap().document.to_text())
            })
        });
        assert_eq!(results[0], results[1]);
    }
}

#[test]
fn every_draft_is_valid_has_a_map_of_its_own_and_leaves_two_answers_in_each_wave() {
    let (library, mut maps) = (library(), BTreeSet::new());
    let catalog = library.catalog();
    for seed in (0..150).chain([u64::MAX]) {
        let level = sketch(&library, &Options { waves: Some(5 + (seed % 26) as u32), ..Options::new(seed) });
        let report = library.compile(level.source()).report;
        assert!(report.problems().is_empty(), "seed {seed}: {report}");
        assert!(maps.insert(level.map.to_json(catalog).to_string()), "seed {seed}");
        let towers = level.towers.iter().map(|&id| &catalog.towers[id]).filter(|it| it.placement == Placement::Field);
        let attacks: Vec<_> = towers.filter_map(|tower| tower.levels[0].attack).collect();
        for wave in &level.waves {
            let answers = attacks.iter().filter(|attack| {
                wave.groups.iter().all(|group| {
                    let reaches = attack.air || !catalog.enemies[group.spec.base].flying;
                    reaches && !group.spec.all_immunities(catalog).contains(attack.damage_type)
                })
            });
            assert!(answers.map(|it| it.damage_type).collect::<BTreeSet<_>>().len() >= 2, "seed {seed}");
        }
        assert_eq!(level.waves.iter().flat_map(|wave| &wave.name).collect::<BTreeSet<_>>().len(), level.waves.len());
    }
}

#[test]
fn options_are_obeyed_and_naming_the_seeds_own_choices_changes_nothing() {
    let library = library();
    let options = Options { size: Some(Size::Large), theme: Some(" Tundra".into()), ..quick(3, MapKind::Open) };
    let level = sketch(&library, &Options { difficulty: Some(Difficulty::Hard), ..options });
    let theme = library.catalog().themes.name(level.map.theme);
    assert_eq!((level.map.width, level.map.open, theme, level.waves.len(), level.lives), (26, true, "tundra", 5, 10));

    let free = Generation::new(Arc::clone(&library), &Options::new(3)).unwrap();
    let chosen = free.choices();
    let named = Options {
        size: Some(chosen.size),
        waves: Some(chosen.waves),
        theme: Some(library.catalog().themes.name(chosen.theme).into()),
        difficulty: Some(chosen.difficulty),
        map: Some(chosen.map),
        seed: 3,
    };
    assert_eq!(sketch(&library, &named).source().to_text(), free.sketch().source().to_text());
}

#[test]
fn content_with_ids_of_its_own_and_no_terrain_makes_a_level_or_is_told_what_it_lacks() {
    let walker = json!([{ "id": "blob", "health": 20, "speed": 1, "bounty": 3 }]);
    let flyer = json!([{ "id": "moth", "health": 20, "speed": 1, "flying": true }]);
    let levels = json!([{ "cost": 40, "damage": 5, "range": 3 }]);
    let sling = json!([{ "id": "sling", "attack": "shot", "type": "impact", "cooldown": 0.5, "levels": levels }]);
    for map in [MapKind::Road, MapKind::Open] {
        let level = generate(&bare_library(walker.clone(), sling.clone()), &quick(1, map)).level;
        assert!(level.waves.iter().all(|wave| !wave.groups.is_empty()));
    }
    let refusal = |library| Generation::new(library, &Options::new(1)).err();
    assert_eq!(refusal(bare_library(flyer, sling)), Some(Error::NoEnemy));
    let fence = json!([{ "id": "fence", "placement": "blocker", "levels": [{ "cost": 5, "health": 9 }] }]);
    assert_eq!(refusal(bare_library(walker, fence)), Some(Error::NoTower));
}
