//! Bots playing a level, and the audit of it.

use std::sync::Arc;

use ninefold_content::{Bot, Level, WaveNumber, limits};
use ninefold_sim::{Allowance, World};

use crate::audit::{self, Finding, StaticChecks};
use crate::expert::Solution;
use crate::job::{self, Fuel, Job, Task};
use crate::results::{BotResult, Halt, Results, WaveResult};
use crate::room::{self, Room};
use crate::run::{Depth, Run};
use crate::search::Search;

/// Any more bots wait until one of these is done.
const BOTS_AT_ONCE: usize = 16;

pub struct Analysis {
    level: Arc<Level>,
    waves: usize,
    runs: Vec<Run>,
    /// The searches of the experts among the runs, which come before anything else.
    studies: Vec<(Bot, Search<Solution>)>,
    room: Room,
    favoured: Bot,
    /// Absent, there is no audit.
    static_checks: Option<StaticChecks>,
    /// The audit's search for a blind list, which comes last, and what it had found in an earlier version of the level.
    blind: Option<Search<Finding>>,
    former_blind: Option<Finding>,
    /// Whether its bots are those of the level's towers, whichever they become.
    has_every_bot: bool,
}

/// What is worked out first. It changes no result.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    Favoured,
    FavouredCurve,
    Fate,
    Audit,
    Rest,
}

impl Analysis {
    /// Measures the first `waves` for every bot, and audits them.
    pub fn new(level: Arc<Level>, waves: usize) -> Self {
        let bots: Vec<_> = level.quick_bots().collect();
        Self { has_every_bot: true, ..Self::of_bots(level, waves, &bots) }
    }

    /// The audit is the same whichever bots are asked for: it plays the others as far as it needs them.
    pub fn of_bots(level: Arc<Level>, waves: usize, bots: &[Bot]) -> Self {
        let mut players: Vec<(Bot, Depth)> = Vec::new();
        let measured = [Bot::Mixed].into_iter().chain(bots.iter().copied()).map(|bot| (bot, Depth::Headroom));
        for (bot, depth) in
            measured.chain(level.quick_bots().filter(|bot| matches!(bot, Bot::Only(_))).map(|bot| (bot, Depth::Fate)))
        {
            if players.iter().all(|&(other, _)| other != bot) {
                players.push((bot, depth));
            }
        }
        Self { static_checks: Some(StaticChecks::new(&level, waves)), ..Self::of(level, waves, &players, room::LAB) }
    }

    /// One bot's headroom, with no audit.
    pub fn curve(level: Arc<Level>, waves: usize, bot: Bot) -> Self {
        Self::of(level, waves, &[(bot, Depth::Headroom)], room::LAB)
    }

    fn of(level: Arc<Level>, waves: usize, players: &[(Bot, Depth)], allowance: Allowance) -> Self {
        let (waves, room) = (level.waves_to_play(Some(waves)), Room::shared(allowance));
        let runs = players.iter().map(|&(bot, depth)| Run::new(&level, bot, depth, room, players.len())).collect();
        let study = |&(bot, _): &(Bot, Depth)| {
            let Bot::Expert(effort) = bot else { return None };
            Some((
                bot,
                Solution::search(World::within(Arc::clone(&level), level.seed(), allowance), waves, effort, allowance),
            ))
        };
        let (studies, (static_checks, blind, former_blind)) =
            (players.iter().filter_map(study).collect(), Default::default());
        Self {
            level,
            waves,
            runs,
            studies,
            room,
            static_checks,
            blind,
            former_blind,
            favoured: Bot::Mixed,
            has_every_bot: false,
        }
    }

    /// Starts again, with this allowance for its largest game.
    pub fn within(self, allowance: Allowance) -> Self {
        let players: Vec<_> = self.runs.iter().map(|run| (run.bot(), run.depth())).collect();
        let Self { runs, studies, room, .. } = Self::of(Arc::clone(&self.level), self.waves, &players, allowance);
        Self { runs, studies, room, ..self }
    }

