//! `expert`: a search for the strategy that wins against the most health.
//!
//! It plays against a *bar*, a factor on all health just above the best that it has beaten. It first tries whole
//! [openings](openings), and then improves the best few in [rounds](rounds): it goes back to a wave that leaked, tries
//! [changes](changes) on it with other dice, and plays the real game again with those that helped. A win raises the bar.
//!
//! What it tries next never depends on its effort, which only says when it stops. So more effort never gives a lower margin.
//!
//! An endless level in which `mixed` falls is searched for [the most waves](endurance) instead.

mod changes;
mod endurance;
mod mazes;
mod openings;
mod rounds;

use std::sync::Arc;

use ninefold_content::{Bot, Effort, Ingredient, Level};
use ninefold_sim::{Allowance, World};
use rounds::Line;

use crate::attempt::{Attempt, Played};
use crate::bot::{BotGame, Course, Strategy, Survey};
use crate::margin::{self, Margin, Question};
use crate::random::Random;
use crate::recipes::lists;
use crate::search::{Search, Trials};

/// The fuel for each wave and each hundredth of the usual effort. A level with more waves than so many gets no more.
const FUEL: u64 = 1_000_000;
const MOST_WAVES_PAID: usize = 40;
/// The fuel for each hundredth of the usual effort, in the search for the most waves.
const ENDURANCE_FUEL: u64 = 10 * FUEL;
/// The share of the fuel that may go into keeping every life at the level's own health, after the search for the margin.
const POLISH: f64 = 0.15;
/// How far a win raises the bar: one with lives lost, and one with none.
const RAISE: [f64; 2] = [1.04, 1.12];
/// After so many rounds with no win, the bar is moved.
const PATIENCE: u32 = 12;
/// The worst line is dropped once in so many rounds.
const ROUNDS_TO_DROP: u32 = 12;
/// A game goes on until it has lost its lives so many times over, so that near misses can be compared.
const OVERDRAFT: u64 = 2;

/// The best that `expert` has found.
#[derive(Clone)]
pub struct Solution {
    pub margin: Margin,
    /// What wins at the margin, and what does best at the level's own health. Absent, that is to play as `mixed` does.
    at_margin: Option<Arc<Strategy>>,
    as_written: Option<Arc<Strategy>>,
    /// How `mixed` is steered where there is no strategy.
    course: Arc<Course>,
}

/// What every part of the search works with.
pub(crate) struct Expert {
    trials: Trials,
    start: BotGame,
    /// It plays until so many are cleared.
    waves: usize,
    level: Arc<Level>,
    survey: Arc<Survey>,
    mazes: mazes::Mazes,
    pantry: Vec<Ingredient>,
    random: Random,
    bar: Margin,
}

/// The lines that the search for the margin ends with.
struct Leaders {
    /// It came nearest to beating the last bar.
    nearest: Option<Line>,
    /// It beat the highest bar that any did.
    proven: Option<Line>,
}

impl Solution {
    /// Searches from a world as it stands, until its level's first `waves` are cleared.
    pub fn search(world: World, waves: usize, effort: Effort, allowance: Allowance) -> Search<Self> {
        Search::new(allowance, async move |trials, found| {
            let paid = waves.saturating_sub(world.current_wave().index()).clamp(1, MOST_WAVES_PAID);
            // A maze makes each game longer, and is one more thing to search for.
            let fuel = FUEL * u64::from(effort.hundredths()) * paid as u64 * (1 + u64::from(world.level().map.open));
            let mut expert = Expert::new(trials, world, waves);
            let margin = match expert.is_out_of_reach().await {
                true => Margin::NONE,
                false => margin::margin(&expert.trials, Question::new(expert.start.clone(), waves)).await,
            };
            let mut best = Self::of(margin, None);
            found.set(best.clone());
            if expert.level.endless && margin < Margin::new(1.0) {
                let fuel = ENDURANCE_FUEL * u64::from(effort.hundredths());
                let tell = |course: &Arc<Course>, has_won: bool| {
                    let margin = if has_won { Margin::new(1.0) } else { margin };
                    found.set(Self { course: Arc::clone(course), ..Self::of(margin, None) });
                };
                return expert.endure(fuel, &tell).await;
            }
            let Leaders { nearest, proven } = expert.raise_margin(fuel, &mut best, &|it| found.set(it.clone())).await;
            let until = expert.trials.spent() + (fuel as f64 * POLISH) as u64;
            let mut kept = expert.keep_lives(nearest, until, |_| false).await;
            // With less health, gold comes at other times and the dice fall otherwise, so a good line can lose an easier game.
            if best.margin >= Margin::new(1.0) && kept.as_ref().is_none_or(|(_, played)| played.won().is_none()) {
                kept = expert.keep_lives(proven, expert.trials.spent() + fuel, |it| it.won().is_some()).await;
            }
            best.as_written = kept.and_then(|(strategy, _)| strategy);
            found.set(best);
        })
    }

    fn of(margin: Margin, strategy: Option<Arc<Strategy>>) -> Self {
        Self { margin, at_margin: strategy.clone(), as_written: strategy, course: Arc::default() }
    }

    /// Its best game at the level's own health.
    pub fn player(&self, world: World) -> BotGame {
        play_by(self.as_written.as_ref(), world).steered(&self.course)
    }

    /// The game that it wins with all health multiplied by its margin.
    pub fn player_at_margin(&self, world: World) -> BotGame {
        // A margin below 1 is that of `mixed`, unsteered.
        let course = if self.margin < Margin::new(1.0) { &Arc::default() } else { &self.course };
        play_by(self.at_margin.as_ref(), world).steered(course).toughened(self.margin.times(1.0).toughness())
    }
}

