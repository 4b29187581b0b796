//! The rules, tested on small scenes through the crate's exported items.
//!
//! Amounts are written in thousandths, and distances in units of which a normie walks 1,000 a tick.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a helper that fails should fail its test")]

mod affixes;
mod barricades;
mod bestiary;
mod blasts;
mod blows;
mod bounds;
mod building;
mod choices;
mod deliveries;
mod determinism;
mod effects;
mod envelope;
mod evolution;
mod fairness;
mod foes;
mod gaits;
mod game;
mod grades;
mod guardians;
mod head_start;
mod heroes;
mod hostile_saves;
mod idle_keys;
mod knockouts;
mod loot;
mod mazes;
mod mechanisms;
mod parade;
mod pipeline;
mod plans;
mod powers;
mod raising;
mod random;
mod random_content;
mod random_levels;
mod random_mazes;
mod random_tactics;
mod ranks;
mod reactions;
mod released;
mod replays;
mod revising;
mod robustness;
mod roles;
mod rushes;
mod samples;
mod scene;
mod seats;
mod shipped;
mod sleep;
mod snapshots;
mod stages;
mod stats;
mod statuses;
mod steady;
mod straying;
mod targeting;
mod terrain;
mod tesla;
mod variants;
mod veterans;
mod waves;
