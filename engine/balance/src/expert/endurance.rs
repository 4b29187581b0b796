//! `expert` in an endless level: a search for the course that clears the most waves.
//!
//! It goes back to a wave of its best game, mostly a late one, and there takes another boon or leans towards other towers.
//! `mixed` plays on from that wave, and the change is kept if the game then lasts longer or leaks less.

use std::sync::Arc;

use ninefold_content::{BoonId, TowerId};
use ninefold_sim::World;

use super::Expert;
use crate::attempt::{Attempt, Played};
use crate::bot::{Aiming, BotGame, Course, Leaning};

/// Changes that are played side by side.
const BATCH: usize = 4;
/// One change in so many is to a boon.
const BOON_ODDS: u32 = 3;
/// The waves before the defeat among which most changes begin.
const RECENT: usize = 9;
/// What a tower's favour is set to.
const FAVOURS: [f64; 6] = [0.2, 0.6, 1.0, 1.5, 2.0, 3.0];

impl Expert {
    /// Whether `mixed` falls before half of an endless level's waves. A margin would then be slow to find, and say nothing.
    pub(super) async fn is_out_of_reach(&self) -> bool {
        let halfway = Attempt::new(self.start.clone(), self.waves / 2);
        let is_far = self.level.endless && self.waves / 2 > self.start.world().current_wave().index();
        is_far && self.trials.play_one(halfway).await.is_some_and(|played| played.won().is_none())
    }

    /// `tell` is given each better course, and whether that gets through all the waves.
    pub(super) async fn endure(&mut self, fuel: u64, tell: &(impl Fn(&Arc<Course>, bool) + Sync)) {
        let mut course = Arc::new(Course::default());
        let Some(mut best) = self.trials.play_one(self.steered(&self.start, &course)).await else { return };
        let until = self.trials.spent() + fuel;
        while self.trials.spent() < until && best.won().is_none() {
            self.trials.tell(1.0 - (until - self.trials.spent()) as f64 / fuel as f64);
            let tries: Vec<_> = (0..4 * BATCH).filter_map(|_| self.change_course(&course, &best)).take(BATCH).collect();
            if tries.is_empty() {
                break;
            }
            let attempt = |(index, course): &(usize, Arc<Course>)| {
                let start = best.waves[*index].start.as_ref()?;
                Some(self.steered(start, course).after(&best, *index))
            };
            let games = tries.iter().filter_map(attempt).collect();
            for ((_, changed), played) in tries.into_iter().zip(self.trials.play(games).await) {
                if played.endurance() > best.endurance() {
                    (course, best) = (changed, played);
                    tell(&course, best.won().is_some());
                }
            }
        }
    }

    fn steered(&self, start: &BotGame, course: &Arc<Course>) -> Attempt {
        const GAMES_HELD: u64 = 2 * BATCH as u64;
        let attempt = Attempt::new(start.steered(course), self.waves).with_overdraft(self.start.world().lives().into());
        attempt.keeping_starts(self.trials.allowance().bytes() / GAMES_HELD)
    }

    /// Another course, with the index of the first played wave in which it may differ.
    fn change_course(&mut self, course: &Course, played: &Played) -> Option<(usize, Arc<Course>)> {
        let starts =
            played.waves.iter().enumerate().filter_map(|(index, it)| Some((index, it.start.as_ref()?.world())));
        let starts: Vec<_> = starts.filter(|(_, world)| world.is_between_waves()).collect();
        let offers: Vec<_> = starts.iter().copied().filter(|(_, world)| world.offer().len() > 1).collect();
        let mut course = course.clone();
        if !offers.is_empty() && self.random.one_in(BOON_ODDS) {
            let (index, world) = self.random.pick(&offers)?;
            let nth = world.level().boons().len();
            let taken = starts.last()?.1.level().boons().get(nth).map(|it| it.boon);
            let others: Vec<BoonId> = world.offer().into_iter().filter(|&boon| Some(boon) != taken).collect();
            course.boons.insert(nth, self.random.pick(&others)?);
            return Some((index, Arc::new(course)));
        }
        let back = if self.random.one_in(4) { starts.len() } else { starts.len().min(RECENT) };
        let (index, world) = *starts.iter().rev().nth(self.random.below(back))?;
        let wave = world.current_wave();
        let old = course.leaning(wave).cloned().unwrap_or_default();
        let new = self.change_leaning(old.clone(), world)?;
        if self.random.one_in(2) {
            course.leanings.split_off(&wave);
        }
        course.leanings.insert(wave, new.clone());
        (new != old).then(|| (index, Arc::new(course)))
    }

    fn change_leaning(&mut self, mut leaning: Leaning, world: &World) -> Option<Leaning> {
        let towers: Vec<TowerId> = world.level().towers_but_walls().collect();
        for _ in 0..=self.random.below(3) {
            leaning.favours.insert(self.random.pick(&towers)?, self.random.pick(&FAVOURS)?);
        }
        if self.random.one_in(5) {
            leaning.aiming = self.random.pick(&[None, Some(Aiming::Crowds(1)), Some(Aiming::Crowds(4))])?;
        }
        Some(leaning)
    }
}
