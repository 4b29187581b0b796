//! The dialog that generates a whole level.

use std::sync::Arc;

use egui::{Button, ComboBox, Context, Grid, Id, Key, Modal, ProgressBar, Sense, TextEdit, Ui, vec2};
use ninefold_balance::{WorkStatus, Worker};
use ninefold_content::{Dice, Difficulty, Level, Library, Purpose};
use ninefold_generator::{Choices, Error, Generated, Generation, MapKind, Options, Size, WAVES};
use ninefold_ui::{Skin, Sprites, icon, paint_map, sentence, theme};

use crate::touch::Fit;
use crate::widgets::{named, select_on_entry};

const PICTURE: [f32; 2] = [442.0, 270.0];
const FIELDS: f32 = 150.0;
/// A seed that the dialog rolls is short enough to tell to a friend.
const SEEDS: u64 = 1_000_000;

/// It keeps its options while it is closed.
#[derive(Default)]
pub(crate) struct LevelGenerator {
    pub(crate) is_open: bool,
    /// As typed.
    seed: String,
    options: Options,
    /// What the options give before tuning, or why they give nothing. Absent, it has just been opened.
    draft: Option<Result<Draft, String>>,
    worker: Option<Worker<Generation>>,
    has_focused: bool,
}

struct Draft {
    choices: Choices,
    level: Arc<Level>,
}

impl LevelGenerator {
    pub(crate) fn open(&mut self, ctx: &Context) {
        if self.seed.is_empty() {
            self.roll(ctx);
        }
        (self.is_open, self.draft, self.has_focused) = (true, None, false);
    }

    /// Returns the level once it is made.
    pub(crate) fn ui(&mut self, ctx: &Context, library: &Arc<Library>, sprites: &Sprites) -> Option<Generated> {
        if !self.is_open {
            return None;
        }
        let progress = match self.worker.as_mut().map(Worker::poll) {
            None => None,
            Some(WorkStatus::Working(progress)) => Some(progress),
            Some(WorkStatus::Done(generation)) => match generation.result().unwrap_or(Err(Error::Unbalanced)) {
                Ok(generated) => {
                    (self.worker, self.is_open) = (None, false);
                    return Some(generated);
                }
                Err(error) => self.fail(error.to_string()),
            },
            Some(WorkStatus::Failed) => self.fail("the generator was stopped by a fault; try another seed".to_owned()),
        };
        if self.draft.is_none() {
            self.redraft(library);
        }
        let modal = Modal::new(Id::new("level generator")).show(ctx, |ui| {
            ui.set_width(PICTURE[0] + FIELDS + 88.0);
            ui.heading("Generate a level");
            ui.label(theme::faint(
                "A map and its waves, tuned by the bots. The same seed and options give the same level.",
            ));
            ui.add_space(8.0);
            ui.horizontal_top(|ui| {
                ui.add_enabled_ui(progress.is_none(), |ui| self.options_ui(ui, library));
                ui.add_space(8.0);
                ui.vertical(|ui| self.draft_ui(ui, Skin { sprites, catalog: library.catalog() }));
            });
            ui.add_space(8.0);
            ui.horizontal(|ui| self.buttons_ui(ui, library, progress));
        });
        // A stray click beside the dialog should not throw the work away.
        if modal.should_close() && (progress.is_none() || !modal.backdrop_response.clicked()) {
            self.is_open = self.worker.take().is_some();
        }
        None
    }

    fn redraft(&mut self, library: &Arc<Library>) {
        let draft = |it: Generation| Draft { choices: it.choices(), level: Arc::clone(it.sketch()) };
        self.draft = Some(self.generation(library).map(draft));
    }

    fn fail(&mut self, reason: String) -> Option<f32> {
        (self.worker, self.draft) = (None, Some(Err(reason)));
        None
    }

    fn roll(&mut self, ctx: &Context) {
        let moment = ctx.input(|input| input.time).to_bits();
        self.seed = Dice::new(moment ^ self.seed.parse().unwrap_or(0), Purpose::Generation).below(SEEDS).to_string();
    }

    fn generation(&self, library: &Arc<Library>) -> Result<Generation, String> {
        let seed = self.seed.trim().parse().map_err(|_| "a seed is a whole number, such as 7".to_owned())?;
        Generation::new(Arc::clone(library), &Options { seed, ..self.options.clone() }).map_err(|it| it.to_string())
    }

