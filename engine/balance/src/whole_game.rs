//! A bot's game played to its end, and written down as a plan on the way.

use ninefold_content::Plan;
use ninefold_sim::{Allowance, WaveClock, World};

use crate::bot::BotGame;
use crate::job::Fuel;
use crate::search::{Game, Search};

#[derive(Clone)]
pub(crate) struct WholeGame {
    bot_game: BotGame,
    waves: usize,
    clock: WaveClock,
    plan: Plan,
}

#[derive(Clone)]
pub struct Transcript {
    /// It plays the game again, tick for tick.
    pub plan: Plan,
    /// At the end.
    pub world: World,
}

impl WholeGame {
    /// It ends with the game, or once the first `waves` are cleared.
    pub(crate) fn new(bot_game: BotGame, waves: usize) -> Self {
        Self { clock: WaveClock::new(bot_game.world()), bot_game, waves, plan: Plan::default() }
    }
}

impl Transcript {
    /// Plays the rest of a game's first `waves`.
    pub fn search(bot_game: BotGame, waves: usize, allowance: Allowance) -> Search<Self> {
        Search::new(allowance, async move |trials, found| {
            trials.play_one(WholeGame::new(bot_game, waves)).await.into_iter().for_each(|it| found.set(it));
        })
    }
}

impl Game for WholeGame {
    type Result = Transcript;

    fn world_mut(&mut self) -> &mut World {
        self.bot_game.world_mut()
    }

    fn step(&mut self, fuel: &mut Fuel) -> Option<Transcript> {
        let Self { bot_game, waves, clock, plan } = self;
        bot_game.step_watched(fuel, &mut |world, command| {
            clock.follow(world);
            plan.steps.extend(command.to_step(world, clock.moment()).filter(|_| world.check(command).is_ok()));
        });
        let world = bot_game.world();
        clock.follow(world);
        let is_through = world.current_wave().index() >= *waves && world.countdown().is_some();
        let is_over = is_through || world.outcome().is_some() || world.limit().is_some();
        is_over.then(|| Transcript { plan: std::mem::take(plan), world: world.clone() })
    }
}
