//! Reading the enemies: for the HUD, the board and the bots.

use ninefold_content::{Amount, Distance, Factor, LaneId, PathId, StatusId, Ticks, Tile};

use super::abilities::Act;
use super::horde::{Body, Breed, Serial, Slot};
use crate::fighters::FighterId;
use crate::map::road::{Position, Spot};
use crate::world::World;

#[derive(Clone, Copy)]
pub struct EnemyView<'a> {
    world: &'a World,
    slot: Slot,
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
    pub prey: Option<FighterId>,
}

impl Doing {
    /// A rush hits its prey if that is this close to where it ends.
    pub const PREY_HIT: Distance = super::abilities::rush::HERO_HIT;
}

#[doc(hidden)]
impl World {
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

    /// Where the fallen lie who could still be raised.
    pub fn corpses(&self) -> impl Iterator<Item = Position> {
        self.state.corpses.places(self.state.now)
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
        let behaviour = self.body().behaviour().filter(|behaviour| behaviour.act != Act::Walking)?;
        let has_goal = behaviour.dash().is_some() || matches!(behaviour.act, Act::Rearing | Act::Crouching);
        let [span, to_go] =
            [behaviour.from, self.left().raw()].map(|left| if has_goal { left - behaviour.goal } else { 0 });
        let target = behaviour.target.filter(|_| has_goal).and_then(|id| self.world.state.structures.get(id));
        Some(Doing {
            act: behaviour.act,
            elapsed: self.world.now() - behaviour.since,
            lasts: behaviour.until - behaviour.since,
            span: Distance::from_raw(span),
            to_go: Distance::from_raw(to_go),
            target: target.map(|structure| structure.at),
            prey: behaviour.prey.filter(|_| has_goal),
        })
    }

    /// The time until its next phase.
    pub fn phase_left(&self) -> Option<Ticks> {
        Some(self.body().behaviour()?.phase_ends? - self.world.now())
    }

    pub fn path(&self) -> PathId {
        self.world.roads.path(self.lane())
    }

    pub fn lane(&self) -> LaneId {
        self.world.state.horde.spot(self.slot).lane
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

    /// While a fighter holds it: the time until it breaks free for good.
    pub fn engaged_for(&self) -> Option<Ticks> {
        self.body().engaged.then(|| self.body().hold_left(self.breed(), self.world.level.catalog()))
    }

    /// Where it is after `share` of the next tick, and then `ahead` further along its path.
    pub fn position(&self, share: Factor, ahead: Distance) -> Position {
        let spot = self.world.state.horde.spot_after(self.slot, share.raw(), Factor::ONE.raw());
        self.world.roads.position(Spot { left: spot.left.saturating_sub(ahead.raw()), ..spot })
    }
}
