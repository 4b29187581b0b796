//! How much more health an enemy has than is usual for its kind, in a few steps that each have a helmet.

use egui::{Color32, Painter, Pos2, Response, Sense, Ui, Vec2};
use ninefold_content::{Amount, Catalog};
use ninefold_sim::Breed;

use crate::portrait::Skin;
use crate::sprites::{Sprites, Uv};

/// Each step has about two and a half times the health of the last, which spans the campaign's waves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Toughness {
    Sturdy,
    Tough,
    Hardened,
    Mighty,
    Titanic,
}

impl Toughness {
    pub const ALL: [Self; 5] = [Self::Sturdy, Self::Tough, Self::Hardened, Self::Mighty, Self::Titanic];

    /// Of an enemy with this health, whose kind has `base` in the table. One with little more has none.
    pub fn of(health: Amount, base: Amount) -> Option<Self> {
        let is_reached = |step: &Self| u128::from(health.raw()) >= u128::from(base.raw()) * u128::from(step.multiple());
        Self::ALL.into_iter().rfind(is_reached)
    }

    /// With its rank and its affixes counted.
    pub fn of_breed(breed: &Breed, catalog: &Catalog) -> Option<Self> {
        Self::of(breed.health, catalog.enemies[breed.born_as()].health)
    }

    /// The least multiple of its kind's health.
    pub fn multiple(self) -> u32 {
        [2, 5, 12, 30, 75][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Sturdy", "Tough", "Hardened", "Mighty", "Titanic"][self as usize]
    }

    /// "Tough: at least 5 times the usual health of its kind".
    pub fn describe(self) -> String {
        format!("{}: at least {} times the usual health of its kind", self.name(), self.multiple())
    }

    /// Its helmet, in colours of its own. Each step's has more points than the last.
    pub fn mark(self, sprites: &Sprites) -> Uv {
        sprites.toughness[self as usize]
    }
}

impl Skin<'_> {
    pub fn paint_toughness(&self, painter: &Painter, centre: Pos2, size: f32, toughness: Toughness) {
        self.paint(painter, toughness.mark(self.sprites), centre, size, Color32::WHITE);
    }

    /// The helmet, which says what it means when it is pointed at.
    pub fn toughness_ui(&self, ui: &mut Ui, toughness: Toughness, size: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
        self.paint_toughness(ui.painter(), rect.center(), size, toughness);
        response.on_hover_text(toughness.describe())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(health: u64, base: u64) -> Option<Toughness> {
        Toughness::of(Amount::from_raw(health), Amount::from_raw(base))
    }

    #[test]
    fn a_step_begins_exactly_at_its_multiple() {
        let mut below = None;
        for step in Toughness::ALL {
            let health = 30 * u64::from(step.multiple());
            assert_eq!([of(health - 1, 30), of(health, 30)], [below, Some(step)]);
            below = Some(step);
        }
    }

    #[test]
    fn enemies_of_51_and_of_343_health_differ_whatever_their_kind() {
        assert!((5..=171).all(|base| of(51, base) < of(343, base)));
    }
}
