//! The first screen.

use egui::{Align2, Context, FontId, Key, Mesh, Rect, RichText, Sense, SidePanel, Ui, Vec2, vec2};
use ninefold_content::{Library, printable};
use ninefold_platform::IS_BROWSER;
use ninefold_sim::Summary;
use ninefold_storage::recovery::has_unsaved_work;
use ninefold_ui::{Skin, icon, theme};

use super::PageName;
use super::demo::Demo;
use super::games::{self, Games, Use};
use crate::app::{Change, Opening};
use crate::archive::{self, Shelf, Stored};
use crate::assets;
use crate::board::Scene;

const WIDTH: f32 = 372.0;

#[derive(Default)]
pub(super) struct Title {
    demo: Option<Demo>,
    /// Looked for when the title is shown.
    leftovers: Option<Leftovers>,
    /// The row that Enter takes.
    chosen: usize,
    games: Option<Games>,
    screen: Option<Rect>,
}

struct Leftovers {
    game: Option<(Stored, Summary)>,
    has_unsaved_work: bool,
}

#[derive(Clone, Copy)]
enum Row {
    Continue,
    Campaign,
    Levels,
    Join,
    Games,
    Make,
    Recover,
    Guide,
    Settings,
    Quit,
}

impl Title {
    pub(super) fn refresh(&mut self) {
        (self.leftovers, self.chosen) = (None, 0);
    }

    pub(super) fn advance(&mut self, seconds: f32, library: &Library) {
        if self.leftovers.is_none() {
            let home = assets::home();
            self.leftovers =
                Some(Leftovers { game: archive::unfinished(&home), has_unsaved_work: has_unsaved_work(&home) });
            self.demo = self.demo.take().or_else(|| Demo::new(library));
        }
        self.demo.iter_mut().for_each(|demo| demo.advance(seconds, library));
    }

