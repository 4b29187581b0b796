//! Reading a world: for the HUD, the board and reports.

use ninefold_content::{
    Amount, Attack, DamageTypeId, Distance, Factor, Gold, Id, Mechanism, PathId, PowerId, StatusId, Ticks, Tile,
    WaveNumber,
};

use crate::behaviour::Act;
use crate::hazard::Hazard;
use crate::horde::{Body, Breed, Serial, Slot};
use crate::loot::Holding;
use crate::road::{Position, Spot, Stretch};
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

/// What an enemy is doing besides walking.
#[derive(Clone, Copy, Debug)]
pub struct Doing {
    pub act: Act,
    /// The ticks for which it has been at it, and that it will take in all. A dash takes as long as it needs, and says 0.
    pub elapsed: Ticks,
    pub lasts: Ticks,
    /// Of a dash or of the wind-up to one: its whole length, and what is left of that.
    pub span: Distance,
    pub to_go: Distance,
    /// What it rushes at.
    pub target: Option<Tile>,
}

#[derive(Clone, Copy, Debug)]
pub struct PowerView {
    /// The fighting that it still needs to recharge.
    pub recharging: Ticks,
    pub charges: u64,
    /// Of one that hurts.
    pub damage_type: Option<DamageTypeId>,
}

#[doc(hidden)]
impl World {
    /// The ticks that have passed.
    pub fn now(&self) -> Ticks {
        self.state.now
    }

    pub fn seed(&self) -> u64 {
        self.state.seed
    }

    pub fn gold(&self) -> Gold {
        self.state.purses.gold(self.seat)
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

    /// Whether the game's first wave, which need not be the level's, has yet to be called.
    pub fn is_waiting(&self) -> bool {
        self.state.outcome.is_none() && self.state.waves.is_waiting()
    }

    /// The latest wave while any is being fought, and between waves the next.
    pub fn current_wave(&self) -> WaveNumber {
        WaveNumber::from_index(self.waves_started() - usize::from(!self.state.waves.is_between()))
    }

    /// The rest that is left before the next wave starts by itself, once that is running.
    pub fn countdown(&self) -> Option<Ticks> {
        self.state.waves.countdown(self.state.now)
    }

    /// What calling the next wave now would pay.
    pub fn call_reward(&self) -> Gold {
        self.state.waves.reward(&self.level, self.state.seed, self.state.now)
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

    pub fn hazards(&self) -> &[Hazard] {
        &self.state.hazards
    }

    /// Where the fallen lie who could still be raised.
    pub fn corpses(&self) -> impl Iterator<Item = Position> {
        self.state.corpses.places(self.state.now)
    }

    pub fn power(&self, power: PowerId) -> Option<PowerView> {
        let state = self.state.powers.get(power.index())?;
        Some(PowerView {
            recharging: state.ready_at - self.state.fought,
            charges: state.charges,
            damage_type: state.damage_type,
        })
    }

    /// The structures that a power or a blast would touch.
    pub fn structures_under(&self, at: Position, radius: Distance) -> impl Iterator<Item = &Structure> {
        self.state.structures.under(at, radius)
    }

    /// The road that a range takes in from a tile, path by path.
    pub fn road_within(&self, at: Tile, range: Distance) -> Vec<Stretch> {
        let mut stretches = Vec::new();
        self.roads.within(Position::of(at), range, &mut stretches);
        stretches
    }

    /// What the player holds, with how many of each.
    pub fn satchel(&self) -> impl Iterator<Item = (Holding, u64)> {
        self.state.satchel.0.iter().map(|(&holding, &count)| (holding, count))
    }

    pub fn enemy_count(&self) -> usize {
        self.state.horde.living()
    }

    /// Oldest first.
    pub fn enemies(&self) -> impl Iterator<Item = EnemyView<'_>> {
        self.state.horde.slots().map(|slot| EnemyView { world: self, slot })
    }

    /// Oldest first, and without a look at the others.
    pub fn bosses(&self) -> impl Iterator<Item = EnemyView<'_>> {
        self.state.horde.bosses().map(|slot| EnemyView { world: self, slot })
    }

    /// A steady sample of about one in `2^halvings`. Its cost follows its own size, and not the horde's.
    pub fn some_enemies(&self, halvings: u32) -> impl Iterator<Item = EnemyView<'_>> {
        self.state.horde.sample(halvings).map(|slot| EnemyView { world: self, slot })
    }

    pub fn enemy(&self, serial: Serial) -> Option<EnemyView<'_>> {
        self.state.horde.find(serial).map(|slot| EnemyView { world: self, slot })
    }

    pub fn missiles(&self) -> impl Iterator<Item = MissileView<'_>> {
        let (horde, now) = (&self.state.horde, self.state.now);
        self.state.missiles.iter().map(move |missile| {
            let to_go = (missile.lands + Ticks::ONE - now).raw();
            let to = horde.find(missile.target).map(|slot| self.roads.position(horde.spot_after(slot, to_go, 1)));
            MissileView {
                attack: &missile.attack,
                from: missile.from,
                to: to.unwrap_or(missile.aim),
                flown: now - Ticks::ONE - missile.launched,
                flight: missile.lands - missile.launched,
            }
        })
    }

    pub fn beams(&self) -> impl Iterator<Item = BeamView<'_>> {
        let locks =
            self.structures().iter().flat_map(|structure| structure.locks.iter().map(move |lock| (structure, lock)));
        locks.filter_map(|(structure, lock)| {
            let Mechanism::Beam { ramp_time, .. } = structure.attack()?.mechanism else {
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
        self.body().condition().into_iter().flat_map(|condition| condition.statuses())
    }

    pub fn doing(&self) -> Option<Doing> {
        let mind = self.body().mind().filter(|mind| mind.act != Act::Walking)?;
        let has_goal = mind.dash().is_some() || matches!(mind.act, Act::Rearing | Act::Crouching);
        let [span, to_go] = [mind.from, self.left().raw()].map(|left| if has_goal { left - mind.goal } else { 0 });
        let target = mind.target.filter(|_| has_goal).and_then(|id| self.world.state.structures.get(id));
        Some(Doing {
            act: mind.act,
            elapsed: self.world.now() - mind.since,
            lasts: mind.until - mind.since,
            span: Distance::from_raw(span),
            to_go: Distance::from_raw(to_go),
            target: target.map(|structure| structure.at),
        })
    }

    /// The time until its next phase.
    pub fn phase_left(&self) -> Option<Ticks> {
        Some(self.body().mind()?.phase_ends? - self.world.now())
    }

    pub fn path(&self) -> PathId {
        self.world.state.horde.spot(self.slot).path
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
