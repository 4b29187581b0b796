//! What enemies do besides walking. Each mechanism has a file; this one keeps the turn-taking between them.
//!
//! An enemy does one [`Act`] at a time. While it walks, each [`TimedAbility`] of its breed begins an act once its
//! cooldown is over and it has a chance to. Every act ends, and a step lies between any two, so every enemy keeps getting
//! closer to the keep.

mod attacks;
mod aura;
mod behaviour;
mod evolution;
mod gait;
mod on_hit;
mod phase;
mod raising;
pub(super) mod rush;
mod sleep;
mod stage;
mod stomp;
mod stray;
mod summons;

use attacks::Quarry;
pub use behaviour::Act;
pub(crate) use behaviour::{Behaviour, TimedAbility};
use ninefold_content::{Control, Distance, Ticks};
pub(crate) use raising::{Corpse, Corpses, Graveyard};
pub(crate) use sleep::Sleepers;

use crate::enemies::horde::Slot;
use crate::world::Turn;
use crate::world::event::Event;

/// How soon an ability that found no chance looks again.
const RETRY: Ticks = Ticks::from_raw(5);

impl Turn<'_> {
    /// Gives a newborn or newly evolved enemy a behaviour, if its breed needs one.
    pub(crate) fn reset_behaviour(&mut self, slot: Slot) {
        let (breed, now) = (self.state.horde.breed(slot), self.state.now);
        // A new form may not answer hits any sooner than the old one could.
        let (blinks_from, sparks_from) =
            self.state.horde.body(slot).behaviour().map(|old| (old.blinks_from, old.sparks_from)).unwrap_or_default();
        let behaviour = breed.kit.has_behaviour().then(|| {
            let (kit, dice) = (&breed.kit, &mut self.state.combat);
            let first_turn =
                |ability: TimedAbility| match ability.cooldown(&self.catalog.enemies[breed.kind], &kit.abilities) {
                    Some(crawl) if ability == TimedAbility::Pause => now + dice.about(crawl),
                    Some(cooldown) if ability != TimedAbility::Rush => now + cooldown,
                    None if !TimedAbility::ALWAYS_HASHED.contains(&ability) => Ticks::ZERO,
                    _ => now,
                };
            Behaviour {
                ready: TimedAbility::ALL.map(first_turn),
                phase_ends: kit.abilities.phases.as_ref().map(|phases| now + phases.every),
                evolves_at: kit.next_form.filter(|_| kit.evolves).map(|form| now + dice.decay(form.half_life)),
                blinks_from,
                sparks_from,
                ..Behaviour::default()
            }
        });
        self.state.horde.set_behaviour(slot, behaviour);
    }

    pub(crate) fn is_under(&self, slot: Slot, control: Control) -> bool {
        self.state.horde.body(slot).condition().is_some_and(|condition| condition.is_under(control, self.catalog))
    }

    /// Whether it is walking, neither stunned nor confused, and at no blocker.
    fn can_stomp(&self, slot: Slot) -> bool {
        let body = self.state.horde.body(slot);
        body.act() == Act::Walking
            && !body.held
            && !self.is_under(slot, Control::Halt)
            && !self.is_under(slot, Control::Reverse)
    }

    /// Whether no fighter holds it either.
    fn can_dash(&self, slot: Slot) -> bool {
        self.can_stomp(slot) && !self.state.horde.body(slot).engaged
    }

    /// On its last tile a leap would gain it nothing.
    fn has_room(&self, slot: Slot) -> bool {
        self.state.horde.spot(slot).left > Distance::TILE.raw()
    }

    /// Ends the act that is over, or begins one that is due.
    pub(crate) fn behave(&mut self, slot: Slot) {
        if self.is_due_a_stage(slot) && self.state.horde.is_alive(slot) {
            self.enter_stages(slot);
        }
        self.shift_phase(slot);
        let (body, now) = (self.state.horde.body(slot), self.state.now);
        let Some(behaviour) = body.behaviour() else { return };
        let is_over = match behaviour.dash() {
            Some(goal) => body.held || self.state.horde.spot(slot).left <= goal,
            None => behaviour.until <= now,
        };
        match behaviour.act {
            _ if self.is_under(slot, Control::Halt) => {}
            Act::Walking if behaviour.evolves_at.is_some_and(|time| time <= now) => self.evolve(slot),
            Act::Walking => self.begin_due_ability(slot),
            act if is_over => self.finish(slot, act),
            _ => {}
        }
    }

    fn begin_due_ability(&mut self, slot: Slot) {
        let (kit, now) = (self.kit(slot), self.state.now);
        for &ability in &kit.timed_abilities {
            let Some(behaviour) =
                self.state.horde.body_mut(slot).behaviour_mut().filter(|behaviour| behaviour.act == Act::Walking)
            else {
                return;
            };
            if behaviour.ready[ability as usize] > now {
                continue;
            }
            behaviour.ready[ability as usize] = now + RETRY;
            match ability {
                TimedAbility::Raise => self.begin_raising(slot),
                TimedAbility::Mutate => self.begin_mutating(slot),
                TimedAbility::Summon => self.begin_summoning(slot),
                // At a blocker it only strikes, or its pauses might always fall on its blows.
                TimedAbility::Stomp if self.can_stomp(slot) => self.stomp(slot),
                TimedAbility::Stomp => {}
                _ if !self.can_dash(slot) => {}
                TimedAbility::Rush => self.rear(slot),
                TimedAbility::Pounce => self.crouch(slot),
                TimedAbility::Pause => self.pause(slot),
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
            Act::Raising => self.raise_corpses(slot),
            Act::Mutating => self.mutate_others(slot),
            _ => {}
        }
        self.walk_on(slot);
    }

    /// A stun or a confusion breaks a dash, and the wind-up to one.
    pub(crate) fn break_dash(&mut self, slot: Slot) {
        if self.state.horde.body(slot).act().is_dash()
            && (self.is_under(slot, Control::Halt) || self.is_under(slot, Control::Reverse))
        {
            self.walk_on(slot);
        }
    }

    /// So does a push.
    pub(crate) fn stop_dash(&mut self, slot: Slot) {
        if self.state.horde.body(slot).act().is_dash() {
            self.walk_on(slot);
        }
    }

    fn begin(&mut self, slot: Slot, act: Act, lasts: Ticks) {
        let (now, from) = (self.state.now, self.state.horde.spot(slot).left);
        let Some(behaviour) = self.state.horde.body_mut(slot).behaviour_mut() else { return };
        (behaviour.act, behaviour.since, behaviour.until, behaviour.from) = (act, now, now + lasts, from);
        self.state.horde.set_step(slot, 0);
        self.refresh_enemy(slot);
        self.emit(|turn| Event::Began { enemy: turn.state.horde.body(slot).serial, at: turn.position(slot), act });
    }

    /// Sets where the coming dash will end: `distance` on, but never in the keep.
    fn aim(&mut self, slot: Slot, distance: i32, quarry: Option<Quarry>) {
        let left = self.state.horde.spot(slot).left;
        if let Some(behaviour) = self.state.horde.body_mut(slot).behaviour_mut() {
            behaviour.goal = left.saturating_sub(distance).max(Distance::TILE.raw()).min(left);
            (behaviour.target, behaviour.prey) = match quarry {
                Some(Quarry::Hero(id)) => (None, Some(id)),
                Some(Quarry::Structure(id)) => (Some(id), None),
                None => (None, None),
            };
        }
    }

    /// Ends an act. The cooldown of its ability counts from here.
    fn walk_on(&mut self, slot: Slot) {
        let (breed, now) = (self.state.horde.breed(slot), self.state.now);
        let ability = self.state.horde.body(slot).act().ability();
        let cooldown =
            ability.and_then(|ability| ability.cooldown(&self.catalog.enemies[breed.kind], &breed.kit.abilities));
        let cooldown = cooldown
            .map(|time| if ability == Some(TimedAbility::Pause) { self.state.combat.about(time) } else { time });
        if let (Some(behaviour), Some(ability), Some(cooldown)) =
            (self.state.horde.body_mut(slot).behaviour_mut(), ability, cooldown)
        {
            behaviour.ready[ability as usize] = now + cooldown;
        }
        self.begin(slot, Act::Walking, Ticks::ZERO);
    }
}
