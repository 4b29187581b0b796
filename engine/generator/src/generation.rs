//! The job that tunes and audits drafts until one has no finding, or its fuel is burnt.

use std::path::Path;
use std::sync::Arc;

use ninefold_balance::{Analysis, Fate, Finding, Fuel, Job, Proof, Results, Verdict};
use ninefold_content::{Bot, Document, Level, Library, Pointer};
use ninefold_sim::Allowance;
use serde_json::{Value, json};

use crate::design::Design;
use crate::fitting::Fitting;
use crate::options::{Choices, Error, Options};

/// Once a level is in hand, no draft is begun that would take the total past this much for each wave.
const FUEL_A_WAVE: u64 = 35_000_000;
const MOST_DRAFTS: u32 = 8;
/// It is the same everywhere, since meeting it would change the result, and small enough for a web page.
const ALLOWANCE: Allowance = Allowance { megabytes: 32, steps: 1_000_000 };

/// A level in the making. Dropping it cancels the work.
pub struct Generation {
    library: Arc<Library>,
    design: Design,
    sketch: Arc<Level>,
    stage: Stage,
    /// How many drafts came before the present one.
    drafts: u32,
    burnt: u64,
    best: Option<Candidate>,
}

#[derive(Clone)]
pub struct Generated {
    pub document: Document,
    pub level: Arc<Level>,
    /// What the audit still finds. Usually nothing.
    pub findings: Vec<Finding>,
    /// How many drafts were tuned.
    pub drafts: u32,
}

/// A tuned draft that `mixed` wins.
struct Candidate {
    document: Document,
    findings: Vec<Finding>,
    /// A bot with one tower that gets farthest, and loses.
    runner_up: Option<Bot>,
}

enum Stage {
    Fitting(Box<Fitting>),
    Auditing(Box<Analysis>),
    Proving(Box<Proof>, Generated),
    Done(Result<Generated, Error>),
}

impl Generation {
    /// Draws the map and drafts the waves, which takes a moment.
    pub fn new(library: Arc<Library>, options: &Options) -> Result<Self, Error> {
        let design = Design::new(&library, options)?;
        let sketch = compile(&library, &design.draft(&library, 0))?;
        let stage = fitting(&library, Arc::clone(&sketch), design.choices);
        Ok(Self { library, design, sketch, stage, drafts: 0, burnt: 0, best: None })
    }

    pub fn choices(&self) -> Choices {
        self.design.choices
    }

    /// The level before tuning. Its name, description and map are final.
    pub fn sketch(&self) -> &Arc<Level> {
        &self.sketch
    }

    /// There is one once the job is done.
    pub fn result(&self) -> Option<Result<Generated, Error>> {
        if let Stage::Done(result) = &self.stage { Some(result.clone()) } else { None }
    }

    /// What follows the stage whose job has ended.
    fn next_stage(&mut self) -> Result<Stage, Error> {
        match &self.stage {
            // An audit costs most, so it is spent on a draft that does not fit only when nothing better is to be had.
            Stage::Fitting(fitting) if fitting.fits() || self.best.is_none() && self.is_last_draft() => {
                let level = Arc::clone(fitting.best());
                let waves = level.waves.len();
                Ok(Stage::Auditing(Box::new(Analysis::of_bots(level, waves, &[]).within(ALLOWANCE))))
            }
            Stage::Fitting(_) => self.next_draft(),
            Stage::Auditing(analysis) => {
                self.judge(analysis.results());
                self.next_draft()
            }
            Stage::Proving(proof, generated) => {
                let holds = proof.verdicts().iter().all(|verdict| matches!(verdict, Some(Verdict::Holds)));
                if holds { Ok(Stage::Done(Ok(generated.clone()))) } else { Err(Error::Unbalanced) }
            }
            Stage::Done(result) => Ok(Stage::Done(result.clone())),
        }
    }

