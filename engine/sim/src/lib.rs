//! Ninefold's world: commands go in, it ticks, events come out.
//!
//! The same level, seed and commands give the same [`World`] on every machine. There is no clock, no floating point and
//! no window here.
//!
//! # Where things are
//!
//! | Folder | Subject |
//! |---|---|
//! | `world` | The state, the sequence of one tick, events and statistics. Start here |
//! | `commands` | What a player can do, why it may be refused, and playing by a plan |
//! | `map` | Lanes and their geometry, routes on open maps, terrain, obstacles and rubble |
//! | `waves` | Starting and clearing waves, winning and losing, triggers and forecasts |
//! | `enemies` | Spawning, movement, abilities, death and leaking |
//! | `towers` | Building, upgrading, attacking, runes, modifiers and knock-outs |
//! | `fighters` | Heroes and soldiers |
//! | `combat` | The damage pipeline, statuses, blasts, effects and powers |
//! | `economy` | Seats, purses, income, loot, boons and selling |
//! | `bounds` | The allowance of memory and work, and the watch for waves that do not end |
//! | `hash` | The hash of a world |
//! | `replay` | Recording, rewinding and replaying |
//! | `stored` | The format of saves and replays |
//!
//! # Glossary
//!
//! - **Horde**: all the enemies on the board, in dense arrays.
//! - **Breed**: what enemies that are alike share: kind, immunities, affixes, full health, speed and bounty.
//! - **Kit**: a breed's abilities, from its kind, its affixes and its rank together.
//! - **Serial**: one enemy's id. Its **slot** is its index in the horde's arrays, which holds for one tick.
//! - **Act**: what an enemy is doing, such as rising or rushing. Its **behaviour** is that act and its cooldowns.
//! - **Hazard**: an enemy's blast that lies on the ground, waiting to go off.
//! - **Lane**: the line that walkers or flyers follow along one path. On an open map, the walkers' is their **route**.
//! - **Spot**: a place on the road, as a lane and the distance left to its end.
//! - **Stretch**: the part of one lane that lies within a circle.
//! - **Structure**: anything built: a tower, a trap, a blocker or a wall.
//! - **Fighter**: a hero or a soldier. Its **post** is where it has been told to stand.
//! - **Patch**: a pool or a mine that an attack has left on the ground.
//! - **Seat**: one player's place, with a purse of its own.
//! - **Satchel**: the players' shared inventory. A **holding** is one kind of item in it.
//! - **Move**: a command that was carried out, with its tick and its seat.
//! - **Recording**: what a recorded world keeps beside its moves: a **mark**, which is a short hash, for each tick, and a
//!   **checkpoint** before each wave.
//! - **Snapshot**: a world's state as a file holds it.
//! - **Turn**: the world, opened for one tick or one command to change it.
//!
//! Items hidden from this documentation serve Ninefold's other crates and may change.

#![deny(clippy::float_arithmetic, reason = "a world must be the same on every machine")]

mod bounds;
mod combat;
mod commands;
mod economy;
mod enemies;
mod fighters;
mod hash;
mod map;
mod replay;
mod stored;
mod towers;
mod waves;
mod world;

pub use commands::plan::Playthrough;
pub use hash::WorldHash;
pub use world::{Outcome, World};

#[doc(hidden)]
pub use {
    bounds::{Allowance, Limit, Overflow, Stall},
    combat::damage::{Delivery, Victim},
    combat::hazard::Hazard,
    combat::patches::LaidPatch,
    combat::powers::PowerView,
    combat::test_hit::{TestHit, test_hit},
    commands::plan::SkippedStep,
    commands::refusal::Refusal,
    commands::{Command, Move},
    economy::loot::Holding,
    economy::purses::Purse,
    economy::seats::Seat,
    enemies::abilities::Act,
    enemies::foes::Foes,
    enemies::horde::{Breed, Kit, Serial},
    enemies::view::{Doing, EnemyView},
    fighters::hero::{Career, LEARNS_WITHIN},
    fighters::view::FighterView,
    fighters::{FighterId, GRIP, GUARD, Profile, Role},
    map::road::{Position, Roads, RouteView, Stretch},
    map::routing::{NewRoute, Preview},
    replay::Replay,
    replay::recording::{RULES, WaveStart},
    stored::{Autopilot, BotBookmark, FileError, InvalidData, Packing, PlanBookmark, Save, StoredCommand, Summary},
    towers::modifiers::Cause,
    towers::runes::Rune,
    towers::structure::{Structure, StructureId},
    towers::view::{BeamView, MissileView},
    waves::clock::{Moment, WaveClock},
    waves::forecast::{Forecast, Toughness},
    world::event::{Event, EventSink, Help},
    world::stats::{Leak, Stats},
};
