//! Landing an attack with its effects: the chain that goes on from it, and the push that it gives.

use ninefold_content::{Attack, Chain, Distance, Effects, Factor};
use smallvec::SmallVec;

use crate::combat::damage::{Defence, Hit, Target};
use crate::enemies::horde::Slot;
use crate::map::road::{Position, Spot, TILE};
use crate::world::Turn;
use crate::world::event::Event;

/// A push that has faded to less than this is none.
const LEAST_PUSH: i32 = TILE / 20;

impl Turn<'_> {
    /// Hits the target, or with splash all around the point, and follows that up.
    #[inline]
    pub(crate) fn land(&mut self, at: Position, target: Option<Slot>, attack: &Attack, effects: &Effects, hit: Hit) {
        if attack.mechanism.splash() > Distance::ZERO {
            self.burst(at, attack.mechanism.splash(), attack.air, hit);
        } else if let Some(slot) = target {
            self.hit_all(&[slot], hit);
        }
        self.follow_up(at, target, attack.air, effects, hit);
    }

    /// What happens once for each target that an attack picks. `at` is where that stood, since it may have died.
    #[inline(never)]
    pub(crate) fn follow_up(&mut self, at: Position, target: Option<Slot>, air: bool, effects: &Effects, hit: Hit) {
        if let Some(chain) = effects.chain {
            self.chain(at, target, air, chain, hit);
        }
        effects.patches().for_each(|patch| self.lay(at, patch, &hit));
    }

    /// It prefers those whom it can hurt, and a miss ends it.
    fn chain(&mut self, mut from: Position, first: Option<Slot>, air: bool, chain: Chain, mut hit: Hit) {
        let damage_type = hit.damage_type;
        let is_immune =
            |turn: &Self, slot| Defence::of_enemy(turn.state.horde.breed(slot), turn.catalog).is_immune(damage_type);
        let mut touched: SmallVec<[Slot; 17]> = first.into_iter().collect();
        for _ in 0..chain.jumps {
            if self.has_overflowed() || touched.last().is_some_and(|&slot| is_immune(self, slot)) {
                return;
            }
            let mut next = None;
            self.with_list(|turn, near| {
                turn.enemies_near(from, chain.reach, air, near);
                let fresh = near.iter().copied().filter(|slot| !touched.contains(slot));
                next = fresh.min_by_key(|&it| (is_immune(turn, it), from.distance_squared(turn.position(it)), it));
            });
            let Some(slot) = next else { return };
            let to = self.position(slot);
            self.emit(|_| Event::Chained { from, to, damage_type });
            (from, hit.amount) = (to, hit.amount * chain.keeps);
            touched.push(slot);
            self.deal_damage(Target::Enemy(slot), hit);
        }
    }

    /// Moves those whom this tick's hits have pushed. It waits until now so that one index serves all the hits.
    #[inline]
    pub(crate) fn settle_pushes(&mut self) {
        if self.scratch.pushes.is_empty() {
            return;
        }
        let mut pushes = std::mem::take(&mut self.scratch.pushes);
        for (slot, distance) in pushes.drain(..) {
            if self.state.horde.is_alive(slot) && !self.has_overflowed() {
                self.push(slot, distance);
            }
        }
        self.scratch.pushes = pushes;
    }

    /// Each push is shorter than the one before, so those of a lifetime add up to a bounded distance.
    #[cold]
    fn push(&mut self, slot: Slot, distance: Distance) {
        let (horde, rules) = (&self.state.horde, &self.catalog.rules);
        let (spot, breed) = (horde.spot(slot), horde.breed(slot));
        let earlier = horde.body(slot).condition().map_or(0, |condition| condition.pushes);
        let share = rules.control_fade.pow(earlier) * if breed.boss { rules.boss_control } else { Factor::ONE };
        let distance = (distance * share).raw();
        let obstacles = if breed.flying { &[] } else { self.scratch.obstacles.on(spot.lane) };
        let blockers = obstacles.iter().filter(|it| it.blocks && it.rear >= spot.left).map(|it| it.rear);
        let left = blockers.fold(spot.left.saturating_add(distance).min(self.roads.length(spot.lane)), i32::min);
        if distance < LEAST_PUSH || left == spot.left {
            return;
        }
        let to = Spot { left, ..spot };
        self.state.horde.extras(slot).condition.pushes += 1;
        self.state.horde.divert(slot, to);
        self.scratch.index.invalidate();
        self.stop_dash(slot);
        self.emit(|turn| Event::Pushed { from: turn.roads.position(spot), to: turn.roads.position(to) });
    }
}
