//! The editor as a whole: one frame of it, and what its actions do.

mod autosave;
mod banners;
mod files;
mod panels;
mod questions;
mod watch;

use std::sync::Arc;

use autosave::Autosave;
use banners::Notice;
use egui::{Context, Event, TopBottomPanel};
use files::{Files, Pending};
use ninefold_content::{Catalog, Library, WaveNumber};
use ninefold_sim::World;
use panels::Panels;
use questions::Question;
use watch::Watch;

use crate::action::{Action, is_typing};
use crate::garrison::{Garrison, Playbook};
use crate::generator::Generator;
use crate::help::help_ui;
use crate::home::Home;
use crate::outline::search_id;
use crate::preview::Reel;
use crate::raw_text::RawText;
use crate::recovery::Orphan;
use crate::selection::{Part, Selection};
use crate::skin::{Sprites, View, theme};
use crate::toolbar::Toolbar;
use crate::workpiece::{Workpiece, fresh_level};

pub struct Editor {
    work: Workpiece,
    /// Takes the place of the panels while the file does not parse.
    raw: Option<RawText>,
    files: Files,
    autosave: Autosave,
    watch: Watch,
    garrison: Garrison,
    panels: Panels,
    tab: Tab,
    exit: Exit,
    shows_help: bool,
    notice: Option<Notice>,
    request: Option<Request>,
}

/// Where leaving the editor leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Menu,
    /// A game that waits, in which this many waves have started.
    Game {
        started: usize,
    },
}

/// What the editor asks of whoever owns the window.
pub enum Request {
    /// Play this world, whose next wave waits to be called, and then come back.
    Playtest(Box<World>),
    /// Go on with the game that waits. The editor must be kept, since it may hold unsaved work.
    Resume,
    Leave,
    Quit,
}

/// The world to draw in the rectangle that the panels leave free.
pub struct Stage<'a> {
    pub view: View,
    pub world: &'a World,
    /// How far into the next tick to draw it.
    pub tick_share: f32,
    /// The document has errors, and this is the level from before them.
    pub stale: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Timeline,
    Charts,
    Content,
    Problems,
}

impl Editor {
    /// An editor with a new level.
    pub fn new(library: Arc<Library>, home: Home) -> Self {
        let document = fresh_level(files::UNTITLED);
        Self {
            autosave: Autosave::offering(Orphan::find(&home)),
            files: Files::new(home, document.clone()),
            work: Workpiece::new(library, document),
            raw: None,
            watch: Watch::default(),
            garrison: Garrison::default(),
            panels: Panels::default(),
            tab: Tab::Timeline,
            exit: Exit::Menu,
            shows_help: false,
            notice: None,
            request: None,
        }
    }

    /// What the sprites passed to [`Self::ui`] must be made for.
    pub fn catalog(&self) -> &Arc<Catalog> {
        self.work.catalog()
    }

    pub fn set_exit(&mut self, exit: Exit) {
        self.exit = exit;
    }

    /// Selects the wave with this index, or the nearest that there is.
    pub fn show_wave(&mut self, wave: usize) {
        self.work.choose(Selection { wave, part: Part::Group(0) }, None);
    }

    /// Stops the live board this many seconds into the wave.
    pub fn seek(&mut self, seconds: f64) {
        (self.panels.preview.playhead, self.panels.preview.paused) = (seconds, true);
    }

    /// Takes the towers of a game that was just played, for the live board and the next playtest.
    pub fn learn(&mut self, playbook: Playbook) {
        self.garrison.learn(playbook);
    }

    /// Answers the window's close button: [`Request::Quit`] follows, once no work would be lost.
    pub fn ask_to_quit(&mut self) {
        self.guard(Pending::Quit);
    }

    /// Likewise, for [`Request::Leave`].
    pub fn ask_to_leave(&mut self) {
        self.guard(Pending::Leave);
    }

