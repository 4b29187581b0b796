//! Bringing in an SVG, a PNG or a sprite sheet: the dialog shows each picture as the game will, and asks what it is for.

use egui::{
    Color32, Context, DragValue, Id, Modal, ScrollArea, Sense, TextEdit, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};
use ninefold_content::{Art, FileShape, MANIFEST, PictureFile, PictureFormat, Pointer, Report, canonical};
use ninefold_picture::{Grid, Origin, Picture, SpriteSheet};
use ninefold_ui::{Picked, Skin, icon, theme};
use serde_json::Value;

use crate::level::renaming::art_folder;
use crate::level::tables::id_refusal;
use crate::level::work::{Holder, Work};
use crate::level::{OpenLevel, as_text, report_text};
use crate::touch::Fit;
use crate::widgets::{Precision, named, number_field, paint_picture};

const FOLDERS: [&str; 7] = ["enemies", "towers", "buildings", "heroes", "glyphs", "props", "fx"];
/// The name of a pack's own picture.
pub(crate) const COVER: &str = "cover";
const CELL: f32 = 168.0;
pub(super) const GRASS: Color32 = Color32::from_rgb(88, 118, 70);

/// What pictures are wanted for.
#[derive(Clone, Default)]
pub(crate) struct Wish {
    /// The names that a sheet's cells get, in order.
    pub(crate) names: Vec<String>,
    /// The entry that is to show them, by its table and its id.
    entry: Option<(&'static str, String)>,
}

impl Wish {
    pub(crate) fn named(name: &str) -> Self {
        Self { names: vec![name.to_owned()], entry: None }
    }

    /// The pictures that an entry finds by its id: one, or for a tower one for each level and branch.
    pub(crate) fn for_entry(table: &'static str, id: &str, open_level: &OpenLevel) -> Self {
        let (stem, towers) = (format!("{}/{id}", art_folder(table).unwrap_or_default()), &open_level.catalog().towers);
        let names = match towers.find(id).ok().filter(|_| table == "towers").map(|tower| &towers[tower]) {
            Some(tower) => {
                let levels = (1..=tower.levels.len()).map(|level| level.to_string());
                levels.chain(tower.branch_ids().iter().cloned()).map(|tier| format!("{stem}_{tier}")).collect()
            }
            None => vec![stem],
        };
        Self { names, entry: Some((table, id.to_owned())) }
    }

    /// For those of the designer's own entries that have no picture yet, with the enemies first.
    pub(crate) fn for_the_rest(open_level: &OpenLevel) -> Self {
        let (mut names, art) = (Self::of_all(open_level), open_level.art());
        names.retain(|name| art.get(name).is_none());
        names.sort_by_key(|name| FOLDERS.iter().position(|folder| name.starts_with(folder)));
        Self { names, entry: None }
    }

    /// For all the designer's own entries.
    fn of_all(open_level: &OpenLevel) -> Vec<String> {
        let tables = FileShape::Content
            .shape()
            .fields()
            .iter()
            .map(|field| field.key.as_str())
            .filter(|table| art_folder(table).is_some());
        let entries =
            tables.flat_map(|table| open_level.own_entries(table).into_iter().map(move |(id, _)| (table, id)));
        entries.flat_map(|(table, id)| Self::for_entry(table, &id, open_level).names).collect()
    }
}

pub(crate) struct Import {
    file: String,
    wish: Wish,
    /// Absent for an SVG, which is one picture.
    sheet: Option<(SpriteSheet, Grid)>,
    /// Each with the name that is typed for it. One with none is left out.
    cells: Vec<(PictureFile, String)>,
    warnings: Report,
}

impl Import {
    /// The failure is for the designer.
    pub(crate) fn new(Picked { name, bytes }: Picked, wish: Wish) -> Result<Self, String> {
        let bytes = bytes.map_err(|report| report_text(&report))?;
        let mut import = Self { file: name.clone(), wish, sheet: None, cells: Vec::new(), warnings: Report::default() };
        if name.to_lowercase().ends_with(PictureFormat::Svg.extension()) {
            let file = PictureFile::new(name, PictureFormat::Svg, bytes);
            Picture::checked(&file, Origin::Stranger, &mut import.warnings)
                .ok_or_else(|| report_text(&import.warnings))?;
            import.name_cells(vec![file]);
        } else {
            let sheet = SpriteSheet::read(&bytes)
                .map_err(|why| format!("{name} cannot be imported: {why}. Pictures are PNG or SVG files."))?;
            let grid = if import.wish.names == [COVER] { Grid::WHOLE } else { sheet.guess_grid() };
            import.sheet = Some((sheet, grid));
            import.cut();
        }
        Ok(import)
    }