    fn judge(&mut self, results: Results) {
        let is_won = results.of(Bot::Mixed).is_some_and(|mixed| matches!(mixed.fate, Some(Fate::Won { .. })));
        if is_won && self.best.as_ref().is_none_or(|best| results.findings.len() < best.findings.len()) {
            let losers = results.bots.iter().filter_map(|result| match (result.bot, result.fate) {
                (Bot::Only(_), Some(Fate::Lost { wave })) => Some((wave, result.bot)),
                _ => None,
            });
            let runner_up = losers.max_by_key(|&(wave, _)| wave).map(|(_, bot)| bot);
            self.best =
                Some(Candidate { document: results.level.source().clone(), findings: results.findings, runner_up });
        }
    }

    /// Whether another draft like those so far would be too much.
    fn is_last_draft(&self) -> bool {
        let expected = self.burnt + self.burnt / u64::from(self.drafts + 1);
        self.drafts + 1 >= MOST_DRAFTS || expected > FUEL_A_WAVE * u64::from(self.design.choices.waves)
    }

    fn next_draft(&mut self) -> Result<Stage, Error> {
        let is_last = self.is_last_draft();
        self.drafts += 1;
        if self.drafts == MOST_DRAFTS || self.best.as_ref().is_some_and(|best| best.findings.is_empty() || is_last) {
            return self.prove();
        }
        let level = compile(&self.library, &self.design.draft(&self.library, self.drafts))?;
        Ok(fitting(&self.library, level, self.design.choices))
    }

    fn prove(&mut self) -> Result<Stage, Error> {
        let Candidate { mut document, findings, runner_up } = self.best.take().ok_or(Error::Unbalanced)?;
        let losers = runner_up.map(|bot| bot.name(self.library.catalog())).into_iter().chain(["none".to_owned()]);
        let claims = [("mixed".to_owned(), "won")].into_iter().chain(losers.map(|bot| (bot, "lost")));
        let claims: Value = claims.map(|(bot, outcome)| json!({ "bot": bot, "outcome": outcome })).collect();
        document.set(&Pointer::root().key("expect"), &claims);
        let level = compile(&self.library, &document)?;
        let proof = Proof::new(Arc::clone(&level), Path::new("")).within(ALLOWANCE);
        Ok(Stage::Proving(Box::new(proof), Generated { document, level, findings, drafts: self.drafts }))
    }
}

impl Job for Generation {
    fn work(&mut self, fuel: Fuel) -> u64 {
        let job: &mut dyn Job = match &mut self.stage {
            Stage::Fitting(fitting) => &mut **fitting,
            Stage::Auditing(analysis) => &mut **analysis,
            Stage::Proving(proof, _) => &mut **proof,
            Stage::Done(_) => return 0,
        };
        if job.is_done() {
            self.stage = self.next_stage().unwrap_or_else(|error| Stage::Done(Err(error)));
            return 0;
        }
        let burnt = job.work(fuel);
        self.burnt += burnt;
        burnt
    }

    fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done(_))
    }

    /// How many drafts it takes is not known beforehand, so each has the same share of what is left.
    fn progress(&self) -> f32 {
        const SHARE: f32 = 0.75;
        let of_draft = match &self.stage {
            Stage::Fitting(fitting) => 0.4 * fitting.progress(),
            Stage::Auditing(analysis) => 0.4 + 0.6 * analysis.progress(),
            Stage::Proving(..) | Stage::Done(_) => return 1.0,
        };
        1.0 - (0..self.drafts).fold(1.0, |left, _| left * (1.0 - SHARE)) * (1.0 - SHARE * of_draft)
    }
}

pub(crate) fn compile(library: &Library, document: &Document) -> Result<Arc<Level>, Error> {
    let checked = library.compile(document);
    let reason = || checked.report.problems().first().map(|it| it.message().to_owned()).unwrap_or_default();
    checked.level.map(Arc::new).ok_or_else(|| Error::Invalid(reason()))
}

fn fitting(library: &Arc<Library>, level: Arc<Level>, choices: Choices) -> Stage {
    Stage::Fitting(Box::new(Fitting::new(Arc::clone(library), level, choices.difficulty, ALLOWANCE)))
}
