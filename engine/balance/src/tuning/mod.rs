//! Fitting a bot's headroom to a curve.
//!
//! Waves are tuned in order, each by editing the document and measuring the result, so that the figures of a proposal
//! are the ones that a fresh analysis gives.

mod curve;
mod ladder;
mod multipliers;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use curve::{Counts, Curve, Proposal, TunedWave};
pub(crate) use multipliers::scaled_health;
use multipliers::{Attempts, Multipliers, NextStep};
use ninefold_content::{Bot, Document, Level, Library, WaveNumber};
use ninefold_sim::Allowance;

use crate::analysis::Analysis;
use crate::headroom::{Headroom, three_digits};
use crate::job::{Fuel, Job};
use crate::proof::{Proof, Verdict};
use crate::results::Halt;
use crate::room::LAB;
use ladder::Rung;

const CORRECTIONS: u8 = 5;

pub struct Tuning {
    library: Arc<Library>,
    original: (Document, Arc<Level>),
    document: Document,
    level: Arc<Level>,
    curve: Curve,
    counts: Counts,
    analysis: Analysis,
    allowance: Allowance,
    /// Where the plans of the level's claims are.
    folder: PathBuf,
    /// Of the tuned level's claims, and then, if any is broken, of the original's.
    proofs: Vec<Proof>,
    multipliers: Vec<Multipliers>,
    /// By wave and group, once they are known.
    rungs: Vec<Vec<Rung>>,
    /// As they were when the pass began.
    multipliers_before: Vec<Multipliers>,
    before: Vec<Headroom>,
    pass: Pass,
    /// The wave that the pass has reached, and what has been tried on it.
    wave: usize,
    attempts: Attempts,
}

/// A change to one wave alters what the bot buys for the two before it, so it takes several passes to settle.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    Survey,
    Rough,
    Fine,
    /// With how many came before it. It is repeated until it changes nothing.
    Correct(u8),
    Check,
    Claims,
    Done,
}

impl Tuning {
    /// `level` is what `library` makes of `document`.
    pub fn new(library: Arc<Library>, document: Document, level: Arc<Level>, mut curve: Curve, counts: Counts) -> Self {
        curve.0.truncate(level.waves.len());
        Self {
            analysis: Analysis::curve(Arc::clone(&level), curve.0.len(), Bot::Mixed),
            original: (document.clone(), Arc::clone(&level)),
            multipliers: vec![Multipliers::UNCHANGED; curve.0.len()],
            multipliers_before: Vec::new(),
            rungs: Vec::new(),
            proofs: Vec::new(),
            allowance: LAB,
            folder: Path::new(document.file()).parent().unwrap_or(Path::new("")).to_owned(),
            before: Vec::new(),
            pass: Pass::Survey,
            wave: 0,
            attempts: Attempts::default(),
            library,
            document,
            level,
            curve,
            counts,
        }
    }

    /// Sets the allowance of its games, before it has begun.
    pub fn within(self, allowance: Allowance) -> Self {
        Self { analysis: self.analysis.within(allowance), allowance, ..self }
    }

    /// Fits another bot's headroom than `mixed`'s, before it has begun. `expert` searches once, in the level as it was.
    pub fn aiming_at(self, bot: Bot) -> Self {
        Self {
            analysis: Analysis::curve(Arc::clone(&self.level), self.curve.0.len(), bot).within(self.allowance),
            ..self
        }
    }

    /// Looks for the plans of the level's claims here, and not beside its document.
    pub fn with_plans_in(self, folder: &Path) -> Self {
        Self { folder: folder.to_owned(), ..self }
    }

    /// Why a job that is done has no proposal.
    pub fn halt(&self) -> Option<Halt> {
        self.analysis.halt().filter(|_| self.is_done())
    }

