//! What is wrong with a level's balance, in plain words. Ids stand between backticks.

mod answer;
pub(crate) mod blind;
mod played;
mod static_checks;

pub(crate) use answer::hurts;
use ninefold_content::{Document, FindingKind, Level, Pointer, WaveNumber};
use serde_json::Value;
pub(crate) use static_checks::StaticChecks;

use crate::results::BotResult;

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub kind: FindingKind,
    /// The last authored one, if it is about the whole level.
    pub wave: WaveNumber,
    pub message: String,
    pub fix: Option<Fix>,
    /// Whether it rests on results from an earlier version of the level.
    pub is_stale: bool,
}

/// An edit that should put a finding right.
#[derive(Clone, Debug, PartialEq)]
pub struct Fix {
    pub words: String,
    edits: Vec<(Pointer, Value)>,
}

impl Finding {
    fn of_level(kind: FindingKind, level: &Level, message: String, fix: Option<Fix>) -> Self {
        Self { kind, wave: WaveNumber::from_index(level.waves.len().saturating_sub(1)), message, fix, is_stale: false }
    }
}

impl Fix {
    pub fn apply(&self, document: &mut Document) {
        self.edits.iter().for_each(|(field, value)| document.set(field, value));
    }
}

/// By wave, without those that are meant. `blind` is what [`blind::search`] found.
pub(crate) fn findings(
    level: &Level,
    static_checks: &StaticChecks,
    bots: &[BotResult],
    blind: Option<Finding>,
) -> Vec<Finding> {
    let mut findings = static_checks.findings();
    let is_hopeless = |wave| {
        let explains = |kind| matches!(kind, FindingKind::Unanswerable | FindingKind::Unaffordable);
        findings.iter().any(|finding| finding.wave == wave && explains(finding.kind))
    };
    findings.extend(played::swings(level, bots, is_hopeless));
    findings.extend(played::dominance(level, bots).into_iter().chain(played::triviality(level, bots)));
    findings.extend(played::unused_towers(level, bots));
    // One wave that nobody can stand makes all players' margins alike.
    let is_wall =
        |it: &Finding| matches!(it.kind, FindingKind::Unanswerable | FindingKind::Unaffordable | FindingKind::Spike);
    let has_wall = findings.iter().any(is_wall);
    findings.extend(blind.filter(|_| !has_wall && wants_blind_search(level, bots)));
    findings.retain(|finding| !is_meant(level, finding.kind, finding.wave));
    findings.sort_by_key(|finding| (finding.wave, finding.kind));
    findings
}

/// Any wave can accept a finding about the whole level, since the last one may change.
fn is_meant(level: &Level, kind: FindingKind, wave: WaveNumber) -> bool {
    let hosts =
        if kind.is_of_level() { &level.waves[..] } else { level.waves.get(wave.index()..=wave.index()).unwrap_or(&[]) };
    hosts.iter().any(|wave| wave.accepts.contains(&kind))
}

/// A level that one tower wins, or that is never close, has that to mend first.
pub(crate) fn wants_blind_search(level: &Level, bots: &[BotResult]) -> bool {
    played::won_by_mixed(bots).is_some()
        && level.towers_but_walls().count() > 1
        && !is_meant(level, FindingKind::OneRecipe, WaveNumber::FIRST)
        && played::dominance(level, bots).or_else(|| played::triviality(level, bots)).is_none()
}

pub(crate) fn wave_pointer(wave: WaveNumber) -> Pointer {
    Pointer::root().key("waves").index(wave.index())
}

/// `a`, `a and b`, `a, b and c`.
fn listed(words: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let mut words: Vec<_> = words.into_iter().collect();
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} {conjunction} {last}", words.join(", ")) }
}

fn quoted(id: &str) -> String {
    format!("`{id}`")
}
