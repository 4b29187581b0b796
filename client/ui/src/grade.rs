//! Immunities, weaknesses and resistances, and their badges: a disc, a bright triangle and a dark shield.

use std::cmp::Ordering;

use egui::{Painter, Pos2, Response, RichText, Sense, Ui, Vec2, vec2};
use ninefold_content::{Catalog, DamageMask, DamageTypeId, Factor, Resistances};

use crate::describe::percent;
use crate::portrait::Skin;
use crate::sprites::Layer;
use crate::theme;

/// How an enemy takes a damage type, if not plainly. In the order in which they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Immune,
    Weak,
    Resistant,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Immune, Self::Weak, Self::Resistant];

    pub fn of(takes: Factor) -> Option<Self> {
        match takes.cmp(&Factor::ONE) {
            Ordering::Greater => Some(Self::Weak),
            Ordering::Equal => None,
            Ordering::Less => Some(if takes == Factor::ZERO { Self::Immune } else { Self::Resistant }),
        }
    }

    /// Each type that does not deal its plain damage, with the share that it deals. An immunity wins over a resistance.
    pub fn all(resist: &Resistances, immunities: DamageMask, catalog: &Catalog) -> Vec<(Self, DamageTypeId, Factor)> {
        let graded = |id| {
            let takes = if immunities.contains(id) { Factor::ZERO } else { resist.factor(id) };
            Some((Self::of(takes)?, id, takes))
        };
        let mut all: Vec<_> = catalog.damage_types.ids().filter_map(graded).collect();
        all.sort();
        all
    }

    /// Of its badge, against a disc's. The others need more room to hold as large a glyph.
    pub fn width(self) -> f32 {
        match self {
            Self::Immune => 1.0,
            Self::Weak => 1.5,
            Self::Resistant => 1.25,
        }
    }
}

impl Skin<'_> {
    /// A badge from back to front. Each layer comes with its offset, and both are measured against a disc's width.
    pub fn badge_layers(&self, damage_type: DamageTypeId, grade: Grade) -> [(Layer, Vec2); 3] {
        let (sprites, color, dark) = (self.sprites, theme::legible(self.color(damage_type)), theme::BACKDROP);
        let (shape, parts) = match grade {
            Grade::Immune => (sprites.disc, [(1.18, 0.0, dark), (1.0, 0.0, color), (0.74, 0.0, dark)]),
            Grade::Weak => (sprites.weak, [(1.66, -0.14, dark), (1.42, -0.11, color), (0.7, 0.08, dark)]),
            Grade::Resistant => (sprites.resist, [(1.46, 0.02, color), (1.04, 0.0, dark), (0.72, -0.05, color)]),
        };
        let pictures = [shape, shape, sprites.glyph(damage_type)];
        std::array::from_fn(|i| {
            let (scale, down, color) = parts[i];
            (Layer { uv: pictures[i], scale, color }, vec2(0.0, down))
        })
    }

    /// A type's glyph on the badge of a grade. `size` is that of an immunity's disc.
    pub fn paint_grade(&self, painter: &Painter, centre: Pos2, size: f32, damage_type: DamageTypeId, grade: Grade) {
        for (layer, offset) in self.badge_layers(damage_type, grade) {
            self.paint(painter, layer.uv, centre + offset * size, size * layer.scale, layer.color);
        }
    }

    /// The badge alone.
    pub fn grade_badge_ui(&self, ui: &mut Ui, damage_type: DamageTypeId, grade: Grade, size: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(vec2(grade.width(), 1.0) * size, Sense::hover());
        self.paint_grade(ui.painter(), rect.center(), size, damage_type, grade);
        response
    }

    /// A type's chip: its badge, with "Immune to fire" or "Frost 200%". At 100% it has a bare glyph.
    pub fn grade_ui(&self, ui: &mut Ui, damage_type: DamageTypeId, takes: Factor) -> Response {
        let (name, grade) = (&self.catalog.damage_types[damage_type].name, Grade::of(takes));
        let words = match grade {
            Some(Grade::Immune) => format!("Immune to {}", name.to_lowercase()),
            _ => format!("{name} {}", percent(takes)),
        };
        let (size, color) = (vec2(16.0 * grade.map_or(1.0, Grade::width), 22.0), self.color(damage_type));
        let chip = self.chip_ui(ui, damage_type, &words, size, |painter, at| match grade {
            Some(grade) => self.paint_grade(painter, at, 16.0, damage_type, grade),
            None => self.paint(painter, self.sprites.glyph(damage_type), at, 14.0, theme::legible(color)),
        });
        chip.on_hover_ui(|ui| _ = ui.label(crate::describe::grade(damage_type, takes, self.catalog)))
    }

    /// A chip for every type that does not deal its plain damage: immunities, then weaknesses, then resistances.
    pub fn resistances_ui(&self, ui: &mut Ui, resist: &Resistances, immunities: DamageMask) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().interact_size.y = 18.0;
            let all = Grade::all(resist, immunities, self.catalog);
            if all.is_empty() {
                ui.label(RichText::new("No resistances").size(13.0).color(theme::FAINT));
            }
            for (_, damage_type, takes) in all {
                self.grade_ui(ui, damage_type, takes);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use ninefold_content::Spec;

    use super::*;
    use crate::testing::catalog;

    #[test]
    fn immunities_come_first_then_weaknesses_then_resistances_and_an_immunity_wins() {
        let catalog = catalog();
        let spec = Spec::parse("frost_elemental.ballistic:50.poison:300.energy:100", catalog).unwrap();
        let immunities = spec.all_immunities(catalog).with(catalog.damage_types.find("poison").unwrap());
        let all = Grade::all(&spec.resistances(catalog), immunities, catalog);
        let shown: Vec<_> = all.iter().map(|&(grade, id, _)| (grade, catalog.damage_types.name(id))).collect();
        use Grade::{Immune, Resistant, Weak};
        assert_eq!(shown, [(Immune, "poison"), (Immune, "frost"), (Weak, "fire"), (Resistant, "ballistic")]);
    }
}
