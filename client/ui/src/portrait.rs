//! Enemies, towers, heroes and damage types as egui shapes.

use egui::{Color32, Painter, Pos2, Rect, Response, Sense, Ui, Vec2, vec2};
use ninefold_content::{Catalog, DamageTypeId, HeroId, Look, Spec, TerrainId, TierId, TowerId};
use ninefold_sim::Holding;

use crate::sprites::{Cutout, HALO_RING, HALOS, Sprites, Uv};
use crate::theme;

/// In points. Those of a small portrait are widened to this, so that their colour shows.
const THINNEST_HALO: f32 = 2.2;

/// Pictures, with the catalog that gives them their colours.
#[derive(Clone, Copy)]
pub struct Skin<'a> {
    pub sprites: &'a Sprites,
    pub catalog: &'a Catalog,
}

impl Skin<'_> {
    pub fn color(&self, damage_type: DamageTypeId) -> Color32 {
        theme::color(self.catalog.damage_types[damage_type].color)
    }

    pub fn paint(&self, painter: &Painter, uv: Uv, centre: Pos2, size: f32, color: Color32) {
        painter.image(self.sprites.texture, Rect::from_center_size(centre, Vec2::splat(size)), uv.0, color);
    }

    /// An enemy with its halos, shrunk to fit in `rect`.
    pub fn paint_enemy(&self, painter: &Painter, rect: Rect, spec: Spec) {
        let immunities = spec.all_immunities(self.catalog);
        let size = rect.height() / (1.0 + 0.14 * immunities.len().min(9) as f32);
        let widening = 2.0 * (THINNEST_HALO - HALO_RING * size).max(0.0);
        for (behind, layer) in self.sprites.enemy(spec.base).layers(immunities, self.catalog).enumerate() {
            let rings = (immunities.len() - behind).min(HALOS) as f32;
            self.paint(painter, layer.uv, rect.center(), (size + rings * widening) * layer.scale, layer.color);
        }
    }

    /// Only a barrel may stick out of `rect`, and only at a side.
    pub fn paint_tower(&self, painter: &Painter, rect: Rect, tower: TowerId, tier: TierId, tint: Color32) {
        let art = self.sprites.tower(tower, tier);
        // Even the least of them is not shown larger than it would be on a tile of this size.
        let tile = rect.height() * (vec2(1.3, 1.0) / art.bounds.size()).min_elem().min(1.0);
        let ground = rect.center() - art.bounds.center().to_vec2() * tile;
        for Cutout { uv, area } in art.building.into_iter().chain([art.head]) {
            painter.image(self.sprites.texture, (area * tile).translate(ground.to_vec2()), uv.0, tint);
        }
    }

    /// A tile of it, with its picture if it has one.
    pub fn paint_terrain(&self, painter: &Painter, rect: Rect, id: TerrainId) {
        const GRASS: Color32 = Color32::from_rgb(104, 140, 78);
        const WATER: Color32 = Color32::from_rgb(72, 136, 176);
        let terrain = &self.catalog.terrain[id];
        let color = |usual| terrain.color.map_or(usual, theme::color);
        let part = |x: [f32; 2], y: [f32; 2]| {
            Rect::from_min_max(rect.lerp_inside(vec2(x[0], y[0])), rect.lerp_inside(vec2(x[1], y[1])))
        };
        let fill = |rect, color| _ = painter.rect_filled(rect, 3, color);
        let shaded = |color: Color32, other, share| color.lerp_to_gamma(other, share);
        fill(rect, if terrain.look == Look::Bridge { WATER } else { GRASS });
        match terrain.look {
            Look::Flat => fill(part([0.1, 0.9], [0.1, 0.9]), color(GRASS)),
            Look::Water => {
                fill(part([0.0, 1.0], [0.14, 0.86]), color(WATER));
                for (x, y) in [(0.15, 0.32), (0.5, 0.48), (0.25, 0.66)] {
                    fill(part([x, x + 0.32], [y, y + 0.05]), shaded(color(WATER), Color32::WHITE, 0.45));
                }
            }
            Look::Bridge => (0..5).map(|plank| plank as f32 * 0.2).for_each(|x| {
                fill(part([x + 0.015, x + 0.185], [0.2, 0.8]), color(Color32::from_rgb(164, 122, 76)));
            }),
            Look::Raised | Look::Cliff => {
                let (top, edge) = match terrain.look {
                    Look::Raised => (color(Color32::from_rgb(146, 178, 104)), 0.7),
                    _ => (color(Color32::from_rgb(150, 146, 140)), 0.45),
                };
                fill(part([0.1, 0.9], [0.2, 0.9]), shaded(top, Color32::from_rgb(56, 42, 34), 0.65));
                fill(part([0.1, 0.9], [0.1, edge]), top);
            }
            Look::Prop => {}
        }
        if let Some(uv) = self.sprites.terrain(id) {
            self.paint(painter, uv, rect.center(), rect.height(), Color32::WHITE);
        }
    }

    pub fn paint_hero(&self, painter: &Painter, rect: Rect, hero: HeroId, tint: Color32) {
        self.paint(painter, self.sprites.hero(hero).figure.body, rect.center(), rect.height(), tint);
    }

    pub fn paint_soldier(&self, painter: &Painter, rect: Rect, tower: TowerId, tier: TierId, tint: Color32) {
        self.paint(painter, self.sprites.tower(tower, tier).soldier.body, rect.center(), rect.height(), tint);
    }

    pub fn paint_ability(&self, painter: &Painter, rect: Rect, hero: HeroId, tint: Color32) {
        self.paint(painter, self.sprites.hero(hero).ability, rect.center(), rect.height(), tint);
    }

    /// A type's glyph on a disc of its colour.
    pub fn paint_badge(&self, painter: &Painter, centre: Pos2, size: f32, damage_type: DamageTypeId) {
        painter.circle_filled(centre, size / 2.0, theme::legible(self.color(damage_type)));
        self.paint(painter, self.sprites.glyph(damage_type), centre, size * 0.7, theme::BACKDROP);
    }

    /// An item, and on a rune its type's badge.
    pub fn paint_holding(&self, painter: &Painter, centre: Pos2, size: f32, holding: Holding) {
        self.paint(painter, self.sprites.item(holding.item), centre, size, Color32::WHITE);
        if let Some(damage_type) = holding.damage_type {
            self.paint_badge(painter, centre, size * 0.5, damage_type);
        }
    }

    pub fn picture_ui(&self, ui: &mut Ui, uv: Uv, size: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
        self.paint(ui.painter(), uv, rect.center(), size, Color32::WHITE);
        response
    }

    pub fn enemy_ui(&self, ui: &mut Ui, spec: Spec, size: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
        self.paint_enemy(ui.painter(), rect, spec);
        response
    }

    pub fn badge_ui(&self, ui: &mut Ui, damage_type: DamageTypeId, size: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
        self.paint_badge(ui.painter(), rect.center(), size, damage_type);
        response
    }

    pub fn hero_ui(&self, ui: &mut Ui, hero: HeroId, size: f32) -> Response {
        self.picture_ui(ui, self.sprites.hero(hero).figure.body, size)
    }

    pub fn soldier_ui(&self, ui: &mut Ui, tower: TowerId, tier: TierId, size: f32) -> Response {
        self.picture_ui(ui, self.sprites.tower(tower, tier).soldier.body, size)
    }

    pub fn ability_ui(&self, ui: &mut Ui, hero: HeroId, size: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
        self.paint_ability(ui.painter(), rect, hero, Color32::WHITE);
        response
    }

    /// A type's badge and some words in its colour, kept together in a wrapping row.
    pub fn typed_ui(&self, ui: &mut Ui, damage_type: DamageTypeId, words: &str) -> Response {
        let paint = |painter: &_, at| self.paint_badge(painter, at, 16.0, damage_type);
        self.chip_ui(ui, damage_type, words, vec2(16.0, 18.0), paint)
    }

    /// A picture of this `size`, and some words in a type's colour.
    pub(crate) fn chip_ui(
        &self,
        ui: &mut Ui,
        damage_type: DamageTypeId,
        words: &str,
        size: Vec2,
        paint: impl FnOnce(&Painter, Pos2),
    ) -> Response {
        let color = theme::legible(self.color(damage_type));
        let galley = ui.painter().layout_no_wrap(words.to_owned(), egui::FontId::proportional(13.0), color);
        let (rect, response) = ui.allocate_exact_size(size + vec2(galley.size().x + 7.0, 0.0), Sense::hover());
        paint(ui.painter(), rect.left_center() + vec2(size.x / 2.0, 0.0));
        ui.painter().galley(rect.left_center() + vec2(size.x + 4.0, -galley.size().y / 2.0), galley, color);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, words));
        response
    }
}
