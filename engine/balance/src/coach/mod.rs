//! The coach: a search of a recorded game for the smallest change that would have held.
//!
//! It tries single commands first, then whole towers, each from the wave that went wrong backwards, and then adds up to two more to
//! the one that helped most. What it says is read from the mended game, which it plays once more from the beginning.

mod advice;
mod edit;
mod rerun;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use advice::{Advice, Change, Mended, When};
pub use edit::Edit;
use edit::Size;
use ninefold_content::{Ticks, WaveNumber};
use ninefold_sim::{Allowance, Command, Outcome, WaveClock, World};
use rerun::{Checkpoint, Cue, Done, Ending, Reading, Rerun, Story};

use crate::bot::maze::Maze;
use crate::bot::{Placing, Survey};
use crate::expert;
use crate::search::{Search, Trials};
use crate::whole_game::WholeGame;

const MOST_CHANGES: usize = 3;
/// Changes are tried at so many waves, up to the one that went wrong.
const LOOK_BACK: usize = 3;
/// The fuel for small changes, for `expert`'s try at each wave that it must hold, and for all its tries.
const FUEL: u64 = 400_000_000;
const RESCUE_FUEL: u64 = 8_000_000;
const ALL_RESCUES: u64 = 500_000_000;

/// Edits, each with the index of its checkpoint.
type Edits = Vec<(usize, Edit)>;

struct Coach {
    trials: Trials,
    game: World,
    story: Story,
    /// The wave that went wrong: the last of a lost game, or else the one that took the most lives.
    wave: WaveNumber,
    /// The checkpoints to try changes at, the likeliest first.
    chances: Vec<usize>,
    placings: Vec<Placing>,
    /// The fuel that reading the game has taken.
    began: u64,
}

/// A trial of some edits.
struct Tried {
    edits: Edits,
    /// Since the first of the chances.
    loss: f64,
    lives: Option<u32>,
}

impl Advice {
    /// Whether the coach could have something to say of a game.
    pub fn is_wanted(game: &World) -> bool {
        game.stats().leaks().any(|(_, _, leak)| leak.lives > 0) && game.overflow().is_none()
    }

    /// `game` is a recorded one, which need not have ended.
    pub fn search(game: World, allowance: Allowance) -> Search<Self> {
        Search::new(allowance, async move |trials, found| {
            found.set(match Coach::new(trials, game).await {
                Ok(mut coach) => coach.advise().await.unwrap_or(Self::NothingFound),
                Err(advice) => advice,
            });
        })
    }
}

impl Coach {
    async fn new(trials: Trials, game: World) -> Result<Self, Advice> {
        let mut lost = BTreeMap::<WaveNumber, u64>::new();
        game.stats()
            .leaks()
            .filter(|it| it.2.lives > 0)
            .for_each(|(wave, _, leak)| *lost.entry(wave).or_default() += leak.lives);
        let worst = |before| lost.range(..before).max_by_key(|&(_, lives)| lives).map(|(&wave, _)| wave);
        let latest = game.current_wave();
        let wave = match (game.outcome(), worst(latest.next())) {
            _ if game.overflow().is_some() => return Err(Advice::Unreadable),
            (_, None) => return Err(Advice::Flawless),
            (Some(Outcome::Lost), _) => latest,
            (_, Some(worst)) => worst,
        };
        let reading = Reading::new(&game, trials.allowance().bytes() / 4).ok_or(Advice::Unreadable)?;
        let story =
            trials.play_one(reading).await.filter(|it| it.end == Some(game.hash())).ok_or(Advice::Unreadable)?;

        let checkpoint = |wave| story.checkpoints.iter().rposition(|it| it.world.current_wave() <= wave).unwrap_or(0);
        let mut chances: Vec<_> = (0..=checkpoint(wave)).rev().take(LOOK_BACK).collect();
        let earlier = worst(wave).filter(|_| game.outcome() == Some(Outcome::Lost)).map(checkpoint);
        chances.extend(earlier.filter(|it| !chances.contains(it)));
        // On an open map, the tiles that matter are those of the maze as the game left it.
        let survey = Survey::of_maze(&game, Maze::default());
        let busiest = game.structures().iter().max_by_key(|it| it.dealt).map(|it| Placing::new(&survey, it.at));
        let placings = busiest.into_iter().chain([Placing::usual(&survey)]).collect();
        Ok(Self { began: trials.spent(), trials, game, story, wave, chances, placings })
    }

