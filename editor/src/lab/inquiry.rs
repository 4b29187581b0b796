//! The long searches that a designer asks for, as jobs. It knows neither a thread nor a widget.

use std::sync::Arc;

use ninefold_balance::{Advice, BotGame, Fuel, Job, Margin, Recipes, Search, Solution, Transcript};
use ninefold_content::{Bot, Difficulty, Effort, Level, Plan};
use ninefold_sim::{Allowance, World};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Topic {
    #[default]
    Margins,
    Recipe,
    Coach,
}

#[derive(Clone)]
pub(super) struct Question {
    pub(super) topic: Topic,
    pub(super) level: Arc<Level>,
    pub(super) waves: usize,
    pub(super) effort: Effort,
    /// Whose game is coached.
    pub(super) bot: Bot,
}

/// What has been found so far.
#[derive(Clone, Default)]
pub(super) struct Answer {
    /// Until it is done.
    pub(super) progress: Option<f32>,
    pub(super) margins: Vec<(Bot, Margin)>,
    /// `expert`'s best game.
    pub(super) plan: Option<Arc<Plan>>,
    pub(super) recipes: Option<Recipes>,
    pub(super) advice: Option<Arc<Advice>>,
}

pub(super) struct Inquiry {
    question: Question,
    allowance: Allowance,
    stage: Stage,
    answer: Answer,
    /// A bot that it has found, for the chart of headroom.
    newcomer: Option<(Bot, Option<Solution>)>,
}

enum Stage {
    /// `expert`'s search and the quick bots' take turns.
    Margins {
        expert: Search<Solution>,
        others: Search<Vec<(Bot, Margin)>>,
        is_experts_turn: bool,
    },
    Plan(Search<Transcript>),
    Recipe(Search<Recipes>),
    GameToCoach(Search<Transcript>),
    Coach(Search<Advice>),
    Done,
}

impl Inquiry {
    /// `solution` is what the bot to be coached plays by, if it is `expert`.
    pub(super) fn new(question: Question, solution: Option<&Solution>, allowance: Allowance) -> Self {
        let (Question { topic, ref level, waves, effort, bot }, mut world) =
            (question.clone(), start(&question.level, allowance));
        let stage = match topic {
            Topic::Margins => Stage::Margins {
                expert: Solution::search(world, waves, effort, allowance),
                others: Margin::search(Arc::clone(level), waves, level.quick_bots().collect(), allowance),
                is_experts_turn: false,
            },
            Topic::Recipe => {
                Stage::Recipe(Recipes::search(vec![(Arc::clone(level), waves)], Difficulty::Hard, effort, allowance))
            }
            Topic::Coach => {
                world.record();
                let player = solution.map_or_else(|| BotGame::new(world.clone(), bot), |it| it.player(world.clone()));
                Stage::GameToCoach(Transcript::search(player, waves, allowance))
            }
        };
        Self { question, allowance, stage, answer: Answer { progress: Some(0.0), ..Answer::default() }, newcomer: None }
    }

    pub(super) fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    pub(super) fn answer(&self) -> &Answer {
        &self.answer
    }

    pub(super) fn take_newcomer(&mut self) -> Option<(Bot, Option<Solution>)> {
        self.newcomer.take()
    }

    /// It ends soon, with what it has found.
    pub(super) fn stop(&mut self) {
        match &mut self.stage {
            Stage::Margins { expert, others, .. } => {
                expert.stop();
                others.stop();
            }
            Stage::Recipe(search) => search.stop(),
            Stage::GameToCoach(search) => search.stop(),
            Stage::Coach(search) => search.stop(),
            Stage::Plan(_) | Stage::Done => {}
        }
    }

    pub(super) fn work(&mut self, fuel: Fuel) {
        let Self { question, allowance, answer, newcomer, .. } = self;
        let next = match &mut self.stage {
            Stage::Margins { expert, others, is_experts_turn } => {
                *is_experts_turn = others.is_done() || (!*is_experts_turn && others.found().is_some());
                let _burnt = if *is_experts_turn { expert.work(fuel) } else { others.work(fuel) };
                let (bot, solution) = (Bot::Expert(question.effort), expert.found());
                let own = solution.as_ref().map(|solution| (bot, solution.margin));
                answer.margins = own.into_iter().chain(others.found().into_iter().flatten()).collect();
                answer.progress = Some(expert.progress());
                (expert.is_done() && others.is_done()).then(|| {
                    let Some(solution) = solution else { return Stage::Done };
                    let player = solution.player(start(&question.level, *allowance));
                    *newcomer = Some((bot, Some(solution)));
                    Stage::Plan(Transcript::search(player, question.waves, *allowance))
                })
            }
            Stage::Plan(search) => finished(search, fuel).map(|transcript| {
                answer.plan = transcript.map(|it| Arc::new(it.plan));
                Stage::Done
            }),
            Stage::Recipe(search) => {
                let is_done = finished(search, fuel).is_some();
                (answer.recipes, answer.progress) = (search.found(), Some(search.progress()));
                *newcomer = answer.recipes.as_ref().filter(|_| is_done).map(|it| (Bot::Recipe(it.recipe), None));
                is_done.then_some(Stage::Done)
            }
            Stage::GameToCoach(search) => finished(search, fuel)
                .map(|it| it.map_or(Stage::Done, |it| Stage::Coach(Advice::search(it.world, *allowance)))),
            Stage::Coach(search) => {
                answer.progress = Some(search.progress());
                finished(search, fuel).map(|advice| {
                    answer.advice = advice.map(Arc::new);
                    Stage::Done
                })
            }
            Stage::Done => None,
        };
        if let Some(next) = next {
            self.stage = next;
        }
        self.answer.progress.take_if(|_| matches!(self.stage, Stage::Done));
    }
}

fn start(level: &Arc<Level>, allowance: Allowance) -> World {
    World::within(Arc::clone(level), level.seed(), allowance)
}

/// Works a slice. Once the search is done, it returns what that has found.
fn finished<T: Clone>(search: &mut Search<T>, fuel: Fuel) -> Option<Option<T>> {
    search.work(fuel);
    search.is_done().then(|| search.found())
}
