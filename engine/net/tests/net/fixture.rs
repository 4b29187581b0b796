//! The repository's content, levels to play with it, and commands to give in them.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use ninefold_content::{Document, Files, Gold, Id, Library, PowerId, Targeting, Tile};
use ninefold_net::{Hosting, Joining, Name, Pace};
use ninefold_sim::{Command, Position, Seat, World};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use serde_json::{Value, json};

pub(crate) const CODE: &str = "open sesame";

pub(crate) fn world_of(level: &Value) -> World {
    static LIBRARY: LazyLock<Arc<Library>> = LazyLock::new(|| {
        let files = Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
        Arc::new(Library::load(vec![files]).unwrap())
    });
    let checked = LIBRARY.compile(&Document::from_json("test.json", level));
    let level = checked.level.unwrap_or_else(|| panic!("{}", checked.report));
    let seed = level.seed();
    World::new(Arc::new(level), seed)
}

/// Three waves with immunities, on a short road, with lives enough to see them all.
pub(crate) fn skirmish(seed: u64) -> World {
    let enemies = ["normie.ballistic.fire", "tank.frost.electric", "speedy.poison.impact", "healer.energy", "splitter"];
    let groups = enemies.map(|enemy| json!({ "enemy": enemy, "count": 8, "interval": 1.5, "health": 12 }));
    world_of(&json!({
        "map": { "width": 14, "height": 5, "paths": [{ "id": "main", "points": [[0, 2], [13, 2]] }] },
        "seed": seed, "gold": 2400, "lives": 5000, "promotion": true,
        "waves": [{ "groups": groups }, { "groups": groups }, { "groups": groups }],
    }))
}

pub(crate) fn hosting(pace: Pace) -> Hosting {
    Hosting { name: Name::new("Host"), code: CODE.parse().unwrap(), players: 4, pace, dumps: PathBuf::new() }
}

pub(crate) fn joining(name: &str, code: &str) -> Joining {
    Joining { name: Name::new(name), code: code.parse().unwrap(), dumps: PathBuf::new() }
}

pub(crate) fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

/// Beside the skirmish's road.
pub(crate) fn tile(x: i32) -> Tile {
    Tile { x, y: 1 }
}

pub(crate) fn build(world: &World, x: i32) -> Command {
    Command::Build { tower: world.level().towers[0], at: tile(x) }
}

/// Many are refused.
pub(crate) fn random_command(world: &World, dice: &mut Xoshiro256PlusPlus) -> Command {
    let (level, at) = (world.level(), Tile { x: dice.random_range(0..14), y: dice.random_range(1..4) });
    let upgrade = world.structure(at).and_then(|it| level.catalog().towers[it.tower].upgrades(it.tier).next());
    match (dice.random_range(0..12), upgrade) {
        (0, _) => Command::Sell { at },
        (1, _) => Command::CallWave,
        (2, _) => Command::Retarget { at, targeting: Targeting::Last },
        (3, _) => Command::Use { power: PowerId::from_index(dice.random_range(0..3)), at: Position::of(at) },
        (4, _) => Command::Gift { to: seat(dice.random_range(0..4)), gold: Gold::whole(dice.random_range(1..40)) },
        (_, Some(to)) => Command::Upgrade { at, to },
        (_, None) => Command::Build { tower: level.towers[dice.random_range(0..level.towers.len())], at },
    }
}
