//! What enemies do besides walking. Each mechanism has a file; this one keeps the turn-taking between them.
//!
//! An enemy does one [`Act`] at a time. While it walks, each of its [`Urge`]s begins an act once its cooldown is over and
//! it has a chance to. Every act ends, and a step lies between any two, so every enemy keeps getting closer to the keep.

mod answer;
mod evolution;
mod gait;
mod mind;
mod necromancy;
mod phase;
mod rush;
mod sleep;
mod stomp;
mod stray;
mod summons;

pub use mind::Act;
pub(crate) use mind::{Mind, Urge};
pub(crate) use necromancy::{Corpse, Corpses};
use ninefold_content::{Control, Distance, Ticks};
pub(crate) use sleep::Sleepers;

use crate::event::Event;
use crate::horde::Slot;
use crate::structure::StructureId;
use crate::world::Turn;

/// How soon an urge that found no chance looks again.
const RETRY: Ticks = Ticks::from_raw(5);

impl Turn<'_> {
    /// Gives a newborn or newly evolved enemy a mind, if its breed needs one.
    pub(crate) fn awaken(&mut self, slot: Slot) {
        let (breed, now) = (self.state.horde.breed(slot), self.state.now);
        // A new form may not answer hits any sooner than the old one could.
        let (blinks_from, sparks_from) =
            self.state.horde.body(slot).mind().map(|old| (old.blinks_from, old.sparks_from)).unwrap_or_default();
        let mind = breed.kit.has_mind().then(|| {
            let (kit, dice) = (&breed.kit, &mut self.state.combat);
            let first_turn = |urge: Urge| match urge.respite(&self.catalog.enemies[breed.kind], &kit.abilities) {
                Some(crawl) if urge == Urge::Pause => now + dice.about(crawl),
                Some(respite) if urge != Urge::Rush => now + respite,
                _ => now,
            };
            Mind {
                ready: Urge::ALL.map(first_turn),
                phase_ends: kit.abilities.phases.as_ref().map(|phases| now + phases.every),
                evolves_at: kit.next_form.filter(|_| kit.evolves).map(|form| now + dice.decay(form.half_life)),
                blinks_from,
                sparks_from,
                ..Mind::default()
            }
        });
        self.state.horde.set_mind(slot, mind);
    }

    pub(crate) fn is_under(&self, slot: Slot, control: Control) -> bool {
        self.state.horde.body(slot).condition().is_some_and(|condition| condition.is_under(control, self.catalog))
    }

    /// Whether it is on its feet, in its right mind, and has the road ahead free.
    fn can_dash(&self, slot: Slot) -> bool {
        let body = self.state.horde.body(slot);
        body.act() == Act::Walking
            && !body.held
            && !self.is_under(slot, Control::Halt)
            && !self.is_under(slot, Control::Reverse)
    }

    /// On its last tile a leap would gain it nothing.
    fn has_room(&self, slot: Slot) -> bool {
        self.state.horde.spot(slot).left > Distance::TILE.raw()
    }

    /// Ends the act that is over, or begins one that is due.
    pub(crate) fn behave(&mut self, slot: Slot) {
        self.shift_phase(slot);
        let (body, now) = (self.state.horde.body(slot), self.state.now);
        let Some(mind) = body.mind() else { return };
        let is_over = match mind.dash() {
            Some(goal) => body.held || self.state.horde.spot(slot).left <= goal,
            None => mind.until <= now,
        };
        match mind.act {
            _ if self.is_under(slot, Control::Halt) => {}
            Act::Walking if mind.evolves_at.is_some_and(|time| time <= now) => self.evolve(slot),
            Act::Walking => self.follow_urges(slot),
            act if is_over => self.finish(slot, act),
            _ => {}
        }
    }

    fn follow_urges(&mut self, slot: Slot) {
        let (kit, now) = (self.kit(slot), self.state.now);
        for &urge in &kit.urges {
            let Some(mind) = self.state.horde.body_mut(slot).mind_mut().filter(|mind| mind.act == Act::Walking) else {
                return;
            };
            if mind.ready[urge as usize] > now {
                continue;
            }
            mind.ready[urge as usize] = now + RETRY;
            match urge {
                Urge::Raise => self.begin_raising(slot),
                Urge::Mutate => self.begin_mutating(slot),
                Urge::Summon => self.begin_summoning(slot),
                // At a blocker it only strikes, or its pauses might always fall on its blows.
                _ if !self.can_dash(slot) => {}
                Urge::Stomp => self.stomp(slot),
                Urge::Rush => self.rear(slot),
                Urge::Pounce => self.crouch(slot),
                Urge::Pause => self.pause(slot),
            }
        }
    }

    fn finish(&mut self, slot: Slot, act: Act) {
        match act {
            Act::Lying => return self.rise(slot),
            Act::Crouching => return self.begin(slot, Act::Pouncing, Ticks::ZERO),
            Act::Rearing => return self.begin(slot, Act::Rushing, Ticks::ZERO),
            Act::Rushing => return self.end_rush(slot),
            Act::Blinking => self.end_blink(slot),
            Act::Summoning => self.summon(slot),
            Act::Raising => self.raise_the_fallen(slot),
            Act::Mutating => self.mutate_others(slot),
            _ => {}
        }
        self.walk_on(slot);
    }

    /// A stun or a confusion breaks a dash, and the wind-up to one.
    pub(crate) fn break_dash(&mut self, slot: Slot) {
        let act = self.state.horde.body(slot).act();
        let is_dashing = act.is_leap() || matches!(act, Act::Crouching | Act::Rearing | Act::Rushing);
        if is_dashing && (self.is_under(slot, Control::Halt) || self.is_under(slot, Control::Reverse)) {
            self.walk_on(slot);
        }
    }

    fn begin(&mut self, slot: Slot, act: Act, lasts: Ticks) {
        let (now, from) = (self.state.now, self.state.horde.spot(slot).left);
        let Some(mind) = self.state.horde.body_mut(slot).mind_mut() else { return };
        (mind.act, mind.since, mind.until, mind.from) = (act, now, now + lasts, from);
        self.state.horde.set_step(slot, 0);
        self.reassess(slot);
        self.emit(|turn| Event::Began { enemy: turn.state.horde.body(slot).serial, at: turn.position(slot), act });
    }

    /// Sets where the coming dash will end: `distance` on, but never in the keep.
    fn aim(&mut self, slot: Slot, distance: i32, target: Option<StructureId>) {
        let left = self.state.horde.spot(slot).left;
        if let Some(mind) = self.state.horde.body_mut(slot).mind_mut() {
            (mind.goal, mind.target) = (left.saturating_sub(distance).max(Distance::TILE.raw()).min(left), target);
        }
    }

    /// Ends an act. The cooldown of its urge counts from here.
    fn walk_on(&mut self, slot: Slot) {
        let (breed, now) = (self.state.horde.breed(slot), self.state.now);
        let urge = self.state.horde.body(slot).act().urge();
        let respite = urge.and_then(|urge| urge.respite(&self.catalog.enemies[breed.kind], &breed.kit.abilities));
        let respite = respite.map(|time| if urge == Some(Urge::Pause) { self.state.combat.about(time) } else { time });
        if let (Some(mind), Some(urge), Some(respite)) = (self.state.horde.body_mut(slot).mind_mut(), urge, respite) {
            mind.ready[urge as usize] = now + respite;
        }
        self.begin(slot, Act::Walking, Ticks::ZERO);
    }
}
