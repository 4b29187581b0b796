//! The colours of terrain.

use egui::Color32;
use ninefold_content::{Catalog, Look, Terrain, Theme};
use ninefold_ui::theme::{self, BACKDROP, color};

pub(crate) const WOOD: Color32 = Color32::from_rgb(150, 116, 78);
/// What makes a tower better, and has no damage type.
pub(crate) const BOOST: Color32 = Color32::from_rgb(214, 250, 200);

/// Its own, or else one that suits its look and the theme.
pub(crate) fn terrain(terrain: &Terrain, theme: &Theme, catalog: &Catalog) -> Color32 {
    let (ground, patches, road) = (color(theme.ground), color(theme.patches), color(theme.road));
    terrain.color.map(color).unwrap_or_else(|| match terrain.look {
        Look::Water => water(ground),
        Look::Bridge => WOOD,
        Look::Raised => patches.gamma_multiply(1.3).to_opaque().lerp_to_gamma(Color32::from_rgb(210, 210, 170), 0.1),
        Look::Cliff => Color32::from_rgb(112, 110, 118).lerp_to_gamma(ground.lerp_to_gamma(road, 0.3), 0.36),
        Look::Flat | Look::Prop => charge(terrain, catalog).unwrap_or(road.lerp_to_gamma(BACKDROP, 0.3)),
    })
}

pub(crate) fn water(ground: Color32) -> Color32 {
    Color32::from_rgb(58, 122, 166).lerp_to_gamma(ground, 0.25)
}

/// The colour of what a terrain gives a structure, if it gives anything.
pub(crate) fn charge(terrain: &Terrain, catalog: &Catalog) -> Option<Color32> {
    let typed = terrain.damage_type.map(|id| theme::legible(color(catalog.damage_types[id].color)));
    typed.or((!terrain.boost.is_empty()).then_some(BOOST))
}

/// Whether water of this colour is molten: a bright red, orange or yellow.
pub(crate) fn glows(water: Color32) -> bool {
    water.r() >= 180 && water.b() < water.r() / 2
}
