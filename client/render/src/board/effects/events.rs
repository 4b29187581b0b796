//! Which effect each event leaves.

use std::collections::btree_map::Entry;

use egui::{Pos2, vec2};
use ninefold_content::{Amount, DamageTypeId, Gold, Mechanism};
use ninefold_sim::{Act, Delivery, Event, EventSink, Role, Victim};

use super::deeds::Deed;
use super::flash::Flash;
use super::look::{Effect, Look};
use super::moment::Moment;
use super::{Effects, FLASH, LUNGE, QUAKE, Swing};
use crate::board::floaters::Word;
use crate::board::shapes::CHEST;
use crate::coordinates::{centre, point};

/// A horde sends more events in a frame than anyone could see. Each sort has its own share, so hits never hide a MISS.
const MOST_OF_A_SORT: usize = 600;
/// Seconds. A blast where there was one as lately as this is the same cloud, going off again.
const BLAST: f32 = 1.1;
const SLASH: f32 = 0.35;
/// With this many effects in the air, mere dust is left out. With this many blasts, small ones are.
const BUSY_AIR: usize = 80;
const BUSY_BLASTS: usize = 20;

impl EventSink for Effects {
    fn emit(&mut self, event: Event) {
        self.deaths.follow(&event);
        self.bosses.follow(event);
        if matches!(
            event,
            Event::Leaked { lives: 1.., .. }
                | Event::KnockedOut { .. }
                | Event::Used { damage_type: Some(_), .. }
                | Event::AbilityUsed { .. }
                | Event::Fell { role: Role::Hero(_), .. }
        ) {
            self.quake = QUAKE;
        }
        let sort = match event {
            // Damage over time would fill the air with ones and twos; the status shows on the victim itself.
            Event::Hit { victim: Victim::Enemy(_), delivery: Delivery::OverTime, .. } => return,
            Event::Hit { .. } | Event::Blow { .. } => Some(&mut self.taken.hits),
            Event::Missed { .. } => Some(&mut self.taken.misses),
            Event::Died { .. } => Some(&mut self.taken.deaths),
            _ => None,
        };
        if let Some(taken) = sort {
            *taken += 1;
            if *taken > MOST_OF_A_SORT {
                return;
            }
        }
        match event {
            Event::Fired { by, from, attack, target } => {
                let flash = Flash { attack, from: centre(from), to: point(target) + CHEST };
                let (pose, aim) = self.poses.entry(by).or_default();
                *aim = (flash.to - flash.from).angle();
                if !matches!(attack.mechanism, Mechanism::Beam { .. } | Mechanism::Cone { .. }) {
                    pose.recoil = 1.0;
                }
                // A pulse is fired at each of its targets, and is still one ring.
                let is_same = |it: &Effect| matches!(it.look, Look::Attack(_)) && it.at == flash.from && it.age == 0.0;
                if !matches!(attack.mechanism, Mechanism::Pulse) || !self.air.last().is_some_and(is_same) {
                    self.add(Look::Attack(flash), flash.from, flash.life());
                }
            }
            Event::Hit { victim, at, damage_type, delivery, dealt, lost, resist } => {
                let word = match victim {
                    Victim::Enemy(serial) => {
                        self.flashes.extend((delivery == Delivery::Direct).then_some((serial, FLASH)));
                        Word::Damage(damage_type, resist)
                    }
                    Victim::Structure(id) => {
                        self.poses.entry(id).or_default().0.hurt = 1.0;
                        Word::Wound(Some(damage_type))
                    }
                    Victim::Fighter(id) => {
                        self.wounds.extend((delivery == Delivery::Direct).then_some((id, LUNGE)));
                        // A plate for each soldier would bury the brawl, and their bars tell enough.
                        if !id.is_hero() {
                            return;
                        }
                        Word::Wound(Some(damage_type))
                    }
                };
                // An execution's amount has no bound, so it shows what it took.
                let shown = if dealt == Amount::MAX { lost } else { dealt };
                if shown > Amount::ZERO && delivery != Delivery::OverTime {
                    self.floaters.add(word, shown.to_f64(), point(at));
                }
            }
            Event::Missed { victim: Victim::Structure(_) | Victim::Fighter(_), at, .. } => {
                self.floaters.add(Word::Parry, 0.0, point(at))
            }
            Event::Missed { at, damage_type, .. } => self.floaters.add(Word::Miss(damage_type), 1.0, point(at)),
            Event::Blow { by, from, at, damage_type } => {
                let way = (point(at) - point(from)).normalized();
                self.lunges.insert(by, (way, LUNGE));
                if let Entry::Vacant(entry) = self.slashed.entry(at.tile()) {
                    entry.insert(SLASH / 2.0);
                    self.add(Look::Slash(damage_type, -way), point(at), SLASH);
                }
            }
            Event::Burst { at, radius, damage_type } => {
                self.add(Look::Burst(damage_type, radius.tiles() as f32), point(at), 0.45)
            }
            Event::Blasted { at, radius, damage_type } => self.blast(point(at), radius.tiles() as f32, damage_type),
            Event::Reacted { at, reaction } => self.add(Look::Reaction(reaction), point(at) + CHEST, 0.45),
            Event::Helped { at, radius, help } => self.add(Look::Aura(help, radius.tiles() as f32), point(at), 0.8),
            Event::Began { at, act: Act::Rushing | Act::Pouncing | Act::Winded, .. } | Event::Strayed { at, .. }
                if self.air.len() < BUSY_AIR =>
            {
                self.add(Look::Puff, point(at) - CHEST, 0.35)
            }
            Event::Blinked { from, to } => self.add(Look::Blink(point(to) + CHEST), point(from) + CHEST, 0.5),
            Event::Evolved { at, .. } => self.add(Look::Evolution, point(at), 1.0),
            Event::Raised { at } => self.add(Look::Raising, point(at), 1.2),
            Event::Shifted { at, immunities } => self.add(Look::Shift(immunities), point(at) + CHEST * 2.0, 0.9),
            Event::Died { at, bounty, .. } => {
                self.add(Look::Puff, point(at) + CHEST, 0.45);
                self.add(Look::Mark, point(at), 14.0);
                if bounty > Gold::ZERO {
                    self.floaters.add(Word::Gold, bounty.to_f64(), point(at) + vec2(0.0, 0.75));
                }
            }
            Event::Leaked { at, lives: lives @ 1.. } => {
                // Rings on top of each other would hide the keep.
                let is_fresh = |it: &Effect| matches!(it.look, Look::Leak) && it.at == point(at) && it.age < 0.34;
                self.taken.leaks += 1;
                if self.taken.leaks <= MOST_OF_A_SORT && !self.air.iter().any(is_fresh) {
                    self.add(Look::Leak, point(at), 0.6);
                }
                self.floaters.add(Word::Lives, lives.into(), point(at));
            }
            Event::KnockedOut { at } | Event::Broken { at } => self.add(Look::Wreck, centre(at), 0.7),
            Event::Built { at } | Event::Sold { at, .. } => self.mark(Moment::Dust, centre(at)),
            Event::ObstacleCleared { at } => self.mark(Moment::Debris, centre(at)),
            Event::Upgraded { at } => self.mark(Moment::Sparkle, centre(at)),
            Event::Recovered { at } => self.mark(Moment::Recovery, centre(at)),
            Event::Veteran { at, .. } => {
                let is_running = |it: &Effect| matches!(it.look, Look::Moment(Moment::Veteran)) && it.at == centre(at);
                if !self.moments.iter().any(is_running) {
                    self.mark(Moment::Veteran, centre(at));
                }
            }
            Event::RuneSet { at, damage_type } => self.mark(Moment::Rune(damage_type), centre(at)),
            Event::Dropped { at, holding } => self.mark(Moment::Loot(holding), point(at)),
            Event::Used { power, at, radius, damage_type } => {
                let radius = radius.tiles() as f32;
                let smiting = damage_type.map(|damage_type| Moment::Smiting(power, radius, damage_type));
                self.mark(smiting.unwrap_or(Moment::Protection(power, radius)), point(at));
            }
            Event::RuneTaken { at } => self.mark(Moment::RuneTaken, centre(at)),
            Event::Earned { at, gold } if gold > Gold::ZERO => {
                let is_fresh = |it: &Effect| matches!(it.look, Look::Coins) && it.at == point(at) && it.age < 0.5;
                if !self.air.iter().any(is_fresh) {
                    self.add(Look::Coins, point(at), 0.9);
                }
                self.floaters.add(Word::Gold, gold.to_f64(), point(at));
            }
            Event::Chained { from, to, damage_type } => {
                self.add(Look::Chain(damage_type, point(to) + CHEST), point(from) + CHEST, 0.3)
            }
            Event::Pushed { from, to } if self.air.len() < BUSY_AIR => {
                // The arrows of a crowd that is pushed together would make one smear.
                let is_near = |it: &Effect| matches!(it.look, Look::Push(_)) && it.at.distance(point(from)) < 0.9;
                if !self.air.iter().any(is_near) {
                    self.add(Look::Push(point(to)), point(from), 0.5);
                }
            }
            Event::Laid { at, .. } if self.air.len() < BUSY_AIR => self.add(Look::Ripple, point(at), 0.4),
            _ => self.follow_fighter(event),
        }
    }
}

