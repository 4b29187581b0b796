//! The marks over an enemy: the helmet of its toughness, and badges for its immunities, weaknesses and resistances.

use egui::{Color32, Pos2, vec2};
use ninefold_content::{Catalog, DamageMask, DamageTypeId, Factor};
use ninefold_sim::Breed;
use ninefold_ui::{Grade, Toughness};

use crate::board::batch::Brush;

/// All are against a disc's width. A row holds nine discs or six triangles, and further badges go in a row above it.
const WIDEST: f32 = 9.0;
const ROW: f32 = 1.45;
pub(super) const HELMET: f32 = 1.35;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Badges {
    immune: DamageMask,
    weak: DamageMask,
    resistant: DamageMask,
    pub(super) toughness: Option<Toughness>,
}

impl Badges {
    pub(super) fn of(breed: &Breed, catalog: &Catalog) -> Self {
        let graded = |holds: fn(&Factor, &Factor) -> bool| {
            let types = catalog.damage_types.ids().filter(|&id| !breed.immunities.contains(id));
            types.filter(|&id| holds(&breed.resist.factor(id), &Factor::ONE)).collect()
        };
        let toughness = Toughness::of_breed(breed, catalog);
        Self { immune: breed.immunities, weak: graded(Factor::gt), resistant: graded(Factor::lt), toughness }
    }

    pub(super) fn immune_to(immune: DamageMask) -> Self {
        Self { immune, ..Self::default() }
    }

    pub(super) fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub(super) fn without_helmet(self) -> Self {
        Self { toughness: None, ..self }
    }

    fn all(self) -> impl Iterator<Item = (Grade, DamageTypeId)> {
        let masks = [(Grade::Immune, self.immune), (Grade::Weak, self.weak), (Grade::Resistant, self.resistant)];
        masks.into_iter().flat_map(|(grade, mask)| mask.iter().map(move |id| (grade, id)))
    }

    fn lead(self) -> f32 {
        self.toughness.map_or(0.0, |_| HELMET)
    }

    /// With discs of this size.
    pub(super) fn width(self, size: f32) -> f32 {
        (self.lead() + self.all().map(|(grade, _)| grade.width()).sum::<f32>()).min(WIDEST) * size
    }

    /// `at` is the middle of the lowest row.
    pub(super) fn paint(self, at: Pos2, size: f32, brush: &mut Brush<'_>) {
        let (start, mut pen) = (at - vec2(self.width(size) / 2.0, 0.0), vec2(self.lead(), 0.0));
        if let Some(toughness) = self.toughness {
            let at = start + vec2(HELMET / 2.0, -0.14) * size;
            brush.sprite(toughness.mark(brush.skin.sprites), at, HELMET * size, Color32::WHITE);
        }
        for (grade, damage_type) in self.all() {
            if pen.x + grade.width() > WIDEST {
                pen = vec2(0.0, pen.y - ROW);
            }
            brush.graded(start + (pen + vec2(grade.width() / 2.0, 0.0)) * size, size, damage_type, grade);
            pen.x += grade.width();
        }
    }
}
