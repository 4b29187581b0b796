//! The games in `tests/games/`, which released versions stored. Neither a file nor its hash here is ever changed.
//!
//! If one of these tests fails, the change would spoil players' replays. `src/hash/mod.rs` says how to add a rule without that.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use ninefold_content::{Catalog, Document, Files, Id, Library, Plan, Table, TierId, TowerId};
use ninefold_sim::{Command, Event, Playthrough, Replay, Save, World};
use serde_json::Value;

use crate::envelope::{bytes, opened};
use crate::parade;

/// Each file, with the hash that its game ends on.
const GAMES: [(&str, &str); 7] = [
    ("format1-rules1-bot.ninefold", "2b3d9af38eaf9789"),
    ("format1-rules1-crowd.ninefold", "fc73c5e5785b3955"),
    ("format1-rules1-endless.ninefold", "00b99aef20c81dfd"),
    ("format1-rules1-enemies.ninefold", "8a122dddf46fb21e"),
    ("format1-rules1-parade.ninefold", "78fcadf53f982bbc"),
    ("format1-rules1-plan.ninefold", "8988a997083a2348"),
    ("format1-rules1-towers.ninefold", "455573e0aa4db4a5"),
];

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/games")
}

fn file(name: &str) -> Vec<u8> {
    std::fs::read(folder().join(name)).unwrap()
}

fn save(name: &str) -> Save {
    Save::from_bytes(&file(name)).unwrap_or_else(|fault| panic!("{name}: {fault}"))
}

#[test]
fn every_file_has_its_hash_pinned() {
    let files: BTreeSet<_> = folder().read_dir().unwrap().map(|it| it.unwrap().file_name()).collect();
    assert_eq!(files, GAMES.map(|(name, _)| name.into()).into());
}

#[test]
fn every_game_verifies_on_every_tick_and_is_never_approximate() {
    for (name, hash) in GAMES {
        let mut replay = Replay::new(save(name).world);
        while !replay.is_over() && !replay.is_approximate() {
            replay.tick(&mut ());
        }
        assert_eq!((replay.other_rules(), replay.difference()), (None, None), "{name}");
        assert_eq!(replay.world().hash().to_string(), hash, "{name}");
    }
}

#[test]
fn thirty_thousand_healers_play_with_the_first_releases_tables_as_they_did_then() {
    let (released, mut files) = (save(GAMES[0].0).world, Files::default());
    for table in released
        .level()
        .documents()
        .filter(|it| !it.file().contains("maps/") && it.file() != released.level().source().file())
    {
        files.insert(table.file(), table.to_text().into_bytes());
    }
    files.insert("data/maps/meadow.json", include_bytes!("../../../../data/maps/meadow.json"));
    let level = Document::open(&folder().join("../../../../tests/faults/healers.json")).unwrap();
    let level = Arc::new(Library::load(vec![files]).unwrap().compile(&level).level.unwrap());
    let mut play = Playthrough::new(World::new(Arc::clone(&level), level.seed()), Plan::default());
    play.run(u64::MAX);
    assert_eq!((play.world().stats().leaked, play.world().hash().to_string().as_str()), (30_000, "daa48fd266517170"));
}

/// This does without [`Replay`], which can put a recorded world in the place of the one that it played.
#[test]
fn making_a_games_moves_again_records_the_same_marks_checkpoints_and_end() {
    for ((name, hash), Rerun { world, .. }) in GAMES.into_iter().zip(&*RERUNS) {
        assert_eq!(world.hash().to_string(), hash, "{name}");
        let [[_, then], [_, now]] = [file(name), bytes(world)].map(|bytes| opened(&bytes));
        for part in ["/recording", "/world"] {
            assert!(then.pointer(part).unwrap() == now.pointer(part).unwrap(), "{name}: {part}");
        }
    }
}

