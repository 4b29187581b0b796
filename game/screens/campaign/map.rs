//! The campaign's map: its country, with a marker for each level.

use egui::emath::RectTransform;
use egui::{Align2, Color32, FontId, Pos2, Rect, Response, Sense, Stroke, TextureHandle, Ui, Vec2, pos2, vec2};
use ninefold_content::{Id, Library, Theme, ThemeId};
use ninefold_render::campaign_map;
use ninefold_ui::{icon, theme};

use crate::profile::{Profile, Stars};
use crate::screens::launch::Entry;
use crate::screens::stars::paint_stars;

/// Holds the picture, which is painted when it is first shown.
#[derive(Default)]
pub(super) struct CampaignMap(Option<TextureHandle>);

pub(super) struct Marker<'a> {
    entry: &'a Entry,
    pub(super) is_open: bool,
    is_won: bool,
    /// On the chosen difficulty.
    pub(super) stars: Stars,
}

impl<'a> Marker<'a> {
    pub(super) fn of(entry: &'a Entry, is_open: bool, profile: &Profile) -> Self {
        let (id, progress) = (entry.id.as_deref().unwrap_or_default(), &profile.progress);
        Self { entry, is_open, is_won: progress.is_won(id), stars: progress.stars(id, profile.settings.difficulty) }
    }

    fn theme(&self, library: &'a Library) -> &'a Theme {
        let own = self.entry.level.as_ref().map(|level| &level.catalog().themes[level.map.theme]);
        own.unwrap_or(&library.catalog().themes[ThemeId::from_index(0)])
    }

    /// `room` is the width that it may take.
    fn ui(&self, ui: &mut Ui, at: Pos2, room: f32, place: usize, is_chosen: bool) -> Response {
        let radius = (room * 0.14).min(32.0);
        let plate = Rect::from_center_size(at + vec2(0.0, radius + 14.0), vec2((room - 24.0).min(136.0), 26.0));
        let area = Rect::from_center_size(at, Vec2::splat(radius * 2.0)).union(plate);
        let response = ui.interact(area, ui.id().with(place), Sense::click());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, &self.entry.title));
        let painter = ui.painter();
        let (fill, edge, ink) = match (self.is_open, self.is_won) {
            (false, _) => (theme::PANEL, theme::LINE, theme::FAINT),
            (true, false) => (theme::ACCENT, theme::BACKDROP, theme::BACKDROP),
            (true, true) => (theme::CHOSEN, theme::ACCENT, theme::TEXT),
        };
        if is_chosen || response.hovered() {
            let swell = if is_chosen { 7.0 + 1.5 * (ui.input(|input| input.time) * 3.0).sin() as f32 } else { 5.0 };
            painter.circle(at, radius + swell, Color32::from_white_alpha(22), Stroke::new(2.0_f32, theme::TEXT));
        }
        painter.circle_filled(at + vec2(0.0, 4.0), radius + 2.0, Color32::from_black_alpha(90));
        painter.circle(at, radius, fill, Stroke::new(3.0_f32, edge));
        let sign = if self.is_open { (place + 1).to_string() } else { icon::LOCK.to_owned() };
        painter.text(at, Align2::CENTER_CENTER, sign, theme::bold_font((radius * 0.85).round().max(8.0)), ink);

        let plate = plate.with_max_y(plate.bottom() + if self.is_won { 16.0 } else { 0.0 });
        let edge = Stroke::new(1.0_f32, if is_chosen { theme::ACCENT } else { theme::LINE });
        painter.rect(plate, theme::ROUNDING, theme::PANEL, edge, egui::StrokeKind::Inside);
        let (font, ink) = if self.is_open {
            (theme::bold_font(14.0), theme::TEXT)
        } else {
            (FontId::proportional(14.0), theme::FAINT)
        };
        let name = painter.layout_no_wrap(self.entry.title.clone(), font, ink);
        let corner = pos2((plate.center().x - name.size().x / 2.0).max(plate.left() + 4.0), plate.top() + 3.0);
        painter.with_clip_rect(plate.shrink(2.0)).galley(corner, name, ink);
        if self.is_won {
            paint_stars(painter, plate.center_bottom() - vec2(0.0, 12.0), 16.0, self.stars.count());
        }
        response
    }
}

impl CampaignMap {
    /// Returns the place of the level that was clicked, and whether twice.
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        markers: &[Marker<'_>],
        chosen: usize,
        library: &Library,
    ) -> Option<(usize, bool)> {
        let picture = self.0.get_or_insert_with(|| {
            let themes: Vec<_> = markers.iter().map(|marker| marker.theme(library)).collect();
            let blank = || egui::ColorImage::new([1, 1], theme::BACKDROP);
            ui.ctx().load_texture(
                "country",
                campaign_map::paint(&themes, library).unwrap_or_else(blank),
                Default::default(),
            )
        });
        let tile = (ui.max_rect().size() / campaign_map::FIELD.size()).min_elem();
        let field = Rect::from_center_size(ui.max_rect().center(), campaign_map::FIELD.size() * tile);
        let to_screen = RectTransform::from_to(campaign_map::FIELD, field);
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        ui.painter().image(picture.id(), to_screen.transform_rect(campaign_map::AREA), whole, Color32::WHITE);

        let ((places, pitch), mut clicked) = (campaign_map::stops(markers.len()), None);
        for (place, (marker, at)) in markers.iter().zip(places).enumerate() {
            let response = marker.ui(ui, to_screen * at, pitch * tile, place, place == chosen);
            clicked = response.clicked().then_some((place, response.double_clicked())).or(clicked);
        }
        clicked
    }
}
