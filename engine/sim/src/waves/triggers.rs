//! A level's triggers: each fires once, and gives or opens something.

use std::collections::BTreeMap;

use ninefold_content::{EnemyId, Id, Occasion, PathId, Ticks, TowerId, Trigger, WaveNumber};

use crate::economy::loot::Holding;
use crate::hash::hashed;
use crate::world::event::Event;
use crate::world::{Turn, World};

/// Each by its place in the level's list.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Triggers {
    /// In the order in which they did.
    pub(crate) fired: Vec<u32>,
    /// Those whose wave has started, with when they fire.
    pub(crate) due: BTreeMap<u32, Ticks>,
}

hashed!(struct Triggers as "triggers" { always { fired, due } });

impl Triggers {
    /// Whether something is open, if these triggers open it.
    pub(crate) fn have_opened(&self, openers: impl Iterator<Item = usize>) -> bool {
        let mut openers = openers.peekable();
        openers.peek().is_none() || openers.any(|index| self.fired.contains(&(index as u32)))
    }
}

#[doc(hidden)]
impl World {
    /// The triggers that have fired, the latest last.
    pub fn fired(&self) -> impl ExactSizeIterator<Item = &Trigger> {
        self.state.triggers.fired.iter().map(|&index| &self.level.triggers[index as usize])
    }

    /// Whether a tower waits for a trigger.
    pub fn is_locked(&self, tower: TowerId) -> bool {
        !self.state.triggers.have_opened(self.level.openers_of_tower(tower))
    }

    /// Whether a path waits for a trigger.
    pub fn is_shut(&self, path: PathId) -> bool {
        !self.state.triggers.have_opened(self.level.openers_of_path(path))
    }

    /// What the player may build now, without walls.
    pub fn open_towers(&self) -> impl Iterator<Item = TowerId> + Clone {
        self.level.towers_but_walls().filter(|&tower| !self.is_locked(tower))
    }

    /// For a head start: the triggers of the waves before this one count as fired, with those of their bosses' stages.
    pub(crate) fn pass_triggers_before(&mut self, wave: WaveNumber) {
        let (level, enemies) = (&self.level, &self.level.catalog().enemies);
        let earlier = || level.waves.iter().take(wave.index()).flat_map(|wave| wave.groups.iter());
        let has_passed = |trigger: &Trigger| match trigger.occasion {
            Occasion::Wave(own, _) => own < wave,
            Occasion::Stage(enemy, stage) => earlier()
                .map(|group| group.spec.base)
                .any(|kind| enemy.is_none_or(|it| it == kind) && enemies[kind].stages.len() >= stage as usize),
            Occasion::Leak(_) => false,
        };
        let passed = (0..).zip(&level.triggers).filter(|(_, trigger)| has_passed(trigger));
        self.state.triggers.fired = passed.map(|(index, _)| index).collect();
    }
}

impl Turn<'_> {
    /// The path on which one comes who is sent by this one.
    pub(crate) fn way_in(&self, path: PathId) -> PathId {
        if self.state.triggers.have_opened(self.level.openers_of_path(path)) { path } else { PathId::from_index(0) }
    }

    pub(crate) fn arm_triggers(&mut self, wave: WaveNumber) {
        for (index, trigger) in (0..).zip(&self.level.triggers) {
            if let Occasion::Wave(own, delay) = trigger.occasion
                && own == wave
            {
                self.state.triggers.due.insert(index, self.state.now + delay);
            }
        }
        self.fire_due_triggers();
    }

    pub(crate) fn fire_due_triggers(&mut self) {
        let now = self.state.now;
        while let Some((&index, _)) = self.state.triggers.due.iter().find(|(_, due)| **due <= now) {
            self.state.triggers.due.remove(&index);
            self.fire_trigger(index);
        }
    }

    /// `stage` counts from 1.
    pub(crate) fn fire_stage_triggers(&mut self, kind: EnemyId, stage: u32) {
        self.fire_triggers(|it| [Occasion::Stage(None, stage), Occasion::Stage(Some(kind), stage)].contains(&it));
    }

    pub(crate) fn fire_leak_triggers(&mut self) {
        let leaked = self.state.stats.leaked;
        self.fire_triggers(|it| matches!(it, Occasion::Leak(count) if u64::from(count) == leaked));
    }

    fn fire_triggers(&mut self, is_now: impl Fn(Occasion) -> bool) {
        for (index, _) in (0..).zip(&self.level.triggers).filter(|(_, trigger)| is_now(trigger.occasion)) {
            self.fire_trigger(index);
        }
    }

    fn fire_trigger(&mut self, index: u32) {
        if self.state.triggers.fired.contains(&index) {
            return;
        }
        let trigger = &self.level.triggers[index as usize];
        self.state.triggers.fired.push(index);
        self.state.purses.earn(trigger.gold * self.level.earnings);
        if let Some((item, damage_type)) = trigger.item {
            self.state.satchel.put(Holding { item, damage_type });
        }
        self.emit(|_| Event::Triggered { opens_path: trigger.path.is_some() });
    }
}
