//! Ninefold's files: reading, checking, editing and compiling them.
//!
//! A [`Document`] is what a designer wrote, comments and mistakes included. A [`Library`] holds the game's content and
//! compiles a document into a [`Level`], in which every id is an index and every decimal is fixed point. Whatever is
//! wrong on the way lands in a [`Report`].
//!
//! # Glossary
//!
//! - **Catalog**: the damage types, enemies, statuses, reactions, towers, themes and rules that a level is played with.
//! - **Spec**: an enemy and its extra immunities, as in `speedy.frost.electric`.
//! - **Group**: a run of equal enemies within a wave.
//! - **Tier**: one of a tower's levels or branches.
//! - **Dose**: a status with the strength and duration that one attack gives it.
//!
//! Items hidden from this documentation serve Ninefold's other crates and may change.

mod catalog;
mod disk;
mod document;
mod level;
mod library;
mod map;
mod mix_up;
mod plan;
mod problem;
mod quantity;
mod read;
mod schedule;
mod schema;
mod spec;
mod suggest;
mod table;

#[doc(hidden)]
pub mod limits;

pub use catalog::Catalog;
pub use document::Document;
pub use level::Level;
pub use library::{Checked, Files, Library};
pub use plan::Plan;
pub use problem::{Problem, Report, Severity};
pub use spec::{Spec, SpecError};

#[doc(hidden)]
pub use {
    catalog::{
        Attack, Aura, Branch, Control, DamageMask, DamageType, Dose, Enemy, Mechanism, Placement, Reaction,
        Resistances, Rules, Split, Status, Targeting, Theme, Tier, TierId, Tower,
    },
    disk::write_atomically,
    document::{Pointer, Step},
    level::{Group, Prebuilt, Prompt, Route, Wave},
    map::{Ground, Map, Path},
    plan::{PlanAction, PlanStep},
    problem::printable,
    quantity::{Amount, Distance, Factor, Gold, Rgb, Seconds, Ticks, Tile, WaveNumber},
    schedule::{Schedule, Spawn},
    schema::schemas,
    suggest::{Unknown, nearest},
    table::{DamageTypeId, EnemyId, Id, PathId, ReactionId, StatusId, Table, ThemeId, TowerId},
};
