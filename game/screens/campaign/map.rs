//! The campaign's map: its country, with a marker for each level.

use egui::emath::RectTransform;
use egui::text::LayoutJob;
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, TextFormat, TextureHandle, Ui, pos2, vec2};
use ninefold_content::{Id, Library, Theme, ThemeId};
use ninefold_render::campaign_map::{self, AREA, FIELD, Route};
use ninefold_ui::{Skin, theme};

use super::marker::Marker;

/// Holds the picture and its plan, which are made when it is first shown.
#[derive(Default)]
pub(super) struct CampaignMap(Option<(Route, TextureHandle)>);

fn theme_of<'a>(marker: &Marker<'a>, library: &'a Library) -> &'a Theme {
    let own = marker.entry.level.as_ref().map(|level| &level.catalog().themes[level.map.theme]);
    own.unwrap_or(&library.catalog().themes[ThemeId::from_index(0)])
}

impl CampaignMap {
    /// Returns the place of the level that was clicked, and whether twice.
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        markers: &[Marker<'_>],
        chosen: usize,
        library: &Library,
        skin: Skin<'_>,
    ) -> Option<(usize, bool)> {
        let (route, picture) = self.0.get_or_insert_with(|| {
            let route = Route::of(library.story(), |place| markers.get(place).is_some_and(|it| it.boss.is_some()));
            let themes: Vec<_> = markers.iter().map(|marker| theme_of(marker, library)).collect();
            let blank = || egui::ColorImage::new([1, 1], campaign_map::SEA);
            let picture = campaign_map::paint(&route, &themes, library).unwrap_or_else(blank);
            (route, ui.ctx().load_texture("country", picture, Default::default()))
        });
        let tile = (ui.max_rect().size() / FIELD.size()).min_elem();
        let to_screen =
            RectTransform::from_to(FIELD, Rect::from_center_size(ui.max_rect().center(), FIELD.size() * tile));
        let (painter, whole) = (ui.painter(), Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)));
        painter.rect_filled(ui.max_rect(), 0, campaign_map::SEA);
        painter.image(picture.id(), to_screen.transform_rect(AREA), whole, Color32::WHITE);
        // Footsteps mark the part of the trail that has been walked.
        for (leg, _) in route.legs.iter().zip(markers).filter(|(_, marker)| marker.stars > 0) {
            let points: Vec<_> = leg.iter().map(|&at| to_screen * at).collect();
            let stroke = Stroke::new(tile * 0.07, Color32::from_rgb(122, 52, 44));
            painter.extend(Shape::dashed_line(&points, stroke, tile * 0.16, tile * 0.12));
        }
        for (name, room) in &route.names {
            paint_name(painter, name, to_screen * room.center(), (tile * 0.29).round());
        }

        let mut clicked = None;
        for (place, (marker, &at)) in markers.iter().zip(&route.stops).enumerate() {
            let response = marker.ui(ui, to_screen * at, tile * route.scale, place, place == chosen, skin);
            clicked = response.clicked().then_some((place, response.double_clicked())).or(clicked);
        }
        clicked
    }
}

/// A land's name, with a dark edge that lets it be read on any ground.
fn paint_name(painter: &Painter, name: &str, at: Pos2, size: f32) {
    let format = TextFormat::simple(theme::bold_font(size.max(8.0)), Color32::PLACEHOLDER);
    let format = TextFormat { extra_letter_spacing: size * 0.12, ..format };
    let galley = painter.layout_job(LayoutJob::single_section(name.to_uppercase(), format));
    let corner = at - galley.size() / 2.0;
    for shift in [vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(0.0, -1.0), vec2(0.0, 1.0), vec2(1.0, 2.0)] {
        painter.galley(corner + shift, galley.clone(), Color32::from_black_alpha(170));
    }
    painter.galley(corner, galley, theme::TEXT);
}
