//! Lying on the road until a hit, the group or time wakes it, and then rising.

use std::collections::BTreeMap;

use ninefold_content::{Factor, Ticks};

use super::Act;
use crate::enemies::horde::{BreedId, GroupId, Serial, Slot};
use crate::hash::hashed;
use crate::map::road::{Spot, TILE};
use crate::world::{State, Turn};

/// More than this many rise closer together, so that a horde is up in the same time.
const LONGEST_QUEUE: u64 = 20;

/// By group, those that have lain down and have no turn to rise yet.
#[derive(Clone, Default)]
pub(crate) struct Sleepers(pub(crate) BTreeMap<GroupId, Vec<Serial>>);

hashed!(struct Sleepers(_));

impl Turn<'_> {
    /// Where an enemy that is due at a gate appears: there, or as a sleeper some way on, but short of anything built.
    pub(crate) fn spawn_spot(&mut self, breed: BreedId, gate: Spot) -> Spot {
        let Some(sleep) = self.state.horde.breed_by_id(breed).kit.abilities.sleeps else { return gate };
        let free = self.scratch.obstacles.first_on(gate.lane).map_or(gate.left, |left| (gate.left - left - 1).max(0));
        let farthest = sleep.within.raw().min(gate.left / 3).min(free);
        Spot { left: gate.left - self.state.combat.between(TILE.min(farthest), farthest), ..gate }
    }

    pub(crate) fn lie_down(&mut self, slot: Slot) {
        let (breed, serial) = (self.state.horde.breed(slot), self.state.horde.body(slot).serial);
        if let Some(sleep) = breed.kit.abilities.sleeps.filter(|_| !breed.key.raised) {
            self.state.sleepers.0.entry(breed.key.group_id).or_default().push(serial);
            self.begin(slot, Act::Lying, sleep.lasts);
        }
    }

    /// Begins to get up. If it was not just waiting for its turn, it gives the rest of its group theirs.
    pub(super) fn rise(&mut self, slot: Slot) {
        let (breed, serial) = (self.state.horde.breed(slot), self.state.horde.body(slot).serial);
        let (group_id, Some(sleep)) = (breed.key.group_id, breed.kit.abilities.sleeps) else {
            return self.walk_on(slot);
        };
        self.begin(slot, Act::Rising, sleep.rising);

        self.with_list(|turn, others| {
            let State { horde, sleepers, .. } = &mut *turn.state;
            let sleepers = sleepers.0.get_mut(&group_id).filter(|all| all.binary_search(&serial).is_ok());
            let living = sleepers.into_iter().flat_map(|all| all.drain(..)).filter_map(|serial| horde.find(serial));
            others.extend(living.filter(|&other| horde.body(other).act() == Act::Lying));
            let queue = LONGEST_QUEUE.max(others.len() as u64);
            for (place, &other) in (1..).zip(others.iter()) {
                let wait = sleep.stagger * Factor::ratio(place * LONGEST_QUEUE, queue);
                if let Some(behaviour) = turn.state.horde.body_mut(other).behaviour_mut() {
                    behaviour.until = turn.state.now + wait.max(Ticks::ONE);
                }
                turn.refresh_enemy(other);
            }
        });
    }
}
