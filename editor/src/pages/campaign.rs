//! A project's campaign: its form, and its map, on which the levels are dragged to their places.

use egui::emath::RectTransform;
use egui::{
    Align2, CentralPanel, Color32, Context, Pos2, Rect, Sense, Stroke, TextureHandle, Ui, Vec2, WidgetInfo, WidgetType,
    pos2, vec2,
};
use ninefold_content::{CAMPAIGN, Campaign, Chapter, FileShape, Library, Pointer};
use ninefold_render::campaign_map::{self, AREA, FIELD, Route, Stop};
use ninefold_ui::{Skin, theme};
use serde_json::{Value, json};

use super::{form_ui, side_ui};
use crate::level::tables::Spot;
use crate::level::work::Holder;
use crate::level::{OpenLevel, rounded};
use crate::touch::Fit;
use crate::widgets::form::Form;

#[derive(Default)]
pub(crate) struct CampaignPage {
    /// The revision of the work that the map was last compared with.
    revision: Option<u64>,
    map: Option<PaintedMap>,
    /// The level that is being dragged, and where it is.
    held: Option<(usize, Pos2)>,
}

struct PaintedMap {
    levels: Vec<Shown>,
    route: Route,
    picture: TextureHandle,
}

/// All of a level that the map shows.
#[derive(PartialEq)]
struct Shown {
    chapter: Chapter,
    name: String,
    stop: Stop,
}

fn levels(library: &Library) -> Vec<Shown> {
    let shown = |chapter: &Chapter| {
        let level = library.level(&chapter.level).and_then(|document| library.compile(&document.ok()?).level);
        Shown {
            chapter: Chapter { before: None, after: None, ..chapter.clone() },
            name: level.as_ref().map_or(&*chapter.level, |level| level.name()).to_owned(),
            stop: Stop::of(level.as_ref(), library),
        }
    };
    library.story().chapters.iter().map(shown).collect()
}

fn holder() -> Holder {
    Holder::File(CAMPAIGN.into())
}

impl CampaignPage {
    pub(crate) fn ui(&mut self, ctx: &Context, open_level: &mut OpenLevel, skin: Skin<'_>) {
        side_ui(ctx, |ui| {
            ui.label(theme::bold("Campaign", 16.0));
            let is_written = open_level.document_of(&holder()).is_some();
            ui.label(theme::faint(match is_written {
                true => "Each level opens when the one before it is won. Drag them on the map.",
                false => "With no campaign, all the pack's levels are open and have no story.",
            }));
            let chapters: Value = open_level.library.campaign().iter().map(|id| json!({ "level": id })).collect();
            let form = Form::at(open_level, Spot { holder: holder(), pointer: Pointer::root() });
            let mut form = form.with_fallback((!is_written).then(|| json!({ "format": 1, "levels": chapters })));
            form_ui(ui, &mut form, FileShape::Campaign.shape(), skin);
        });
        // Painting takes a moment, so it waits until a name is typed to its end.
        if self.revision != Some(open_level.revision()) && (self.map.is_none() || !ctx.wants_keyboard_input()) {
            self.revision = Some(open_level.revision());
            self.repaint(ctx, &open_level.as_stored().1);
        }
        CentralPanel::default()
            .frame(egui::Frame::NONE.fill(campaign_map::SEA))
            .show(ctx, |ui| self.map_ui(ui, open_level));
    }

    fn repaint(&mut self, ctx: &Context, library: &Library) {
        let levels = levels(library);
        if self.map.as_ref().is_none_or(|map| map.levels != levels) {
            let stops: Vec<_> = levels.iter().map(|level| level.stop.clone()).collect();
            let route = Route::of(library.story(), &stops);
            let tile = (ctx.available_rect().size() / FIELD.size()).min_elem() * ctx.pixels_per_point();
            let picture = campaign_map::paint(&route, &stops, campaign_map::resolution(tile), library);
            self.map = picture.map(|it| PaintedMap {
                picture: ctx.load_texture("country", it, Default::default()),
                levels,
                route,
            });
        }
    }

    fn map_ui(&mut self, ui: &mut Ui, open_level: &mut OpenLevel) {
        let Some(PaintedMap { levels, route, picture }) = &self.map else { return };
        let tile = (ui.max_rect().size() / FIELD.size()).min_elem();
        let to_screen =
            RectTransform::from_to(FIELD, Rect::from_center_size(ui.max_rect().center(), FIELD.size() * tile));
        let painter = ui.painter().clone();
        painter.image(
            picture.id(),
            to_screen.transform_rect(AREA),
            Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
            Color32::WHITE,
        );
        for (name, room) in &route.names {
            theme::paint_lettering(
                &painter,
                to_screen * room.center(),
                Align2::CENTER_CENTER,
                &name.to_uppercase(),
                12.0,
                theme::TEXT,
            );
        }
        for (place, (level, &at)) in levels.iter().zip(&route.stops).enumerate() {
            let at = to_screen * self.held.filter(|(held, _)| *held == place).map_or(at, |(_, at)| at);
            let marker = ui.interact(
                Rect::from_center_size(at, Vec2::splat(ui.target(36.0))),
                ui.id().with(place),
                Sense::drag(),
            );
            marker.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("{} on the map", level.name)));
            let marker = marker.on_hover_cursor(egui::CursorIcon::Grab);
            painter.circle(
                at,
                17.0,
                theme::ACCENT,
                Stroke::new(2.5_f32, if marker.hovered() { Color32::WHITE } else { theme::BACKDROP }),
            );
            painter.text(at, Align2::CENTER_CENTER, place + 1, theme::bold_font(16.0), theme::BACKDROP);
            let name =
                painter.layout_no_wrap(level.name.chars().take(30).collect(), theme::bold_font(13.0), theme::TEXT);
            let plate = Align2::CENTER_TOP.anchor_size(at + vec2(0.0, 23.0), name.size());
            painter.rect_filled(plate.expand2(vec2(6.0, 2.0)), theme::ROUNDING, theme::PANEL);
            painter.galley(plate.min, name, theme::TEXT);
            if let Some(pointer) = marker.interact_pointer_pos().filter(|_| marker.drag_delta() != Vec2::ZERO) {
                self.held = Some((place, FIELD.shrink(1.0).clamp(to_screen.inverse() * pointer)));
            }
            if let Some((_, to)) = self.held.take_if(|_| marker.drag_stopped()) {
                let mut places = route.stops.clone();
                places[place] = to;
                write_places(open_level, &places);
            }
        }
    }
}

/// Either every level has its place or none has, so all are written.
fn write_places(open_level: &mut OpenLevel, places: &[Pos2]) {
    let Campaign { chapters, .. } = open_level.library.story().clone();
    open_level.edit_in(&holder(), None, |campaign| {
        let list = Pointer::root().key("levels");
        for (index, (chapter, at)) in chapters.iter().zip(places).enumerate() {
            if index >= campaign.count(&list) {
                campaign.insert(&list, index, &json!({ "level": chapter.level, "open": chapter.is_free }));
            }
            if !campaign.has(&list.index(index).key("level")) {
                campaign.set(&list.index(index), &json!({ "level": chapter.level }));
            }
            campaign.set(&list.index(index).key("at"), &json!([at.x, at.y].map(|it| rounded(it.into(), 1))));
        }
    });
}
