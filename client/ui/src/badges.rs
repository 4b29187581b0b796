//! The badges of grades: a disc for an immunity, a bright triangle for a weakness and a dark shield for a resistance.

use egui::{Painter, Pos2, Response, RichText, Sense, Ui, Vec2, vec2};
use ninefold_content::{DamageMask, DamageTypeId, Factor, Resistances};

use crate::describe::percent;
use crate::grade::Grade;
use crate::portrait::Skin;
use crate::sprites::Layer;
use crate::theme;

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
