//! The largest factor on all health at which a bot still wins.

use std::fmt;
use std::sync::Arc;

use ninefold_content::{Bot, Factor, Level};
use ninefold_sim::{Allowance, World};

use crate::attempt::Attempt;
use crate::bot::BotGame;
use crate::headroom::Headroom;
use crate::search::{Search, Trials};

/// The search ends when the least factor seen to lose is at most this many times the greatest seen to win.
const BRACKET: f64 = 1.02;

/// A game with exactly this factor has been won, unless it is [`Margin::NONE`].
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Margin(f64);

impl Margin {
    /// Of a bot that loses even at the least factor.
    pub const NONE: Self = Self(0.0);
    pub const LEAST: Self = Self(Headroom::LEAST.factor());
    pub const MOST: Self = Self(Headroom::MOST.factor());

    /// The nearest that there is, on the scale of [`Headroom`].
    pub fn new(factor: f64) -> Self {
        Self(Headroom::new(factor).factor())
    }

    pub fn factor(self) -> f64 {
        self.0
    }

    pub(crate) fn times(self, factor: f64) -> Self {
        Self::new(self.0 * factor)
    }

    pub(crate) fn toughness(self) -> Factor {
        Factor::from_f64(self.0)
    }

    /// The margin of each of these bots over a level's first `waves`. `expert` finds its own, in a [`crate::Solution`].
    pub fn search(level: Arc<Level>, waves: usize, bots: Vec<Bot>, allowance: Allowance) -> Search<Vec<(Bot, Self)>> {
        Search::new(allowance, async move |trials, found| {
            let (world, mut known) = (World::within(Arc::clone(&level), level.seed(), allowance), Vec::new());
            // The first is shown as soon as it can be.
            for batch in bots.iter().take(1).map(std::slice::from_ref).chain(bots.get(1..).unwrap_or(&[]).chunks(8)) {
                let games = batch.iter().map(|&bot| Question::new(BotGame::new(world.clone(), bot), waves));
                known.extend(batch.iter().copied().zip(margins(&trials, games.collect()).await));
                found.set(known.clone());
                trials.tell(known.len() as f64 / bots.len() as f64);
            }
        })
    }
}

impl fmt::Display for Margin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One game's margin, as far as it is known.
pub(crate) struct Question {
    start: BotGame,
    waves: usize,
    first: Margin,
    /// By how much the next factor differs from the last, until one has won and one has lost.
    stride: f64,
    wins: Option<Margin>,
    loses: Option<Margin>,
}

impl Question {
    pub(crate) fn new(start: BotGame, waves: usize) -> Self {
        Self { start, waves, first: Margin(1.0), stride: 2.0, wins: None, loses: None }
    }

    /// Starts from the margin of a game that is much like it.
    pub(crate) fn near(self, margin: Margin) -> Self {
        Self { first: margin.times(1.0), stride: 1.04, ..self }
    }

    fn next(&self) -> Option<Margin> {
        match (self.wins, self.loses) {
            (None, None) => Some(self.first),
            (Some(wins), None) => (wins < Margin::MOST).then(|| wins.times(self.stride)),
            (None, Some(loses)) => (loses > Margin::LEAST).then(|| loses.times(1.0 / self.stride)),
            (Some(wins), Some(loses)) => (loses.0 > wins.0 * BRACKET).then(|| Margin::new((wins.0 * loses.0).sqrt())),
        }
    }

    fn note(&mut self, factor: Margin, has_won: bool) {
        if self.wins.or(self.loses).is_some() {
            self.stride = (self.stride * self.stride).min(4.0);
        }
        *(if has_won { &mut self.wins } else { &mut self.loses }) = Some(factor);
    }
}

pub(crate) async fn margins(trials: &Trials, mut questions: Vec<Question>) -> Vec<Margin> {
    loop {
        let open: Vec<_> = questions.iter_mut().filter_map(|it| Some((it.next()?, it))).collect();
        if open.is_empty() {
            return questions.iter().map(|it| it.wins.unwrap_or(Margin::NONE)).collect();
        }
        let games = open.iter().map(|(factor, it)| Attempt::new(it.start.toughened(factor.toughness()), it.waves));
        let games = games.collect();
        for ((factor, question), played) in open.into_iter().zip(trials.play(games).await) {
            question.note(factor, played.won().is_some());
        }
    }
}

pub(crate) async fn margin(trials: &Trials, question: Question) -> Margin {
    margins(trials, vec![question]).await.pop().unwrap_or(Margin::NONE)
}
