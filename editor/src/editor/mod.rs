//! The editor as a whole: its panels, and what its actions do.

mod files;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Align2, Area, Context, Id, Rect, SidePanel, TopBottomPanel, vec2};
use files::{Files, Pending};
use ninefold_content::{Catalog, Level, Library};
use ninefold_sim::World;

use crate::action::Action;
use crate::preview::Preview;
use crate::raw_text::RawText;
use crate::selection::{self, Part, Selection};
use crate::skin::{Skin, Sprites, icon, theme};
use crate::timeline::Timeline;
use crate::toolbar::Toolbar;
use crate::workpiece::{Workpiece, fresh_level};
use crate::{inspector, outline, problems};

pub struct Editor {
    work: Workpiece,
    /// Takes the place of the panels while the file does not parse.
    raw: Option<RawText>,
    files: Files,
    preview: Preview,
    timeline: Timeline,
    tab: Tab,
    exit: Exit,
    board: Rect,
    notice: Option<Notice>,
    request: Option<Request>,
}

/// Where leaving the editor leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Menu,
    Game,
}

/// What the editor asks of whoever owns the window.
#[derive(Clone, Debug)]
pub enum Request {
    Playtest(Arc<Level>),
    Leave,
    Quit,
}

/// The world to draw in the rectangle that the panels leave free.
pub struct Stage<'a> {
    pub rect: Rect,
    pub world: &'a World,
    /// How far into the next tick to draw it.
    pub tick_share: f32,
    /// The document has errors, and this is the level from before them.
    pub stale: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Timeline,
    Problems,
}

enum Notice {
    /// It fades after these seconds.
    Done(String, f32),
    /// It stays until it is dismissed.
    Failed(String),
}

impl Editor {
    /// An editor with a new level. `folder` is where the file dialog starts.
    pub fn new(library: Arc<Library>, folder: PathBuf, exit: Exit) -> Self {
        let document = fresh_level(files::UNTITLED);
        Self {
            files: Files::new(folder, document.clone()),
            work: Workpiece::new(library, document),
            raw: None,
            preview: Preview::default(),
            timeline: Timeline::default(),
            tab: Tab::Timeline,
            exit,
            board: Rect::ZERO,
            notice: None,
            request: None,
        }
    }

    /// What the sprites passed to [`Self::ui`] must be made for.
    pub fn catalog(&self) -> &Arc<Catalog> {
        self.work.catalog()
    }

    /// Selects the wave with this index, or the nearest that there is.
    pub fn show_wave(&mut self, wave: usize) {
        self.work.selection = Selection { wave, part: Part::Group(0) }.within(self.work.document());
    }

    /// Stops the live board this many seconds into the wave.
    pub fn seek(&mut self, seconds: f64) {
        (self.preview.playhead, self.preview.paused) = (seconds, true);
    }

    /// Answers the window's close button: [`Request::Quit`] follows, once no work would be lost.
    pub fn ask_to_quit(&mut self) {
        self.guard(Pending::Quit);
    }

