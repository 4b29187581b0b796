//! The dialog in which a designer matches a file's own column titles, enemies and paths to ours.

use std::collections::BTreeMap;

use egui::{ComboBox, Context, Grid, Id, Label, Modal, Response, RichText, ScrollArea, Sense, TextEdit, Ui, Vec2};
use ninefold_content::{Catalog, Spec, canonical, printable};
use ninefold_exchange::{Asker, ForeignName, Names, Options, SheetColumn, Substitution, column_choices};
use ninefold_ui::{Skin, icon, sentence, theme};

use crate::level::grades::parts_of;
use crate::level::{Foreign, Reading};
use crate::touch::Fit;
use crate::widgets::{named, paint_group};

const THEIRS: f32 = 150.0;
const OURS: f32 = 270.0;
const EXAMPLES: f32 = 170.0;

/// Ours for each of their names, which are in their canonical form.
#[derive(Default)]
pub(crate) struct Matches {
    columns: BTreeMap<String, &'static str>,
    /// As typed, so perhaps no spec.
    enemies: BTreeMap<String, String>,
    paths: BTreeMap<String, String>,
}

pub(crate) enum Answer {
    Changed,
    Import,
    Cancel,
}

impl Matches {
    /// Those that suit a level with this content and these paths.
    pub(crate) fn options(&self, catalog: &Catalog, paths: &[String]) -> Options {
        let enemies = self.enemies.iter().filter(|(_, spec)| Spec::parse(spec, catalog).is_ok());
        let paths = self.paths.iter().filter(|(_, path)| paths.contains(path));
        Options {
            waves: None,
            columns: self.columns.iter().map(|(theirs, ours)| Substitution::new(theirs, ours)).collect(),
            enemies: enemies.map(|(theirs, ours)| Substitution::new(theirs, ours)).collect(),
            paths: paths.map(|(theirs, ours)| Substitution::new(theirs, ours)).collect(),
            asker: Asker::Editor,
        }
    }

    /// Leaves out the columns that mean nothing yet, and gives other new names their guesses. Returns whether there were any.
    pub(crate) fn guess_the_rest(&mut self, names: &Names) -> bool {
        self.paths.retain(|_, path| names.own_paths.contains(path));
        let size = |it: &Self| it.columns.len() + it.enemies.len() + it.paths.len();
        let before = size(self);
        for column in names.columns.iter().filter(|column| column.meaning.is_none()) {
            self.columns.entry(canonical(&column.title)).or_insert(left_out());
        }
        for (matches, names) in [(&mut self.enemies, &names.enemies), (&mut self.paths, &names.paths)] {
            for name in names {
                matches.entry(canonical(&name.theirs)).or_insert_with(|| name.guess.clone().unwrap_or_default());
            }
        }
        size(self) > before
    }
}

fn left_out() -> &'static str {
    column_choices().next().map_or("", |(name, _)| name)
}

pub(crate) fn matching_ui(
    ctx: &Context,
    foreign: &Foreign,
    reading: &Reading,
    matches: &mut Matches,
    skin: Skin<'_>,
) -> Option<Answer> {
    let (names, mut changed) = (&reading.names, false);
    let (source, verb) = match foreign {
        Foreign::File { name, .. } => (printable(name), "Import"),
        Foreign::Clipboard(_) => ("The clipboard".to_owned(), "Paste"),
    };
    let modal = Modal::new(Id::new("matching")).show(ctx, |ui| {
        ui.set_width(THEIRS + OURS + EXAMPLES + 40.0);
        ui.heading("Match their names to ours");
        ui.label(theme::faint(format!("{source} has names of its own. Say what each one is here.")));
        let height = ctx.screen_rect().height() - ui.either(270.0, 330.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]).show(
            ui,
            |ui| {
                changed |= section_ui(ui, "Columns", &names.columns, |ui, it| column_ui(ui, it, matches));
                changed |= section_ui(ui, "Enemies", &names.enemies, |ui, it| enemy_ui(ui, it, matches, skin));
                changed |= section_ui(ui, "Paths", &names.paths, |ui, it| path_ui(ui, it, &names.own_paths, matches));
            },
        );
        ui.separator();
        let is_ready = status_ui(ui, reading);
        let buttons = ui.horizontal(|ui| {
            let import =
                ui.add_enabled(is_ready, theme::primary(verb)).clicked() || (is_ready && theme::is_entered(ui));
            ui.button("Cancel").clicked().then_some(Answer::Cancel).or(import.then_some(Answer::Import))
        });
        buttons.inner
    });
    let closed = modal.should_close().then_some(Answer::Cancel);
    changed.then_some(Answer::Changed).or(modal.inner).or(closed)
}

/// Each of these returns whether a match has changed.
fn section_ui<T>(ui: &mut Ui, title: &str, rows: &[T], mut row_ui: impl FnMut(&mut Ui, &T) -> bool) -> bool {
    let mut changed = false;
    if !rows.is_empty() {
        ui.add_space(6.0);
        ui.label(theme::caption(title));
        Grid::new(title).spacing([8.0, 4.0]).show(ui, |ui| {
            for row in rows {
                changed |= row_ui(ui, row);
                ui.end_row();
            }
        });
    }
    changed
}

