//! A level's `proof`: a result whose moves win it, with a fingerprint of the level as it then was.

use ninefold_content::{Difficulty, Document, Level, Library, Pointer, Report, Variant};
use ninefold_sim::{Outcome, World};
use serde_json::Value;
use xxhash_rust::xxh64::xxh64;

use crate::code;
use crate::findings::{Fault, Unshareable};
use crate::result::SharedResult;
use crate::setting::{Setting, Source};

/// The keys that say where a level's file is and what is known of it. They are no part of the level.
const ASIDE: [&str; 3] = ["proof", "export", "$schema"];

#[derive(Clone, Debug)]
pub struct LevelProof(pub(crate) SharedResult);

/// Why a game proves nothing. It reads as a clause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unproving {
    #[error("the game was not won")]
    NotWon,
    #[error("the game was not played on normal, with the level's own seed")]
    OtherTerms,
    #[error("the game was played in co-op")]
    Shared,
    #[error("the game is of another level, or of another version of this one")]
    OtherLevel,
    #[error(transparent)]
    Unshareable(#[from] Unshareable),
}

impl LevelProof {
    pub fn pointer() -> Pointer {
        Pointer::root().key("proof")
    }

    /// From a recorded game of the level in this document.
    pub fn of(world: &World, level: &Document) -> Result<Self, Unproving> {
        let played = world.level();
        match () {
            () if world.outcome() != Some(Outcome::Won) => Err(Unproving::NotWon),
            () if !is_on_normal(played) || world.seed() != played.seed() => Err(Unproving::OtherTerms),
            () if world.purses().count() > 1 => Err(Unproving::Shared),
            () if played.revisions() > 0 || fingerprint(played.source()) != fingerprint(level) => {
                Err(Unproving::OtherLevel)
            }
            () => {
                let setting = Setting {
                    level: Source::Holder,
                    terms: String::new(),
                    content: None,
                    fingerprint: fingerprint(level),
                };
                Ok(Self(SharedResult::within(setting, world)?))
            }
        }
    }

    /// Nothing, if the level has none. It is only a claim until a [`ProofCheck`](crate::ProofCheck) has replayed it.
    pub fn read(level: &Document) -> Option<Result<Self, Fault>> {
        let written = level.get(&Self::pointer())?;
        Some(SharedResult::find(&format!("{}{}", code::KEY, written.as_str().unwrap_or_default())).map(Self))
    }

    /// Whether it was made for the level as this document has it.
    pub fn is_of(&self, level: &Document) -> bool {
        self.0.setting.fingerprint == fingerprint(level)
    }

    /// Writes it into its level, or into another form of that, such as one that holds a pack's content.
    pub fn write_into(&self, level: &mut Document) -> Result<(), Fault> {
        let mut result = self.0.clone();
        result.setting.fingerprint = fingerprint(level);
        level.set(&Self::pointer(), &result.link("")?.trim_start_matches(code::KEY).into());
        Ok(())
    }

    /// Gives `copy` the proof of `original`, if that has one that is not outdated, and else none.
    fn carry(original: &Document, copy: &mut Document) {
        let proof = Self::read(original).and_then(Result::ok).filter(|proof| proof.is_of(original));
        if proof.is_none_or(|proof| proof.write_into(copy).is_err()) {
            copy.remove(&Self::pointer());
        }
    }
}

/// A level as a friend needs it, who has neither its file's `name` nor the packs and mods. Its proof goes along.
pub fn for_a_friend(level: &Document, name: Option<&str>, library: &Library) -> Result<Document, Report> {
    let (mut copy, key) = (library.standalone(level)?, |key| Pointer::root().key(key));
    copy.remove(&key("export"));
    name.filter(|_| !copy.has(&key("name"))).into_iter().for_each(|name| copy.set(&key("name"), &name.into()));
    LevelProof::carry(level, &mut copy);
    Document::parse("the copy", copy.to_text().as_bytes()).map(|_| copy)
}

fn is_on_normal(level: &Level) -> bool {
    level.variant().variant == Variant::from(Difficulty::Normal)
}

/// Of its values alone, so that comments, layout and the order of keys do not count.
fn fingerprint(level: &Document) -> u32 {
    fn plain(value: Value) -> Value {
        match value {
            Value::Number(number) => number.as_f64().into(),
            Value::Array(items) => items.into_iter().map(plain).collect(),
            Value::Object(members) => members.into_iter().map(|(key, value)| (key, plain(value))).collect(),
            other => other,
        }
    }
    let mut level = level.clone();
    ASIDE.into_iter().for_each(|key| level.remove(&Pointer::root().key(key)));
    let mut whole = plain(level.get(&Pointer::root()).unwrap_or_default());
    whole.sort_all_objects();
    xxh64(whole.to_string().as_bytes(), 0) as u32
}