fn play_by(strategy: Option<&Arc<Strategy>>, world: World) -> BotGame {
    let mixed = BotGame::new(world, Bot::Mixed);
    strategy.map(|strategy| mixed.following(strategy)).unwrap_or(mixed)
}

/// A way to play from this world that holds through the first `waves`, if so much fuel finds one.
pub(crate) async fn rescue(trials: &Trials, world: World, waves: usize, fuel: u64) -> Option<Solution> {
    let mut expert = Expert::new(trials.clone(), world, waves);
    let (strategy, played) = expert.keep_lives(None, trials.spent() + fuel, |it| it.won().is_some()).await?;
    played.won().map(|_| Solution::of(Margin::new(1.0), strategy))
}

impl Expert {
    fn new(trials: Trials, world: World, waves: usize) -> Self {
        let (level, mut start) = (Arc::clone(world.level()), BotGame::new(world, Bot::Mixed));
        let (survey, pantry) = (start.survey(), lists::pantry(&level));
        Self {
            trials,
            start,
            waves,
            level,
            survey,
            mazes: Default::default(),
            pantry,
            random: Random::new(),
            bar: Margin::new(1.0),
        }
    }

    async fn raise_margin(&mut self, fuel: u64, best: &mut Solution, tell: &(impl Fn(&Solution) + Sync)) -> Leaders {
        let mut openings = openings::Openings::default();
        // Where it has never won, it plays to get as far as it can.
        self.bar = if best.margin == Margin::NONE { Margin::new(1.0) } else { best.margin.times(RAISE[1]) };
        let (mut lines, mut proven, mut rounds, mut fruitless) = (Vec::new(), None, 0, 0);
        while self.trials.spent() < fuel && best.margin < Margin::MOST {
            self.trials.tell(self.trials.spent() as f64 / fuel as f64);
            if !openings.are_done() {
                openings.try_more(self, &mut lines).await;
            } else {
                let mut is_stuck = true;
                for line in &mut lines {
                    is_stuck &= !self.improve(line).await;
                }
                if is_stuck {
                    break;
                }
                (rounds, fruitless) = (rounds + 1, fruitless + 1);
                rounds::sort(&mut lines);
                if rounds % ROUNDS_TO_DROP == 0 && lines.len() > 1 {
                    lines.pop();
                }
            }
            while let Some(winner) = lines.iter().find(|it| it.played.won().is_some() && best.margin < self.bar) {
                let strategy = Some(Arc::clone(&winner.strategy));
                let is_playable = self.bar >= Margin::new(1.0);
                *best = Solution {
                    as_written: strategy.clone().filter(|_| is_playable),
                    ..Solution::of(self.bar, strategy)
                };
                tell(best);
                proven = Some(Line::new(Arc::clone(&winner.strategy), winner.placing.clone(), winner.recipe));
                fruitless = 0;
                self.move_bar(self.bar.times(RAISE[usize::from(winner.played.lives_lost() == 0)]), &mut lines).await;
            }
            if fruitless >= PATIENCE && best.margin > Margin::NONE {
                let nearer = Margin::new((best.margin.factor() * self.bar.factor()).sqrt());
                let is_between = best.margin < nearer && nearer < self.bar;
                fruitless = 0;
                self.move_bar(if is_between { nearer } else { best.margin.times(RAISE[0]) }, &mut lines).await;
            }
        }
        Leaders { nearest: lines.into_iter().next(), proven }
    }

    /// Improves the game at the level's own health until it loses no life, `is_enough`, or `until` much fuel is spent.
    async fn keep_lives(
        &mut self,
        line: Option<Line>,
        until: u64,
        is_enough: impl Fn(&Played) -> bool,
    ) -> Option<(Option<Arc<Strategy>>, Played)> {
        let mut lines = Vec::from_iter(line);
        self.move_bar(Margin::new(1.0), &mut lines).await;
        let mut best = (None, self.trials.play_one(Attempt::new(self.start.clone(), self.waves)).await?);
        let mut openings = openings::Openings::default();
        loop {
            for line in &lines {
                if line.played.merit() >= best.1.merit() {
                    best = (Some(Arc::clone(&line.strategy)), line.played.clone());
                }
            }
            let is_perfect = best.1.won().is_some() && best.1.lives_lost() == 0;
            if is_perfect || is_enough(&best.1) || self.trials.spent() >= until {
                return Some(best);
            }
            let goes_on = match lines.first_mut() {
                Some(line) => self.improve(line).await,
                None => {
                    openings.try_more(self, &mut lines).await;
                    true
                }
            };
            if !goes_on {
                return Some(best);
            }
        }
    }

    async fn move_bar(&mut self, bar: Margin, lines: &mut [Line]) {
        self.bar = bar;
        let games = lines.iter().map(|line| self.attempt(&line.strategy)).collect();
        lines.iter_mut().zip(self.trials.play(games).await).for_each(|(line, played)| line.played = played);
        rounds::sort(lines);
    }

    /// The whole game, against the bar.
    fn attempt(&self, strategy: &Arc<Strategy>) -> Attempt {
        self.attempt_from(&self.start.toughened(self.bar.toughness()), strategy)
    }

    fn attempt_from(&self, start: &BotGame, strategy: &Arc<Strategy>) -> Attempt {
        // The starts of the waves of so many games are held at once.
        const GAMES_HELD: u64 = 48;
        let overdraft = OVERDRAFT * u64::from(self.start.world().lives());
        let attempt = Attempt::new(start.following(strategy), self.waves).with_overdraft(overdraft);
        attempt.keeping_starts(self.trials.allowance().bytes() / GAMES_HELD)
    }
}