    fn cut(&mut self) {
        let Some((sheet, grid)) = &self.sheet else { return };
        let picture =
            |cell| Some(PictureFile::new(format!("imported {cell}"), PictureFormat::Png, sheet.cut(*grid, cell)?));
        self.name_cells(grid.cells().filter_map(picture).collect());
    }

    fn name_cells(&mut self, cells: Vec<PictureFile>) {
        let own = ninefold_storage::file_name(self.file.rsplit_once('.').map_or(&self.file, |(stem, _)| stem));
        let own = (cells.len() == 1).then(|| format!("enemies/{}", own.trim_end_matches(".json")));
        let names = self.wish.names.iter().cloned().chain(own).chain(std::iter::repeat(String::new()));
        self.cells = cells.into_iter().zip(names).collect();
    }

    fn named_cells(&self) -> impl Iterator<Item = (String, &PictureFile)> {
        self.cells.iter().map(|(file, name)| (canonical(name), file)).filter(|(name, _)| !name.is_empty())
    }

    fn refusal(&self, has_project: bool) -> Option<String> {
        let fault = |(name, _): (String, _)| match name.split_once('/') {
            None if name == COVER && has_project => None,
            Some((folder, id)) if FOLDERS.contains(&folder) => {
                id_refusal(id, self.named_cells().filter(|(other, _)| *other == name).count() > 1)
            }
            _ => Some(format!(
                "A name starts with one of {}, as in enemies/crab",
                FOLDERS.map(|it| format!("{it}/")).join(" ")
            )),
        };
        self.named_cells()
            .find_map(fault)
            .or_else(|| self.named_cells().next().is_none().then(|| "Name at least one picture".to_owned()))
    }

    /// Returns whether it stays open.
    pub(crate) fn ui(&mut self, ctx: &Context, open_level: &mut OpenLevel, skin: Skin<'_>) -> bool {
        let modal = Modal::new(Id::new("import art")).frame(theme::dialog()).show(ctx, |ui| {
            let columns = if ui.is_upright() { 3 } else { 4 };
            ui.set_width(columns as f32 * (CELL + 22.0) + 8.0);
            ui.add(egui::Label::new(theme::bold(format!("Import {}", self.file), 20.0)).truncate());
            self.grid_ui(ui);
            let (halos, wanted, known) = (halo_colors(skin), Wish::of_all(open_level), open_level.own_art());
            let height = (ctx.screen_rect().height() - ui.either(250.0, 310.0))
                .min(ui.either(142.0, 170.0) * self.cells.len().div_ceil(columns) as f32);
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false).show(ui, |ui| {
                for (row, cells) in self.cells.chunks_mut(columns).enumerate() {
                    ui.horizontal_top(|ui| {
                        for (column, cell) in cells.iter_mut().enumerate() {
                            theme::card().show(ui, |ui| {
                                ui.vertical(|ui| cell_ui(ui, columns * row + column + 1, cell, &halos, &wanted, &known))
                            });
                        }
                    });
                }
            });
            if !self.warnings.problems().is_empty() {
                ui.label(theme::faint(report_text(&self.warnings)).color(theme::ACCENT));
            }
            let refusal = self.refusal(open_level.project().is_some());
            ui.horizontal(|ui| {
                let words = format!("Import {}", ninefold_ui::describe::counted(self.named_cells().count(), "picture"));
                let is_taken = (ui.add_enabled(refusal.is_none(), theme::primary(words)).clicked()
                    || theme::is_entered(ui))
                    && refusal.is_none();
                if is_taken {
                    self.bring_in(open_level);
                }
                let is_cancelled = ui.button("Cancel").clicked();
                ui.add(egui::Label::new(theme::faint(refusal.unwrap_or_default()).color(theme::BAD)).truncate());
                is_taken || is_cancelled
            })
            .inner
        });
        !modal.inner && !ctx.input(|input| input.key_pressed(egui::Key::Escape))
    }