fn cell_ui(ui: &mut Ui, width: f32, text: RichText) -> Response {
    let cell = ui.horizontal(|ui| {
        ui.set_width(width);
        ui.add(Label::new(text).truncate())
    });
    cell.inner
}

/// Returns the choice that is picked.
fn menu_ui<T>(ui: &mut Ui, name: &str, shown: RichText, entries: impl FnOnce(&mut Ui) -> Option<T>) -> Option<T> {
    let menu = ComboBox::from_id_salt(ui.next_auto_id()).selected_text(shown).width(OURS).height(340.0);
    let menu = menu.show_ui(ui, entries);
    menu.response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::ComboBox, true, name));
    menu.inner.flatten()
}

fn column_ui(ui: &mut Ui, column: &SheetColumn, matches: &mut Matches) -> bool {
    cell_ui(ui, THEIRS, printable(&column.title).into());
    let present = column.meaning.unwrap_or(left_out());
    let holds = column_choices().find(|&(name, _)| name == present).map_or("", |(_, holds)| holds);
    let shown = RichText::new(sentence(holds)).color(if present == left_out() { theme::ACCENT } else { theme::TEXT });
    let picked = menu_ui(ui, &format!("Column {}", column.title), shown, |ui| {
        column_choices().filter(|&(name, holds)| ui.selectable_label(name == present, sentence(holds)).clicked()).last()
    });
    cell_ui(ui, EXAMPLES, theme::faint(printable(&column.examples.join(" · "))));
    picked.map(|(name, _)| matches.columns.insert(canonical(&column.title), name)).is_some()
}

fn enemy_ui(ui: &mut Ui, name: &ForeignName, matches: &mut Matches, skin: Skin<'_>) -> bool {
    cell_ui(ui, THEIRS, printable(&name.theirs).into());
    let text = matches.enemies.entry(canonical(&name.theirs)).or_default();
    let before = Spec::parse(text, skin.catalog).ok();
    ui.horizontal(|ui| {
        ui.set_width(OURS);
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(28.0), Sense::hover());
        paint_group(ui.painter(), rect, before, skin);
        let field =
            TextEdit::singleline(text).hint_text(theme::faint("enemy.fire.frost:200")).margin(ui.field_margin(5.0));
        let field = field.desired_width(OURS - 48.0).text_color_opt(before.is_none().then_some(theme::BAD));
        let label = format!("Spec for {}", name.theirs);
        ui.add(field).widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::TextEdit, true, &label));
    });
    let menu = ui.menu_button(format!("Choose {}", icon::CARET_DOWN), |ui| {
        let parts = before.or_else(|| parts_of(&name.theirs, skin.catalog)).unwrap_or_default();
        ScrollArea::vertical().max_height(340.0).show(ui, |ui| {
            for (base, enemy) in skin.catalog.enemies.iter() {
                let spec = Spec { base, ..parts };
                ui.horizontal(|ui| {
                    skin.enemy_ui(ui, spec, 24.0);
                    if ui.selectable_label(before == Some(spec), &enemy.name).clicked() {
                        *text = spec.print(skin.catalog);
                        ui.close_menu();
                    }
                });
            }
        });
    });
    named(menu.response, &format!("Choose an enemy for {}", name.theirs));
    Spec::parse(text, skin.catalog).ok() != before
}

fn path_ui(ui: &mut Ui, name: &ForeignName, paths: &[String], matches: &mut Matches) -> bool {
    cell_ui(ui, THEIRS, printable(&name.theirs).into());
    let present = matches.paths.entry(canonical(&name.theirs)).or_default();
    let picked = menu_ui(ui, &format!("Path {}", name.theirs), present.as_str().into(), |ui| {
        paths.iter().filter(|&path| ui.selectable_label(path == present, path).clicked()).last()
    });
    picked.map(|path| present.clone_from(path)).is_some()
}

/// Returns whether the waves can be taken.
fn status_ui(ui: &mut Ui, reading: &Reading) -> bool {
    let open = reading.names.enemies.iter().filter(|name| !name.is_matched).count();
    let (color, words) = match (&reading.waves, open) {
        (Ok(waves), _) => (theme::GOOD, format!("{} Ready: {}.", icon::CHECK_CIRCLE, waves.amount)),
        (Err(errors), 0) => (theme::BAD, errors.lines().next().unwrap_or_default().to_owned()),
        (Err(_), 1) => (theme::ACCENT, "One enemy is still to be chosen.".to_owned()),
        (Err(_), open) => (theme::ACCENT, format!("{open} enemies are still to be chosen.")),
    };
    // Of one height for a line or two, so that the dialog does not jump.
    ui.vertical(|ui| {
        ui.set_min_height(38.0);
        ui.colored_label(color, words);
    });
    reading.waves.is_ok()
}
