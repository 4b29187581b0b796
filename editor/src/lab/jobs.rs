//! The lab's jobs, in the order in which they get their turn. It knows neither a thread nor a widget.

use std::path::PathBuf;
use std::sync::Arc;

use ninefold_balance::{Analysis, Fuel, Halt, Job, Proof, Proposal, Results, Solution, Tuning, Verdict};
use ninefold_content::{Bot, Level};
use ninefold_sim::Allowance;

use super::inquiry::{Answer, Inquiry, Question};
use crate::level::totals::GENERATED;

/// A longer level is played this far.
pub(super) const MOST_WAVES: usize = 200;

pub(super) enum JobRequest {
    /// With the folder that its plans are in.
    Analyse(Arc<Level>, PathBuf),
    Tune(RequestId, Box<Tuning>),
    CancelTuning,
    Inquire(RequestId, Box<Question>),
    /// End the inquiry with what it has found.
    StopInquiry,
    /// Measure this recipe too.
    Add(Bot),
    /// Play this bot before the others.
    Favour(Bot),
    /// Prove the claims again, since a plan's file may have changed.
    Prove(Arc<Level>, PathBuf),
}

/// Tells one tuning or inquiry from the next.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct RequestId(pub(super) u64);

/// All that the jobs know after a slice.
#[derive(Default)]
pub(super) struct JobStatus {
    pub(super) results: Option<Results>,
    /// Of the analysis, until it is done.
    pub(super) progress: Option<f32>,
    pub(super) verdicts: Vec<Option<Verdict>>,
    pub(super) is_proving: bool,
    pub(super) tuning: Option<(RequestId, f32, Option<Arc<Proposal>>)>,
    /// Why that tuning has ended with no proposal.
    pub(super) tuning_halt: Option<Halt>,
    pub(super) inquiry: Option<(RequestId, Answer)>,
}

pub(super) struct Jobs {
    /// For the largest game of each job.
    allowance: Allowance,
    /// Only the latest of a burst of edits is taken up.
    waiting: Option<(Arc<Level>, PathBuf)>,
    analysis: Option<Analysis>,
    favoured: Bot,
    proof: Option<Proof>,
    tuning: Option<(RequestId, Box<Tuning>, Option<Arc<Proposal>>)>,
    inquiry: Option<(RequestId, Inquiry)>,
    /// A bot that waits to join the analysis.
    newcomer: Option<(Bot, Option<Solution>)>,
}

/// How many of a level's waves the lab plays.
pub(super) fn waves_to_play(level: &Level) -> usize {
    level.waves_to_play(Some((level.waves.len() + GENERATED).min(MOST_WAVES)))
}

impl Jobs {
    pub(super) fn new(allowance: Allowance) -> Self {
        let (waiting, analysis, favoured, proof, tuning, inquiry, newcomer) = Default::default();
        Self { allowance, waiting, analysis, favoured, proof, tuning, inquiry, newcomer }
    }

    pub(super) fn handle(&mut self, request: JobRequest) {
        match request {
            JobRequest::Analyse(level, folder) => (self.waiting, self.inquiry) = (Some((level, folder)), None),
            JobRequest::Inquire(id, question) => {
                let solution = self.analysis.as_ref().and_then(|analysis| analysis.solution(question.bot));
                self.inquiry = Some((id, Inquiry::new(*question, solution, self.allowance)));
            }
            JobRequest::StopInquiry => self.inquiry.iter_mut().for_each(|(_, inquiry)| inquiry.stop()),
            JobRequest::Add(bot) => self.newcomer = Some((bot, None)),
            JobRequest::Tune(id, tuning) => self.tuning = Some((id, Box::new(tuning.within(self.allowance)), None)),
            JobRequest::CancelTuning => self.tuning = None,
            JobRequest::Favour(bot) => self.favoured = bot,
            JobRequest::Prove(level, folder) => self.proof = Some(Proof::new(level, &folder).within(self.allowance)),
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        self.waiting.is_none()
            && self.newcomer.is_none()
            && self.inquiry.as_ref().is_none_or(|(_, inquiry)| inquiry.is_done())
            && self.tuning.as_ref().is_none_or(|(_, tuning, _)| tuning.is_done())
            && self.analysis.as_ref().is_none_or(Job::is_done)
            && self.proof.as_ref().is_none_or(Job::is_done)
    }

    pub(super) fn work(&mut self, fuel: Fuel) -> JobStatus {
        if let Some((level, folder)) = self.waiting.take() {
            let waves = waves_to_play(&level);
            self.proof = Some(Proof::new(Arc::clone(&level), &folder).within(self.allowance));
            match &mut self.analysis {
                Some(analysis) => analysis.revise(level, waves),
                None => self.analysis = Some(Analysis::new(level, waves).within(self.allowance)),
            }
        }
        if let Some((_, tuning, proposal)) = self.tuning.as_mut().filter(|(_, tuning, _)| !tuning.is_done()) {
            tuning.work(fuel);
            *proposal = tuning.proposal().map(Arc::new);
        } else if let Some((_, inquiry)) = self.inquiry.as_mut().filter(|(_, inquiry)| !inquiry.is_done()) {
            inquiry.work(fuel);
            self.newcomer = inquiry.take_newcomer().or(self.newcomer.take());
        } else if let Some(analysis) = self.analysis.as_mut().filter(|analysis| !analysis.is_done()) {
            analysis.favour(self.favoured);
            analysis.work(fuel);
        } else if let Some(proof) = &mut self.proof {
            proof.work(fuel);
        }
        if let Some(((bot, solution), analysis)) = self.newcomer.take().zip(self.analysis.as_mut()) {
            analysis.add(bot, solution);
        }
        JobStatus {
            inquiry: self.inquiry.as_ref().map(|(id, inquiry)| (*id, inquiry.answer().clone())),
            results: self.analysis.as_ref().map(Analysis::results),
            progress: self.analysis.as_ref().filter(|analysis| !analysis.is_done()).map(Job::progress),
            verdicts: self.proof.as_ref().map(Proof::verdicts).unwrap_or_default(),
            is_proving: self.proof.as_ref().is_some_and(|proof| !proof.is_done()),
            tuning: self.tuning.as_ref().map(|(id, tuning, proposal)| (*id, tuning.progress(), proposal.clone())),
            tuning_halt: self.tuning.as_ref().and_then(|(_, tuning, _)| tuning.halt()),
        }
    }
}
