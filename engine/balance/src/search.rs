//! A job that is written as a plain `async` function, which pauses whenever its slice of fuel is burnt.
//!
//! A search decides what to try next only from the results of whole batches of games, so it finds the same whatever the size of
//! its slices and the number of threads.

use std::future::{Future, poll_fn};
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};

use ninefold_sim::{Allowance, World};

use crate::job::{self, Fuel, Job, Task};
use crate::room::{Demand, Room};

/// It has a `T` to show as soon as it has found one, and may find better ones until it is done.
pub struct Search<T> {
    steps: Option<Pin<Box<dyn Future<Output = ()> + Send>>>,
    trials: Trials,
    found: Found<T>,
}

/// Where a search puts its best result so far.
pub(crate) struct Found<T>(Arc<Mutex<Option<T>>>);

/// Plays games for a search.
#[derive(Clone)]
pub(crate) struct Trials(Arc<Mutex<Meter>>);

struct Meter {
    allowance: Allowance,
    /// Of the present slice.
    fuel: Fuel,
    burnt: u64,
    /// By the games that have ended.
    spent: u64,
    progress: f32,
}

/// A game that is played to an end of its own.
pub(crate) trait Game: Clone + Send {
    type Result: Send;

    fn world_mut(&mut self) -> &mut World;
    /// Returns the result once the game is over. It must end once its world has met a limit.
    fn step(&mut self, fuel: &mut Fuel) -> Option<Self::Result>;
}

struct Trial<G: Game> {
    start: G,
    /// Absent until it has its room, and once it is over.
    game: Option<G>,
    room: Room,
    result: Option<G::Result>,
    spent: u64,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T> Search<T> {
    pub(crate) fn new<F>(allowance: Allowance, steps: impl FnOnce(Trials, Found<T>) -> F) -> Self
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let meter = Meter { allowance, fuel: Fuel::new(0), burnt: 0, spent: 0, progress: 0.0 };
        let (trials, found) = (Trials(Arc::new(Mutex::new(meter))), Arc::new(Mutex::new(None)));
        Self { steps: Some(Box::pin(steps(trials.clone(), Found(Arc::clone(&found))))), trials, found: Found(found) }
    }

    /// The best so far.
    pub fn found(&self) -> Option<T>
    where
        T: Clone,
    {
        locked(&self.found.0).clone()
    }

    /// Ends it with what it has found.
    pub fn stop(&mut self) {
        self.steps = None;
    }
}

impl<T> Job for Search<T> {
    fn work(&mut self, fuel: Fuel) -> u64 {
        locked(&self.trials.0).fuel = fuel;
        self.steps.take_if(|steps| steps.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready());
        std::mem::take(&mut locked(&self.trials.0).burnt)
    }

    fn is_done(&self) -> bool {
        self.steps.is_none()
    }

    fn progress(&self) -> f32 {
        if self.is_done() { 1.0 } else { locked(&self.trials.0).progress }
    }
}

impl<T> Found<T> {
    pub(crate) fn set(&self, found: T) {
        *locked(&self.0) = Some(found);
    }
}

impl Trials {
    pub(crate) fn allowance(&self) -> Allowance {
        locked(&self.0).allowance
    }

    /// The fuel that all the games so far have taken.
    pub(crate) fn spent(&self) -> u64 {
        locked(&self.0).spent
    }

    /// From 0 to 1. It never goes back.
    pub(crate) fn tell(&self, progress: f64) {
        let mut meter = locked(&self.0);
        meter.progress = meter.progress.max(progress.min(1.0) as f32);
    }

    /// Plays the games side by side. The results are in their order.
    pub(crate) async fn play<G: Game>(&self, games: Vec<G>) -> Vec<G::Result> {
        let room = Room::shared(self.allowance());
        let mut trials: Vec<_> =
            games.into_iter().map(|start| Trial { start, game: None, room, result: None, spent: 0 }).collect();
        poll_fn(|_| {
            while trials.iter().any(|trial| trial.result.is_none()) {
                let fuel = locked(&self.0).fuel.rest();
                if fuel.is_spent() {
                    return Poll::Pending;
                }
                let playing = trials.iter_mut().filter(|trial| trial.result.is_none());
                let burnt = job::share(playing.map(|trial| trial as &mut dyn Task), fuel);
                let mut meter = locked(&self.0);
                meter.burnt += burnt;
                meter.fuel.burn(burnt.try_into().unwrap_or(usize::MAX).max(1));
            }
            Poll::Ready(())
        })
        .await;
        locked(&self.0).spent += trials.iter().map(|trial| trial.spent).sum::<u64>();
        trials.into_iter().filter_map(|trial| trial.result).collect()
    }

    pub(crate) async fn play_one<G: Game>(&self, game: G) -> Option<G::Result> {
        self.play(vec![game]).await.pop()
    }
}

impl<G: Game> Task for Trial<G> {
    fn work(&mut self, fuel: &mut Fuel) {
        let (before, allowance) = (fuel.burnt(), self.room.allowance());
        let game = self.game.get_or_insert_with(|| self.start.clone());
        game.world_mut().allow(allowance);
        while !fuel.is_spent() && self.result.is_none() {
            self.result = game.step(fuel);
        }
        self.spent += (fuel.burnt() - before) as u64;
        if self.result.is_some() {
            self.result.take_if(|_| self.room.grow_for(game.world_mut()));
            self.game = None;
        }
    }

    fn demand(&self) -> Demand {
        self.room.demand(self.game.is_some())
    }
}
