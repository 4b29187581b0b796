//! One bot's way through a level, which an edit sends back only as far as it must.

mod main_game;

use std::collections::BTreeMap;
use std::sync::Arc;

use main_game::MainGame;
use ninefold_content::{Bot, Level, WaveNumber, limits};

use crate::bot::Likeness;
use crate::expert::Solution;
use crate::headroom::HeadroomSearch;
use crate::job::Task;
use crate::results::{BotResult, Fate, Halt, WaveResult};
use crate::room::{Demand, Room};

/// The game waits while so many of its waves have yet to be measured.
const BACKLOG: usize = 200;
/// The start of each of the first waves is kept, and of the latest few, as far as there is room.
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
    room: Room,
    /// What `expert` plays by, whatever becomes of the level's waves.
    solution: Option<Solution>,
    main_game: MainGame,
    played: Vec<WaveResult>,
    /// For each of those.
    notes: Vec<StartNote>,
    /// The bytes that the starts of its waves may take, and those that the first waves' do.
    most_kept: u64,
    kept: u64,
    searches: Vec<(usize, HeadroomSearch)>,
    /// Results from before an edit, by wave.
    former: BTreeMap<usize, (WaveResult, StartNote)>,
    former_fate: Option<Fate>,
}

/// What is remembered of the start of a wave, even if that is not kept.
struct StartNote {
    size: u64,
    /// Absent if the wave is not measured, or has changed since.
    likeness: Option<Likeness>,
}

impl Run {
    /// It is one of so many `runs`, which share the room for what they keep.
    pub(crate) fn new(level: &Arc<Level>, bot: Bot, depth: Depth, room: Room, runs: usize) -> Self {
        Self {
            bot,
            depth,
            room,
            solution: None,
            main_game: MainGame::new(Arc::clone(level), bot, None, room),
            most_kept: room.kept_bytes(runs),
            kept: 0,
            notes: Vec::new(),
            played: Vec::new(),
            searches: Vec::new(),
            former: BTreeMap::new(),
            former_fate: None,
        }
    }

    /// Gives `expert` what it plays by, before it has begun.
    pub(crate) fn teach(&mut self, level: &Arc<Level>, solution: Solution) {
        self.main_game = MainGame::new(Arc::clone(level), self.bot, Some(solution.clone()), self.room);
        self.solution = Some(solution);
    }

    pub(crate) fn solution(&self) -> Option<&Solution> {
        self.solution.as_ref()
    }

    pub(crate) fn bot(&self) -> Bot {
        self.bot
    }

    pub(crate) fn depth(&self) -> Depth {
        self.depth
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.main_game.has_begun()
    }

    /// Drops its game. Only a revision takes it up again.
    pub(crate) fn retire(&mut self) {
        self.main_game.retire();
    }

    /// The limit that it has met within the first `waves`.
    pub(crate) fn halt(&self, waves: usize) -> Option<Halt> {
        let limit = self.main_game.limit.filter(|_| self.played.len() < waves)?;
        Some(Halt { wave: WaveNumber::from_index(self.played.len()), limit })
    }

    pub(crate) fn wave(&self, index: usize) -> Option<&WaveResult> {
        self.played.get(index)
    }

    /// How far it is, in waves.
    pub(crate) fn measured(&self, waves: usize) -> usize {
        if self.is_done(waves) { waves } else { (self.played.len() - self.searches.len()).min(waves) }
    }

    fn has_played(&self, waves: usize) -> bool {
        self.played.len() >= waves || self.main_game.limit.is_some() || (self.depth == Depth::Fate && self.has_lost())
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
        let backlog = if self.depth == Depth::Fate { 1 } else { self.backlog().saturating_sub(self.searches.len()) };
        // A game that has the whole allowance must go on, to give it back.
        self.main_game.most_played = left.min(backlog.max((self.main_game.demand() == Demand::Holds).into()));
        let main_game = (self.main_game.most_played > 0).then_some(&mut self.main_game as &mut dyn Task);
        (main_game, self.searches.iter_mut().map(|(_, search)| search as &mut dyn Task))
    }

