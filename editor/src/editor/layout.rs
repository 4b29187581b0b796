//! Laying the panels out around the board.

use std::sync::Arc;

use egui::{CentralPanel, Context, PointerButton, Rect, SelectableLabel, Sense, SidePanel, TopBottomPanel, Ui};
use ninefold_ui::{Camera, Skin, Sprites, icon, theme};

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
use crate::touch::{self, Fit};
use crate::widgets::fields_panel_ui;

const PROBLEMS_TAB_WIDTH: f32 = 120.0;
const OUTLINE_WIDTH: f32 = 168.0;
const INSPECTOR_WIDTH: f32 = 320.0;
/// Three groups show, and more scroll.
const TIMELINE_HEIGHT: f32 = 174.0;
/// Two and a half groups show.
const TABLET_TIMELINE_HEIGHT: f32 = 232.0;

/// What the designer has put away, to give the board its room.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hidden {
    Tab,
    AllPanels,
}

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
    /// With the tab that was open then. The panels come back when the editor has another tab or a field to show.
    pub(super) hidden: Option<(Hidden, Tab)>,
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
            hidden: None,
        }
    }
}

impl Panels {
    pub(super) fn is_board_only(&self) -> bool {
        matches!(self.hidden, Some((Hidden::AllPanels, _)))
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
        let needs_a_field = field_to_focus.is_some() || self.panels.is_board_only() && actions.contains(&Action::Find);
        self.panels.hidden.take_if(|(_, tab)| *tab != self.tab || needs_a_field);
        if !self.panels.is_board_only() {
            self.surround_ui(ctx, skin, actions);
        }
        let playback =
            TopBottomPanel::bottom("playback").frame(theme::panel().inner_margin(egui::Margin::symmetric(10, 2)));
        let (level, is_folded) = (self.open_level.last_good().map(|level| &**level), self.is_folded());
        playback.show(ctx, |ui| {
            let folds = [
                (Action::BoardOnly, if self.panels.is_board_only() { icon::CORNERS_IN } else { icon::CORNERS_OUT }),
                (Action::FoldTabs, if is_folded { icon::CARET_DOUBLE_UP } else { icon::CARET_DOUBLE_DOWN }),
            ];
            playback::playback_ui(
                ui,
                &mut self.panels.preview,
                level.map(|it| (&mut self.preview_towers, it)),
                &folds,
                actions,
            )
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

    /// The panels at either side of the board, and the tabs beneath it.
    fn surround_ui(&mut self, ctx: &Context, skin: Skin<'_>, actions: &mut Vec<Action>) {
        let (open_level, panels) = (&mut self.open_level, &mut self.panels);
        // The inspector goes first, so that what was typed in it lands before a click elsewhere moves the selection.
        fields_panel_ui(ctx, "inspector", INSPECTOR_WIDTH, |ui| {
            inspector::inspector_ui(ui, open_level, &mut panels.map, skin, actions)
        });
        let frame = theme::panel().inner_margin(egui::Margin::symmetric(6, 8));
        let outline = SidePanel::left("outline").frame(frame).resizable(false).exact_width(OUTLINE_WIDTH);
        outline.show(ctx, |ui| panels.outline.ui(ui, open_level, skin, actions));

        let bottom = match self.tab {
            _ if self.is_folded() => TopBottomPanel::bottom("folded tabs"),
            Tab::Charts | Tab::Content | Tab::Balance => resizable(ctx, "tall tabs", ctx.either(330.0, 390.0)),
            Tab::Timeline | Tab::Problems => {
                resizable(ctx, "timeline", ctx.either(TIMELINE_HEIGHT, TABLET_TIMELINE_HEIGHT))
            }
        };
        bottom.frame(theme::panel()).show(ctx, |ui| self.tabs_ui(ui, skin, actions));
    }

    /// A map needs the room more than a wave's timeline does, until the designer asks for that.
    fn is_folded(&self) -> bool {
        let is_by_map = self.tab == Tab::Timeline && self.open_level.selection.part == Part::Map;
        self.panels.hidden.is_some() || is_by_map && !self.panels.shows_timeline_by_map
    }

    pub(super) fn fold_tabs(&mut self) {
        let was_folded = self.is_folded();
        self.panels.hidden = (!was_folded).then_some((Hidden::Tab, self.tab));
        self.panels.shows_timeline_by_map = was_folded && self.open_level.selection.part == Part::Map;
    }

    fn tabs_ui(&mut self, ui: &mut Ui, skin: Skin<'_>, actions: &mut Vec<Action>) {
        let is_folded = self.is_folded();
        let (open_level, panels) = (&mut self.open_level, &mut self.panels);
        ui.spacing_mut().button_padding.x = ui.either(ui.spacing().button_padding.x, 8.0);
        ui.horizontal(|ui| {
            for (tab, title) in [
                (Tab::Timeline, "Timeline".into()),
                (Tab::Charts, "Charts".into()),
                (Tab::Content, "Content".into()),
                (Tab::Problems, problems::tab_title(open_level, &panels.totals).into()),
                (Tab::Balance, egui::WidgetText::from(self.lab.tab_title())),
            ] {
                let is_open = self.tab == tab && !is_folded;
                let label = SelectableLabel::new(is_open, title);
                // As wide with a count as without, so that the next tab stays where it is.
                let size = [ui.either(PROBLEMS_TAB_WIDTH, 104.0), ui.spacing().interact_size.y];
                let label = if tab == Tab::Problems { ui.add_sized(size, label) } else { ui.add(label) };
                if label.clicked() {
                    panels.shows_timeline_by_map =
                        open_level.selection.part == Part::Map && tab == Tab::Timeline && !is_open;
                    (self.tab, panels.hidden) = (tab, None);
                }
            }
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                let note_ui = |ui: &mut Ui, words| {
                    if ui.available_width() >= ui.either(f32::NEG_INFINITY, 60.0) {
                        ui.add(egui::Label::new(theme::faint(words)).truncate());
                    }
                };
                match self.tab {
                    Tab::Charts => note_ui(ui, panels.charts.legend()),
                    Tab::Content => {
                        panels.content.all_tables_ui(ui);
                        note_ui(ui, panels.content.legend());
                    }
                    Tab::Balance => {}
                    Tab::Timeline | Tab::Problems => {
                        let button = egui::Button::new(match ui.available_width() {
                            110.0.. => "+ Add group",
                            76.0.. if ui.is_tablet() => "+ Group",
                            _ => "+",
                        });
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
        let closer = (ui.input(|input| input.raw_scroll_delta.y) / 240.0).exp() * touch::pinch(ui.ctx());
        if let Some(anchor) = response.hover_pos().filter(|_| closer != 1.0) {
            panels.camera.zoom(closer, anchor, &map, rect);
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

fn resizable(ctx: &Context, id: &'static str, height: f32) -> TopBottomPanel {
    TopBottomPanel::bottom(id)
        .resizable(true)
        .default_height(height)
        .height_range(ctx.either(150.0..=440.0, 190.0..=460.0))
}
