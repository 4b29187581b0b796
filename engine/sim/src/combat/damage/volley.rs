//! Many equal blasts on one crowd, as when a pack of volatile enemies dies together.
//!
//! Those who are immune survive them all, so each blast would look at each of them. Their misses change nothing but counts, and
//! are added up at the end instead.

use ninefold_content::{Amount, DamageTypeId, Distance, Id, LaneId};

use super::{Hit, Target};
use crate::enemies::horde::{Need, Slot};
use crate::map::road::Position;
use crate::world::Turn;
use crate::world::event::Event;

#[derive(Default)]
pub(crate) struct Volley {
    of: Option<(DamageTypeId, Amount)>,
    /// The two ends of each stretch whose misses have not been counted.
    nears: Vec<(LaneId, i32)>,
    fars: Vec<(LaneId, i32)>,
}

impl Turn<'_> {
    /// Hits everyone within `radius` of a point. [`Self::end_volley`] must come before anything else happens to an enemy.
    pub(crate) fn blast_enemies(&mut self, at: Position, radius: Distance, hit: Hit) {
        let (need, of) = (Need::OpenTo(hit.damage_type), Some((hit.damage_type, hit.amount)));
        if self.scratch.volley.of != of {
            self.end_volley();
        }
        self.with_list(|turn, caught| {
            if turn.is_much_sought(need) && turn.list_of(need).is_some() {
                turn.in_need(need, at, radius, caught);
                if !caught.iter().any(|&slot| turn.would_splash(slot, &hit)) {
                    let (volley, stretches) = (&mut turn.scratch.volley, &turn.scratch.stretches);
                    volley.nears.extend(stretches.iter().map(|stretch| (stretch.lane, stretch.near)));
                    volley.fars.extend(stretches.iter().map(|stretch| (stretch.lane, stretch.far)));
                    return turn.hit_all(caught, hit);
                }
                // The splash may wound the immune, and what a miss has wasted depends on their health.
                turn.end_volley();
                caught.clear();
            }
            turn.scratch.volley.of = of;
            turn.search_for(need, at, radius, caught);
            turn.hit_all(caught, hit);
        });
    }

    fn would_splash(&self, slot: Slot, hit: &Hit) -> bool {
        self.reaction_to(slot, hit).is_some_and(|id| self.catalog.reactions[id].splash > Distance::ZERO)
    }

    /// Counts the misses that are owed. Each enemy's are told as one.
    pub(crate) fn end_volley(&mut self) {
        let Some((damage_type, amount)) = self.scratch.volley.of.take() else { return };
        self.scratch.needy.forget();
        if self.scratch.volley.nears.is_empty() {
            return;
        }
        let Volley { mut nears, mut fars, .. } = std::mem::take(&mut self.scratch.volley);
        nears.sort_unstable();
        fars.sort_unstable();
        self.with_list(|turn, immune| {
            let horde = &turn.state.horde;
            immune.extend(horde.slots().filter(|&slot| horde.breed(slot).immunities.contains(damage_type)));
            for &slot in immune.iter() {
                let spot = turn.state.horde.spot(slot);
                let begun = nears.partition_point(|&near| near <= (spot.lane, spot.left));
                let misses = (begun - fars.partition_point(|&far| far < (spot.lane, spot.left))) as u64;
                if misses > 0 {
                    let vitals = &mut turn.state.horde.body_mut(slot).vitals;
                    vitals.count_misses(misses);
                    turn.state.stats.wasted[damage_type.index()] += vitals.at_stake(amount).times(misses);
                    turn.state.stats.misses += misses;
                    turn.emit(|turn| {
                        let (victim, at) = turn.describe(Target::Enemy(slot));
                        Event::Missed { victim, at, damage_type }
                    });
                }
            }
        });
    }
}
