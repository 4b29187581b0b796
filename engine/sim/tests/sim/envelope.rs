//! A game's file, whole and otherwise.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use ninefold_content::{Document, Files, Library};
use ninefold_sim::{Command, FileError, Packing, Refusal, Save, Summary, World};
use serde_json::{Value, json};

use crate::parade;
use crate::scene::Scene;

pub(crate) fn bytes(world: &World) -> Vec<u8> {
    Save { world: world.clone(), autopilot: None }.to_bytes().unwrap()
}

/// The head and the body.
pub(crate) fn opened(bytes: &[u8]) -> [Value; 2] {
    let mut text = String::new();
    GzDecoder::new(bytes).read_to_string(&mut text).unwrap();
    <[&str; 2]>::from(text.split_once('\n').unwrap()).map(|line| serde_json::from_str(line).unwrap())
}

pub(crate) fn sealed([head, body]: &[Value; 2]) -> Vec<u8> {
    gzipped(format!("{head}\n{body}\n").as_bytes())
}

fn gzipped(text: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text).unwrap();
    encoder.finish().unwrap()
}

fn fault(bytes: &[u8]) -> String {
    Save::from_bytes(bytes).err().unwrap().to_string()
}

fn small() -> World {
    Scene::new().enemy("dummy").start().run(5).clone()
}

#[test]
fn a_file_that_is_cut_off_anywhere_says_so() {
    let whole = bytes(&small());
    for length in (0..whole.len()).step_by(7).chain(whole.len() - 9..whole.len()) {
        assert_eq!(fault(&whole[..length]), "it is cut off", "{length}");
    }
}

#[test]
fn no_flipped_bit_goes_unnoticed_unless_it_changes_nothing() {
    let (world, mut refused) = (small(), 0);
    let whole = bytes(&world);
    for (at, bit) in (0..whole.len()).zip((0..8).cycle()) {
        let mut damaged = whole.clone();
        damaged[at] ^= 1 << bit;
        match Save::from_bytes(&damaged) {
            Ok(save) => assert_eq!(bytes(&save.world), whole, "{at}"),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > whole.len() - 20);
    assert_eq!(fault(&[&whole[..], b"more"].concat()), "it is damaged: its checksum does not hold");
}

#[test]
fn a_newer_or_foreign_file_is_named_as_such_and_a_fault_within_is_located() {
    let [head, mut body] = opened(&bytes(&small()));
    let newer = gzipped(b"{\"ninefold\": 2, \"other\": []}\nanything");
    assert_eq!(fault(&newer), "it was made by a newer Ninefold: its format is 2, and this one reads up to 1");
    for foreign in [&b"{ \"waves\": [] }"[..], &gzipped(b"some text\n")] {
        assert_eq!(fault(foreign), "it is not a saved game or a replay");
    }
    body["world"]["enemies"][0]["path"] = "nowhere".into();
    assert_eq!(fault(&sealed(&[head, body])), "it is not a valid game: world.enemies[0]: there is no path `nowhere`");
}

#[test]
fn a_small_file_cannot_unpack_to_a_huge_one_and_a_level_that_packs_as_well_is_still_saved() {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    (0..64).for_each(|_| encoder.write_all(&[b' '; 1 << 20]).unwrap());
    let bomb = encoder.finish().unwrap();
    let memory = allocation_counter::measure(|| assert!(matches!(Save::from_bytes(&bomb), Err(FileError::TooLarge))));
    assert!(memory.bytes_max < 20 << 20, "{memory:?}");

    let world = Scene::new().with(json!({ "description": "a".repeat(8 << 20) })).enemy("dummy").start().clone();
    assert_eq!(Save::from_bytes(&bytes(&world)).unwrap().world.hash(), world.hash());
}

#[test]
fn a_file_that_is_packed_in_steps_holds_the_same_and_no_step_takes_two_waves() {
    let packed = |world: &World| {
        let mut packing = Packing::new(world.clone());
        (1..).find_map(|steps| Some((packing.step()?.unwrap(), steps))).unwrap()
    };
    let waves = vec![json!({ "groups": [{ "enemy": "dummy" }] }); 20];
    let mut long =
        World::new(Scene::new().with(json!({ "name": r#""waves":[],"marks":"#, "waves": waves })).level(), 0);
    let unrecorded = long.clone();
    long.record();
    for _ in 0..20 {
        long.apply(Command::CallWave, &mut ()).unwrap();
        (0..3).for_each(|_| long.tick(&mut ()));
    }
    let mut packs_too_well =
        Scene::new().with(json!({ "description": "a".repeat(2 << 20) })).enemy("dummy").start().clone();
    packs_too_well.record();
    for world in [&long, &unrecorded, &packs_too_well] {
        let file = packed(world).0;
        assert_eq!(opened(&file), opened(&bytes(world)));
        assert_eq!(Save::from_bytes(&file).unwrap().world.hash(), world.hash());
    }
    assert!(packed(&long).1 > 2 * 20);
}

#[test]
fn only_a_game_that_opens_or_an_empty_file_is_ever_replaced() {
    let (folder, save) = (tempfile::tempdir().unwrap(), Save { world: small(), autopilot: None });
    let (path, whole) = (folder.path().join("game"), bytes(&parade::world()));
    let newer = gzipped(b"{\"ninefold\": 2}\n");
    for kept in [&whole[..whole.len() - 1], &newer, b"{ \"waves\": [] }"] {
        std::fs::write(&path, kept).unwrap();
        assert!(save.write(&path).unwrap_err().to_string().starts_with("it is left as it is, since it "));
        assert_eq!(std::fs::read(&path).unwrap(), kept);
    }
    for replaced in [&whole[..], b""] {
        std::fs::write(&path, replaced).unwrap();
        save.write(&path).unwrap();
        assert_eq!(Summary::read(&path).unwrap(), Summary::of(&save.world));
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_file_holds_its_level_its_map_and_each_layer_of_content_and_no_path_of_the_players() {
    let level = |health: u32| {
        let (mut base, mut own) = (Files::default(), Files::default());
        base.insert("damage_types.json", include_bytes!("tables.json"));
        own.insert(
            "damage_types.json",
            json!({ "enemies": [{ "id": "imp", "health": health, "speed": 1 }] }).to_string().into_bytes(),
        );
        own.insert(
            "data/maps/lane.json",
            &br#"{ "width": 9, "height": 2, "paths": [{ "points": [[0, 0], [8, 0]] }] }"#[..],
        );
        let document = Document::from_json(
            "/secret/imps.json",
            &json!({ "map": "lane", "waves": [{ "groups": [{ "enemy": "imp" }] }] }),
        );
        std::sync::Arc::new(Library::load(vec![base, own]).unwrap().compile(&document).level.unwrap())
    };
    let packed = World::new(level(77), 0).pack().unwrap();
    assert!(!opened(&packed)[1].to_string().contains("secret"));
    let mut world = World::unpack(&packed).unwrap();
    world.apply(Command::CallWave, &mut ()).unwrap();
    world.tick(&mut ());
    let imp = world.enemies().next().unwrap();
    assert_eq!((world.level().name(), world.level().map.width, imp.health().raw()), ("imps", 9, 77_000));
    assert_eq!(world.check(&Command::Revise(level(78))), Err(Refusal::OtherSetting));
    assert!(world.check(&Command::Revise(level(77))).is_ok());
}
