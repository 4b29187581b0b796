//! Reading a world: for the HUD, the board and reports.

use std::sync::Arc;

use ninefold_content::{Amount, Attack, Distance, Factor, Gold, Level, Mechanism, StatusId, Ticks, Tile, WaveNumber};

use crate::horde::{Body, Breed, Serial, Slot};
use crate::road::{Position, Spot};
use crate::stats::Stats;
use crate::structure::Structure;
use crate::world::World;

#[derive(Clone, Copy)]
pub struct EnemyView<'a> {
    world: &'a World,
    slot: Slot,
}

pub struct MissileView<'a> {
    pub attack: &'a Attack,
    pub from: Tile,
    pub to: Position,
    /// The ticks that it has flown, and that it flies in all.
    pub flown: Ticks,
    pub flight: Ticks,
}

pub struct BeamView<'a> {
    pub structure: &'a Structure,
    pub target: EnemyView<'a>,
    /// From 0 to 1 as it grows.
    pub charge: Factor,
}

#[doc(hidden)]
impl World {
    /// A world in which `wave` has just started and those before it never were, for looking at one wave.
    pub fn at_wave(level: Arc<Level>, wave: WaveNumber) -> Self {
        let seed = level.seed();
        let mut world = Self::new(level, seed);
        if wave.index() < world.level.waves.len() {
            world.state.waves.skip_to(wave);
            world.turn(&mut ()).start_wave(Gold::ZERO);
        }
        world
    }

    /// The ticks that have passed.
    pub fn now(&self) -> Ticks {
        self.state.now
    }

    pub fn gold(&self) -> Gold {
        self.state.gold
    }

    pub fn stats(&self) -> &Stats {
        &self.state.stats
    }

    pub fn waves_started(&self) -> usize {
        self.state.waves.started()
    }

    /// The first wave that has not started.
    pub fn next_wave(&self) -> Option<WaveNumber> {
        self.state.waves.next(&self.level)
    }

    /// The rest that is left before the next wave starts by itself, once that is running.
    pub fn countdown(&self) -> Option<Ticks> {
        self.state.waves.countdown(self.state.now)
    }

    /// What calling the next wave now would pay.
    pub fn call_reward(&self) -> Gold {
        self.state.waves.reward(&self.level, self.state.now)
    }

    /// In the order in which they were built.
    pub fn structures(&self) -> &[Structure] {
        self.state.structures.all()
    }

    pub fn structure(&self, at: Tile) -> Option<&Structure> {
        self.state.structures.at(at)
    }

    pub fn rubble(&self) -> &[Tile] {
        self.state.rubble.tiles()
    }

    pub fn enemy_count(&self) -> usize {
        self.state.horde.living()
    }

    /// Oldest first.
    pub fn enemies(&self) -> impl Iterator<Item = EnemyView<'_>> {
        self.state.horde.slots().map(|slot| EnemyView { world: self, slot })
    }

    pub fn enemy(&self, serial: Serial) -> Option<EnemyView<'_>> {
        self.state.horde.find(serial).map(|slot| EnemyView { world: self, slot })
    }

    pub fn missiles(&self) -> impl Iterator<Item = MissileView<'_>> {
        let (horde, now) = (&self.state.horde, self.state.now);
        self.state.missiles.iter().filter_map(move |missile| {
            let to_go = (missile.lands + Ticks::ONE - now).raw();
            let to = horde.find(missile.target).map(|slot| self.roads.position(horde.spot_after(slot, to_go, 1)));
            Some(MissileView {
                attack: missile.attack(self.level.catalog())?,
                from: missile.from,
                to: to.unwrap_or(missile.aim),
                flown: now - Ticks::ONE - missile.launched,
                flight: missile.lands - missile.launched,
            })
        })
    }

    pub fn beams(&self) -> impl Iterator<Item = BeamView<'_>> {
        let locks =
            self.structures().iter().flat_map(|structure| structure.locks.iter().map(move |lock| (structure, lock)));
        locks.filter_map(|(structure, lock)| {
            let Mechanism::Beam { ramp_time, .. } = structure.stats(self.level.catalog()).attack?.mechanism else {
                return None;
            };
            Some(BeamView {
                structure,
                target: self.enemy(lock.target)?,
                charge: lock.charge(ramp_time, self.state.now),
            })
        })
    }
}

impl<'a> EnemyView<'a> {
    fn body(&self) -> &'a Body {
        self.world.state.horde.body(self.slot)
    }

    pub fn serial(&self) -> Serial {
        self.body().serial
    }

    pub fn breed(&self) -> &'a Breed {
        self.world.state.horde.breed(self.slot)
    }

    pub fn health(&self) -> Amount {
        self.body().vitals.health()
    }

    pub fn shield(&self) -> Amount {
        self.body().vitals.shield()
    }

    pub fn miss_count(&self) -> u32 {
        self.body().vitals.miss_count()
    }

    /// Each status, with its number of doses.
    pub fn statuses(&self) -> impl Iterator<Item = (StatusId, usize)> + use<'a> {
        self.body().condition.iter().flat_map(|condition| condition.statuses())
    }

    /// The distance to the end of its path.
    pub fn left(&self) -> Distance {
        Distance::from_raw(self.world.state.horde.spot(self.slot).left)
    }

    /// The distance that it means to cover in the next tick; negative when it walks backwards.
    pub fn step(&self) -> Distance {
        Distance::from_raw(self.world.state.horde.step(self.slot))
    }

    /// Whether something is in its way.
    pub fn is_held(&self) -> bool {
        self.body().held
    }

    /// Where it is after `share` of the next tick, and then `ahead` further along its path.
    pub fn position(&self, share: Factor, ahead: Distance) -> Position {
        let spot = self.world.state.horde.spot_after(self.slot, share.raw(), Factor::ONE.raw());
        self.world.roads.position(Spot { left: spot.left.saturating_sub(ahead.raw()), ..spot })
    }
}