    /// How many waves may wait to be measured, each with a start as large as the latest.
    fn backlog(&self) -> usize {
        let fitting = self.notes.last().and_then(|note| self.most_kept.checked_div(note.size)).unwrap_or(u64::MAX);
        fitting.clamp(1, BACKLOG as u64) as usize
    }

    /// Takes in what the tasks have found.
    pub(crate) fn collect(&mut self) {
        self.searches.retain(|(index, search)| {
            self.played[*index].headroom = search.found();
            search.found().is_none()
        });
        std::mem::take(&mut self.main_game.played).into_iter().for_each(|(wave, room)| self.add(wave, room));
    }

    /// A wave that is met as it was before an edit keeps its headroom.
    fn add(&mut self, mut wave: WaveResult, room: Room) {
        let index = self.played.len();
        let measured = wave.start.as_ref().filter(|_| self.depth == Depth::Headroom);
        let size = wave.start.as_ref().map_or(0, |start| start.world().size());
        let note = StartNote { size, likeness: measured.map(|start| start.bot_game().likeness()) };
        if let Some(start) = measured {
            let same = self.former.get(&index).filter(|(_, former)| former.likeness == note.likeness);
            wave.headroom = same.and_then(|(former, _)| former.headroom);
            if wave.headroom.is_none() {
                self.searches.push((index, HeadroomSearch::new(Arc::clone(start), wave.leaked > 0, room)));
            }
        }
        wave.start.take_if(|_| size.saturating_mul(LATEST_KEPT as u64) > self.most_kept);
        self.played.push(wave);
        self.notes.push(note);
        if let Some(old) = index.checked_sub(LATEST_KEPT) {
            let size = self.notes[old].size;
            if old < FIRST_KEPT && self.kept + size <= self.most_kept {
                self.kept += size;
            } else {
                self.played[old].start = None;
            }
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
        // A start has its wave's boon already, which was chosen with the preview too.
        let has_chosen =
            self.played.get(sees).and_then(|wave| wave.start.as_ref()?.world().level().boons().last().copied());
        let open = sees + usize::from(has_chosen.is_none_or(|boon| boon.from.index() < sees));
        let kept = self.played.iter().take(open).rposition(|wave| wave.start.is_some()).filter(|&kept| kept > 0);
        let start = kept.and_then(|kept| Some((kept, self.played[kept].start.clone()?)));
        let (from, fresh) = match start {
            Some((kept, start)) => {
                let bot_game = start.bot_game().clone().rethink(Arc::clone(level));
                (kept, MainGame::resumed(bot_game, self.played[kept - 1].lives == 0, self.room))
            }
            None => (0, MainGame::new(Arc::clone(level), self.bot, self.solution.clone(), self.room)),
        };
        self.main_game = fresh;
        self.searches.retain(|(index, _)| *index < from);
        for (index, (wave, note)) in (from..).zip(self.played.drain(from..).zip(self.notes.drain(from..))) {
            if wave.headroom.is_some() || self.former.get(&index).is_none_or(|it| it.0.headroom.is_none()) {
                self.former.insert(index, (WaveResult { is_stale: true, ..wave }, note));
            }
        }
        let first_waves = self.played.iter().zip(&self.notes).take(from.saturating_sub(LATEST_KEPT).min(FIRST_KEPT));
        self.kept = first_waves.filter(|(wave, _)| wave.start.is_some()).map(|(_, note)| note.size).sum();
        let mut held = 0;
        for (&index, (wave, note)) in &mut self.former {
            note.likeness.take_if(|_| !starts_alike || changed(index));
            held += if index >= from { note.size } else { 0 };
            wave.start.take_if(|_| !(from..FIRST_KEPT).contains(&index) || held > self.most_kept);
        }
    }

    /// Its fate over the first `waves`, once that is known.
    pub(crate) fn fate(&self, level: &Level, waves: usize) -> Option<Fate> {
        if let Some(index) = self.played.iter().take(waves).position(|wave| wave.lives == 0) {
            return Some(Fate::Lost { wave: WaveNumber::from_index(index) });
        }
        if let Some(halt) = self.halt(waves) {
            return Some(Fate::Halted(halt));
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
            halt: self.halt(waves),
            is_stale: fate.is_none(),
            waves: (0..waves).map_while(wave).collect(),
        }
    }
}