    fn was_lost(&self) -> bool {
        self.game.outcome() == Some(Outcome::Lost)
    }

    async fn advise(&mut self) -> Option<Advice> {
        let mut base = self.try_edits(vec![Vec::new()], f64::INFINITY).await.pop()?;
        // A game that was not lost is mended once the wave that went wrong takes no life.
        let wanted = if self.was_lost() { 1 } else { self.story.checkpoints[self.chances[0]].world.lives() };
        for _ in 0..MOST_CHANGES {
            let mut helpful: Vec<Tried> = Vec::new();
            for size in [Size::OneCommand, Size::OneTower] {
                for chance in self.chances.clone() {
                    let candidates = self.candidates(&base.edits, size, chance);
                    let tried = self.try_edits(candidates, helpful.first().map_or(base.loss, |it| it.loss)).await;
                    helpful.extend(tried.into_iter().filter(|it| it.loss < base.loss));
                    helpful.sort_by(|a, b| b.lives.cmp(&a.lives).then(a.loss.total_cmp(&b.loss)));
                }
                if let Some(advice) = self.prove_first(helpful.iter().filter(|it| it.lives >= Some(wanted))).await {
                    return Some(advice);
                }
            }
            if let Some(advice) = self.prove_first(helpful.iter().filter(|it| it.lives > base.lives)).await {
                return Some(advice);
            }
            let Some(best) = helpful.into_iter().next() else { break };
            base = best;
        }
        if self.was_lost() { self.find_rewind().await } else { None }
    }

    fn candidates(&mut self, base: &Edits, size: Size, chance: usize) -> Vec<Edits> {
        let (checkpoint, cues) = (&self.story.checkpoints[chance], self.cues(base));
        let leakers = rerun::leakers(&self.game, checkpoint.world.current_wave());
        let mut edits = edit::edits(size, checkpoint, &cues, &leakers, &mut self.placings);
        edits.retain(|new| base.iter().all(|(_, old)| old.tile() != new.tile()));
        edits.into_iter().map(|edit| [&base[..], &[(chance, edit)]].concat()).collect()
    }

    fn cues(&self, edits: &Edits) -> Vec<Cue> {
        let mut cues = self.story.cues.clone();
        let mut latest_first: Vec<_> = edits.iter().enumerate().collect();
        latest_first.sort_by_key(|&(index, &(checkpoint, _))| std::cmp::Reverse((checkpoint, index)));
        for (index, &(checkpoint, edit)) in latest_first {
            edit.amend(&mut cues, &self.story.checkpoints[checkpoint], index);
        }
        cues
    }

    fn rerun(&self, from: Checkpoint, edits: &Edits, through: WaveNumber) -> Rerun {
        let powers = edits.iter().position(|&(_, edit)| edit == Edit::UsePowers);
        let powers = powers.map(|index| (index, self.story.checkpoints[edits[index].0].world.current_wave()));
        Rerun::new(from, self.cues(edits).into(), through).using_powers(powers)
    }

    /// Plays each through the wave that went wrong. Those that cannot be carried out are left out.
    async fn try_edits(&self, candidates: Vec<Edits>, most_loss: f64) -> Vec<Tried> {
        let checkpoints = &self.story.checkpoints;
        let earliest = checkpoints[self.chances.iter().copied().min().unwrap_or(0)].world.lives();
        // Where a trial starts, and what the game had lost by then.
        let start = |edits: &Edits| {
            let checkpoint = &checkpoints[edits.iter().map(|it| it.0).min().unwrap_or(self.chances[0])];
            (checkpoint, f64::from(earliest - checkpoint.world.lives()))
        };
        let mut tried = Vec::new();
        for batch in candidates.chunks(16) {
            self.trials.tell(0.8 * (self.trials.spent() - self.began) as f64 / FUEL as f64);
            if self.trials.spent() - self.began >= FUEL {
                break;
            }
            let trial =
                |edits| self.rerun(start(edits).0.clone(), edits, self.wave).into_trial(most_loss - start(edits).1);
            let endings = self.trials.play(batch.iter().map(trial).collect()).await;
            let done = batch.iter().zip(endings).filter(|(edits, ending)| self.changes(edits, &ending.done).is_some());
            tried.extend(done.map(|(edits, it)| Tried {
                edits: edits.clone(),
                loss: start(edits).1 + it.loss,
                lives: it.lives,
            }));
        }
        tried
    }