    pub fn stage(&self) -> Option<Stage<'_>> {
        let Panels { preview, camera, board, .. } = &self.panels;
        let world = preview.world().filter(|_| self.raw.is_none())?;
        let view = camera.view(&world.level().map, *board);
        Some(Stage { view, world, tick_share: preview.tick_share(), stale: self.work.level().is_none() })
    }

    pub fn take_reel(&mut self) -> Reel {
        self.panels.preview.take_reel()
    }

    pub fn ui(&mut self, ctx: &Context, sprites: &Sprites) -> Option<Request> {
        let (is_raw, is_asking) = (self.raw.is_some(), self.files.question.is_some());
        let suits_text =
            |action| matches!(action, Action::Save | Action::SaveAs | Action::New | Action::Open | Action::Leave);
        let mut actions = Action::pressed(ctx, |action| !is_asking && (!is_raw || suits_text(action)));
        if ctx.input(|input| input.pointer.any_pressed() || input.key_pressed(egui::Key::Enter)) {
            self.work.history.seal();
        }
        if !is_raw && !is_asking {
            self.read_pastes(ctx);
        }

        let (file, recent) = (&self.files.name(), &self.files.recent);
        let toolbar = Toolbar { work: &self.work, file, recent, dirty: self.is_dirty(), exit: self.exit, is_raw };
        TopBottomPanel::top("editor toolbar").frame(theme::panel()).show(ctx, |ui| toolbar.ui(ui, &mut actions));
        self.strips_ui(ctx);
        if let Some(raw) = &mut self.raw {
            if let Some(document) = raw.ui(ctx) {
                self.adopt_mended(document);
            }
        } else {
            self.panels_ui(ctx, sprites, &mut actions);
        }
        let shown = self.work.document().clone();
        // After the widgets, so that a save holds what was typed in the same frame.
        for action in actions {
            self.perform(action, ctx);
        }
        if self.shows_help {
            help_ui(ctx, &mut self.shows_help);
        }
        self.questions_ui(ctx);
        self.notice_ui(ctx);
        self.advance(ctx.input(|input| input.unstable_dt));
        if *self.work.document() != shown {
            let_go(ctx);
        }
        self.request.take()
    }

    fn advance(&mut self, seconds: f32) {
        match self.request {
            Some(Request::Leave | Request::Quit) => {}
            // No frame of the editor's follows for a while.
            Some(_) => self.keep_a_copy(f32::INFINITY),
            None => {
                self.watch_file(seconds);
                self.keep_a_copy(seconds);
            }
        }
        let Panels { survey, preview, .. } = &mut self.panels;
        survey.follow(self.work.last_good());
        preview.advance(seconds);
        preview.follow(survey, self.work.selection.wave, &self.garrison);
    }

    /// A field takes pasted text, on one line. With none in focus, it is taken for waves or groups.
    fn read_pastes(&mut self, ctx: &Context) {
        let (typing, mut pasted) = (is_typing(ctx), Vec::new());
        ctx.input_mut(|input| {
            for event in &mut input.events {
                match event {
                    Event::Paste(text) if typing => {
                        *text = text.lines().filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
                    }
                    Event::Paste(text) => pasted.push(std::mem::take(text)),
                    _ => {}
                }
            }
        });
        for text in pasted {
            self.notice = self.work.paste(&text).err().map(Notice::Failed);
            let_go(ctx);
        }
    }

    fn perform(&mut self, action: Action, ctx: &Context) {
        let wave = self.work.selection.wave;
        match action {
            Action::Leave if self.exit == Exit::Menu => self.guard(Pending::Leave),
            Action::Leave => self.request = Some(Request::Resume),
            Action::New => self.guard(Pending::New),
            Action::Open => self.guard(Pending::Open),
            Action::OpenRecent(index) => {
                self.files.recent.get(index).cloned().into_iter().for_each(|path| self.guard(Pending::OpenFile(path)));
            }
            Action::Save => self.save(None),
            Action::SaveAs => self.save_as(None),
            Action::CopyLevel => {
                ctx.copy_text(self.text());
                self.notice = Some(Notice::done("Copied the level. In the game's menu, Paste level takes it."));
            }
            Action::SaveMod => {
                let mut dialog = self.files.dialog("Choose the mod's folder");
                dialog.pick_directory();
                self.files.question = Some(Question::WhichModFolder(dialog));
            }
            Action::ChoosePlan => {
                let mut dialog = self.files.dialog("Choose a plan");
                dialog.pick_file();
                self.files.question = Some(Question::WhichPlan(dialog));
            }
            Action::Playtest => self.playtest(Some(wave)),
            Action::PlayFromStart => self.playtest(None),
            Action::Undo => self.work.undo(),
            Action::Redo => self.work.redo(),
            Action::AddWave => self.work.add_wave(),
            Action::AddGroup => self.work.add_group(),
            Action::AddRecurring => self.work.add_recurring(),
            Action::Generate => {
                self.panels.generator = self.panels.generator.is_none().then(|| Generator::new(&self.work))
            }
            Action::Cut | Action::Copy => {
                self.work.copy().into_iter().for_each(|text| ctx.copy_text(text));
                if action == Action::Cut {
                    self.work.delete();
                }
            }
            Action::Paste => ctx.send_viewport_cmd(egui::ViewportCommand::RequestPaste),
            Action::Duplicate => self.work.duplicate(),
            Action::Delete => self.work.delete(),
            Action::SelectAll => self.work.choose_all(),
            Action::Find => ctx.memory_mut(|memory| memory.request_focus(search_id())),
            Action::MoveUp => self.work.shift(-1),
            Action::MoveDown => self.work.shift(1),
            Action::PreviousWave => self.show_wave(wave.saturating_sub(1)),
            Action::NextWave => self.show_wave(wave + 1),
            Action::TogglePreview => self.panels.preview.paused ^= true,
            Action::Help => self.shows_help ^= true,
        }
    }

    /// From a wave, with the board's towers and what is left of all the gold so far; or with none, a new game.
    fn playtest(&mut self, from: Option<usize>) {
        let Some(level) = self.work.level().cloned() else { return self.tab = Tab::Problems };
        self.panels.survey.follow(Some(&level));
        let world = match from {
            Some(wave) => {
                let gold = self.panels.survey.gold_before(wave);
                self.garrison.world(&level, Arc::clone(&level), WaveNumber::from_index(wave), gold)
            }
            None => World::new(Arc::clone(&level), level.seed()),
        };
        self.request = Some(Request::Playtest(Box::new(world)));
    }
}

/// The document has changed under the widgets. A drag, or a number being typed, would write what it holds back into it.
fn let_go(ctx: &Context) {
    ctx.stop_dragging();
    ctx.memory_mut(|memory| memory.focused().into_iter().for_each(|focused| memory.data.remove::<String>(focused)));
}
