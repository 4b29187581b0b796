//! The colours of terrain.

use egui::Color32;
use ninefold_content::{Catalog, Look, Terrain, Theme};
use ninefold_ui::theme::{self, BACKDROP, color};

use crate::mood::Scheme;

pub(crate) const WOOD: Color32 = Color32::from_rgb(182, 138, 88);
pub(crate) const LAVA: Color32 = Color32::from_rgb(184, 66, 32);
/// What makes a tower better, and has no damage type.
pub(crate) const BOOST: Color32 = Color32::from_rgb(214, 250, 200);

/// Its own, or else one that suits its look and the theme.
pub(crate) fn terrain(terrain: &Terrain, theme: &Theme, catalog: &Catalog) -> Color32 {
    let (patches, road, scheme) = (color(theme.patches), color(theme.road), Scheme::of(theme));
    terrain.color.map(color).unwrap_or_else(|| match terrain.look {
        Look::Water => scheme.water,
        Look::Bridge => WOOD,
        Look::Raised => patches.lerp_to_gamma(scheme.sun, 0.25),
        Look::Cliff => scheme.rock,
        Look::Flat | Look::Prop => charge(terrain, catalog).unwrap_or(road.lerp_to_gamma(BACKDROP, 0.3)),
    })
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
