//! Results from one end to the other. These are within the crate, so that they can forge one.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use ninefold_balance::{BotGame, Fuel, Job};
use ninefold_content::{
    Bot, Dice, Difficulty, Document, Files, Level, Library, OriginKind, Pointer, Purpose, Tile, Variant, WaveNumber,
};
use ninefold_generator::{Daily, DailyGeneration};
use ninefold_sim::{Command, Replay, Save, Seat, World};
use serde_json::{Value, json};

use crate::setting::Source;
use crate::*;

fn lane() -> Value {
    let wave = |enemy, count| json!({ "groups": [{ "enemy": enemy, "count": count, "health": 0.5 }] });
    json!({
        "name": "Lane",
        "map": { "width": 15, "height": 5, "paths": [{ "points": [[0, 2], [14, 2]] }] },
        "gold": 600,
        "hero": true,
        "challenges": [{ "id": "thin_ice", "name": "Thin ice", "lives": 3 }],
        "waves": [wave("normie", 5), wave("speedy", 6), wave("normie.fire", 8)],
    })
}

/// The game's content, with `level` built in as `lane`.
fn files(level: &Value) -> Files {
    let mut files = Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
    files.insert("waves/lane.json", level.to_string().into_bytes());
    files
}

fn library() -> &'static Arc<Library> {
    static LIBRARY: LazyLock<Arc<Library>> = LazyLock::new(|| Library::load(vec![files(&lane())]).unwrap().into());
    &LIBRARY
}

fn compile(library: &Library, document: &Document) -> Level {
    let checked = library.compile(document);
    checked.level.unwrap_or_else(|| panic!("{}", checked.report))
}

fn built_in(library: &Library) -> Level {
    compile(library, &library.level("lane").unwrap().unwrap())
}

fn begin(level: Level) -> World {
    let seed = level.seed();
    let mut world = World::new(Arc::new(level), seed);
    world.record();
    world
}

fn finish(world: World) -> World {
    let mut game = BotGame::new(world, Bot::Mixed);
    while game.world().outcome().is_none() {
        game.tick(&mut ());
    }
    game.world().clone()
}

fn played() -> World {
    finish(begin(built_in(library())))
}

fn result_of(world: &World) -> SharedResult {
    SharedResult::of(world, library()).unwrap()
}

fn verify_with(library: &Arc<Library>, text: &str) -> Result<Replayed, Fault> {
    let mut verification = Verification::new(SharedResult::find(text)?, Arc::clone(library));
    verification.finish(|progress| assert!((0.0..=1.0).contains(&progress)));
    verification.outcome().unwrap()
}

fn verify(result: &SharedResult) -> Result<Replayed, Fault> {
    verify_with(library(), &result.link("").unwrap())
}

#[track_caller]
fn round_trip(world: &World) -> Replayed {
    let replayed = verify(&result_of(world)).unwrap();
    assert_eq!((replayed.doubt, replayed.world.hash()), (None, world.hash()));
    assert_eq!(Some(replayed.claimed), Score::of(world));
    replayed
}

#[test]
fn a_built_in_level_is_only_named_and_is_replayed_on_its_difficulty_or_in_its_challenge() {
    let variants = [
        (Difficulty::Hard.into(), "Lane, hard"),
        (Variant::Challenge("thin_ice".into()), "Lane, challenge “Thin ice”"),
    ];
    for (variant, title) in variants {
        let world = finish(begin(built_in(library()).on(variant)));
        let (setting, replayed) = (result_of(&world).setting, round_trip(&world));
        assert_eq!((setting.level, setting.content), (Source::BuiltIn("lane".into()), None));
        assert_eq!((level_title(&replayed.level), replayed.remarks.len()), (title.to_owned(), 0));
        assert_eq!(replayed.new_game().hash(), world.beginning().unwrap().hash());
        assert_eq!(contest_key(&replayed.new_game()), contest_key(&world));
        assert_ne!(contest_key(&world), contest_key(&begin(built_in(library()))));
    }
}

#[test]
fn what_was_replayed_can_be_watched_saved_and_shared_again_but_is_no_built_in_level() {
    let world = played();
    let saved = Save { world: round_trip(&world).world, autopilot: None }.to_bytes().unwrap();
    let loaded = Save::from_bytes(&saved).unwrap().world;
    assert_eq!([&world, &loaded].map(|it| it.level().origin().unwrap().from), [OriginKind::BuiltIn, OriginKind::File]);
    assert_eq!(result_of(&loaded), result_of(&world));
    let mut replay = Replay::new(loaded);
    while !replay.is_over() {
        replay.tick(&mut ());
    }
    assert!(!replay.is_approximate());
}