    pub fn stage(&self) -> Option<Stage<'_>> {
        let world = self.preview.world().filter(|_| self.raw.is_none())?;
        Some(Stage {
            rect: self.board,
            world,
            tick_share: self.preview.tick_share(),
            stale: self.work.level().is_none(),
        })
    }

    pub fn ui(&mut self, ctx: &Context, sprites: &Sprites) -> Option<Request> {
        let is_raw = self.raw.is_some();
        let suits_text =
            |action| matches!(action, Action::Save | Action::SaveAs | Action::New | Action::Open | Action::Leave);
        let mut actions = if self.files.is_asking() {
            Vec::new()
        } else {
            Action::pressed(ctx, |action| !is_raw || suits_text(action))
        };
        if ctx.input(|input| input.pointer.any_pressed() || input.key_pressed(egui::Key::Enter)) {
            self.work.history.seal();
        }

        if !is_raw {
            ctx.input_mut(|input| input.events.iter_mut().for_each(paste_as_one_line));
        }

        let toolbar =
            Toolbar { work: &self.work, file: &self.files.name(), dirty: self.is_dirty(), exit: self.exit, is_raw };
        TopBottomPanel::top("editor toolbar").frame(theme::panel()).show(ctx, |ui| toolbar.ui(ui, &mut actions));
        if let Some(raw) = &mut self.raw {
            if let Some(document) = raw.ui(ctx) {
                self.adopt_mended(document);
            }
        } else {
            self.panels_ui(ctx, sprites, &mut actions);
        }
        // After the widgets, so that a save holds what was typed in the same frame.
        for action in actions {
            self.perform(action, ctx);
        }
        self.files_ui(ctx);
        self.notice_ui(ctx);
        self.preview.advance(ctx.input(|input| input.unstable_dt));
        self.preview.follow(self.work.last_good(), self.work.selection.wave);
        self.request.take()
    }

    fn panels_ui(&mut self, ctx: &Context, sprites: &Sprites, actions: &mut Vec<Action>) {
        let catalog = Arc::clone(self.work.catalog());
        let skin = Skin { sprites, catalog: &catalog };
        // The inspector goes first, so that what was typed in it lands before a click elsewhere moves the selection.
        let inspector = SidePanel::right("inspector").frame(theme::panel()).resizable(false).exact_width(332.0);
        inspector.show(ctx, |ui| inspector::inspector_ui(ui, &mut self.work, skin, actions));
        let outline = SidePanel::left("outline").frame(theme::panel()).resizable(false).exact_width(208.0);
        outline.show(ctx, |ui| outline::outline_ui(ui, &mut self.work, skin, actions));

        let bottom = TopBottomPanel::bottom("timeline").frame(theme::panel()).resizable(true);
        bottom.default_height(224.0).height_range(150.0..=420.0).show(ctx, |ui| {
            ui.horizontal(|ui| {
                ui.selectable_value(&mut self.tab, Tab::Timeline, "Timeline");
                ui.selectable_value(&mut self.tab, Tab::Problems, problems::tab_title(self.work.report()));
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    let button = egui::Button::new("+ Add group");
                    Action::AddGroup.button_ui(ui, button, "Add a group to this wave", None, actions);
                });
            });
            match self.tab {
                Tab::Timeline => self.timeline.ui(ui, &mut self.work, &mut self.preview, skin, actions),
                Tab::Problems => problems::problems_ui(ui, &mut self.work),
            }
        });
        self.board = ctx.available_rect();
        self.board_ui(ctx);
    }

    /// Says why the board is stale or empty.
    fn board_ui(&mut self, ctx: &Context) {
        let words = match self.work.last_good() {
            _ if self.work.document().count(&selection::waves()) == 0 => "A level needs a wave. Add one at the left.",
            None => "The board appears once the errors are mended.",
            Some(_) if self.work.level().is_none() => "Showing the level as it was before the error.",
            Some(_) => return,
        };
        let area =
            Area::new(Id::new("stale")).pivot(Align2::CENTER_TOP).fixed_pos(self.board.center_top() + vec2(0.0, 10.0));
        area.show(ctx, |ui| {
            theme::banner().show(ui, |ui| {
                ui.horizontal(|ui| {
                    ui.colored_label(theme::BAD, icon::WARNING);
                    ui.label(words);
                    if self.tab != Tab::Problems && ui.button("Show problems").clicked() {
                        self.tab = Tab::Problems;
                    }
                });
            });
        });
    }

    fn notice_ui(&mut self, ctx: &Context) {
        let Some(notice) = &mut self.notice else { return };
        let above = if self.raw.is_some() { ctx.screen_rect() } else { self.board };
        let area = Area::new(Id::new("notice"))
            .pivot(Align2::CENTER_BOTTOM)
            .fixed_pos(above.center_bottom() - vec2(0.0, 12.0));
        let mut over = false;
        area.default_width(560.0).show(ctx, |ui| {
            ui.set_max_width(560.0);
            theme::banner().show(ui, |ui| match notice {
                Notice::Done(words, seconds) => {
                    ui.colored_label(theme::GOOD, format!("{} {words}", icon::CHECK_CIRCLE));
                    *seconds -= ui.input(|input| input.unstable_dt.min(0.1));
                    over = *seconds <= 0.0;
                }
                Notice::Failed(words) => {
                    ui.colored_label(theme::BAD, words.as_str());
                    over = ui.button("Dismiss").clicked();
                }
            });
        });
        self.notice.take_if(|_| over);
    }

    fn perform(&mut self, action: Action, ctx: &Context) {
        let wave = self.work.selection.wave;
        match action {
            Action::Leave => self.guard(Pending::Leave),
            Action::New => self.guard(Pending::New),
            Action::Open => self.guard(Pending::Open),
            Action::Save => self.save(None),
            Action::SaveAs => self.save_as(None),
            Action::Playtest => match self.work.level() {
                Some(level) => self.request = Some(Request::Playtest(Arc::clone(level))),
                None => self.tab = Tab::Problems,
            },
            Action::Undo | Action::Redo => {
                // A number being typed holds its own text, and would write it back over the restored value.
                ctx.memory_mut(|memory| {
                    if let Some(focused) = memory.focused() {
                        memory.data.remove::<String>(focused);
                    }
                });
                if action == Action::Undo { self.work.undo() } else { self.work.redo() }
            }
            Action::AddWave => self.work.add_wave(),
            Action::AddGroup => self.work.add_group(),
            Action::AddRecurring => self.work.add_recurring(),
            Action::Duplicate => self.work.duplicate(),
            Action::Delete => self.work.delete(),
            Action::MoveUp => self.work.shift(-1),
            Action::MoveDown => self.work.shift(1),
            Action::PreviousWave => self.show_wave(wave.saturating_sub(1)),
            Action::NextWave => self.show_wave(wave + 1),
            Action::TogglePreview => self.preview.paused ^= true,
        }
    }
}

/// Every field of the inspector is one line, and egui would paste line ends into it.
fn paste_as_one_line(event: &mut egui::Event) {
    if let egui::Event::Paste(text) = event {
        *text = text.lines().filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ");
    }
}