    /// There is one once the job is done, unless it has met a limit.
    pub fn proposal(&self) -> Option<Proposal> {
        if !self.is_done() {
            return None;
        }
        let enemies =
            |level: &Level, wave: usize| level.waves[wave].groups.iter().map(|group| u64::from(group.count)).sum();
        let wave = |wave: usize| {
            Some(TunedWave {
                before: *self.before.get(wave)?,
                wanted: self.curve.0[wave],
                after: self.headroom(wave)?,
                is_locked: self.level.waves[wave].locked,
                health: self.health_factor(wave),
                enemies: [enemies(&self.original.1, wave), enemies(&self.level, wave)],
            })
        };
        let waves = (0..self.multipliers.len()).map(wave).collect::<Option<_>>()?;
        let [after, before] = [0, 1].map(|index| self.proofs.get(index).map(Proof::verdicts).unwrap_or_default());
        let verdicts =
            after.into_iter().zip(before).enumerate().filter(|(_, (_, before))| matches!(before, Some(Verdict::Holds)));
        let broken =
            verdicts.filter_map(|(claim, (after, _))| Some((claim, after.filter(|it| !matches!(it, Verdict::Holds))?)));
        Some(Proposal {
            document: self.document.clone(),
            results: self.analysis.results(),
            waves,
            broken_claims: broken.collect(),
            dips: ladder::dips(&self.level, self.multipliers.len()),
        })
    }

    /// The geometric mean of what a wave's groups' health has been multiplied by.
    fn health_factor(&self, wave: usize) -> f64 {
        if self.rungs.is_empty() {
            return self.multipliers[wave].health;
        }
        let groups = self.original.1.waves[wave].groups.iter().zip(self.level.waves[wave].groups.iter());
        let sum: f64 = groups.map(|(old, new)| (new.health.to_f64() / old.health.to_f64()).ln()).sum();
        three_digits((sum / self.level.waves[wave].groups.len().max(1) as f64).exp())
    }

    /// Begins the next proof that is needed, or says that none is.
    fn prove_more(&mut self) -> bool {
        let is_broken = |proof: &Proof| proof.verdicts().iter().any(|it| !matches!(it, Some(Verdict::Holds)));
        let level = match &self.proofs[..] {
            [] => &self.level,
            [tuned] if is_broken(tuned) => &self.original.1,
            _ => return false,
        };
        self.proofs.push(Proof::new(Arc::clone(level), &self.folder).within(self.allowance));
        true
    }

    /// From here on, a wave's health factor counts from its rungs.
    fn climb_ladder(&mut self) {
        let can_fit = |wave| self.headroom(wave).is_none_or(|it| Headroom::LEAST < it && it < Headroom::MOST);
        self.rungs = ladder::rungs(&self.level, &(0..self.multipliers.len()).map(can_fit).collect::<Vec<_>>());
        let free = self.multipliers.iter().enumerate().filter(|&(wave, _)| !self.level.waves[wave].locked);
        self.write(free.map(|(wave, it)| (wave, it.with_health(1.0))).collect());
    }

    fn headroom(&self, wave: usize) -> Option<Headroom> {
        self.analysis.measured(wave)?.headroom
    }

    /// Acts on a finished measurement, and says how far the next must reach.
    fn advance(&mut self) {
        let waves = self.multipliers.len();
        let tolerance = match self.pass {
            Pass::Rough => 1.25,
            Pass::Fine => 1.05,
            Pass::Correct(_) => 1.1,
            Pass::Survey | Pass::Check | Pass::Claims | Pass::Done => return self.next_pass(),
        };
        if self.analysis.halt().is_some() && self.multipliers.get(self.wave) != self.multipliers_before.get(self.wave) {
            // This change has made a wave that cannot be played, and is taken back.
            self.set_multipliers([(self.wave, self.multipliers_before[self.wave])]);
            (self.wave, self.attempts) = (self.wave + 1, Attempts::default());
            return self.analysis.limit((self.wave + 1).min(waves));
        }
        let Some(headroom) = self.headroom(self.wave).filter(|_| self.wave < waves) else { return self.next_pass() };
        let (wave, multipliers) = (self.wave, self.multipliers[self.wave]);
        let is_fixed =
            self.level.waves[wave].locked || self.level.waves[wave].groups.iter().all(|group| group.count == 0);
        let advice = if is_fixed {
            NextStep::Settle(multipliers.health)
        } else {
            self.attempts.advise(multipliers.health, headroom, self.curve.0[wave], tolerance)
        };
        let (NextStep::Try(health) | NextStep::Settle(health)) = advice;
        self.set_multipliers([(wave, multipliers.with_health(health))]);
        if let NextStep::Settle(_) = advice {
            (self.wave, self.attempts) = (wave + 1, Attempts::default());
        }
        self.analysis.limit((self.wave + 1).min(waves));
    }