    pub(super) fn scene(&self) -> Option<Scene<'_>> {
        let screen = self.screen.unwrap_or(Rect::ZERO);
        Some(self.demo.as_ref()?.scene(screen.with_min_x((WIDTH - 10.0).min(screen.right())), screen))
    }

    fn unfinished(&self) -> Option<&(Stored, Summary)> {
        self.leftovers.as_ref()?.game.as_ref()
    }

    fn rows(&self, library: &Library) -> Vec<(Row, &'static str, String)> {
        let recovers = self.leftovers.as_ref().is_some_and(|it| it.has_unsaved_work);
        let resume = self.unfinished().map(|(_, summary)| format!("Continue {}", printable(&summary.level)));
        let rows = [
            (Row::Campaign, icon::MAP_TRIFOLD, "Campaign", !library.campaign().is_empty()),
            (Row::Levels, icon::SQUARES_FOUR, "More levels", true),
            (Row::Join, icon::USERS, "Join a game", !IS_BROWSER),
            (Row::Games, icon::FLOPPY_DISK, "Saved games", true),
            (Row::Make, icon::PENCIL_SIMPLE, "Make a level", true),
            (Row::Recover, icon::LIFEBUOY, "Recover unsaved work", recovers),
            (Row::Guide, icon::BOOK_OPEN, "Guide", true),
            (Row::Settings, icon::GEAR, "Settings", true),
            (Row::Quit, icon::POWER, "Quit", !IS_BROWSER),
        ];
        let rows =
            rows.into_iter().filter(|&(.., shows)| shows).map(|(row, icon, words, _)| (row, icon, words.to_owned()));
        resume.map(|words| (Row::Continue, icon::PLAY, words)).into_iter().chain(rows).collect()
    }

    fn take(&mut self, row: Row) -> Option<Change> {
        Some(match row {
            Row::Continue => games::open(&self.unfinished()?.0.path, Use::Continue).unwrap_or_else(Change::Complain),
            Row::Campaign => Change::Turn(PageName::Campaign),
            Row::Levels => Change::Turn(PageName::Levels),
            Row::Join => Change::lobby(None),
            Row::Games => {
                self.games = Some(Games::new(Shelf::Games));
                return None;
            }
            Row::Make => Change::Edit(Opening::NewLevel, 0),
            Row::Recover => Change::Edit(Opening::Recovery, 0),
            Row::Guide => Change::Guide(None),
            Row::Settings => Change::Settings,
            Row::Quit => Change::Quit,
        })
    }

    pub(super) fn ui(&mut self, ctx: &Context, skin: Skin<'_>, library: &Library) -> Option<Change> {
        self.screen = Some(ctx.screen_rect());
        paint_shade(ctx);
        let (rows, is_free) = (self.rows(library), self.games.is_none() && !ctx.wants_keyboard_input());
        let presses = |key| if is_free { ctx.input(|input| input.num_presses(key)) } else { 0 };
        self.chosen = (self.chosen + presses(Key::ArrowDown)).saturating_sub(presses(Key::ArrowUp)).min(rows.len() - 1);
        let mut taken = (presses(Key::Enter) > 0).then_some(rows[self.chosen].0);

        let frame = egui::Frame::NONE.inner_margin(vec2(36.0, 0.0));
        SidePanel::left("title").frame(frame).show_separator_line(false).resizable(false).exact_width(WIDTH).show(
            ctx,
            |ui| {
                ui.add_space(((ui.available_height() - 170.0 - 43.0 * rows.len() as f32) / 2.0).max(12.0));
                name_ui(ui, skin);
                for (index, (row, icon, words)) in rows.iter().enumerate() {
                    taken = self.row_ui(ui, index, (*row, icon, words)).then_some(*row).or(taken);
                }
            },
        );
        let opened = self.games.as_mut().and_then(|games| games.ui(ctx));
        if self.games.take_if(|games| games.is_closed).is_some() {
            self.leftovers = None;
        }
        opened.or_else(|| self.take(taken?))
    }

    /// Returns whether it was clicked.
    fn row_ui(&mut self, ui: &mut Ui, index: usize, (row, icon, words): (Row, &str, &str)) -> bool {
        let standing = self.unfinished().filter(|_| matches!(row, Row::Continue)).map(|(_, it)| games::standing(it));
        let height = if index == 0 { 52.0 } else { 38.0 };
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, words));
        if response.has_focus() || (response.hovered() && ui.input(|input| input.pointer.delta() != Vec2::ZERO)) {
            self.chosen = index;
        }
        let (fill, ink, faint) = match (index == self.chosen, row) {
            (true, _) => (theme::ACCENT, theme::BACKDROP, theme::PANEL),
            (_, Row::Recover) => (theme::CHOSEN, theme::ACCENT, theme::ACCENT),
            _ => (theme::CARD.gamma_multiply(0.9), theme::TEXT, theme::FAINT),
        };
        ui.painter().rect_filled(rect, theme::ROUNDING, fill);
        let (painter, left) = (ui.painter_at(rect.shrink2(vec2(8.0, 0.0))), rect.left_center() + vec2(44.0, 0.0));
        painter.text(left - vec2(20.0, 0.0), Align2::CENTER_CENTER, icon, FontId::proportional(19.0), faint);
        let anchor = if standing.is_some() { Align2::LEFT_BOTTOM } else { Align2::LEFT_CENTER };
        painter.text(left, anchor, words, theme::bold_font(if index == 0 { 17.0 } else { 15.0 }), ink);
        painter.text(left + Vec2::Y, Align2::LEFT_TOP, standing.unwrap_or_default(), FontId::proportional(13.0), faint);
        response.clicked()
    }
}

/// Darkens the board behind the rows.
fn paint_shade(ctx: &Context) {
    let (mut mesh, screen) = (Mesh::default(), ctx.screen_rect());
    for (x, opacity) in [(0.0, 0.92), (WIDTH - 70.0, 0.8), (WIDTH + 50.0, 0.0)] {
        let shade = theme::BACKDROP.gamma_multiply(opacity);
        [screen.top(), screen.bottom()].into_iter().for_each(|y| mesh.colored_vertex(egui::pos2(x, y), shade));
    }
    (0..4).for_each(|corner| mesh.add_triangle(corner, corner + 1, corner + 2));
    ctx.layer_painter(egui::LayerId::background()).add(mesh);
}

fn name_ui(ui: &mut Ui, skin: Skin<'_>) {
    ui.vertical_centered(|ui| ui.label(theme::bold("NINEFOLD", 52.0).color(theme::ACCENT).extra_letter_spacing(4.0)));
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 30.0), Sense::hover());
    let pitch = row.width() / skin.catalog.damage_types.len() as f32;
    for (i, damage_type) in skin.catalog.damage_types.ids().enumerate() {
        skin.paint_badge(
            ui.painter(),
            row.left_center() + Vec2::X * pitch * (i as f32 + 0.5),
            pitch.min(27.0),
            damage_type,
        );
    }
    ui.vertical_centered(|ui| ui.label(RichText::new("No single tower is best.").color(theme::FAINT)));
    ui.add_space(14.0);
}
