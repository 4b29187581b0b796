//! What is wrong with a level's balance, in plain words. Ids stand between backticks.

mod answer;
mod played;
mod static_checks;

use ninefold_content::{Document, FindingKind, Level, Pointer, WaveNumber};
use serde_json::Value;
pub(crate) use static_checks::StaticChecks;

use crate::results::BotResult;

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub kind: FindingKind,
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

impl Fix {
    pub fn apply(&self, document: &mut Document) {
        self.edits.iter().for_each(|(field, value)| document.set(field, value));
    }
}

/// By wave, without those that are meant.
pub(crate) fn findings(level: &Level, static_checks: &StaticChecks, bots: &[BotResult]) -> Vec<Finding> {
    let mut findings = static_checks.findings();
    let is_hopeless = |wave| {
        let explains = |kind| matches!(kind, FindingKind::Unanswerable | FindingKind::Unaffordable);
        findings.iter().any(|finding| finding.wave == wave && explains(finding.kind))
    };
    let played: Vec<_> =
        played::swings(level, bots, is_hopeless).into_iter().chain(played::dominance(level, bots)).collect();
    findings.extend(played);
    findings.retain(|finding| match finding.kind {
        // It is about the level as a whole, whose last wave may change.
        FindingKind::DominantTower => level.waves.iter().all(|wave| !wave.accepts.contains(&finding.kind)),
        kind => level.waves.get(finding.wave.index()).is_none_or(|wave| !wave.accepts.contains(&kind)),
    });
    findings.sort_by_key(|finding| (finding.wave, finding.kind));
    findings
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
