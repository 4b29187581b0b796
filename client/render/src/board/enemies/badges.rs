//! The row of badges over an enemy: its immunities, its weaknesses and its resistances.

use egui::{Pos2, vec2};
use ninefold_content::{Catalog, DamageMask, DamageTypeId, Factor};
use ninefold_sim::Breed;
use ninefold_ui::Grade;

use crate::board::batch::Brush;

/// A wider row overlaps its badges. Against a disc's width.
const WIDEST: f32 = 5.6;

/// The types of each grade.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Badges {
    immune: DamageMask,
    weak: DamageMask,
    resistant: DamageMask,
}

impl Badges {
    pub(super) fn of(breed: &Breed, catalog: &Catalog) -> Self {
        let graded = |holds: fn(&Factor, &Factor) -> bool| {
            let types = catalog.damage_types.ids().filter(|&id| !breed.immunities.contains(id));
            types.filter(|&id| holds(&breed.resist.factor(id), &Factor::ONE)).collect()
        };
        Self { immune: breed.immunities, weak: graded(Factor::gt), resistant: graded(Factor::lt) }
    }

    pub(super) fn immune_to(immune: DamageMask) -> Self {
        Self { immune, ..Self::default() }
    }

    pub(super) fn is_empty(self) -> bool {
        self == Self::default()
    }

    fn all(self) -> impl Iterator<Item = (Grade, DamageTypeId)> {
        let masks = [(Grade::Immune, self.immune), (Grade::Weak, self.weak), (Grade::Resistant, self.resistant)];
        masks.into_iter().flat_map(|(grade, mask)| mask.iter().map(move |id| (grade, id)))
    }

    fn full_width(self) -> f32 {
        self.all().map(|(grade, _)| grade.width()).sum()
    }

    /// With discs of this size.
    pub(super) fn width(self, size: f32) -> f32 {
        self.full_width().min(WIDEST) * size
    }

    pub(super) fn paint(self, at: Pos2, size: f32, brush: &mut Brush<'_>) {
        let (width, mut pen) = (self.width(size), 0.0);
        let pitch = width / self.full_width();
        for (grade, damage_type) in self.all() {
            brush.graded(at + vec2((pen + grade.width() / 2.0) * pitch - width / 2.0, 0.0), size, damage_type, grade);
            pen += grade.width();
        }
    }
}