    fn next_pass(&mut self) {
        let waves = self.multipliers.len();
        self.pass = match self.pass {
            _ if self.analysis.halt().is_some() => Pass::Done,
            Pass::Survey => {
                self.before = (0..waves).filter_map(|wave| self.headroom(wave)).collect();
                if self.counts == Counts::Free { Pass::Rough } else { Pass::Fine }
            }
            Pass::Rough => {
                self.set_multipliers(self.multipliers.clone().into_iter().map(Multipliers::with_counts).enumerate());
                Pass::Fine
            }
            Pass::Fine => {
                if self.counts == Counts::Free {
                    self.climb_ladder();
                }
                Pass::Correct(0)
            }
            Pass::Correct(round) if round + 1 < CORRECTIONS && self.multipliers != self.multipliers_before => {
                Pass::Correct(round + 1)
            }
            Pass::Correct(_) => Pass::Check,
            Pass::Check | Pass::Claims => {
                if self.prove_more() {
                    Pass::Claims
                } else {
                    Pass::Done
                }
            }
            Pass::Done => Pass::Done,
        };
        (self.wave, self.multipliers_before) = (0, self.multipliers.clone());
        self.analysis.limit(if matches!(self.pass, Pass::Check | Pass::Claims | Pass::Done) {
            waves
        } else {
            waves.min(1)
        });
    }

    fn set_multipliers(&mut self, changes: impl IntoIterator<Item = (usize, Multipliers)>) {
        self.write(changes.into_iter().filter(|&(wave, multipliers)| self.multipliers[wave] != multipliers).collect());
    }

    /// Changes nothing if the level would then pass one of its limits.
    fn write(&mut self, changed: Vec<(usize, Multipliers)>) {
        if changed.is_empty() {
            return;
        }
        let mut document = self.document.clone();
        for &(wave, multipliers) in &changed {
            multipliers.write(
                WaveNumber::from_index(wave),
                self.rungs.get(wave).map(Vec::as_slice),
                (&self.original.0, &self.original.1),
                &mut document,
            );
        }
        if let Some(level) = self.library.recompile(&document, Some(&self.level)).level {
            (self.document, self.level) = (document, Arc::new(level.played_like(&self.level)));
            changed.into_iter().for_each(|(wave, multipliers)| self.multipliers[wave] = multipliers);
            self.analysis.revise(Arc::clone(&self.level), self.multipliers.len());
        }
    }
}

impl Job for Tuning {
    fn work(&mut self, fuel: Fuel) -> u64 {
        if !self.analysis.is_done() {
            return self.analysis.work(fuel);
        }
        if let Some(proof) = self.proofs.last_mut().filter(|proof| !proof.is_done()) {
            return proof.work(fuel);
        }
        self.advance();
        0
    }

    fn is_done(&self) -> bool {
        self.pass == Pass::Done
    }

    fn progress(&self) -> f32 {
        let along = self.wave as f32 / self.multipliers.len().max(1) as f32;
        let percent = match self.pass {
            Pass::Survey => 10.0 * self.analysis.progress(),
            Pass::Rough => 10.0 + 35.0 * along,
            Pass::Fine if self.counts == Counts::Kept => 10.0 + 80.0 * along,
            Pass::Fine => 45.0 + 45.0 * along,
            Pass::Correct(round) => 90.0 + 10.0 * (f32::from(round) + along) / f32::from(CORRECTIONS),
            Pass::Check | Pass::Claims | Pass::Done => 100.0,
        };
        percent / 100.0
    }
}