#[test]
fn every_game_is_written_again_as_it_was() {
    for (name, _) in GAMES {
        let [then, now]: [[Value; 2]; 2] = [file(name), save(name).to_bytes().unwrap()].map(|bytes| opened(&bytes));
        assert!(then == now, "{name}");
    }
}

#[test]
fn every_game_can_be_played_on_from_its_last_wave() {
    for (name, _) in GAMES {
        let last = save(name).world;
        let mut world = last.wave_starts().last().and_then(|start| last.rewound(start.wave)).unwrap();
        let (tick, fought) = (world.now().raw(), world.stats().enemy_ticks);
        let _ = world.apply(Command::CallWave, &mut ());
        parade::play(&mut world, tick + 100);
        assert!(world.stats().enemy_ticks > fought, "{name}");
    }
}

/// The tables are those in the files, so an entry that the built-in ones gain is not asked for.
#[test]
fn between_them_the_games_use_every_entry_of_their_tables() {
    let mut wanted = Facts::new();
    for catalog in RERUNS.iter().map(|rerun| rerun.world.level().catalog()) {
        wanted.extend(entries(&catalog.enemies).chain(entries(&catalog.affixes)).chain(entries(&catalog.ranks)));
        wanted.extend(entries(&catalog.powers).chain(entries(&catalog.items)));
        wanted.extend(
            entries(&catalog.reactions).chain(entries(&catalog.statuses)).chain(entries(&catalog.damage_types)),
        );
        for (id, tower) in catalog.towers.iter() {
            let levels = (0..tower.levels.len() as u32).map(TierId::Level);
            let branches = (0..tower.branches.len() as u32).map(TierId::Branch);
            wanted.extend(levels.chain(branches).map(|it| tier(catalog, id, it)));
        }
    }
    assert!(wanted.len() > 100, "{}", wanted.len());
    assert_seen(wanted);
}

#[test]
fn between_them_the_games_have_every_released_command_event_and_kind_of_game() {
    let released = [
        (
            "command",
            "Build Upgrade Sell Retarget CallWave Use Attune SellItem Forge SetRune Revise Gift Join Leave Disband",
        ),
        (
            "event",
            "WaveStarted WaveCleared Built Upgraded Sold Broken KnockedOut Recovered Veteran RuneSet Used Blow Blasted",
        ),
        ("event", "Blinked Strayed Evolved Shifted Raised Dropped Fired Burst Hit Missed Reacted Helped Died Leaked"),
        ("act", "Walking Lying Rising Pausing Crouching Pouncing Blinking Rearing Rushing Winded Stomping Summoning"),
        ("act", "Raising Mutating"),
        ("targeting", "First Last Strong Weak Close Vulnerable"),
        ("seat", "0 1 2 3"),
        ("difficulty", "Easy Normal Hard"),
        ("outcome", "Won Lost"),
        ("game", "revised endless crowded"),
    ];
    assert_seen(released.iter().flat_map(|(sort, all)| all.split(' ').map(move |it| format!("{sort} {it}"))));
}

fn assert_seen(wanted: impl IntoIterator<Item = String>) {
    let unseen = wanted.into_iter().filter(|fact| !RERUNS.iter().any(|rerun| rerun.seen.contains(fact)));
    assert_eq!(unseen.collect::<Vec<_>>(), [""; 0]);
}

/// What has happened in a game, such as `enemy wolf` or `command Sell`.
type Facts = BTreeSet<String>;

/// A game that has been played again from its first snapshot and its moves alone.
struct Rerun {
    world: World,
    seen: Facts,
}

static RERUNS: LazyLock<[Rerun; GAMES.len()]> = LazyLock::new(|| GAMES.map(|(name, _)| Rerun::of(name)));

/// With this many on the board, at most every third mark covers the whole state.
const CROWD: usize = 512;
/// The enemies are looked at once in so many ticks, to keep the tests quick.
const LOOK_EVERY: u64 = 10;

