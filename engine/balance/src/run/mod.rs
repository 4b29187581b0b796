//! One bot's way through a level, which an edit sends back only as far as it must.

mod main_game;

use std::collections::BTreeMap;
use std::sync::Arc;

use main_game::MainGame;
use ninefold_content::{Bot, Level, WaveNumber, limits};
use ninefold_sim::World;

use crate::bot::BotGame;
use crate::headroom::Search;
use crate::job::Task;
use crate::results::{BotResult, Fate, WaveResult};

/// The game waits while so many of its waves have yet to be measured.
const BACKLOG: usize = 200;
/// The start of each of the first waves is kept, and of the latest few.
const FIRST_KEPT: usize = 200;
const LATEST_KEPT: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Depth {
    /// Only whether it wins, so it stops at a defeat.
    Fate,
    Headroom,
}

pub(crate) struct Run {
    bot: Bot,
    depth: Depth,
    main_game: MainGame,
    played: Vec<WaveResult>,
    searches: Vec<(usize, Search)>,
    /// Results from before an edit, by wave, each with whether that wave itself is still the same.
    former: BTreeMap<usize, (WaveResult, bool)>,
    former_fate: Option<Fate>,
}

impl Run {
    pub(crate) fn new(level: &Arc<Level>, bot: Bot, depth: Depth) -> Self {
        let main_game = MainGame::new(BotGame::new(World::new(Arc::clone(level), level.seed()), bot), false);
        Self {
            bot,
            depth,
            main_game,
            played: Vec::new(),
            searches: Vec::new(),
            former: BTreeMap::new(),
            former_fate: None,
        }
    }

    pub(crate) fn bot(&self) -> Bot {
        self.bot
    }

    pub(crate) fn wave(&self, index: usize) -> Option<&WaveResult> {
        self.played.get(index)
    }

    /// How far it is, in waves.
    pub(crate) fn measured(&self, waves: usize) -> usize {
        if self.is_done(waves) { waves } else { (self.played.len() - self.searches.len()).min(waves) }
    }

    fn has_played(&self, waves: usize) -> bool {
        self.played.len() >= waves || (self.depth == Depth::Fate && self.has_lost())
    }

    /// Whether it is known to have lost, so that the waves that it has yet to play say little.
    pub(crate) fn has_lost(&self) -> bool {
        self.played.last().is_some_and(|wave| wave.lives == 0)
    }

    pub(crate) fn is_done(&self, waves: usize) -> bool {
        self.has_played(waves) && self.searches.is_empty()
    }

    /// What there is to do for the first `waves`: playing on, and measuring what has been played.
    pub(crate) fn tasks(&mut self, waves: usize) -> (Option<&mut dyn Task>, impl Iterator<Item = &mut dyn Task>) {
        let left = if self.has_played(waves) { 0 } else { waves - self.played.len() };
        // With nothing to measure it goes a wave at a time, so as to stop at a defeat.
        self.main_game.room =
            left.min(if self.depth == Depth::Fate { 1 } else { BACKLOG.saturating_sub(self.searches.len()) });
        let main_game = (self.main_game.room > 0).then_some(&mut self.main_game as &mut dyn Task);
        (main_game, self.searches.iter_mut().map(|(_, search)| search as &mut dyn Task))
    }

    /// Takes in what the tasks have found.
    pub(crate) fn collect(&mut self) {
        self.searches.retain(|(index, search)| {
            self.played[*index].headroom = search.found();
            search.found().is_none()
        });
        std::mem::take(&mut self.main_game.played).into_iter().for_each(|wave| self.add(wave));
    }

    /// A wave that is met as it was before an edit keeps its headroom.
    fn add(&mut self, mut wave: WaveResult) {
        let index = self.played.len();
        if let Some(start) = wave.start.as_ref().filter(|_| self.depth == Depth::Headroom) {
            let same = self.former.get(&index).filter(|(former, is_same)| {
                *is_same && former.start.as_ref().is_some_and(|other| other.bot_game().is_like(start.bot_game()))
            });
            wave.headroom = same.and_then(|(former, _)| former.headroom);
            if wave.headroom.is_none() {
                self.searches.push((index, Search::new(Arc::clone(start), wave.leaked > 0)));
            }
        }
        self.played.push(wave);
        if let Some(old) = index.checked_sub(LATEST_KEPT).filter(|&old| old >= FIRST_KEPT) {
            self.played[old].start = None;
        }
    }

    /// `changed` says of a wave whether it plays otherwise in the new level.
    pub(crate) fn revise(
        &mut self,
        level: &Arc<Level>,
        starts_alike: bool,
        changed: &dyn Fn(usize) -> bool,
        fate: Option<Fate>,
    ) {
        self.former_fate = fate.or(self.former_fate);
        // A bot plans a wave with the preview before it, so it has seen that far past the last that it played.
        let first = (0..self.played.len() + limits::PREVIEW).find(|&index| !starts_alike || changed(index));
        let sees = first.map_or(self.played.len(), |first| (first + 1).saturating_sub(limits::PREVIEW));
        // Even with no change, the game is taken up from a start, as that is where it can be given the new level.
        let kept = self.played.iter().take(sees + 1).rposition(|wave| wave.start.is_some()).filter(|&kept| kept > 0);
        let start = kept.and_then(|kept| Some((kept, self.played[kept].start.clone()?)));
        let (from, fresh) = match start {
            Some((kept, start)) => {
                let bot_game = start.bot_game().clone().rethink(Arc::clone(level));
                (kept, MainGame::new(bot_game, self.played[kept - 1].lives == 0))
            }
            None => (0, Self::new(level, self.bot, self.depth).main_game),
        };
        self.main_game = fresh;
        self.searches.retain(|(index, _)| *index < from);
        for (index, wave) in self.played.drain(from..).enumerate() {
            if wave.headroom.is_some() || self.former.get(&(from + index)).is_none_or(|it| it.0.headroom.is_none()) {
                self.former.insert(from + index, (WaveResult { is_stale: true, ..wave }, true));
            }
        }
        self.former.iter_mut().for_each(|(&index, (_, is_same))| *is_same &= starts_alike && !changed(index));
    }

    /// Its fate over the first `waves`, once that is known.
    pub(crate) fn fate(&self, level: &Level, waves: usize) -> Option<Fate> {
        if let Some(index) = self.played.iter().take(waves).position(|wave| wave.lives == 0) {
            return Some(Fate::Lost { wave: WaveNumber::from_index(index) });
        }
        let lives = if waves == 0 { level.lives } else { self.played.get(waves - 1)?.lives };
        Some(if level.has_wave(WaveNumber::from_index(waves)) { Fate::Stopped { lives } } else { Fate::Won { lives } })
    }

    pub(crate) fn result(&self, level: &Level, waves: usize) -> BotResult {
        let wave = |index| {
            let (fresh, former) = (self.played.get(index), self.former.get(&index).map(|it| &it.0));
            let is_settled = |wave: &&WaveResult| wave.headroom.is_some() || self.depth == Depth::Fate;
            fresh.filter(is_settled).or(former.filter(|_| !self.is_done(waves))).or(fresh).cloned()
        };
        let fate = self.fate(level, waves);
        BotResult {
            bot: self.bot,
            fate: fate.or(self.former_fate),
            is_stale: fate.is_none(),
            waves: (0..waves).map_while(wave).collect(),
        }
    }
}
