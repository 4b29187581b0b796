//! The lab's jobs, in the order in which they get their turn. It knows neither a thread nor a widget.

use std::path::PathBuf;
use std::sync::Arc;

use ninefold_balance::{Analysis, Fuel, Halt, Job, Proof, Proposal, Results, Tuning, Verdict};
use ninefold_content::{Bot, Level};
use ninefold_sim::Allowance;

use crate::level::totals::GENERATED;

/// A longer level is played this far.
pub(super) const MOST_WAVES: usize = 200;

pub(super) enum JobRequest {
    /// With the folder that its plans are in.
    Analyse(Arc<Level>, PathBuf),
    Tune(TuningId, Box<Tuning>),
    CancelTuning,
    /// Play this bot before the others.
    Favour(Bot),
    /// Prove the claims again, since a plan's file may have changed.
    Prove(Arc<Level>, PathBuf),
}

/// Tells one tuning from the next.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct TuningId(pub(super) u64);

/// All that the jobs know after a slice.
#[derive(Default)]
pub(super) struct JobStatus {
    pub(super) results: Option<Results>,
    /// Of the analysis, until it is done.
    pub(super) progress: Option<f32>,
    pub(super) verdicts: Vec<Option<Verdict>>,
    pub(super) is_proving: bool,
    pub(super) tuning: Option<(TuningId, f32, Option<Arc<Proposal>>)>,
    /// Why that tuning has ended with no proposal.
    pub(super) tuning_halt: Option<Halt>,
}

pub(super) struct Jobs {
    /// For the largest game of each job.
    allowance: Allowance,
    /// Only the latest of a burst of edits is taken up.
    waiting: Option<(Arc<Level>, PathBuf)>,
    analysis: Option<Analysis>,
    favoured: Bot,
    proof: Option<Proof>,
    tuning: Option<(TuningId, Box<Tuning>, Option<Arc<Proposal>>)>,
}

impl Jobs {
    pub(super) fn new(allowance: Allowance) -> Self {
        let (waiting, analysis, favoured, proof, tuning) = Default::default();
        Self { allowance, waiting, analysis, favoured, proof, tuning }
    }

    pub(super) fn handle(&mut self, request: JobRequest) {
        match request {
            JobRequest::Analyse(level, folder) => self.waiting = Some((level, folder)),
            JobRequest::Tune(tuning_id, tuning) => {
                self.tuning = Some((tuning_id, Box::new(tuning.within(self.allowance)), None))
            }
            JobRequest::CancelTuning => self.tuning = None,
            JobRequest::Favour(bot) => self.favoured = bot,
            JobRequest::Prove(level, folder) => self.proof = Some(Proof::new(level, &folder).within(self.allowance)),
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        self.waiting.is_none()
            && self.tuning.as_ref().is_none_or(|(_, tuning, _)| tuning.is_done())
            && self.analysis.as_ref().is_none_or(Job::is_done)
            && self.proof.as_ref().is_none_or(Job::is_done)
    }

    pub(super) fn work(&mut self, fuel: Fuel) -> JobStatus {
        if let Some((level, folder)) = self.waiting.take() {
            let waves = (level.waves.len() + GENERATED).min(MOST_WAVES);
            self.proof = Some(Proof::new(Arc::clone(&level), &folder).within(self.allowance));
            match &mut self.analysis {
                Some(analysis) => analysis.revise(level, waves),
                None => self.analysis = Some(Analysis::new(level, waves).within(self.allowance)),
            }
        }
        if let Some((_, tuning, proposal)) = self.tuning.as_mut().filter(|(_, tuning, _)| !tuning.is_done()) {
            tuning.work(fuel);
            *proposal = tuning.proposal().map(Arc::new);
        } else if let Some(analysis) = self.analysis.as_mut().filter(|analysis| !analysis.is_done()) {
            analysis.favour(self.favoured);
            analysis.work(fuel);
        } else if let Some(proof) = &mut self.proof {
            proof.work(fuel);
        }
        JobStatus {
            results: self.analysis.as_ref().map(Analysis::results),
            progress: self.analysis.as_ref().filter(|analysis| !analysis.is_done()).map(Job::progress),
            verdicts: self.proof.as_ref().map(Proof::verdicts).unwrap_or_default(),
            is_proving: self.proof.as_ref().is_some_and(|proof| !proof.is_done()),
            tuning: self
                .tuning
                .as_ref()
                .map(|(tuning_id, tuning, proposal)| (*tuning_id, tuning.progress(), proposal.clone())),
            tuning_halt: self.tuning.as_ref().and_then(|(_, tuning, _)| tuning.halt()),
        }
    }
}