    /// Measures one bot more, in place of any other expert or recipe. `expert` plays by a solution that has been found already.
    pub fn add(&mut self, bot: Bot, solution: Option<Solution>) {
        self.runs.retain(|run| std::mem::discriminant(&run.bot()) != std::mem::discriminant(&bot));
        let mut run = Run::new(&self.level, bot, Depth::Headroom, self.room, self.runs.len() + 1);
        solution.into_iter().for_each(|solution| run.teach(&self.level, solution));
        self.runs.insert(0, run);
    }

    /// What an expert among its bots has found.
    pub fn solution(&self, bot: Bot) -> Option<&Solution> {
        self.runs.iter().find(|run| run.bot() == bot)?.solution()
    }

    /// Goes on with another version of the level. What the changes cannot have touched is kept.
    pub fn revise(&mut self, level: Arc<Level>, waves: usize) {
        let starts_alike = level.starts_like(&self.level);
        let has_same_towers = level.towers == self.level.towers && std::ptr::eq(level.catalog(), self.level.catalog());
        let mut untouched = level.unchanged_waves(&self.level);
        let is_same =
            |index| untouched.next() == Some(true) || level.has_same_wave(&self.level, WaveNumber::from_index(index));
        let all = 0..self.waves.max(level.waves_to_play(Some(waves))) + limits::PREVIEW;
        let changed: Vec<_> = all.map(is_same).map(|is_same| !starts_alike || !is_same).collect();
        drop(untouched);
        if changed.contains(&true)
            || level.waves.iter().map(|it| &it.accepts).ne(self.level.waves.iter().map(|it| &it.accepts))
        {
            self.former_blind = self.blind_finding().map(|finding| Finding { is_stale: true, ..finding });
            self.blind = None;
        }
        if self.has_every_bot && !level.can_take_waves_of(&self.level) {
            // A strategy is of no use on another map.
            self.runs.retain(|run| run.solution().is_none());
        }
        for run in &mut self.runs {
            let fate = run.fate(&self.level, self.waves);
            run.revise(&level, starts_alike, &|index| changed.get(index).copied().unwrap_or(true), fate);
        }
        if self.has_every_bot && !has_same_towers {
            let (mut runs, bots) = (std::mem::take(&mut self.runs), level.quick_bots().count());
            for bot in level.quick_bots() {
                let known = runs.iter().position(|run| run.bot() == bot).map(|index| runs.swap_remove(index));
                self.runs.push(known.unwrap_or_else(|| Run::new(&level, bot, Depth::Headroom, self.room, bots)));
            }
        }
        self.waves = level.waves_to_play(Some(waves));
        self.static_checks = self.static_checks.take().map(|static_checks| static_checks.again(&level, self.waves));
        self.level = level;
    }

    /// Works on this bot before the others.
    pub fn favour(&mut self, bot: Bot) {
        self.favoured = bot;
    }

    /// Plays no further than the first `waves` for now.
    pub(crate) fn limit(&mut self, waves: usize) {
        self.waves = self.level.waves_to_play(Some(waves));
    }

    /// The first bot's result for a wave, once it is measured.
    pub(crate) fn measured(&self, index: usize) -> Option<&WaveResult> {
        self.runs.first()?.wave(index).filter(|wave| wave.headroom.is_some())
    }

    /// The limit that the first bot has met.
    pub(crate) fn halt(&self) -> Option<Halt> {
        self.runs.first()?.halt(self.waves)
    }

    fn bot_results(&self) -> Vec<BotResult> {
        self.runs.iter().map(|run| run.result(&self.level, self.waves)).collect()
    }

    fn blind_finding(&self) -> Option<Finding> {
        self.blind.as_ref().filter(|blind| blind.is_done()).map_or_else(|| self.former_blind.clone(), Search::found)
    }

    fn has_played(&self) -> bool {
        self.static_checks.as_ref().is_none_or(StaticChecks::is_done)
            && self.runs.iter().all(|run| run.is_done(self.waves))
    }

