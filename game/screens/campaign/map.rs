//! The campaign's map: its country, with a marker for each level.

use egui::emath::RectTransform;
use egui::scroll_area::ScrollBarVisibility;
use egui::text::LayoutJob;
use egui::{Color32, Painter, Pos2, Rect, ScrollArea, Shape, TextFormat, TextureHandle, Ui, UiBuilder, Vec2, pos2};
use ninefold_content::Library;
use ninefold_render::Illustration;
use ninefold_render::campaign_map::{self, AREA, FIELD, Route, Stop};
use ninefold_ui::{Skin, theme};

use super::marker::Marker;

/// The least size of a marker's unit in a compact layout, at which its flag is a target and its name can be read.
const LEAST_UNIT: f32 = 46.0;
/// The sea around a map that is dragged, in tiles.
const SHORE: f32 = 0.7;

#[derive(Default)]
pub(super) struct CampaignMap {
    route: Option<Route>,
    /// With its resolution. It is painted when it is first shown, and again to grow.
    picture: Option<(TextureHandle, u32)>,
    /// The level that a map that is dragged has last been centred on, in a room of this size.
    centred: Option<(usize, Vec2)>,
}

fn stops(markers: &[Marker<'_>]) -> Vec<Stop> {
    markers.iter().map(|marker| marker.stop.clone()).collect()
}

impl CampaignMap {
    /// Larger than `ui`, to be dragged. It follows the chosen level. Returns the place of the level that was tapped.
    pub(super) fn panned_ui(
        &mut self,
        ui: &mut Ui,
        markers: &[Marker<'_>],
        chosen: usize,
        moves: bool,
        library: &Library,
        skin: Skin<'_>,
    ) -> Option<usize> {
        let route = self.route.get_or_insert_with(|| Route::of(library.story(), &stops(markers)));
        let (room, whole) = (ui.available_size(), FIELD.expand(SHORE));
        let tile = (LEAST_UNIT / route.scale).max((room / whole.size()).max_elem());
        let mut area = ScrollArea::both().auto_shrink(false).scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden);
        if self.centred.replace((chosen, room)) != Some((chosen, room)) {
            let middle = (*route.stops.get(chosen)? - whole.min) * tile;
            area = area.scroll_offset((middle - room / 2.0).min(whole.size() * tile - room).max(Vec2::ZERO));
        }
        ui.visuals_mut().clip_rect_margin = 0.0;
        let shown = area.show(ui, |ui| {
            let (_, all) = ui.allocate_space(whole.size() * tile);
            ui.painter().rect_filled(all, 0, campaign_map::SEA);
            let field = &mut ui.new_child(UiBuilder::new().max_rect(all.shrink(SHORE * tile)));
            self.ui(field, markers, chosen, moves, library, skin)
        });
        let (tapped, _) = shown.inner?;
        // Where it was dragged to is kept.
        self.centred = Some((tapped, room));
        Some(tapped)
    }

    /// `moves` says whether clouds may drift. Returns the place of the level that was clicked, and whether twice.
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        markers: &[Marker<'_>],
        chosen: usize,
        moves: bool,
        library: &Library,
        skin: Skin<'_>,
    ) -> Option<(usize, bool)> {
        let tile = (ui.max_rect().size() / FIELD.size()).min_elem();
        let pixels = campaign_map::resolution(tile * ui.pixels_per_point());
        self.picture.take_if(|(_, painted)| *painted < pixels);
        let route = &*self.route.get_or_insert_with(|| Route::of(library.story(), &stops(markers)));
        let (picture, _) = self.picture.get_or_insert_with(|| {
            let blank = || egui::ColorImage::new([1, 1], campaign_map::SEA);
            let picture = campaign_map::paint(route, &stops(markers), pixels, library).unwrap_or_else(blank);
            (ui.ctx().load_texture("country", picture, Default::default()), pixels)
        });
        let to_screen =
            RectTransform::from_to(FIELD, Rect::from_center_size(ui.max_rect().center(), FIELD.size() * tile));
        let (painter, whole) = (ui.painter(), Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)));
        painter.rect_filled(ui.max_rect(), 0, campaign_map::SEA);
        painter.image(picture.id(), to_screen.transform_rect(AREA), whole, Color32::WHITE);
        // Dots mark the part of the road that has been walked.
        for (leg, _) in route.legs.iter().zip(markers).filter(|(_, marker)| marker.stars > 0) {
            let points: Vec<_> = leg.iter().map(|&at| to_screen * at).collect();
            painter.extend(Shape::dotted_line(&points, theme::CLOTH, tile * 0.22, tile * 0.052));
        }
        for (name, room) in &route.names {
            paint_name(painter, name, to_screen * room.center(), (tile * 0.26).round());
        }

        let (unit, time) = (tile * route.scale, if moves { ui.input(|input| input.time) as f32 } else { 0.0 });
        let places = || markers.iter().zip(&route.stops).map(|(marker, &at)| (marker, to_screen * at)).enumerate();
        // Pictures of one texture come together, since each change of texture costs a draw call.
        places().for_each(|(_, (marker, at))| marker.paint_boss(painter, at, unit, skin));
        let cloud = Illustration::Cloud.at_width(ui.ctx(), (unit * 1.5).round());
        for (place, (_, at)) in places().filter(|(_, (marker, _))| marker.lock.is_some()) {
            for (side, scale) in [(-0.5, 0.8), (0.42, 1.0)] {
                let phase = place as f32 * 2.4 + side * 3.0;
                let drift = egui::vec2(side + 0.08 * (time * 0.5 + phase).sin(), 0.3 + 0.14 * phase.cos());
                cloud.paint(painter, at + drift * unit, scale, 0.88);
            }
        }

        let mut clicked = None;
        for (place, (marker, at)) in places() {
            let response = marker.ui(ui, at, unit, place, (place == chosen).then_some(time));
            clicked = response.clicked().then_some((place, response.double_clicked())).or(clicked);
        }
        clicked
    }
}

/// A land's name in dark ink, with a pale edge that lets it be read on any ground.
fn paint_name(painter: &Painter, name: &str, at: Pos2, size: f32) {
    let format = TextFormat::simple(theme::bold_font(size.max(8.0)), Color32::PLACEHOLDER);
    let format = TextFormat { extra_letter_spacing: size * 0.14, italics: true, ..format };
    let galley = painter.layout_job(LayoutJob::single_section(name.to_uppercase(), format));
    let corner = at - galley.size() / 2.0;
    for step in 0..8_u8 {
        let shift = Vec2::angled(f32::from(step) * std::f32::consts::FRAC_PI_4) * 1.4;
        painter.galley(corner + shift, galley.clone(), theme::TEXT.gamma_multiply(0.7));
    }
    painter.galley(corner, galley, theme::PANEL);
}
