//! The offer to crop, when a size is typed that not everything fits in.

use egui::{RichText, Ui};
use ninefold_content::{Pointer, Tile, limits};
use ninefold_ui::{icon, theme};

use super::area::Area;
use super::sketch::{Sketch, symbols};
use super::{pointer, tile};
use crate::level::OpenLevel;
use crate::widgets::fixes_ui;

/// Offers to crop, if something lies outside the level's own map. Returns whether it does.
pub(crate) fn crop_ui(ui: &mut Ui, open_level: &mut OpenLevel) -> bool {
    let side = |key| open_level.number(&pointer().key(key)).filter(|it| (1.0..=limits::MAP_SIDE.into()).contains(it));
    let Some((width, height)) = side("width").zip(side("height")) else { return false };
    let area = Area::between(Tile::new(0, 0), Tile::new(width as i32 - 1, height as i32 - 1));
    let document = open_level.document();
    let overhangs = |at: &Pointer| match at.item().filter(|(list, _)| *list == pointer().key("terrain")) {
        Some((_, y)) => symbols(&open_level.text(at)).any(|(x, _)| !area.holds(Tile::new(x, y as i32))),
        None => document.count(at) == 2 && document.get(at).as_ref().and_then(tile).is_some_and(|it| !area.holds(it)),
    };
    if !open_level.report().problems().iter().any(|it| open_level.is_own(it) && overhangs(it.pointer())) {
        return false;
    }
    let size = format!("{} × {}", area.size()[0], area.size()[1]);
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(format!("Not everything fits on a map of {size}.")).size(12.5).color(theme::BAD));
        fixes_ui(ui, open_level, "crop", |open_level| {
            let cropped = Sketch::of(open_level).changed(|sketch| sketch.fit(open_level.catalog()))?;
            open_level.fix(format!("{} Crop to {size}", icon::CROP), |document| *document = cropped)
        });
    });
    true
}
