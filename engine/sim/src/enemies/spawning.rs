//! Bringing enemies onto the board: from a wave's schedule, or as the offspring of another.

use ninefold_content::{Gold, Standing};

use super::horde::{BreedId, BreedKey, Slot};
use crate::bounds::Thing;
use crate::map::road::{Spot, TILE};
use crate::world::Turn;
use crate::world::event::Event;

/// Offspring land up to this far behind their parent: never ahead, where a blocker may be.
const SCATTER: i32 = TILE / 2;

impl Turn<'_> {
    pub(crate) fn spawn_due(&mut self) {
        let now = self.state.now;
        if self.state.waves.is_due(now) {
            self.start_wave(Gold::ZERO);
        }
        while !self.has_overflowed()
            && let Some(spawning) = &mut self.state.waves.spawning
            && spawning.schedule.next_due().is_some_and(|due| spawning.started + due <= now)
            && let Some(spawn) = spawning.schedule.next()
        {
            spawning.spawned += 1;
            let mut breed = spawning.breeds[spawn.group];
            if spawning.schedule.next_due().is_none() {
                self.state.waves.spawning = None;
            }
            if spawn.standing != Standing::default() {
                let key = BreedKey { standing: spawn.standing, ..self.state.horde.breed_by_id(breed).key };
                breed = self.breed_of(key);
            }
            let lane = self.roads.lane_for(self.way_in(spawn.path), self.state.horde.breed_by_id(breed).flying);
            let spot = self.spawn_spot(breed, Spot { lane, left: self.roads.length(lane) });
            self.spawn(breed, spot);
        }
    }

    pub(crate) fn spawn_offspring(&mut self, mut key: BreedKey, count: u32, parent: Spot) {
        if self.has_overflowed() {
            return;
        }
        let inborn = self.catalog.enemies[key.kind].affixes.iter().copied();
        key.standing.roll_wards(inborn, &mut self.state.combat, self.catalog);
        let breed = self.breed_of(key);
        let parent = self.footing(breed, parent);
        for _ in 0..count {
            let left = parent.left + self.state.combat.between(1, SCATTER);
            self.spawn(breed, Spot { left: left.min(self.roads.length(parent.lane)), ..parent });
        }
    }

    /// Where one of this breed is when it comes to be at a spot. A walker cannot be in the air.
    pub(crate) fn footing(&mut self, breed: BreedId, spot: Spot) -> Spot {
        if !self.roads.is_air(spot.lane) || self.state.horde.breed_by_id(breed).flying {
            return spot;
        }
        self.look_at(self.roads.legs());
        self.scratch.index.invalidate();
        self.roads.landing(spot, |path| self.has_opened(path))
    }

    pub(crate) fn breed_of(&mut self, key: BreedKey) -> BreedId {
        let known = self.state.horde.breeds().len();
        let breed = self.state.horde.breed_of(key, self.catalog);
        self.has_room_for(self.state.horde.breeds().len() - known, Thing::Breed);
        breed
    }

    /// It is born even if there is no room. Whoever spawns many stops once the game has overflowed.
    pub(crate) fn spawn(&mut self, breed: BreedId, spot: Spot) -> Slot {
        self.has_room_for(1, Thing::Enemy);
        if let Some(living) = self.state.waves.living(self.state.horde.breed_by_id(breed).key.wave) {
            *living += 1;
        }
        self.state.stats.spawned += 1;
        let slot = self.state.horde.add(breed, spot);
        self.scratch.index.invalidate();
        if self.state.horde.breed(slot).kit.has_behaviour() {
            self.reset_behaviour(slot);
            self.lie_down(slot);
        }
        self.refresh_enemy(slot);
        self.note_needs(slot);
        if self.state.horde.breed(slot).boss {
            self.emit(|turn| {
                let (enemy, kind) = (turn.state.horde.body(slot).serial, turn.state.horde.breed(slot).kind);
                Event::BossCame { enemy, at: turn.roads.position(spot), kind }
            });
        }
        slot
    }
}