impl Effects {
    fn follow_fighter(&mut self, event: Event) {
        let (deed, at) = match event {
            Event::Struck { by, from, target, damage_type, is_ranged } => {
                let (from, to) = (point(from) + CHEST, point(target) + CHEST);
                let way = (to - from).normalized();
                self.swings.insert(by, Swing { way, is_ranged, age: 0.0 });
                return match is_ranged {
                    true => self.add(Look::Shot(damage_type, to), from + way * 0.3, 0.2),
                    false => self.add(Look::Slash(damage_type, -way), to, SLASH * 0.7),
                };
            }
            Event::Fell { at, role: Role::Soldier(_) } => return self.add(Look::Shield, point(at) + CHEST, 0.7),
            Event::Returned { at, role: Role::Soldier(_) } => return self.add(Look::Puff, point(at), 0.4),
            Event::Fell { at, role: Role::Hero(career) } => (Deed::Fall(career.hero), at),
            Event::Returned { at, role: Role::Hero(career) } => (Deed::Return(career.seat), at),
            Event::Levelled { at, level } => {
                self.floaters.add(Word::Level(level + 1), 0.0, point(at));
                (Deed::Level, at)
            }
            Event::AbilityUsed { hero, from, at } => (Deed::Ability(hero, point(from)), at),
            Event::Ordered { to, seat } => {
                self.moments.retain(|it| !matches!(it.look, Look::Deed(Deed::Order(earlier)) if earlier == seat));
                (Deed::Order(seat), to)
            }
            _ => return,
        };
        self.add(Look::Deed(deed), point(at), deed.life());
    }

