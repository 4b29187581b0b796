//! What a level says about how it plays: the claims in `expect`, and the findings that are meant.

use std::fmt;

use super::{Bot, Difficulty, Setting, Variant, variant};
use crate::problem::Report;
use crate::quantity::WaveNumber;
use crate::read::scalar::{Few, Hardness, Lives, NthWave, Outcome, Text};
use crate::read::{Nested, Place, record};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub claimant: Claimant,
    pub ending: Ending,
    /// The least that a win leaves.
    pub lives: u32,
    /// The game is judged once this wave is cleared.
    pub last_wave: Option<WaveNumber>,
    /// It holds for so many seeds, from the level's own on.
    pub seeds: u32,
    pub variant: Variant,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claimant {
    Bot(Bot),
    /// A plan's file, from the level's folder.
    Plan(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FindingKind {
    Unanswerable,
    Unaffordable,
    DominantTower,
    Spike,
    Lull,
    Unannounced,
    Trivial,
    OneRecipe,
    OneAnswer,
    UnusedTower,
}

record! {
    /// A claim that `ninefold test` proves.
    #[schemars(rename = "Claim")]
    ClaimRecord is "a claim", requires "outcome";
    /// `mixed` (the default), `naive`, `none`, `expert`, `only:` and a tower's id, or `recipe:` and a list of branches.
    bot: Text => Bot,
    /// A plan's file, from the level's folder, in place of a bot.
    plan: Text,
    outcome: Outcome,
    /// The least that a win leaves.
    lives: Lives,
    /// Judges the game after this many waves. By default all, or 100 of an endless level.
    waves: NthWave,
    /// It must hold for this many seeds, from the level's own on. By default 1.
    seeds: Few,
    /// By default `normal`.
    difficulty: Hardness,
    /// The id of one of the level's challenges.
    challenge: Nested<Text>,
}

impl Ending {
    pub const NAMES: [(&str, Self); 2] = [("won", Self::Won), ("lost", Self::Lost)];
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize].0)
    }
}

impl FindingKind {
    pub const NAMES: [(&str, Self); 10] = [
        ("unanswerable", Self::Unanswerable),
        ("unaffordable", Self::Unaffordable),
        ("dominant_tower", Self::DominantTower),
        ("spike", Self::Spike),
        ("lull", Self::Lull),
        ("unannounced", Self::Unannounced),
        ("trivial", Self::Trivial),
        ("one_recipe", Self::OneRecipe),
        ("one_answer", Self::OneAnswer),
        ("unused_tower", Self::UnusedTower),
    ];

    /// Whether it is about the level as a whole, and not about one wave.
    pub fn is_of_level(self) -> bool {
        matches!(self, Self::DominantTower | Self::Trivial | Self::OneRecipe | Self::UnusedTower)
    }
}

impl fmt::Display for FindingKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize].0)
    }
}

/// `waves` is how many the level has, unless it is endless.
pub(super) fn read_all(
    level: &Place<'_>,
    setting: &Setting<'_>,
    waves: Option<usize>,
    report: &mut Report,
) -> Vec<Claim> {
    let places = level.list("expect", report);
    places.iter().filter_map(|place| read(place, setting, waves, report)).collect()
}

fn read(place: &Place<'_>, setting: &Setting<'_>, waves: Option<usize>, report: &mut Report) -> Option<Claim> {
    let (record, catalog): (ClaimRecord, _) = (place.record(report), setting.catalog);
    let last_wave = record.waves.map(|wave| wave.0);
    if let Some(waves) = waves.filter(|&waves| waves > 0 && last_wave.is_some_and(|last| last.index() >= waves)) {
        place.at("waves").warn(report, format!("the claim is judged sooner: the last wave is {waves}"));
    }
    let ending = record.outcome.map(|outcome| outcome.0);
    if ending == Some(Ending::Lost) {
        place.warn_idle(&["lives"], "in a claim that the game is lost", report);
    }
    let claimant = match (record.bot, record.plan) {
        (Some(_), Some(_)) => {
            place.at("plan").error(report, "a claim is about a `bot` or a `plan`, not both");
            return None;
        }
        (Some(Text(name)), None) => {
            let bot = Bot::find(&name, catalog).ok();
            if bot.is_none() {
                place.at("bot").explain(report, || {
                    let unknown = super::UnknownBot::new(&name, catalog);
                    (unknown.to_string(), unknown.advice)
                });
            }
            Claimant::Bot(bot?)
        }
        (None, Some(Text(file))) => Claimant::Plan(file),
        (None, None) => Claimant::Bot(Bot::Mixed),
    };
    let (lives, seeds) = (record.lives.map_or(1, |lives| lives.0), record.seeds.map_or(1, |seeds| seeds.0));
    let difficulty = record.difficulty.map_or(Difficulty::Normal, |difficulty| difficulty.0);
    let variant = match place.field("challenge") {
        Some(_) if !difficulty.is_normal() => {
            place.at("difficulty").error(report, "a challenge is played on normal, so leave `difficulty` out");
            return None;
        }
        Some(id) => variant::resolve(&id, "challenge", &setting.variants[Difficulty::NAMES.len()..], report)?,
        None => difficulty.into(),
    };
    Some(Claim { claimant, ending: ending?, lives, last_wave, seeds, variant })
}
