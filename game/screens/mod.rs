//! Everything that can fill the window. A screen names no other: it returns a request, which the stack carries out.

mod bar;
mod campaign;
mod challenges;
mod daily;
mod editor;
mod guide;
mod launch;
mod levels;
mod lobby;
mod packs;
mod play;
mod received;
mod request;
mod saved_games;
mod screen;
mod settings;
mod stack;
mod stars;
mod title;
mod watermark;

pub(crate) use daily::DailyLevels;
pub(crate) use editor::EditorScreen;
pub(crate) use levels::{NO_LEVEL_IN_LINK, keep_received};
pub(crate) use lobby::Lobby;
pub(crate) use play::Play;
pub(crate) use received::Received;
pub(crate) use request::GameStart;
pub(crate) use screen::{Audio, Screen, Shared};
pub(crate) use stack::Stack;
