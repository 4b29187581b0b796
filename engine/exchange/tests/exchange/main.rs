//! Import, paste and export, on the repository's content.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a helper that fails should fail its test")]

mod encodings;
mod fixture;
mod foreign_sheets;
mod grades;
mod limits;
mod mindustry;
mod numbers;
mod pasting;
mod round_trip;
mod sheets;
mod unit_table;
