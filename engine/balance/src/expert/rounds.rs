//! One round of improving a strategy: rehearse the waves that leak, and play the game again with what helped there.
//!
//! A rehearsal is one wave with other dice, against the towers that a strategy could have bought by then. It costs a small part
//! of a game, and it cannot reward a change that suits only the real game's promotions and rolls.

use std::cmp::Ordering;
use std::sync::Arc;

use ninefold_content::{Factor, Gold, Recipe};
use ninefold_sim::{Structure, World};

use super::Expert;
use super::changes::Changer;
use crate::attempt::{Attempt, Played, PlayedWave, Score};
use crate::bot::{BotGame, Placing, Strategy};

/// Changes that are rehearsed side by side.
const BATCH: usize = 8;
/// A change helps if it leaves at most this share of a wave's loss. So many of those that help most are played for real.
const HELPS: f64 = 0.95;
const PLAYED: usize = 2;
/// So many waves are rehearsed in a round.
const WAVES: usize = 3;
/// A rehearsal that does not leak shows nothing, so its health is raised by this factor, so many times.
const STRESS: f64 = 1.2;
const STRESS_TRIES: usize = 3;

/// A strategy that is being improved.
pub(super) struct Line {
    pub(super) strategy: Arc<Strategy>,
    pub(super) placing: Placing,
    /// What it began as.
    pub(super) recipe: Option<Recipe>,
    /// Its game against the bar.
    pub(super) played: Played,
    /// By wave: how much it has lost lately in games that were given up.
    pub(super) worry: Vec<f64>,
}

/// One wave, as it is rehearsed in a round.
struct Rehearsal {
    wave: Arc<PlayedWave>,
    start: BotGame,
    seed: u64,
    /// What its health is multiplied by, beyond the bar.
    stress: f64,
    /// Of the line's own strategy.
    loss: f64,
}

impl Line {
    pub(super) fn new(strategy: Arc<Strategy>, placing: Placing, recipe: Option<Recipe>) -> Self {
        Self { strategy, placing, recipe, played: Played::default(), worry: Vec::new() }
    }

    /// The first wave of its game that another strategy would play otherwise, or the last before it that can be gone back to.
    fn parting(&self, other: &Strategy) -> Option<usize> {
        let differs = |wave: &Arc<PlayedWave>| {
            let Some(start) = &wave.start else { return true };
            let [own, others] = [&*self.strategy, other].map(|it| it.shopping(start.world(), wave.wave));
            let seen = (own.len() + 1).saturating_sub(wave.unreached).max(1);
            own.iter().take(seen).ne(others.iter().take(seen))
                || self.strategy.tactics(wave.wave) != other.tactics(wave.wave)
        };
        let first = self.played.waves.iter().position(differs)?;
        Some(self.played.waves[..=first].iter().rposition(|wave| wave.start.is_some()).unwrap_or(0))
    }
}

/// The best first.
pub(super) fn sort(lines: &mut [Line]) {
    lines.sort_by(|a, b| order(&a.played, &b.played));
}

fn order(a: &Played, b: &Played) -> Ordering {
    b.won().is_some().cmp(&a.won().is_some()).then(a.score().order(b.score()))
}

impl Expert {
    /// Returns whether there was anything to work on: a wave that leaks, and can be gone back to.
    pub(super) async fn improve(&mut self, line: &mut Line) -> bool {
        let rehearsals = self.choose_rehearsals(line).await;
        let Some((first, others)) = rehearsals.split_first() else { return false };
        let candidates = self.rehearse(line, first, others).await;
        let attempt = |strategy: Arc<Strategy>| {
            let parting = line.parting(&strategy)?;
            let attempt = match &line.played.waves[parting].start {
                Some(start) => self.attempt_from(start, &strategy).after(&line.played, parting),
                None => self.attempt(&strategy),
            };
            Some((attempt.against(line.played.score()), strategy))
        };
        let (games, strategies): (Vec<_>, Vec<_>) = candidates.into_iter().filter_map(attempt).unzip();
        line.worry.resize(line.worry.len().max(line.played.waves.len()), 0.0);
        line.worry.iter_mut().for_each(|worry| *worry *= 0.9);
        for (strategy, played) in strategies.into_iter().zip(self.trials.play(games).await) {
            if order(&played, &line.played).is_lt() {
                (line.strategy, line.played) = (strategy, played);
                continue;
            }
            for ((worry, new), old) in line.worry.iter_mut().zip(&played.waves).zip(&line.played.waves) {
                *worry += (new.loss - old.loss).max(0.0);
            }
        }
        true
    }

