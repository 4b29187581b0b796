//! Health and shield. Anyone may raise them; only the pipeline beside this file can lower them.

use ninefold_content::Amount;

use crate::hash::hashed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Vitals {
    health: Amount,
    shield: Amount,
    miss_count: u32,
}

hashed!(struct Vitals as "vitals" { always { health, shield, miss_count } });

impl Vitals {
    pub(crate) fn new(health: Amount, shield: Amount) -> Self {
        Self { health, shield, miss_count: 0 }
    }

    pub(crate) fn restored(health: Amount, shield: Amount, miss_count: u32) -> Self {
        Self { health, shield, miss_count }
    }

    pub(crate) fn health(&self) -> Amount {
        self.health
    }

    pub(crate) fn shield(&self) -> Amount {
        self.shield
    }

    pub(crate) fn miss_count(&self) -> u32 {
        self.miss_count
    }

    /// Heals, up to `full`.
    pub(crate) fn heal(&mut self, amount: Amount, full: Amount) {
        self.health += amount.min(full - self.health);
    }

    /// Keeps its share of health while its full health changes.
    pub(crate) fn resize(&mut self, old: Amount, new: Amount) {
        let kept = u128::from(self.health.raw()) * u128::from(new.raw()) / u128::from(old.raw().max(1));
        self.health = Amount::from_raw(kept.clamp(1, new.raw().max(1).into()) as u64);
    }

    /// Tops the shield up to `amount`.
    pub(crate) fn raise_shield(&mut self, amount: Amount) {
        self.shield = self.shield.max(amount);
    }

    /// The most that a hit of this size could take.
    pub(super) fn at_stake(&self, amount: Amount) -> Amount {
        amount.min(self.health + self.shield)
    }

    /// Takes damage from the shield and then from health, and returns how much there was to take.
    pub(super) fn absorb(&mut self, damage: Amount) -> Amount {
        let from_shield = damage.min(self.shield);
        let from_health = (damage - from_shield).min(self.health);
        self.shield = self.shield - from_shield;
        self.health = self.health - from_health;
        from_shield + from_health
    }

    pub(super) fn count_misses(&mut self, misses: u64) {
        self.miss_count = self.miss_count.saturating_add(misses.try_into().unwrap_or(u32::MAX));
    }
}
