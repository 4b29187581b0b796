//! Ninefold's world: commands go in, it ticks, events come out.
//!
//! The same level, seed and commands give the same [`World`] on every machine. There is no clock, no floating point and
//! no window here.
//!
//! # Glossary
//!
//! - **Horde**: all the enemies on the board, in dense arrays.
//! - **Breed**: what enemies that are alike share: kind, immunities, affixes, full health, speed and bounty.
//! - **Troop**: one group of one wave, with all that descends from it.
//! - **Act**: what an enemy is doing, such as rising or rushing.
//! - **Hazard**: an enemy's blast that lies on the ground, waiting to go off.
//! - **Spot**: a place on the road, as a path and the distance left to its end.
//! - **Stretch**: the part of one path that lies within a circle.
//! - **Structure**: anything built: a tower, a trap or a blocker.
//! - **Seat**: one player's place, with a purse of its own.
//! - **Move**: a command that was carried out, with its tick and its seat.
//! - **Tape**: what a recorded world keeps beside its moves: a **mark** to check each tick by, and a **checkpoint** before
//!   each wave.
//! - **Snapshot**: a world's state as a file holds it.
//! - **Order**: a command as a file or a message holds it.
//! - **Turn**: the world, opened for one tick or one command to change it.
//!
//! Items hidden from this documentation serve Ninefold's other crates and may change.

#![deny(clippy::float_arithmetic, reason = "a world must be the same on every machine")]

mod attack;
mod aura;
mod behaviour;
mod blow;
mod check;
mod command;
mod condition;
mod damage;
mod death;
mod event;
mod experiment;
#[cfg(test)]
mod fixture;
mod forecast;
mod hash;
mod hazard;
mod head_start;
mod horde;
mod knockout;
mod loot;
mod march;
mod plan;
mod power;
mod replay;
mod road;
mod rubble;
mod seat;
mod stats;
mod stored;
mod structure;
mod tape;
mod trial;
mod upkeep;
mod veteran;
mod view;
mod waves;
mod world;

pub use hash::WorldHash;
pub use plan::Playthrough;
pub use world::{Outcome, World};

#[doc(hidden)]
pub use {
    behaviour::Act,
    check::Refusal,
    command::{Command, Move},
    damage::{Delivery, Victim},
    event::{Event, EventSink, Help},
    forecast::{Forecast, Toughness},
    hazard::Hazard,
    horde::{Breed, Kit, Serial},
    loot::Holding,
    plan::SkippedStep,
    replay::Replay,
    road::{Position, Stretch},
    seat::{Purse, Seat},
    stats::{Leak, Stats},
    stored::{Autopilot, BotBookmark, FileError, Flaw, Order, PlanBookmark, Save, Summary},
    structure::{Rune, Structure, StructureId},
    tape::{RULES, WaveStart},
    trial::{Trial, trial},
    view::{BeamView, Doing, EnemyView, MissileView, PowerView},
};
