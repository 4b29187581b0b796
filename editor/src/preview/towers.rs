//! The towers that a wave is watched and playtested against: none, those of the last playtest, a plan's or a bot's.

use std::cell::Cell;
use std::sync::Arc;

use ninefold_balance::{TowersByWave, WaveFight};
use ninefold_content::{Bot, Catalog, Document, Gold, Level, Plan, WaveNumber};
use ninefold_sim::{Command, Playthrough, World};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum TowerSource {
    #[default]
    Nothing,
    Playtest,
    Plan,
    Bot(Bot),
}

#[derive(Default)]
pub(crate) struct PreviewTowers {
    source: TowerSource,
    towers_by_wave: Option<TowersByWave>,
    /// It is compiled afresh for each version of the level, whose content may change.
    plan: Option<Document>,
    /// Whether the plan did not compile when it was last used.
    has_plan_errors: Cell<bool>,
    /// The watched bot at the start of the selected wave, once the lab has got that far.
    fight: Option<Arc<WaveFight>>,
    /// Counts the changes, for the live board to notice them.
    revision: u64,
}

impl PreviewTowers {
    pub(crate) fn source(&self) -> TowerSource {
        self.source
    }

    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn fight(&self) -> Option<&Arc<WaveFight>> {
        self.fight.as_ref()
    }

    pub(crate) fn follow(&mut self, fight: Option<&Arc<WaveFight>>) {
        if self.fight.as_ref().map(Arc::as_ptr) != fight.map(Arc::as_ptr) {
            (self.fight, self.revision) = (fight.cloned(), self.revision + 1);
        }
    }

    /// What a source is called, unless there is none of it yet.
    pub(crate) fn name(&self, source: TowerSource, catalog: &Catalog) -> Option<String> {
        match source {
            TowerSource::Nothing => Some("No towers".to_owned()),
            TowerSource::Bot(Bot::Only(tower)) if catalog.towers.get(tower).is_none() => None,
            TowerSource::Bot(bot) => Some(format!("Bot {}", bot.name(catalog))),
            TowerSource::Playtest => self.towers_by_wave.as_ref().map(|_| "Last playtest".to_owned()),
            TowerSource::Plan if self.has_plan_errors.get() => Some("Plan has errors".to_owned()),
            TowerSource::Plan => {
                Some(std::path::Path::new(self.plan.as_ref()?.file()).file_name()?.display().to_string())
            }
        }
    }

    pub(crate) fn switch_to(&mut self, source: TowerSource) {
        (self.source, self.revision) = (source, self.revision + 1);
    }

    /// A game in which nothing stood leaves the last one in place, and a chosen plan or bot stays chosen.
    pub(crate) fn set_playtest(&mut self, towers_by_wave: TowersByWave) {
        if !towers_by_wave.is_empty() {
            self.towers_by_wave = Some(towers_by_wave);
            self.switch_to(if self.source == TowerSource::Nothing { TowerSource::Playtest } else { self.source });
        }
    }

    pub(crate) fn set_plan(&mut self, plan: Document) {
        self.plan = Some(plan);
        self.switch_to(TowerSource::Plan);
    }

    /// The world before a wave is called, with these towers bought out of `gold`. `new` has not started, and may play
    /// only a part of `level`.
    pub(crate) fn world(&self, level: &Level, new: World, wave: WaveNumber, gold: Gold) -> World {
        match (self.source, &self.towers_by_wave, &self.plan) {
            (TowerSource::Playtest, Some(towers_by_wave), _) => rebuilt(new, wave, gold, towers_by_wave),
            (TowerSource::Plan, _, Some(plan)) => {
                let plan = Plan::compile(plan, level);
                self.has_plan_errors.set(plan.is_err());
                let mut plan = plan.unwrap_or_default();
                // A step for a later wave holds back those after it, even if that wave is not played.
                let waiting = plan.steps.iter().position(|step| step.wave > wave && level.has_wave(step.wave));
                plan.steps.truncate(waiting.unwrap_or(usize::MAX));
                Playthrough::prepared(new.skipped_to(wave, gold), plan)
            }
            (TowerSource::Bot(_), ..) => {
                let mut towers_by_wave = TowersByWave::default();
                self.fight.iter().for_each(|fight| towers_by_wave.record(fight.begun().world()));
                rebuilt(new, wave, gold, &towers_by_wave)
            }
            _ => new.skipped_to(wave, gold),
        }
    }
}

/// With the structures of another game, and its obstacles cleared.
fn rebuilt(new: World, wave: WaveNumber, gold: Gold, played: &TowersByWave) -> World {
    let mut structures = played.structures(wave, new.level().catalog());
    let obstacles: Vec<_> = played.cleared(wave).filter_map(|at| Some((at, new.terrain(at)?.clear?))).collect();
    let price = obstacles.iter().fold(Gold::ZERO, |sum, &(_, price)| sum + price);
    let mut world = new.skipped_to(wave, gold.max(price));
    for (at, _) in obstacles {
        // One that is refused only leaves its structure out.
        let _ = world.apply(Command::Clear { at }, &mut ());
    }
    // A trap must be on a route, and the route is not there until the maze is.
    if world.level().map.open {
        structures.sort_by_key(|it| world.level().catalog().towers[it.tower].placement.is_on_road());
    }
    world.buy_all(&structures);
    world
}