    fn mark(&mut self, moment: Moment, at: Pos2) {
        self.add(Look::Moment(moment), at, moment.life());
    }

    /// Blasts that come together in one place show as one.
    fn blast(&mut self, at: Pos2, radius: f32, damage_type: DamageTypeId) {
        if radius < 1.0 && self.blasts.len() >= BUSY_BLASTS {
            return;
        }
        let latest = self.blasts.iter().rev().find(|effect| {
            let (Look::Blast(other, reach) | Look::Throb(other, reach)) = effect.look else { return false };
            let near = if effect.age < 0.15 { radius * 0.5 } else { 0.0 };
            other == damage_type && reach == radius && effect.at.distance(at) <= near
        });
        match latest.map(|effect| effect.age) {
            Some(..0.15) => {}
            Some(_) => self.add(Look::Throb(damage_type, radius), at, BLAST),
            None => self.add(Look::Blast(damage_type, radius), at, BLAST),
        }
    }
}

#[cfg(test)]
mod tests {
    use ninefold_content::{Distance, Factor, Tile};
    use ninefold_sim::Position;

    use super::*;

    fn blast_at(x: i32) -> Event {
        let at = Position::of(Tile::new(x, 0));
        Event::Blasted { at, radius: Distance::TILE, damage_type: DamageTypeId::default() }
    }

