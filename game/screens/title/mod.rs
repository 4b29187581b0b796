//! The first screen, which lies at the bottom of the stack.

mod compact;
mod daily_card;
mod demo;
mod emblem;

use std::sync::Arc;

use daily_card::DailyCard;
use demo::Demo;
use egui::{Align2, Context, FontId, Key, Rect, Sense, SidePanel, Ui, Vec2, vec2};
use ninefold_content::{Library, printable};
use ninefold_platform::IS_BROWSER;
use ninefold_render::Scene;
use ninefold_sim::Summary;
use ninefold_storage::recovery::has_unsaved_work;
use ninefold_ui::{Skin, Sprites, icon, theme};

use super::bar;
use super::request::{Destination, EditorStart, GameStart, Handover, Request};
use super::screen::{Screen, Shared};
use crate::saves::{self, SavedGame};
use crate::scaling::USUAL;
use crate::summary;

const WIDTH: f32 = 372.0;
/// The least room above the rows, which the crest takes.
const HEAD: f32 = 150.0;
/// Of the first row, with the gap beneath it.
const FIRST_PITCH: f32 = 57.0;

#[derive(Default)]
pub(super) struct Title {
    demo: Option<Demo>,
    card: DailyCard,
    /// Looked for when the title is shown.
    unfinished: Option<Unfinished>,
    /// The row that Enter takes.
    chosen: usize,
    screen: Option<Rect>,
    is_compact: bool,
}

struct Unfinished {
    game: Option<(SavedGame, Summary)>,
    has_unsaved_work: bool,
}

#[derive(Clone, Copy)]
enum Row {
    Continue,
    /// That of the pack that the game was started with.
    OwnPack,
    Campaign,
    /// At a desk it has a card of its own.
    Daily,
    Levels,
    Packs,
    Join,
    Games,
    Make,
    Recover,
    Guide,
    Settings,
    Quit,
}

impl Screen for Title {
    fn ui(&mut self, ctx: &Context, sprites: &Sprites, shared: &mut Shared) -> Option<Request> {
        let library = &shared.library;
        let catalog = Arc::clone(self.catalog().unwrap_or(library.shared_catalog()));
        (self.screen, self.is_compact) = (Some(ctx.screen_rect()), bar::is_compact(ctx));

        let from_card = if self.is_compact { self.card.read_unseen(ctx) } else { self.card.ui(ctx, sprites, shared) };
        let (rows, is_free) = (self.rows(library), !ctx.wants_keyboard_input() && self.card.chosen.is_none());
        let presses = |key| if is_free { ctx.input(|input| input.num_presses(key)) } else { 0 };
        self.chosen = (self.chosen + presses(Key::ArrowDown)).saturating_sub(presses(Key::ArrowUp)).min(rows.len() - 1);
        let mut taken = (presses(Key::Enter) > 0).then_some(rows[self.chosen].0);

        if self.is_compact {
            let progress = self.unfinished_game().map(|(_, it)| summary::progress(it));
            let tapped = compact::ui(ctx, &rows, self.chosen, progress.as_deref(), Skin { sprites, catalog: &catalog });
            return from_card.map(Request::Open).or_else(|| self.take(tapped.or(taken)?, library));
        }
        let frame = egui::Frame::NONE.inner_margin(vec2(36.0, 0.0));
        SidePanel::left("title").frame(frame).show_separator_line(false).resizable(false).exact_width(WIDTH).show(
            ctx,
            |ui| {
                let pitch = ((ui.available_height() - 182.0) / rows.len() as f32).floor().min(43.0);
                ui.add_space(
                    HEAD + ((ui.available_height() - 170.0 - pitch * rows.len() as f32) / 2.0).max(12.0).floor(),
                );
                let size = vec2(ui.available_width(), FIRST_PITCH + pitch * (rows.len() - 1) as f32);
                let (painter, skin) = (ctx.layer_painter(ui.layer_id()), Skin { sprites, catalog: &catalog });
                emblem::paint_banner(&painter, Rect::from_min_size(ui.cursor().min, size));
                emblem::paint_name(&painter, ctx.screen_rect().with_min_x(WIDTH), skin);
                for (index, (row, icon, words)) in rows.iter().enumerate() {
                    taken = self.row_ui(ui, index, pitch, (*row, icon, words)).then_some(*row).or(taken);
                }
            },
        );
        from_card.map(Request::Open).or_else(|| self.take(taken?, &shared.library))
    }

    fn advance(&mut self, seconds: f32, _: bool, Shared { library, home, .. }: &mut Shared) {
        if self.unfinished.is_none() {
            self.unfinished =
                Some(Unfinished { game: saves::unfinished(home), has_unsaved_work: has_unsaved_work(home) });
            self.demo = self.demo.take().or_else(|| Demo::new(library));
        }
        self.card.advance(library);
        self.demo.iter_mut().for_each(|demo| demo.advance(seconds, library));
    }

    fn scene(&self) -> Option<Scene<'_>> {
        let screen = self.screen.unwrap_or(Rect::ZERO);
        if self.is_compact {
            // The battle covers the screen, so that its towers are not specks on an upright one. On a low one it
            // stands beside the name.
            let cover = Rect::from_center_size(screen.center(), USUAL * (screen.size() / USUAL).max_elem());
            let cover =
                cover.translate(if compact::is_low(screen) { screen.size() * vec2(0.2, -0.17) } else { Vec2::ZERO });
            let mut scene = self.demo.as_ref()?.scene(cover, cover);
            scene.view.rect = screen;
            return Some(scene);
        }
        let under_the_name = Rect::from_min_max(screen.max.min(egui::pos2(WIDTH - 10.0, HEAD)), screen.max);
        Some(self.demo.as_ref()?.scene(under_the_name, screen))
    }

    /// A game or the editor may have saved something, and the list of games may have deleted one.
    fn resume(&mut self, handover: Handover, shared: &Shared) -> Option<Request> {
        self.unfinished = None;
        if !matches!(handover, Handover::DialogClosed) {
            (self.chosen, self.card.chosen) = (0, None);
        }
        handover.next_level(&shared.library).map(Request::Open)
    }

    fn follow_library(&mut self, _: &Library, _: &Shared) {
        *self = Self::default();
    }
}