    fn options_ui(&mut self, ui: &mut Ui, library: &Arc<Library>) {
        let (before, themes) = ((self.seed.clone(), self.options.clone()), &library.catalog().themes);
        let chosen = self.draft.as_ref().and_then(|draft| Some(draft.as_ref().ok()?.choices));
        Grid::new("level generator options").num_columns(2).spacing([10.0, 8.0]).show(ui, |ui| {
            ui.label("Seed");
            ui.horizontal(|ui| self.seed_ui(ui));
            ui.end_row();
            let options = &mut self.options;
            choice_ui(ui, "Map", &mut options.map, titled(MapKind::NAMES), chosen.map(|it| it.map));
            choice_ui(ui, "Size", &mut options.size, titled(Size::NAMES), chosen.map(|it| it.size));
            let names = themes.iter().map(|(id, theme)| (theme.name.clone(), themes.name(id).to_owned())).collect();
            choice_ui(ui, "Theme", &mut options.theme, names, chosen.map(|it| themes.name(it.theme).to_owned()));
            let counts = WAVES.map(|count| (count.to_string(), count)).collect();
            choice_ui(ui, "Waves", &mut options.waves, counts, chosen.map(|it| it.waves));
            let difficulty = chosen.map(|it| it.difficulty);
            choice_ui(ui, "Difficulty", &mut options.difficulty, titled(Difficulty::NAMES), difficulty);
        });
        if (&self.seed, &self.options) != (&before.0, &before.1) {
            self.redraft(library);
        }
    }

    fn seed_ui(&mut self, ui: &mut Ui) {
        let field = named(
            ui.add(
                TextEdit::singleline(&mut self.seed)
                    .desired_width(FIELDS - 50.0)
                    .margin(ui.either(vec2(4.0, 2.0), vec2(4.0, 12.0))),
            ),
            "Seed of the level",
        );
        // A modal's first frame only measures it.
        // An on-screen keyboard would hide the dialog from one who may not want to type.
        if !self.has_focused && !ui.is_sizing_pass() && !ui.is_finger() {
            self.has_focused = true;
            field.request_focus();
        }
        select_on_entry(&field);
        if named(ui.button(icon::DICE_FIVE), "Another seed").on_hover_text("Another seed").clicked() {
            self.roll(ui.ctx());
        }
    }

    fn draft_ui(&self, ui: &mut Ui, skin: Skin<'_>) {
        ui.set_width(PICTURE[0]);
        ui.set_min_height(PICTURE[1] + 90.0);
        let (area, _) = ui.allocate_exact_size(PICTURE.into(), Sense::hover());
        ui.painter().rect_filled(area, theme::ROUNDING, theme::BACKDROP);
        match &self.draft {
            Some(Ok(Draft { level, .. })) => {
                paint_map(ui.painter(), area, &level.map, skin);
                ui.label(theme::bold(level.name(), 16.0));
                ui.label(theme::faint(level.description.as_deref().unwrap_or_default()));
            }
            Some(Err(reason)) => drop(ui.colored_label(theme::BAD, sentence(reason))),
            None => {}
        }
    }

    fn buttons_ui(&mut self, ui: &mut Ui, library: &Arc<Library>, progress: Option<f32>) {
        if let Some(progress) = progress {
            if ui.button("Stop").clicked() {
                self.worker = None;
            }
            ui.label(theme::faint("The bots are playing it…"));
            ui.add(ProgressBar::new(progress).desired_height(12.0).fill(theme::ACCENT));
            return;
        }
        let is_ready = !matches!(self.draft, Some(Err(_)));
        let button = ui.add_enabled(is_ready, theme::primary("Generate level").min_size(vec2(120.0, 0.0)));
        // Enter belongs to a widget that has the focus. The seed's field has just given it up.
        let is_entered = ui.input(|input| input.key_pressed(Key::Enter)) && ui.memory(|it| it.focused().is_none());
        if button.on_disabled_hover_text("These options give no level").clicked() || is_entered {
            self.worker = self.generation(library).ok().map(Worker::start);
        }
        self.is_open &= !ui.add(Button::new("Cancel")).clicked();
    }
}

fn titled<T, const N: usize>(names: [(&str, T); N]) -> Vec<(String, T)> {
    names.map(|(name, value)| (name[..1].to_uppercase() + &name[1..], value)).into()
}

/// A row of the grid. `chosen` is what the level has now, which is the seed's choice unless `value` is set.
fn choice_ui<T: PartialEq>(
    ui: &mut Ui,
    label: &str,
    value: &mut Option<T>,
    names: Vec<(String, T)>,
    chosen: Option<T>,
) {
    let name = |it: &Option<T>| names.iter().find(|(_, other)| Some(other) == it.as_ref()).map(|it| it.0.clone());
    let any = || name(&chosen).map_or("Any".to_owned(), |name| format!("Any: {}", name.to_lowercase()));
    let shown = name(value).unwrap_or_else(any);
    ui.label(label);
    let menu = ComboBox::from_id_salt(label).width(FIELDS).selected_text(shown).show_ui(ui, |ui| {
        ui.selectable_value(value, None, "Any");
        names.into_iter().for_each(|(name, choice)| drop(ui.selectable_value(value, Some(choice), name)));
    });
    named(menu.response, &format!("{label} of the level"));
    ui.end_row();
}
