//! Laying the panels out around the board.

use std::sync::Arc;

use egui::{CentralPanel, Context, PointerButton, Rect, SelectableLabel, Sense, SidePanel, TopBottomPanel, Ui};
use ninefold_ui::{Camera, Skin, Sprites, theme};

use super::{Editor, Tab};
use crate::action::Action;
use crate::level::selection::Part;
use crate::level::totals::WaveTotals;
use crate::panels::charts::Charts;
use crate::panels::content::{self, Content};
use crate::panels::generator::Generator;
use crate::panels::map::MapTool;
use crate::panels::outline::Outline;
use crate::panels::timeline::Timeline;
use crate::panels::{inspector, playback, problems};
use crate::preview::Preview;

const PROBLEMS_TAB_WIDTH: f32 = 120.0;

/// All that the panels remember about one document.
pub(super) struct Panels {
    pub(super) board: Rect,
    pub(super) camera: Camera,
    pub(super) preview: Preview,
    pub(super) totals: WaveTotals,
    pub(super) generator: Option<Generator>,
    outline: Outline,
    timeline: Timeline,
    charts: Charts,
    pub(super) content: Content,
    pub(super) map: MapTool,
    shows_timeline_by_map: bool,
}

impl Default for Panels {
    fn default() -> Self {
        let (camera, preview, totals, generator, outline, timeline, charts, content, map) = Default::default();
        Self {
            board: Rect::ZERO,
            camera,
            preview,
            totals,
            generator,
            outline,
            timeline,
            charts,
            content,
            map,
            shows_timeline_by_map: false,
        }
    }
}

impl Editor {
    pub(super) fn panels_ui(&mut self, ctx: &Context, sprites: &Sprites, actions: &mut Vec<Action>) {
        let catalog = Arc::clone(self.open_level.catalog());
        let skin = Skin { sprites, catalog: &catalog };
        let field_to_focus = self.open_level.field_to_focus.clone();
        if field_to_focus.as_ref().is_some_and(|field| content::pointer().contains(field)) {
            self.tab = Tab::Content;
        }
        let (open_level, panels) = (&mut self.open_level, &mut self.panels);
        // The inspector goes first, so that what was typed in it lands before a click elsewhere moves the selection.
        let inspector = SidePanel::right("inspector").frame(theme::panel()).resizable(false).exact_width(332.0);
        inspector.show(ctx, |ui| inspector::inspector_ui(ui, open_level, &mut panels.map, skin, actions));
        let outline = SidePanel::left("outline").frame(theme::panel()).resizable(false).exact_width(208.0);
        outline.show(ctx, |ui| panels.outline.ui(ui, open_level, skin, actions));

        let is_tall = matches!(self.tab, Tab::Charts | Tab::Content | Tab::Balance);
        let is_folded = self.is_timeline_folded();
        let bottom = TopBottomPanel::bottom(if is_tall { "tall tabs" } else { "timeline" })
            .frame(theme::panel())
            .resizable(true);
        let bottom = bottom.default_height(if is_tall { 330.0 } else { 224.0 }).height_range(150.0..=440.0);
        let bottom = if is_folded { TopBottomPanel::bottom("folded tabs").frame(theme::panel()) } else { bottom };
        bottom.show(ctx, |ui| self.tabs_ui(ui, skin, actions));
        let playback =
            TopBottomPanel::bottom("playback").frame(theme::panel().inner_margin(egui::Margin::symmetric(10, 4)));
        let level = self.open_level.last_good().map(|level| &**level);
        playback.show(ctx, |ui| {
            playback::playback_ui(ui, &mut self.panels.preview, level.map(|it| (&mut self.preview_towers, it)), actions)
        });
        if self.open_level.selection.part == Part::Map {
            let strip =
                TopBottomPanel::top("map tools").frame(theme::panel().inner_margin(egui::Margin::symmetric(6, 3)));
            strip.show(ctx, |ui| self.panels.map.strip_ui(ui, &self.open_level));
        }
        CentralPanel::default().frame(egui::Frame::NONE).show(ctx, |ui| self.board_ui(ui, skin));

        // No widget has taken it in a whole frame, so the field has none.
        let unclaimed = self.open_level.field_to_focus.take_if(|field| Some(&*field) == field_to_focus.as_ref());
        if let Some(field) = unclaimed.filter(|field| content::pointer().contains(field)) {
            self.show_content(&field);
        }
        self.panels.generator.take_if(|generator| !generator.ui(ctx, self.panels.board, &mut self.open_level));
        self.advice_ui(ctx);
    }

