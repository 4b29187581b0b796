//! Which level a game is of, and where that level came from. A save records it, since the content may change later.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Files, level_document, level_ids};
use crate::document::{Document, Pointer};

/// It is written in a save's first line, which is short.
const MOST_CHARS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// The id of the library's level that it is, or is the endless form of. For any other, the stem of its file's name.
    pub level: String,
    pub from: OriginKind,
    /// The id of the pack whose own level it is, unedited and with no plain mod.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack: Option<String>,
}

impl Origin {
    /// The pack and the level in a [`Self::record_key`].
    pub fn parts(key: &str) -> (Option<&str>, &str) {
        key.split_once(':').map_or((None, key), |(pack, level)| (Some(pack), level))
    }

    /// What its stars are kept under, if they are kept.
    pub fn record_key(&self) -> Option<String> {
        match (&self.pack, self.from) {
            (Some(pack), _) => Some(format!("{pack}:{}", self.level)),
            (None, from) => (from == OriginKind::BuiltIn).then(|| self.level.clone()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OriginKind {
    /// One of the game's own levels, unedited and with no mod.
    BuiltIn,
    /// Any level that is played with a mod.
    Mod,
    /// Any other level.
    File,
}

/// How a level's origin is known.
#[derive(Clone, Debug)]
pub(super) enum Provenance {
    /// By comparing it with the levels in the folders that it was compiled against.
    /// With the id of the pack at their top, if no plain mod is among them.
    Folders(Arc<[Files]>, Option<String>),
    /// From the save that held it, if that says.
    Recorded(Option<Origin>),
}

impl Provenance {
    pub(super) fn origin(&self, level: &Document) -> Option<Origin> {
        let (folders, pack) = match self {
            Self::Recorded(origin) => return origin.clone(),
            Self::Folders(folders, pack) => (folders, pack),
        };
        let id = level_ids(folders).into_iter().find(|id| {
            let known = level_document(folders, id).and_then(Result::ok);
            known.is_some_and(|known| known == *level || known.endless_form() == *level)
        });
        let from = match id {
            _ if folders.len() > 1 => OriginKind::Mod,
            Some(_) => OriginKind::BuiltIn,
            None => OriginKind::File,
        };
        let pack = pack.clone().filter(|_| id.is_some());
        let name = id.unwrap_or_else(|| Path::new(level.file()).file_stem().unwrap_or_default().display().to_string());
        Some(Origin { level: name.chars().take(MOST_CHARS).collect(), from, pack })
    }
}

impl Document {
    /// This level's map with generated waves and every usual tower. One that limits kinds keeps its own towers to choose from.
    #[doc(hidden)]
    pub fn endless_form(&self) -> Self {
        let (mut endless, key) = (self.clone(), |key| Pointer::root().key(key));
        // Nobody could last on a fixed purse, or follow the omens without selling.
        let dropped = [
            "prompts",
            "expect",
            "recurring",
            "description",
            "difficulties",
            "challenges",
            "earnings",
            "selling",
            "triggers",
            "proof",
        ];
        dropped.into_iter().for_each(|it| endless.remove(&key(it)));
        if self.get(&key("kinds")).is_none_or(|kinds| kinds == false) {
            endless.remove(&key("towers"));
        }
        if let Some(name) = self.get(&key("name")).as_ref().and_then(|name| name.as_str()) {
            endless.set(&key("name"), &json!(format!("{name}, endless")));
        }
        endless.set(&key("endless"), &json!(true));
        endless.set(&key("waves"), &json!([]));
        endless
    }
}
