//! From the mouse and the keyboard to intents. Nothing here knows the state of a game.

mod controls;
mod intent;
mod keys;

pub use controls::{Controls, UPGRADE_ACTIONS};
pub use intent::{Dialog, Drag, Hand, Inspected, Intent, MatchIntent, ScreenIntent};
pub use keys::{Action, Keys};