    #[test]
    fn a_heap_of_blasts_shows_as_one_and_a_cloud_only_throbs_after_its_first() {
        let mut effects = Effects::default();
        (0..10_000).for_each(|_| effects.emit(blast_at(3)));
        effects.age(0.5, 0.5);
        effects.emit(blast_at(3));
        let looks: Vec<_> = effects.blasts.iter().map(|effect| effect.look).collect();
        assert!(matches!(looks[..], [Look::Blast(..), Look::Throb(..)]));
    }

    #[test]
    fn a_miss_shows_after_any_number_of_hits_in_its_frame() {
        let mut effects = Effects::default();
        let (victim, (at, damage_type, dealt, lost)) = (Victim::Enemy(Default::default()), Default::default());
        for delivery in [Delivery::OverTime, Delivery::Direct].repeat(5_000) {
            effects.emit(Event::Hit { victim, at, damage_type, delivery, dealt, lost, resist: Factor::ONE });
        }
        effects.emit(Event::Missed { victim, at, damage_type });
        assert_eq!(effects.floaters.amounts(Word::Miss(damage_type)), [1.0]);
    }

    #[test]
    fn a_stream_of_leaks_shows_a_few_rings_at_each_keep() {
        let mut effects = Effects::default();
        for _ in 0..60 {
            (0..1_000).for_each(|i| effects.emit(Event::Leaked { at: Position::of(Tile::new(i % 2, 0)), lives: 1 }));
            effects.age(0.125, 0.125);
        }
        assert!((4..=6).contains(&effects.air.len()), "{}", effects.air.len());
    }

    #[test]
    fn a_heros_level_shows_after_any_number_of_orders_stages_and_chains() {
        let (mut effects, at) = (Effects::default(), Position::default());
        for _ in 0..2_000 {
            effects.emit(Event::Ordered { to: at, seat: Default::default() });
            effects.emit(Event::Staged { enemy: Default::default(), at });
            effects.emit(Event::Chained { from: at, to: at, damage_type: DamageTypeId::default() });
        }
        effects.emit(Event::Levelled { at, level: 1 });
        assert!(effects.moments.iter().any(|it| matches!(it.look, Look::Deed(Deed::Level))));
        assert_eq!(effects.floaters.amounts(Word::Level(2)).len(), 1);
        assert_eq!(effects.air.len(), super::super::MOST_EFFECTS);
    }

    #[test]
    fn a_fighter_lunges_in_a_blow_recoils_from_a_shot_and_then_comes_to_rest() {
        for is_ranged in [false, true] {
            let (mut effects, (by, from, damage_type)) = (Effects::default(), Default::default());
            effects.emit(Event::Struck { by, from, target: Position::of(Tile::new(-1, 0)), damage_type, is_ranged });
            effects.age(0.1, 0.1);
            assert_eq!((effects.stance(by).way, effects.stance(by).lunge < 0.0), (Some(vec2(-1.0, 0.0)), is_ranged));
            effects.age(2.0, 2.0);
            assert!(effects.swings.is_empty());
        }
    }

    #[test]
    fn a_veteran_level_shows_in_any_crowd_for_two_seconds_though_the_game_is_paused() {
        let mut effects = Effects::default();
        for x in 0..2_000 {
            effects.emit(blast_at(x));
            effects.emit(Event::Raised { at: Position::default() });
        }
        effects.emit(Event::Veteran { at: Tile::new(1, 1), level: 1 });
        effects.age(0.0, 1.9);
        assert_eq!(effects.moments.len(), 1);
        effects.age(0.0, 0.2);
        assert_eq!(effects.moments.len(), 0);
    }
}