    /// Nothing, unless every command of every edit was carried out.
    fn changes(&self, edits: &Edits, done: &[Done]) -> Option<Vec<Change>> {
        let change = |(index, &(_, edit)): (usize, &(usize, Edit))| {
            let own = || done.iter().filter(|it| it.change == index);
            let last =
                own().next_back().filter(|_| own().count() >= edit.commands(self.game.level().catalog()).len())?;
            let [begun, finished] = [own().next()?, last].map(|it| When::of(it.moment));
            Some(Change { edit, begun, finished })
        };
        let mut changes = edits.iter().enumerate().map(change).collect::<Option<Vec<_>>>()?;
        changes.sort_by_key(|change| change.begun);
        Some(changes)
    }

    fn beginning(&self) -> Option<Checkpoint> {
        let world = self.game.rewound_to_beginning()?;
        Some(Checkpoint { clock: WaveClock::new(&world), world, given: 0 })
    }

    /// The first, of a few, that still saves lives when the whole game is played again.
    async fn prove_first(&self, tried: impl Iterator<Item = &Tried>) -> Option<Advice> {
        let through = WaveNumber::from_index(self.game.waves_started().saturating_sub(1));
        for edits in tried.take(4).map(|it| it.edits.clone()).collect::<Vec<_>>() {
            let Ending { lives, done, world, .. } =
                self.trials.play_one(self.rerun(self.beginning()?, &edits, through)).await?;
            if let Some((changes, world)) =
                self.changes(&edits, &done).zip(world).filter(|_| lives > Some(self.game.lives()))
            {
                return Some(Advice::Changes(changes, self.mended(world, done.first()?.tick, through)));
            }
        }
        None
    }

    fn mended(&self, mut game: World, parting: Ticks, through: WaveNumber) -> Box<Mended> {
        game.allow(Allowance::GAME);
        Box::new(Mended { saved: game.lives() - self.game.lives(), game, parting, through, was_lost: self.was_lost() })
    }

    /// Lets `expert` take over ever earlier. Once its fuel is spent, it tries only the beginning.
    async fn find_rewind(&self) -> Option<Advice> {
        let (began, waves) = (self.trials.spent(), self.wave.index() + 1);
        for (index, checkpoint) in self.story.checkpoints.iter().enumerate().rev() {
            let (spent, wave) = (self.trials.spent() - began, checkpoint.world.current_wave());
            self.trials.tell(0.8 + 0.2 * spent as f64 / ALL_RESCUES as f64);
            if spent >= ALL_RESCUES && index > 0 {
                continue;
            }
            let fuel = RESCUE_FUEL * waves.saturating_sub(wave.index()).min(20) as u64;
            let Some(solution) = expert::rescue(&self.trials, alone(checkpoint.world.clone()), waves, fuel).await
            else {
                continue;
            };
            let start = match wave.index().checked_sub(1).filter(|_| index > 0).map(WaveNumber::from_index) {
                None => self.beginning()?.world,
                Some(before) => {
                    let cues: Arc<[Cue]> = self.story.cues[..checkpoint.given].into();
                    self.trials.play_one(Rerun::new(self.beginning()?, cues, before).stopping_at_once()).await?.world?
                }
            };
            let parting = start.now();
            let game = self.trials.play_one(WholeGame::new(solution.player(alone(start)), waves)).await?.world;
            if game.lives() > 0 && game.limit().is_none() {
                return Some(Advice::Rewind(wave, self.mended(game, parting, self.wave)));
            }
        }
        None
    }
}

/// A shared game, with every purse and structure given to the first seat.
fn alone(mut world: World) -> World {
    if world.is_shared() {
        // It is refused only if the game is over.
        let _ = world.apply(Command::Disband, &mut ());
    }
    world
}