    /// Changes that help in the `first` wave, and do not cost more than that in the `others`.
    async fn rehearse(&mut self, line: &mut Line, first: &Rehearsal, others: &[Rehearsal]) -> Vec<Arc<Strategy>> {
        let (world, tries) = (first.start.world(), if first.loss > 0.0 { BATCH } else { 0 });
        let gold = budget(world, self.start.world(), &line.strategy);
        let mut changer =
            Changer::new(&self.level, &self.pantry, &mut line.placing, &mut self.random, &first.wave, world);
        let changed: Vec<_> = (0..tries).filter_map(|_| changer.change(&line.strategy, gold)).map(Arc::new).collect();
        let games = changed.iter().map(|strategy| self.rehearsal(first, strategy, first.loss)).collect();
        let mut helpful: Vec<_> = self.trials.play(games).await.iter().map(loss).zip(changed).collect();
        helpful.retain(|&(loss, _)| loss < first.loss * HELPS);
        helpful.sort_by(|a, b| a.0.total_cmp(&b.0));
        helpful.truncate(PLAYED);

        let most = first.loss + others.iter().map(|it| it.loss).sum::<f64>();
        for other in others {
            let games = helpful.iter().map(|(so_far, it)| self.rehearsal(other, it, most - so_far)).collect();
            helpful.iter_mut().zip(self.trials.play(games).await).for_each(|(it, played)| it.0 += loss(&played));
            helpful.retain(|&(so_far, _)| so_far < most);
        }
        helpful.into_iter().map(|(_, strategy)| strategy).collect()
    }

    /// First a wave that leaks, and then others that leak or are apt to.
    async fn choose_rehearsals(&mut self, line: &Line) -> Vec<Rehearsal> {
        let (waves, mut chosen) = (&line.played.waves, Vec::new());
        let is_between = |start: &BotGame| start.world().is_between_waves();
        while chosen.len() < WAVES {
            let weight = |(index, wave): (usize, &Arc<PlayedWave>)| {
                let worry = line.worry.get(index).filter(|_| !chosen.is_empty()).unwrap_or(&0.0);
                let is_open = wave.start.as_ref().is_some_and(is_between) && !chosen.contains(&index);
                if is_open { wave.loss + worry } else { 0.0 }
            };
            let Some(next) = self.random.weighted(&waves.iter().enumerate().map(weight).collect::<Vec<_>>()) else {
                break;
            };
            chosen.push(next);
        }
        let rehearsal = |index: usize| {
            let (wave, start) = (Arc::clone(&waves[index]), waves[index].start.clone()?);
            let seed = self.random.other_seed(start.world().seed());
            Some(Rehearsal { wave, start, seed, stress: 1.0, loss: 0.0 })
        };
        let mut rehearsals: Vec<_> = chosen.into_iter().filter_map(rehearsal).collect();
        for tries in 0..=STRESS_TRIES {
            let count =
                if tries == 0 { rehearsals.len() } else { rehearsals.first().map_or(0, |it| (it.loss == 0.0).into()) };
            let open = &mut rehearsals[..count];
            open.iter_mut().filter(|_| tries > 0).for_each(|it| it.stress *= STRESS);
            let games = open.iter().map(|it| self.rehearsal(it, &line.strategy, f64::INFINITY)).collect();
            open.iter_mut().zip(self.trials.play(games).await).for_each(|(it, played)| it.loss = loss(&played));
        }
        rehearsals
    }

    fn rehearsal(&self, rehearsal: &Rehearsal, strategy: &Arc<Strategy>, most_loss: f64) -> Attempt {
        let mut game = rehearsal.start.following(strategy).toughened(Factor::from_f64(rehearsal.stress));
        let gold = budget(game.world(), self.start.world(), strategy);
        game.world_mut().rehearse(rehearsal.seed, self.start.world(), gold);
        let attempt = Attempt::new(game, rehearsal.wave.wave.index() + 1).with_overdraft(u64::MAX);
        attempt.against(Score { unplayed: 0, loss: most_loss })
    }
}

fn loss(played: &Played) -> f64 {
    let Score { unplayed, loss } = played.score();
    if unplayed == 0 { loss } else { f64::INFINITY }
}

/// The gold in hand, and all that has gone into the structures that stand since the game's `start`. Of one that the strategy
/// has done with, only its refund counts.
fn budget(world: &World, start: &World, strategy: &Strategy) -> Gold {
    let (catalog, wave) = (world.level().catalog(), world.current_wave());
    let worth = |structure: &Structure| {
        let given = start
            .structure(structure.at)
            .filter(|it| it.id == structure.id)
            .map(|it| catalog.towers[it.tower].price(it.tier));
        let slots =
            || strategy.slots.iter().filter(|it| it.at == structure.at && it.ingredient.tower() == structure.tower);
        let ended = slots().find(|it| it.has_ended_by(wave));
        match ended.filter(|_| given.is_none() && !slots().any(|it| it.is_wanted_in(wave))) {
            Some(slot) if slot.is_blocker(catalog) || !world.level().selling => Gold::ZERO,
            Some(_) => world.refund(structure),
            None => catalog.towers[structure.tower].price(structure.tier) - given.unwrap_or_default(),
        }
    };
    world.structures().iter().fold(world.gold(), |sum, structure| sum + worth(structure))
}
