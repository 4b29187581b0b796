//! One tick of a fighter: it marches, or else holds, is struck, strikes, and steps towards the next walker.

use ninefold_content::{Control, Distance, Factor, Ticks};

use super::{GRIP, GUARD, Profile};
use crate::bounds::Thing;
use crate::combat::damage::{Defence, Hit, Target};
use crate::combat::statuses::{PULSE, Pulse};
use crate::enemies::abilities::Act;
use crate::enemies::horde::Slot;
use crate::map::road::Position;
use crate::world::Turn;
use crate::world::event::Event;

/// A fighter recovers health once it has neither held anyone nor been hurt for this long.
pub(crate) const CALM: Ticks = Ticks::SECOND.times(2);

impl Turn<'_> {
    pub(crate) fn run_fighters(&mut self) {
        self.look_at(self.state.fighters.all.len());
        for index in 0..self.state.fighters.all.len() {
            let fighter = &mut self.state.fighters.all[index];
            fighter.was_at = fighter.at;
            let back_at = fighter.back_at;
            match back_at {
                _ if self.has_overflowed() => return,
                Some(back_at) if back_at <= self.state.now => self.bring_back(index),
                Some(_) => {}
                None => self.run_fighter(index),
            }
        }
    }

    #[inline(never)]
    fn run_fighter(&mut self, index: usize) {
        let Some(profile) = self.state.fighters.all[index].profile(self.state, self.catalog) else { return };
        self.tend(index, &profile);
        self.keep_hold(index);
        let fighter = &self.state.fighters.all[index];
        let pace = fighter.condition.pace(self.catalog).min(Factor::ONE);
        if !fighter.is_up() || pace == Factor::ZERO {
            return;
        }
        let (post, is_marching) = (fighter.post, fighter.is_marching);
        let mut goal = post;
        if !is_marching && self.state.horde.living() > 0 {
            self.with_list(|turn, near| {
                let sight = Distance::from_raw(GUARD.raw() + profile.attack.range.raw());
                turn.enemies_near(post, sight, profile.attack.air, near);
                goal = turn.fight_among(index, &profile, pace, near).unwrap_or(post);
            });
        }
        let fighter = &mut self.state.fighters.all[index];
        fighter.at = fighter.at.towards(goal, (profile.body.speed * pace).max(Distance::from_raw(1)));
        fighter.is_marching &= fighter.at != post;
    }

    /// Its statuses, and its recovery.
    fn tend(&mut self, index: usize, profile: &Profile<'_>) {
        let now = self.state.now;
        if now.raw().is_multiple_of(PULSE.raw()) {
            self.pulse(Target::Fighter(self.state.fighters.all[index].id));
            let fighter = &mut self.state.fighters.all[index];
            if fighter.is_up() && fighter.calm_from <= now && fighter.holds.is_empty() {
                fighter.vitals.heal(Pulse::amount(profile.body.health * profile.body.recovers), profile.body.health);
            }
        }
        self.state.fighters.all[index].condition.expire(now);
    }

    /// Lets go of those who have got away, and takes the blows of the others.
    fn keep_hold(&mut self, index: usize) {
        let fighter = &mut self.state.fighters.all[index];
        let (id, at, now) = (fighter.id, fighter.at, self.state.now);
        let mut holds = std::mem::take(&mut fighter.holds);
        holds.retain(|&mut serial| {
            let Some(slot) = self.state.horde.find(serial) else { return false };
            let stays = self.can_be_held(slot) && self.position(slot).is_within(at, GRIP);
            if stays {
                self.state.horde.extras(slot).condition.held_for += 1;
            } else {
                self.engage(slot, false);
            }
            stays
        });
        self.state.fighters.all[index].holds = holds.clone();
        for serial in holds {
            if let Some(slot) = self.state.horde.find(serial)
                && self.state.fighters.all[index].is_up()
                && serial.beat(self.kind(slot).attack_interval, now) == now
                && self.state.horde.body(slot).act() == Act::Walking
                && !self.is_under(slot, Control::Halt)
            {
                self.strike(slot, Target::Fighter(id), Factor::ONE);
            }
        }
    }

    /// Returns where it wants to be, unless that is its post.
    fn fight_among(&mut self, index: usize, profile: &Profile<'_>, pace: Factor, near: &[Slot]) -> Option<Position> {
        let (at, post) = (self.state.fighters.all[index].at, self.state.fighters.all[index].post);
        let is_loose = |turn: &Self, slot| !turn.state.horde.body(slot).engaged && turn.can_be_held(slot);
        while self.state.fighters.all[index].holds.len() < profile.body.holds as usize
            && let Some(slot) = self.foremost(near, at, GRIP, |slot| is_loose(self, slot).then_some(()))
            && self.has_room_for(1, Thing::Touch)
        {
            self.engage(slot, true);
            self.state.fighters.all[index].holds.push(self.state.horde.body(slot).serial);
        }

        let (horde, fighter) = (&self.state.horde, &self.state.fighters.all[index]);
        let is_immune = |slot| Defence::of_enemy(horde.breed(slot), self.catalog).is_immune(profile.attack.damage_type);
        let rank = |slot| Some((is_immune(slot), !fighter.holds.contains(&horde.body(slot).serial)));
        let target = self.foremost(near, at, profile.attack.range, rank);
        let is_walker = |slot| !horde.breed(slot).flying && !horde.body(slot).act().is_dash();
        let goal = if !fighter.holds.is_empty() {
            Some(at)
        } else if profile.attack.range > GRIP && target.is_some() {
            None
        } else {
            let quarry = self.foremost(near, post, GUARD, |slot| is_walker(slot).then(|| !is_loose(self, slot)));
            quarry.map(|slot| self.position(slot)).map(|there| if there.is_within(at, GRIP) { at } else { there })
        };
        if let Some(slot) = target.filter(|_| fighter.next_attack <= self.state.now) {
            let cooldown = profile.attack.cooldown * Factor::ratio(Factor::ONE.raw(), pace.raw());
            self.state.fighters.all[index].next_attack = self.state.now + cooldown;
            self.swing(index, profile, slot);
        }
        goal
    }

    /// Of those within a circle that have a rank, the one with the lowest; of equals, the nearest to the keep.
    fn foremost<R: Ord>(
        &self,
        among: &[Slot],
        centre: Position,
        radius: Distance,
        rank: impl Fn(Slot) -> Option<R>,
    ) -> Option<Slot> {
        let within = among.iter().filter(|&&slot| self.position(slot).is_within(centre, radius));
        within.filter_map(|&slot| Some((rank(slot)?, self.state.horde.spot(slot).left, slot))).min().map(|best| best.2)
    }

    fn swing(&mut self, index: usize, profile: &Profile<'_>, slot: Slot) {
        let (by, from) = (self.state.fighters.all[index].id, self.state.fighters.all[index].at);
        let (target, attack) = (self.position(slot), profile.attack);
        self.emit(|_| Event::Struck {
            by,
            from,
            target,
            damage_type: attack.damage_type,
            is_ranged: attack.range > GRIP,
        });
        self.land(target, Some(slot), &attack, profile.effects, Hit::of(&attack, profile.effects, profile.source));
    }

    /// No enemy is held for longer than the rules allow in all, so that every wave ends.
    fn can_be_held(&self, slot: Slot) -> bool {
        let (body, breed) = (self.state.horde.body(slot), self.state.horde.breed(slot));
        let act = body.act();
        !(breed.flying || act.is_dash() || act.is_dormant() || self.is_under(slot, Control::Reverse))
            && body.hold_left(breed, self.catalog) > Ticks::ZERO
    }

    pub(crate) fn engage(&mut self, slot: Slot, engaged: bool) {
        self.state.horde.body_mut(slot).engaged = engaged;
        self.refresh_enemy(slot);
    }
}
