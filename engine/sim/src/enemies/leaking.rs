//! Leaking: an enemy reaches the keep, and takes lives.

use ninefold_content::Factor;

use super::horde::Slot;
use crate::world::Turn;
use crate::world::event::Event;

impl Turn<'_> {
    pub(super) fn leak(&mut self, slot: Slot) {
        let breed = self.state.horde.breed(slot);
        let (lives, wave, vitals) = (breed.lives, breed.key.wave, self.state.horde.body(slot).vitals);
        let spec = breed.spec();
        let leak = self.state.stats.leaks.entry((wave, spec)).or_default();
        leak.count += 1;
        leak.lives += u64::from(lives);
        leak.health += Factor::ratio(vitals.health().raw(), breed.health.raw());
        leak.misses += u64::from(vitals.miss_count());
        self.emit(|turn| Event::Leaked { at: turn.position(slot), lives });
        self.state.lives = self.state.lives.saturating_sub(lives);
        self.state.stats.leaked += 1;
        self.fire_leak_triggers();
        self.state.waves.count_gone(wave);
        self.state.horde.remove(slot);
    }
}