    /// A map needs the room more than a wave's timeline does, until the designer asks for that.
    fn is_timeline_folded(&self) -> bool {
        self.tab == Tab::Timeline && self.open_level.selection.part == Part::Map && !self.panels.shows_timeline_by_map
    }

    fn tabs_ui(&mut self, ui: &mut Ui, skin: Skin<'_>, actions: &mut Vec<Action>) {
        let is_folded = self.is_timeline_folded();
        let (open_level, panels) = (&mut self.open_level, &mut self.panels);
        ui.horizontal(|ui| {
            if ui.selectable_label(self.tab == Tab::Timeline && !is_folded, "Timeline").clicked() {
                panels.shows_timeline_by_map =
                    open_level.selection.part == Part::Map && (is_folded || self.tab != Tab::Timeline);
                self.tab = Tab::Timeline;
            }
            ui.selectable_value(&mut self.tab, Tab::Charts, "Charts");
            ui.selectable_value(&mut self.tab, Tab::Content, "Content");
            // As wide with a count as without, so that the next tab stays where it is.
            let problems =
                SelectableLabel::new(self.tab == Tab::Problems, problems::tab_title(open_level, &panels.totals));
            if ui.add_sized([PROBLEMS_TAB_WIDTH, ui.spacing().interact_size.y], problems).clicked() {
                self.tab = Tab::Problems;
            }
            ui.selectable_value(&mut self.tab, Tab::Balance, self.lab.tab_title());
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                let note_ui = |ui: &mut Ui, words| drop(ui.add(egui::Label::new(theme::faint(words)).truncate()));
                match self.tab {
                    Tab::Charts => note_ui(ui, panels.charts.legend()),
                    Tab::Content => {
                        panels.content.all_tables_ui(ui);
                        note_ui(ui, panels.content.legend());
                    }
                    Tab::Balance => {}
                    Tab::Timeline | Tab::Problems => {
                        let button = egui::Button::new(if ui.available_width() < 110.0 { "+" } else { "+ Add group" });
                        Action::AddGroup.button_ui(ui, button, "Add a group to this wave", None, actions);
                    }
                }
            });
        });
        if is_folded {
            return;
        }
        match self.tab {
            Tab::Timeline => panels.timeline.ui(ui, open_level, &mut panels.preview, skin, actions),
            Tab::Charts => panels.charts.ui(ui, open_level, &mut panels.totals, skin),
            Tab::Content => panels.content.ui(ui, open_level, skin, actions),
            Tab::Problems => problems::problems_ui(ui, open_level, &panels.totals),
            Tab::Balance => {
                if let Some(request) = self.lab.ui(ui, open_level, &mut self.preview_towers) {
                    self.grant(request);
                }
            }
        }
        // The panel takes the height of what is in it, and must keep its own whatever the tab.
        ui.expand_to_include_rect(ui.max_rect());
    }

    fn board_ui(&mut self, ui: &mut Ui, skin: Skin<'_>) {
        let (panels, is_drawing) = (&mut self.panels, self.open_level.selection.part == Part::Map);
        let size = ui.available_size() - egui::vec2(0.0, if is_drawing { MapTool::STATUS_HEIGHT } else { 0.0 });
        let (rect, response) = ui.allocate_exact_size(size.max(egui::Vec2::ZERO), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Other, true, "Board"));
        panels.board = rect;
        let Some(map) = self.open_level.last_good().map(|level| Arc::clone(&level.map)) else { return };
        let wheel = ui.input(|input| input.raw_scroll_delta.y);
        if let Some(anchor) = response.hover_pos().filter(|_| wheel != 0.0) {
            panels.camera.zoom((wheel / 240.0).exp(), anchor, &map, rect);
        }
        if response.dragged() && !(is_drawing && response.dragged_by(PointerButton::Primary)) {
            panels.camera.pan(response.drag_delta(), &map, rect);
        }
        if is_drawing {
            panels.map.canvas_ui(ui, &response, panels.camera.view(&map, rect), &mut self.open_level, skin);
        } else if self.tab == Tab::Balance {
            let view = panels.camera.view(&map, rect);
            self.lab.death_map_ui(ui, view, self.open_level.selection.wave, self.watched_bot().is_some());
        }
    }
}
