//! Following a mod's folder while the game runs. A broken mod shows its errors, and the last good content stays.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use egui::{Align2, Area, Context, Id, Label, Order, RichText, ScrollArea, vec2};
use ninefold_content::{Files, Library, Report};
use ninefold_platform::disk::{self, Metadata};
use ninefold_ui::{icon, theme};

use crate::assets;
use crate::failure::tell;

/// Seconds between two looks at the folder.
pub(super) const PERIOD: f32 = 0.25;
/// Seconds for which a reload is announced.
const NEWS: f32 = 3.0;

type Listing = BTreeMap<PathBuf, Option<Metadata>>;

pub(super) struct ModWatch {
    folders: Vec<PathBuf>,
    /// The files as they were when they were last read, and at the last look.
    read: Listing,
    seen: Listing,
    waited: f32,
    /// What the last reading found, until that is dismissed.
    pub(super) report: Option<Report>,
    news: f32,
}

fn listing(folders: &[PathBuf]) -> Listing {
    let paths = folders.iter().flat_map(|folder| Files::paths(folder));
    paths.map(|path| (path.clone(), disk::metadata(&path).ok())).collect()
}

impl ModWatch {
    /// Nothing, if the library is the game's alone.
    pub(super) fn new(library: &Library) -> Option<Self> {
        let folders: Vec<_> = library.mod_folders().map(Path::to_owned).collect();
        let read = listing(&folders);
        library.is_modded().then(|| Self { folders, seen: read.clone(), read, waited: 0.0, report: None, news: 0.0 })
    }

    /// The new content, once the files have changed and are sound.
    pub(super) fn poll(&mut self, seconds: f32) -> Option<Library> {
        (self.waited, self.news) = (self.waited + seconds, self.news - seconds.min(PERIOD));
        if self.waited < PERIOD {
            return None;
        }
        let before = std::mem::replace(&mut self.seen, listing(&self.folders));
        self.waited = 0.0;
        // A file may be saved in several steps, so it is read only once it has come to rest.
        if self.seen != before || self.seen == self.read {
            return None;
        }
        self.read = before;
        let loaded = assets::library(self.folders.iter().map(PathBuf::as_path));
        let mut report = loaded.as_ref().map_or_else(Report::clone, |library| library.warnings().clone());
        if let Ok(library) = &loaded {
            report.merge(ninefold_render::check_art(library));
            report.merge(self.check_levels(library));
        }
        tell(&report);
        let library = loaded.ok().filter(|_| report.is_ok());
        self.news = if library.is_some() { NEWS } else { 0.0 };
        self.report = Some(report).filter(|report| !report.problems().is_empty());
        library
    }

    /// The errors of the mod's own levels. A library reads a level only when it is asked for it.
    fn check_levels(&self, library: &Library) -> Report {
        let mut report = Report::default();
        for level in library.level_ids().iter().filter_map(|id| library.level(id)) {
            match level {
                Ok(document) if !self.folders.iter().any(|it| Path::new(document.file()).starts_with(it)) => {}
                level => {
                    level.and_then(|it| assets::compile(library, &it)).err().into_iter().for_each(|it| report.merge(it))
                }
            }
        }
        report
    }

    pub(super) fn ui(&mut self, ctx: &Context) {
        if self.report.is_none() && self.news <= 0.0 {
            return;
        }
        let area = Area::new(Id::new("mod")).order(Order::Tooltip).anchor(Align2::CENTER_TOP, vec2(0.0, 56.0));
        area.interactable(self.report.is_some()).show(ctx, |ui| {
            theme::banner().fill(theme::PANEL).show(ui, |ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                let Some(report) = &self.report else {
                    return drop(ui.colored_label(theme::GOOD, format!("{} Reloaded the mod", icon::CHECK_CIRCLE)));
                };
                let (color, words) = match report.is_ok() {
                    true => (theme::ACCENT, "Reloaded the mod, with warnings."),
                    false => (theme::BAD, "The mod has errors, so the last good content stays."),
                };
                let size = (ctx.screen_rect().size() - vec2(48.0, 160.0)).min(vec2(760.0, 240.0));
                ui.set_max_width(size.x);
                ui.add(Label::new(theme::bold(format!("{} {words}", icon::WARNING), 15.0).color(color)).wrap());
                let text = RichText::new(report.to_string()).monospace();
                let list = ScrollArea::both().max_width(size.x).max_height(size.y);
                list.min_scrolled_width(size.x).min_scrolled_height(size.y).show(ui, |ui| ui.label(text));
                self.report.take_if(|_| ui.button("Dismiss").clicked());
            });
        });
    }
}