#[test]
fn an_endless_game_is_replayed_with_its_boons_to_its_defeat() {
    let world = finish(begin(compile(library(), &library().level("lane").unwrap().unwrap().endless_form())));
    assert_eq!(result_of(&world).setting.level, Source::Endless("lane".into()));
    assert!(world.journal().iter().any(|it| matches!(it.command, Command::TakeBoon(_))));
    assert!(!round_trip(&world).claimed.is_win());
}

#[test]
fn a_players_own_level_and_a_mod_are_carried() {
    let mut own = lane();
    own["gold"] = json!(700);
    let replayed = round_trip(&finish(begin(compile(library(), &Document::from_json("mine.json", &own)))));
    assert_eq!((replayed.kind, replayed.remarks.len()), (LevelKind::Carried, 0));

    let mut a_mod = Files::default();
    a_mod.insert("data/rules.json", br#"{ "rules": { "early_call_gold": 40, "build_time": 3 } }"#.to_vec());
    let world = finish(begin(built_in(&Library::load(vec![files(&lane()), a_mod]).unwrap())));
    assert_eq!(round_trip(&world).remarks, [Remark::OtherContent]);
    assert!(result_of(&world).link("").unwrap().len() < 1_500, "the game's own tables are only named");
}

#[test]
fn a_rewind_a_team_another_seed_and_an_edit_are_each_remarked_on() {
    let rewound = finish(played().rewound(WaveNumber::from_index(1)).unwrap());
    assert_eq!(round_trip(&rewound).remarks, [Remark::Rewound(1)]);

    let (mut team, guest) = (World::new(Arc::new(built_in(library())), 77), Seat::new(1).unwrap());
    team.record();
    let tower = team.level().towers[0];
    for command in [Command::Join, Command::Build { tower, at: Tile::new(3, 1) }] {
        team.apply_as(guest, command, &mut ()).unwrap();
    }
    assert_eq!(round_trip(&finish(team)).remarks, [Remark::OtherSeed(77), Remark::Players(2)]);

    let (mut edited, mut shorter) = (begin(built_in(library())), lane());
    shorter["waves"].as_array_mut().unwrap().pop();
    let shorter = compile(library(), &Document::from_json("lane.json", &shorter));
    edited.apply(Command::Revise(Arc::new(shorter)), &mut ()).unwrap();
    let replayed = round_trip(&finish(edited));
    assert_eq!((replayed.score_to_beat(), replayed.level.waves.len()), (None, 3));
    assert_eq!(replayed.remarks, [Remark::Revised]);
}

#[test]
fn a_game_that_goes_on_or_began_late_gives_no_result() {
    let level = built_in(library());
    assert_eq!(SharedResult::of(&begin(level.clone()), library()), Err(Unshareable::NotOver));
    let mut late = World::before_wave(Arc::new(level.clone()), WaveNumber::from_index(2), level.gold);
    late.record();
    assert_eq!(SharedResult::of(&finish(late), library()), Err(Unshareable::NotWhole));
}

#[test]
fn a_daily_level_is_named_by_its_date_and_no_carried_level_passes_for_one() {
    let daily: Daily = "2027-01-04".parse().unwrap();
    let mut generation = DailyGeneration::new(Arc::clone(library()), daily).unwrap();
    generation.finish(|_| {});
    let level = generation.result().unwrap().unwrap();
    let text = level.source().to_text();
    let day_of = |text: &str| Daily::of(&Document::parse("copy.json", text.as_bytes()).unwrap());
    assert_eq!([day_of(&text), day_of(&text.replace("\"lives\": 20", "\"lives\": 21"))], [Some(daily), None]);

    let world = finish(begin(Level::clone(&level)));
    let (mut result, replayed) = (result_of(&world), round_trip(&world));
    assert_eq!((replayed.kind, Daily::of(replayed.level.source())), (LevelKind::Daily(daily), Some(daily)));
    assert!(result.text(&level, "https://example.org/ninefold/").unwrap().len() < 2_000);
    result.setting.level = Source::Carried { file: "daily.json".into(), text };
    let replayed = verify(&result).unwrap();
    assert_eq!((replayed.kind, Daily::of(replayed.level.source())), (LevelKind::Carried, None));
}

#[test]
fn a_claim_that_the_moves_do_not_give_is_not_verified() {
    let honest = result_of(&played());
    let mut better = serde_json::to_value(honest.score).unwrap();
    better["end"]["won"]["ticks"] = json!(better["end"]["won"]["ticks"].as_u64().unwrap() - 1);
    let forgeries: [&dyn Fn(&mut SharedResult); 5] = [
        &|it| it.score = serde_json::from_value(better.clone()).unwrap(),
        &|it| it.ticks -= 1,
        &|it| it.commands.fill(None),
        &|it| it.waits[0] = u32::MAX,
        &|it| it.setting.terms = r#"{ "challenge": "thin_ice" }"#.into(),
    ];
    for forge in forgeries {
        let mut forged = honest.clone();
        forge(&mut forged);
        let replayed = verify(&forged).unwrap();
        assert_eq!((replayed.doubt, replayed.score_to_beat()), (Some(Doubt::Edited), None));
    }
}

#[test]
fn another_version_is_told_from_an_edit() {
    let result = result_of(&played());
    let with = |key: &str, value: Value| {
        let mut later = lane();
        later[key] = value;
        verify_with(&Library::load(vec![files(&later)]).unwrap().into(), &result.link("").unwrap()).unwrap()
    };
    assert_eq!(with("gold", json!(50)).doubt, Some(Doubt::OtherVersion));
    let reworded = with("description", json!("Reworded"));
    assert_eq!((reworded.doubt, &*reworded.remarks), (None, &[Remark::OtherVersion][..]));

    let mut unknown = result.clone();
    unknown.setting.level = Source::BuiltIn("not_yet".into());
    for later in [unknown, SharedResult { format: 2, ..result }] {
        assert_eq!(verify(&later).err(), Some(Fault::OtherVersion));
    }
}

#[test]
fn a_result_is_found_whatever_a_chat_has_done_around_it() {
    let world = played();
    let result = result_of(&world);
    let text = result.text(world.level(), "https://example.org/game/").unwrap();
    let wrapped = |width: usize, between: &str| {
        let letters: Vec<_> = text.chars().collect();
        letters.chunks(width).map(String::from_iter).collect::<Vec<_>>().join(between)
    };
    let mut texts = vec![text.replace("#result=", "%23result%3D"), format!("Not #result=this, but {text}")];
    texts.extend((7..11).flat_map(|width| ["\r\n> > ", "\u{200b}", "-\n", "\n| "].map(|it| wrapped(width * 7, it))));
    for after in ["", "a", " ok", "z", " zAzB beat that!", "\n```", ">. Schön", "&utm=1"] {
        texts.push(format!("[12:01] she said: \"{text}{after}"));
    }
    for text in &texts {
        assert_eq!(SharedResult::find(text).as_ref(), Ok(&result), "{text}");
    }
    assert_eq!(SharedResult::find("The result = a win"), Err(Fault::Absent));
}

#[test]
fn a_code_that_is_cut_anywhere_says_so_and_one_with_a_wrong_letter_is_never_misread() {
    let result = result_of(&played());
    let link = result.link("").unwrap();
    for end in "#result=".len() + 8..link.len() - 1 {
        assert!(matches!(SharedResult::find(&format!("{}…", &link[..end])), Err(Fault::CutShort(_))), "{end}");
        let changed =
            format!("{}{}{}", &link[..end], if &link[end..=end] == "Q" { "q" } else { "Q" }, &link[end + 1..]);
        let found = SharedResult::find(&changed);
        assert!(matches!(found, Err(Fault::Damaged | Fault::CutShort(_))) || found.as_ref() == Ok(&result), "{end}");
    }
}

#[test]
fn what_passes_a_limit_is_refused() {
    let result = result_of(&played());
    assert_eq!(verify(&SharedResult { ticks: 24 * 3_600 * 30 + 1, ..result.clone() }).err(), Some(Fault::TooLong));
    assert_eq!(SharedResult::find(&format!("#result={}", "A".repeat(TEXT_BYTES))), Err(Fault::TooLarge));
    assert_eq!(code::write(&vec![0; limits::UNPACKED_BYTES + 1]), Err(Fault::TooLarge));

    let mut horde = lane();
    horde["waves"] = json!([{ "groups": [{ "enemy": "normie", "count": 1_000_000, "interval": 0 }] }]);
    let mut crowded = result;
    crowded.setting.level = Source::Carried { file: "horde.json".into(), text: horde.to_string() };
    assert_eq!(verify(&crowded).unwrap().doubt, Some(Doubt::TooMuchWork));
}

/// The checksum would stop nearly every change to a code, so these are made beneath it.
#[test]
fn no_change_to_a_results_bytes_panics_or_is_verified_with_another_score_than_its_replays() {
    let mut own = lane();
    own["name"] = json!("Mine");
    let worlds = [played(), finish(begin(compile(library(), &Document::from_json("mine.json", &own))))];
    let samples = worlds.map(|world| postcard::to_allocvec(&result_of(&world)).unwrap());
    let (mut dice, mut replayed) = (Dice::new(1, Purpose::Search), 0);
    for round in 0..600 {
        let mut bytes = samples[round % 2].clone();
        for _ in 0..=dice.below(2) {
            let (place, byte) = (dice.below(bytes.len() as u64) as usize, dice.below(256) as u8);
            match dice.below(6) {
                0 => drop(bytes.remove(place)),
                1 => bytes.insert(place, byte),
                2 => drop(bytes.splice(place..=place, [0xff, 0xff, 0xff, 0xff, byte & 15])),
                _ => bytes[place] ^= 1 << (byte % 8),
            }
        }
        let Ok(result) = SharedResult::find(&code::write(&bytes).unwrap()) else { continue };
        let mut verification = Verification::new(result, Arc::clone(library()));
        (0..20).for_each(|_| _ = verification.work(Fuel::SLICE));
        if let Some(Ok(it)) = verification.outcome() {
            assert!(it.doubt.is_some() || Score::of(&it.world) == Some(it.claimed), "{round}");
            replayed += 1;
        }
    }
    assert!(replayed > 30, "{replayed}");
}

/// What the receiver's game makes of a level's proof.
fn verdict(level: &Document) -> Result<Proved, Disproof> {
    let mut check = ProofCheck::of(&compile(library(), level)).unwrap();
    check.finish(drop);
    check.outcome().unwrap()
}

fn proved_lane() -> (Document, LevelProof) {
    let mut document = Document::from_json("mine.json", &lane());
    let mut game = BotGame::new(begin(compile(library(), &document)), Bot::Mixed);
    while game.world().outcome().is_none() {
        game.tick(&mut ());
    }
    let proof = LevelProof::of(game.world(), &document).unwrap();
    proof.write_into(&mut document).unwrap();
    (document, proof)
}

#[test]
fn a_proof_holds_through_a_new_layout_and_not_through_an_edit() {
    let (mut document, proof) = proved_lane();
    let laid_out =
        Document::parse("other.json", format!("// Hello.\n{:#}", document.get(&Pointer::root()).unwrap()).as_bytes());
    assert_eq!(verdict(&laid_out.unwrap()).unwrap().par, proof.0.score);
    // Even one that leaves the game as it was.
    document.set(&Pointer::root().key("author"), &"Me".into());
    assert_eq!(verdict(&document), Err(Disproof::Outdated));
}

#[test]
fn a_forged_proof_is_never_shown_as_proved() {
    let (honest, proof) = proved_lane();
    let mut hopeless = honest.clone();
    hopeless.set(
        &Pointer::root().key("waves").index(2).key("groups").index(0),
        &json!({ "enemy": "normie", "count": 30, "health": 900 }),
    );
    // The fingerprint is no secret.
    proof.write_into(&mut hopeless).unwrap();
    assert_eq!(verdict(&hopeless), Err(Disproof::Fails));
    let changes: [fn(&mut SharedResult); 4] = [
        |it| it.seed += 1,
        |it| it.seats.fill(Seat::new(1).unwrap()),
        |it| (it.waits, it.seats, it.commands) = Default::default(),
        |it| it.ticks /= 2,
    ];
    for change in changes {
        let (mut level, mut proof) = (honest.clone(), proof.clone());
        change(&mut proof.0);
        proof.write_into(&mut level).unwrap();
        assert_eq!(verdict(&level), Err(Disproof::Fails));
    }
    let code = honest.get(&LevelProof::pointer()).unwrap().as_str().unwrap().to_owned();
    for damaged in [&code[..code.len() - 3], "proved winnable", ""] {
        let mut level = honest.clone();
        level.set(&LevelProof::pointer(), &damaged.into());
        assert_eq!(verdict(&level), Err(Disproof::Damaged));
    }
}

#[test]
fn only_a_whole_win_on_normal_is_a_proof() {
    let document = Document::from_json("mine.json", &lane());
    let refusal = |mut world: World, bot| {
        world.record();
        let mut game = BotGame::new(world, bot);
        while game.world().outcome().is_none() {
            game.tick(&mut ());
        }
        LevelProof::of(game.world(), &document).err()
    };
    let level = Arc::new(compile(library(), &document));
    assert_eq!(refusal(World::new(level.on(Difficulty::Easy).into(), 0), Bot::Mixed), Some(Unproving::OtherTerms));
    assert_eq!(refusal(World::new(level.clone(), 7), Bot::Mixed), Some(Unproving::OtherTerms));
    let late = World::before_wave(level, WaveNumber::from_index(2), ninefold_content::Gold::whole(9_000));
    assert_eq!(refusal(late, Bot::Mixed), Some(Unproving::Unshareable(Unshareable::NotWhole)));
}
