//! The pictures that the project or the level has of its own.

use egui::{Align, CentralPanel, Context, Label, Layout, ScrollArea, Sense, Vec2};
use ninefold_ui::{Skin, icon, theme};

use super::import::{GRASS, Wish, halo_colors};
use crate::level::OpenLevel;
use crate::touch::Fit;
use crate::widgets::{named, paint_picture};

const TILE: f32 = 132.0;

/// Returns the wish for more.
pub(crate) fn art_ui(ctx: &Context, open_level: &mut OpenLevel, skin: Skin<'_>) -> Option<Wish> {
    let (art, halos, mut wish) = (open_level.own_art(), halo_colors(skin), None);
    CentralPanel::default().frame(theme::panel().inner_margin(20)).show(ctx, |ui| {
        ui.horizontal(|ui| {
            wish = ui
                .add(theme::primary(format!("{} Import a picture or a sprite sheet", icon::UPLOAD_SIMPLE)))
                .clicked()
                .then(|| Wish::for_the_rest(open_level));
            let advice =
                "SVG or PNG, facing right, on a clear ground. The game makes an enemy's halos from its outline.";
            ui.add(egui::Label::new(theme::faint(advice)).wrap());
        });
        ui.add_space(8.0);
        if art.is_empty() {
            ui.label(theme::faint(
                "There are no pictures of your own yet. An entry finds its picture by its id, as in enemies/crab.",
            ));
        }
        let (pictures, columns) =
            (art.iter().collect::<Vec<_>>(), (ui.available_width() / (TILE + 22.0)).max(1.0) as usize);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for row in pictures.chunks(columns) {
                ui.horizontal(|ui| {
                    for &(name, file) in row {
                        theme::card().show(ui, |ui| {
                            ui.vertical(|ui| {
                                ui.set_width(TILE);
                                let (rect, _) = ui.allocate_exact_size(Vec2::splat(TILE), Sense::hover());
                                ui.painter().rect_filled(rect, theme::ROUNDING, GRASS);
                                let is_hovered = ui.rect_contains_pointer(rect) && name.starts_with("enemies/");
                                paint_picture(ui, rect.shrink(6.0), file, if is_hovered { &halos } else { &[] });
                                ui.add(Label::new(theme::faint(name).color(theme::TEXT)).truncate());
                                ui.horizontal(|ui| {
                                    wish = named(ui.add(ui.slim_button("Replace")), &format!("Replace {name}"))
                                        .clicked()
                                        .then(|| Wish::named(name))
                                        .or(wish.take());
                                    if ui
                                        .with_layout(Layout::right_to_left(Align::Center), |ui| {
                                            named(ui.add(ui.slim_button(icon::TRASH)), &format!("Delete {name}"))
                                        })
                                        .inner
                                        .clicked()
                                    {
                                        open_level.edit_work(None, |work| work.put_picture(name, None));
                                    }
                                });
                            })
                        });
                    }
                });
            }
        });
    });
    wish
}