    fn grid_ui(&mut self, ui: &mut Ui) {
        let Some((sheet, grid)) = &mut self.sheet else { return };
        let (before, [width, height]) = (*grid, sheet.size());
        ui.horizontal(|ui| {
            ui.label(theme::faint(format!("{width} × {height} pixels, cut into")));
            for (count, words) in [(&mut grid.columns, "columns"), (&mut grid.rows, "rows")] {
                let field =
                    ui.add(number_field(DragValue::new(count).range(1..=Grid::MOST).speed(0.05), Precision::Whole));
                field.labelled_by(ui.label(theme::faint(words)).id);
            }
            ui.label(theme::faint("·  Empty cells and cells with no name are left out."));
        });
        if *grid != before {
            self.cut();
        }
    }

    fn bring_in(&self, open_level: &mut OpenLevel) {
        // The entry shows the pictures under its id, unless it names others. A terrain has to name its own.
        let art =
            self.wish.entry.as_ref().filter(|_| self.named_cells().any(|(name, _)| self.wish.names.contains(&name)));
        let art = art.and_then(|(table, id)| {
            Some((open_level.own_entry(table, id)?, (*table == "terrain").then(|| Value::from(id.as_str()))))
        });
        open_level.edit_work(None, |work| {
            for (name, file) in self.named_cells() {
                if name == COVER {
                    put_cover(work, file);
                } else {
                    work.put_picture(&name, Some(file));
                }
            }
            art.into_iter().for_each(|(spot, name)| {
                work.edit(&spot.holder, |it| crate::level::put(it, &spot.pointer.key("art"), name))
            });
        });
    }
}

fn put_cover(work: &mut Work<'_>, picture: &PictureFile) {
    let (key, file) = (Pointer::root().key("picture"), format!("{COVER}{}", picture.format.extension()));
    if let Work::Project(project) = work {
        let old = canonical(&as_text(project.files.document(MANIFEST).and_then(|manifest| manifest.get(&key))));
        if PictureFormat::split(&old).is_some() && !old.contains('/') {
            project.files.put(&old, None);
        }
        project.files.put(&file, Some(picture.bytes.clone()));
    }
    work.edit(&Holder::File(MANIFEST.into()), |manifest| manifest.set(&key, &file.into()));
}

/// Of two immunities, to show that a picture's silhouette gives good halos.
pub(super) fn halo_colors(skin: Skin<'_>) -> Vec<Color32> {
    let all: Vec<_> = skin.catalog.damage_types.ids().map(|id| skin.color(id)).collect();
    all.into_iter().rev().take(2).collect()
}

fn cell_ui(
    ui: &mut Ui,
    number: usize,
    (file, name): &mut (PictureFile, String),
    halos: &[Color32],
    wanted: &[String],
    known: &Art,
) {
    let (rect, _) = ui.allocate_exact_size(vec2(CELL, CELL / 2.0), Sense::hover());
    ui.painter().rect_filled(rect, theme::ROUNDING, GRASS);
    let (left, right) = rect.split_left_right_at_fraction(0.5);
    paint_picture(ui, left.shrink(4.0), file, &[]);
    match name.starts_with("enemies/") || name.is_empty() {
        true => paint_picture(ui, right, file, halos),
        // As small as it is on the board.
        false => paint_picture(ui, egui::Rect::from_center_size(right.center(), Vec2::splat(40.0)), file, &[]),
    }
    ui.horizontal(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (2.0, 5.0);
        let color = known.get(&canonical(name)).map(|_| theme::ACCENT);
        let edit = TextEdit::singleline(name)
            .hint_text(theme::hint("Left out"))
            .text_color_opt(color)
            .margin(ui.either(vec2(4.0, 2.0), vec2(4.0, 12.0)))
            .desired_width(CELL - 36.0);
        let field = ui.add(edit.id_salt(number));
        field.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, format!("Name of picture {number}")));
        crate::widgets::select_on_entry(&field);
        if color.is_some() {
            field.on_hover_text("It replaces your picture of this name");
        }
        let menu = ui.menu_button(icon::CARET_DOWN, |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            let folders = FOLDERS.map(|folder| format!("{folder}/{}", name.rsplit('/').next().unwrap_or_default()));
            let choices = wanted.iter().chain(&folders);
            let list = ScrollArea::vertical().max_height(360.0).min_scrolled_height(360.0);
            list.show(ui, |ui| choices.filter(|&it| ui.button(it).clicked()).last().cloned())
                .inner
                .inspect(|_| ui.close_menu())
        });
        named(menu.response, &format!("What picture {number} is for"));
        menu.inner.flatten().into_iter().for_each(|picked| *name = picked);
    });
}
