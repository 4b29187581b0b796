//! Ninefold's level generator: a map, waves around one or two ideas, and their tuning by the lab, all from one seed.
//!
//! [`Generation::new`] drafts a level at once. The generation is then a [`Job`](ninefold_balance::Job) that tunes and audits it.
//! The result depends on the content and the [`Options`] alone: not on the machine, the threads or the size of the slices.
//!
//! # Glossary
//!
//! - **Layout**: how the paths run. A **landscape** is what is painted around them.
//! - **Idea**: what a level's waves are about, such as armour. A **tribe** is an idea with its enemies and their weakness.
//! - **Twist**: a rule of the level, such as a hero or a limit on kinds.
//! - **Beat**: a wave's part in the level's arc.
//! - **Draft**: a whole level before tuning. If the audit faults one, the next has other waves on the same map.

#![doc(hidden)]

mod chance;
mod daily;
mod design;
mod fitting;
mod generation;
mod map;
mod options;
mod waves;

pub use daily::{Daily, DailyGeneration, DateError};
pub use generation::{Generated, Generation};
pub use options::{Choices, Error, MapKind, Options, Size, WAVES};