impl Title {
    fn unfinished_game(&self) -> Option<&(SavedGame, Summary)> {
        self.unfinished.as_ref()?.game.as_ref()
    }

    fn rows(&self, library: &Arc<Library>) -> Vec<(Row, &'static str, String)> {
        let recovers = self.unfinished.as_ref().is_some_and(|it| it.has_unsaved_work);
        let resume = self.unfinished_game().map(|(_, summary)| format!("Continue {}", printable(&summary.level)));
        let pack = library.pack().and(library.story().name.as_deref()).filter(|_| !library.campaign().is_empty());
        let has_campaign = library.up_to(None).is_some_and(|it| !it.campaign().is_empty());
        let rows = [
            (Row::OwnPack, icon::PACKAGE, pack.unwrap_or_default(), pack.is_some()),
            (Row::Campaign, icon::MAP_TRIFOLD, "Campaign", has_campaign),
            (Row::Daily, icon::CALENDAR_STAR, "Daily level", self.is_compact),
            (Row::Levels, icon::SQUARES_FOUR, "More levels", true),
            (Row::Join, icon::USERS, "Join a game", !IS_BROWSER),
            (Row::Games, icon::FLOPPY_DISK, "Saved games", true),
            (Row::Make, icon::PENCIL_SIMPLE, "Make a level", true),
            (Row::Recover, icon::LIFEBUOY, "Recover unsaved work", recovers),
            (Row::Packs, icon::PACKAGE, "Packs", true),
            (Row::Guide, icon::BOOK_OPEN, "Guide", true),
            (Row::Settings, icon::GEAR, "Settings", true),
            (Row::Quit, icon::POWER, "Quit", !IS_BROWSER),
        ];
        let rows =
            rows.into_iter().filter(|&(.., shows)| shows).map(|(row, icon, words, _)| (row, icon, words.to_owned()));
        resume.map(|words| (Row::Continue, icon::PLAY, words)).into_iter().chain(rows).collect()
    }

    fn take(&self, row: Row, library: &Library) -> Option<Request> {
        Some(Request::Open(match row {
            Row::Continue => {
                let path = &self.unfinished_game()?.0.path;
                match saves::open(path) {
                    Ok((world, file)) => Destination::Game(GameStart::continuing(world, file)),
                    Err(fault) => return Some(Request::Complain(fault)),
                }
            }
            Row::OwnPack => Destination::Campaign { pack: library.pack().map(|pack| pack.id.clone()), won: None },
            Row::Campaign => Destination::Campaign { pack: None, won: None },
            Row::Daily => Destination::Daily(self.card.day()?),
            Row::Packs => Destination::Packs,
            Row::Levels => Destination::Levels { link: None },
            Row::Join => Destination::Lobby { offered: None },
            Row::Games => Destination::SavedGames,
            Row::Make => Destination::Editor(EditorStart::NewLevel),
            Row::Recover => Destination::Editor(EditorStart::Recovery),
            Row::Guide => Destination::Guide(None),
            Row::Settings => Destination::Settings,
            Row::Quit => return Some(Request::Quit),
        }))
    }

    /// Returns whether it was clicked.
    fn row_ui(&mut self, ui: &mut Ui, index: usize, pitch: f32, (row, icon, words): (Row, &str, &str)) -> bool {
        let progress =
            self.unfinished_game().filter(|_| matches!(row, Row::Continue)).map(|(_, it)| summary::progress(it));
        let height = if index == 0 { FIRST_PITCH } else { pitch } - 5.0;
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, words));
        if response.has_focus() || (response.hovered() && ui.input(|input| input.pointer.delta() != Vec2::ZERO)) {
            (self.chosen, self.card.chosen) = (index, None);
        }
        let (fill, ink, faint) = match (index == self.chosen && self.card.chosen.is_none(), row) {
            (true, _) => (theme::ACCENT, theme::BACKDROP, theme::PANEL),
            (_, Row::Recover) => (theme::CHOSEN, theme::ACCENT, theme::ACCENT),
            _ => (theme::RAISED, theme::TEXT, theme::ACCENT),
        };
        ui.painter().rect_filled(rect, theme::ROUNDING, fill);
        let (painter, left) = (ui.painter_at(rect.shrink2(vec2(8.0, 0.0))), rect.left_center() + vec2(46.0, -1.0));
        painter.text(left - vec2(20.0, 0.0), Align2::CENTER_CENTER, icon, FontId::proportional(19.0), faint);
        let anchor = if progress.is_some() { Align2::LEFT_BOTTOM } else { Align2::LEFT_CENTER };
        painter.text(
            left,
            anchor,
            words,
            theme::bold_font(if index == 0 && progress.is_none() { 21.0 } else { 16.5 }),
            ink,
        );
        painter.text(left + Vec2::Y, Align2::LEFT_TOP, progress.unwrap_or_default(), FontId::proportional(13.0), faint);
        response.clicked()
    }
}
