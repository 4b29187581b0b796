//! From the mouse, the keyboard and fingers to intents. Nothing here knows the state of a game.

mod controls;
mod intent;
mod keys;
mod touch;

pub use controls::{Controls, UPGRADE_ACTIONS};
pub use intent::{Dialog, Drag, Hand, Inspected, Intent, MatchIntent, ScreenIntent};
pub use keys::{Action, Keys};
pub use touch::Fingers;