    fn study(&mut self, fuel: Fuel) -> Option<u64> {
        let (bot, search) = self.studies.last_mut()?;
        let burnt = search.work(fuel);
        if search.is_done() {
            let run = self.runs.iter_mut().find(|run| run.bot() == *bot);
            run.zip(search.found()).into_iter().for_each(|(run, solution)| run.teach(&self.level, solution));
            self.studies.pop();
        }
        Some(burnt)
    }

    fn search_blindly(&mut self, fuel: Fuel) -> u64 {
        if self.blind.is_none() {
            let mut search = audit::blind::search(&self.level, self.room.whole());
            if !audit::wants_blind_search(&self.level, &self.bot_results()) {
                search.stop();
            }
            self.blind = Some(search);
        }
        self.blind.as_mut().map_or(0, |search| search.work(fuel))
    }

    pub fn results(&self) -> Results {
        let bots = self.bot_results();
        let findings =
            self.static_checks.as_ref().map(|it| audit::findings(&self.level, it, &bots, self.blind_finding()));
        Results { level: Arc::clone(&self.level), waves: self.waves, bots, findings: findings.unwrap_or_default() }
    }
}

impl Job for Analysis {
    fn work(&mut self, fuel: Fuel) -> u64 {
        if let Some(burnt) = self.study(fuel) {
            return burnt;
        }
        if self.static_checks.is_some() && self.has_played() {
            return self.search_blindly(fuel);
        }
        let static_checks = self.static_checks.iter_mut().filter(|it| !it.is_done());
        let mut tasks: Vec<_> = static_checks.map(|it| (Urgency::Favoured, it as &mut dyn Task)).collect();
        let mut playing = self.runs.iter().filter(|run| run.has_begun() && !run.is_done(self.waves)).count();
        for run in &mut self.runs {
            if !run.has_begun() && run.bot() != self.favoured {
                playing += 1;
                if playing > BOTS_AT_ONCE {
                    continue;
                }
            }
            let (is_favoured, is_mixed, has_lost) =
                (run.bot() == self.favoured, run.bot() == Bot::Mixed, run.has_lost());
            let (playing, measuring) = match () {
                _ if is_favoured => (Urgency::Favoured, Urgency::FavouredCurve),
                _ if is_mixed => (Urgency::Fate, Urgency::Audit),
                _ => (if has_lost { Urgency::Rest } else { Urgency::Fate }, Urgency::Rest),
            };
            let (main_game, searches) = run.tasks(self.waves);
            tasks.extend(
                main_game
                    .map(|it| (playing, it))
                    .into_iter()
                    .chain(searches.take(job::width()).map(|it| (measuring, it))),
            );
        }
        tasks.sort_by_key(|&(urgency, _)| urgency);
        let burnt = job::share(tasks.into_iter().map(|(_, task)| task), fuel);
        self.runs.iter_mut().for_each(Run::collect);
        if self.runs.len() > BOTS_AT_ONCE {
            self.runs.iter_mut().filter(|run| run.is_done(self.waves)).for_each(Run::retire);
        }
        burnt
    }

    fn is_done(&self) -> bool {
        self.has_played() && (self.static_checks.is_none() || self.blind.as_ref().is_some_and(Job::is_done))
    }

    fn progress(&self) -> f32 {
        let measured: usize = self.runs.iter().map(|run| run.measured(self.waves)).sum();
        let playing = measured as f32 / (self.waves * self.runs.len()).max(1) as f32;
        let blind = self.blind.as_ref().map_or(0.0, Job::progress);
        let own = if self.static_checks.is_some() { 0.8 * playing + 0.2 * blind } else { playing };
        // An expert's search takes far longer than all the rest.
        let experts = self.runs.iter().filter(|run| matches!(run.bot(), Bot::Expert(_))).count();
        let studied = (experts - self.studies.len()) as f32 + self.studies.last().map_or(0.0, |it| it.1.progress());
        if self.has_every_bot { own } else { (9.0 * studied + own) / (9.0 * experts as f32 + 1.0) }
    }
}