impl Rerun {
    fn of(name: &str) -> Self {
        let last = save(name).world;
        let mut rerun = Self { world: last.beginning().unwrap(), seen: Facts::new() };
        rerun.world.record();
        rerun.seen.insert(variant("difficulty", last.level().difficulty()));
        let (mut moves, mut events) = (last.journal().iter().peekable(), Vec::new());
        for now in rerun.world.now().raw()..=last.now().raw() {
            while let Some(made) = moves.next_if(|it| it.tick.raw() == now) {
                let result = rerun.world.apply_as(made.seat, made.command.clone(), &mut events);
                assert_eq!(result, Ok(()), "{name}, tick {now}");
                rerun.seen.extend([variant("command", &made.command), format!("seat {}", made.seat.index())]);
            }
            if now < last.now().raw() {
                rerun.world.tick(&mut events);
            }
            events.drain(..).for_each(|event| rerun.note_event(event));
            if now % LOOK_EVERY == 0 {
                rerun.note_enemies();
            }
        }
        rerun
    }

    fn note_event(&mut self, event: Event) {
        let (level, seen) = (self.world.level(), &mut self.seen);
        let catalog = level.catalog();
        seen.insert(variant("event", event));
        match event {
            Event::Began { act, .. } => seen.extend([variant("act", act)]),
            Event::Ended(outcome) => seen.extend([variant("outcome", outcome)]),
            Event::Used { power, .. } => seen.extend([entry(&catalog.powers, power)]),
            Event::Dropped { holding, .. } => seen.extend([entry(&catalog.items, holding.item)]),
            Event::Reacted { reaction, .. } => seen.extend([entry(&catalog.reactions, reaction)]),
            Event::Hit { damage_type, .. } => seen.extend([entry(&catalog.damage_types, damage_type)]),
            Event::WaveStarted { wave, .. } => {
                seen.extend((wave.index() >= level.waves.len()).then(|| "game endless".to_owned()));
                seen.extend((level.revisions() > 0).then(|| "game revised".to_owned()));
            }
            // A structure counts once it has attacked, or if it has no attack, once it has been struck.
            Event::Fired { .. } | Event::Blow { .. } => {
                let (at, has_fired) = match event {
                    Event::Blow { at, .. } => (at.tile(), false),
                    Event::Fired { from, .. } => (from, true),
                    _ => return,
                };
                if let Some(it) = self.world.structure(at).filter(|it| has_fired || it.attack().is_none()) {
                    seen.extend([tier(catalog, it.tower, it.tier), variant("targeting", it.targeting)]);
                }
            }
            _ => {}
        }
    }

    fn note_enemies(&mut self) {
        let (catalog, seen) = (self.world.level().catalog(), &mut self.seen);
        seen.extend((self.world.enemy_count() >= CROWD).then(|| "game crowded".to_owned()));
        for enemy in self.world.enemies() {
            let breed = enemy.breed();
            seen.insert(entry(&catalog.enemies, breed.kind));
            seen.extend(breed.affixes.iter().map(|&affix| entry(&catalog.affixes, affix)));
            seen.extend(breed.standing().rank.map(|rank| entry(&catalog.ranks, rank)));
            seen.extend(enemy.statuses().map(|(status, _)| entry(&catalog.statuses, status)));
        }
    }
}

fn entry<I: Id, T>(table: &Table<I, T>, id: I) -> String {
    format!("{} {}", I::NOUN, table.name(id))
}

fn entries<I: Id, T>(table: &Table<I, T>) -> impl Iterator<Item = String> {
    table.ids().map(|id| entry(table, id))
}

fn tier(catalog: &Catalog, tower: TowerId, tier: TierId) -> String {
    format!("{} {tier:?}", entry(&catalog.towers, tower))
}

/// The name of an enum's variant, after what sort of thing it is.
fn variant(sort: &str, value: impl Debug) -> String {
    format!("{sort} {}", format!("{value:?}").split([' ', '(']).next().unwrap())
}
