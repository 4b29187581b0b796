//! Picking a file among the system's folders.

use std::path::Path;

use egui::{Align2, Context, Key, vec2};
use egui_file_dialog::{DialogState, FileDialog};

use super::{Choice, ChooserMode, Upload, free_name};
use crate::theme;

pub struct Chooser(Box<FileDialog>);

impl Chooser {
    /// It starts in `folder`, which is made if need be.
    pub fn new(title: &str, folder: &Path, mode: &ChooserMode) -> Self {
        // If it cannot be made, the dialog starts in the working folder, and saving there reports its own errors.
        let start = if std::fs::create_dir_all(folder).is_ok() { folder } else { Path::new(".") };
        let zips = ("Zip files", vec!["zip", "ZIP"], "Pack");
        let (files, extensions, kind) = match mode {
            ChooserMode::Import => {
                ("Spreadsheets and text", vec!["csv", "CSV", "tsv", "TSV", "txt", "TXT", "json"], "CSV")
            }
            ChooserMode::Upload(Upload::Picture) => ("Pictures", vec!["png", "PNG", "svg", "SVG"], "Picture"),
            ChooserMode::Upload(Upload::Pack) => zips,
            ChooserMode::Export(name) if name.ends_with(".zip") => zips,
            ChooserMode::Export(name) if name.ends_with(".csv") => ("CSV files", vec!["csv", "CSV"], "CSV"),
            _ => ("JSON files", vec!["json", "JSON"], "Level"),
        };
        let mut dialog = FileDialog::new()
            .title(title)
            .initial_directory(start.to_owned())
            .add_save_extension(kind, extensions[0])
            .default_save_extension(kind)
            .add_file_filter_extensions(files, extensions)
            .default_file_filter(files)
            .default_size(vec2(720.0, 420.0))
            .anchor(Align2::CENTER_CENTER, vec2(0.0, 0.0));
        match mode {
            ChooserMode::Open | ChooserMode::Import | ChooserMode::Upload(_) => dialog.pick_file(),
            ChooserMode::Save(name) | ChooserMode::Export(name) => {
                dialog = dialog.default_file_name(&free_name(start, name));
                dialog.save_file();
            }
            ChooserMode::Folder => dialog.pick_directory(),
        }
        Self(Box::new(dialog))
    }

    pub fn ui(&mut self, ctx: &Context) -> Choice {
        // Its first Escape would only leave the name's field.
        if ctx.input(|input| input.key_pressed(Key::Escape)) {
            return Choice::Cancelled;
        }
        // In a small window it must leave room for its own frame and title.
        let (config, room) = (self.0.config_mut(), ctx.screen_rect().size() - vec2(36.0, 84.0));
        (config.max_size, config.show_left_panel) = (Some(room), room.x >= 600.0);
        let usual = ctx.style();
        ctx.style_mut(|style| {
            // It is for a mouse, and larger controls would leave a small window no room for the files.
            crate::Layout::Desk.size_widgets(style);
            // It counts on egui's own spacing and widens in every frame with less, and it writes in the selection's colour.
            style.spacing.item_spacing.x = egui::Spacing::default().item_spacing.x;
            style.visuals.selection.bg_fill = theme::CHOSEN.lerp_to_gamma(theme::ACCENT, 0.4);
            style.visuals.selection.stroke.color = theme::TEXT;
        });
        let state = self.0.update(ctx).state();
        ctx.set_style(usual);
        match state {
            DialogState::Open => Choice::Pending,
            DialogState::Picked(path) => Choice::Picked(path),
            _ => Choice::Cancelled,
        }
    }
}
