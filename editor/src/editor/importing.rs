//! Bringing in waves from a sheet or from Mindustry, by way of the matching dialog if they have names of their own.

use std::path::Path;

use egui::Context;
use ninefold_content::{Report, read_file};
use ninefold_platform::IS_BROWSER;
use ninefold_platform::page::{self, Inbox};
use ninefold_ui::{ChooserMode, Skin, Sprites};

use super::questions::Question;
use super::{Editor, Notice, cancel_widget_edits};
use crate::level::{Foreign, Reading, report_text};
use crate::panels::matching::{Answer, Matches, matching_ui};

#[derive(Default)]
pub(super) struct Importing {
    /// They stay for the next file, which is often the same sheet after an edit.
    matches: Matches,
    /// What the dialog is open for, and how that reads with the matches so far.
    waiting: Option<(Foreign, Reading)>,
}

impl Importing {
    pub(super) fn is_asking(&self) -> bool {
        self.waiting.is_some()
    }
}

impl Editor {
    pub(super) fn import(&mut self) {
        if IS_BROWSER {
            page::ask_for_upload(Inbox::Waves);
        } else {
            self.files.question =
                Some(Question::WhichToImport(self.files.chooser("Import waves", &ChooserMode::Import)));
        }
    }

    pub(super) fn import_upload(&mut self) {
        if let Some(upload) = page::take(Inbox::Waves) {
            self.bring_in(Foreign::File { name: upload.name, bytes: upload.bytes });
        }
    }

    /// Replaces the waves with those of a sheet or a Mindustry list, asks what its names mean, or says why it cannot.
    pub fn import_file(&mut self, path: &Path) {
        let name = path.file_name().unwrap_or_default().display().to_string();
        match read_file(path) {
            Ok(bytes) => self.bring_in(Foreign::File { name, bytes }),
            Err(problem) => self.notice = Some(Notice::Failed(report_text(&Report::from(*problem)))),
        }
    }

    /// Does nothing with a clipboard that holds nothing like waves.
    pub(super) fn bring_in(&mut self, foreign: Foreign) {
        let options = Matches::default().options(self.catalog(), &[]);
        let Some(reading) = self.open_level.read_foreign(&foreign, &options) else { return };
        if reading.names.all_are_matched() {
            self.finish_import(reading);
        } else {
            self.notice = None;
            self.importing.waiting = self.read_with_matches(&foreign, reading).map(|reading| (foreign, reading));
        }
    }

    /// A column that is matched can bring new names to light, and they start from a guess.
    fn read_with_matches(&mut self, foreign: &Foreign, earlier: Reading) -> Option<Reading> {
        let (matches, mut reading) = (&mut self.importing.matches, earlier);
        loop {
            let options = matches.options(self.open_level.catalog(), &reading.names.own_paths);
            reading = self.open_level.read_foreign(foreign, &options)?;
            if !matches.guess_the_rest(&reading.names) {
                return Some(reading);
            }
        }
    }

    fn finish_import(&mut self, reading: Reading) {
        let warnings = reading.waves.as_ref().ok().and_then(|waves| waves.warnings.clone());
        self.notice = Some(match (reading.waves.and_then(|waves| self.open_level.take_waves(waves)), warnings) {
            (Ok(summary), None) => Notice::done(summary),
            (Ok(summary), Some(warnings)) => Notice::Warned(summary, warnings),
            (Err(errors), _) => Notice::Failed(errors),
        });
    }

    pub(super) fn matching_ui(&mut self, ctx: &Context, sprites: &Sprites) {
        let Some((foreign, reading)) = self.importing.waiting.take() else { return };
        let skin = Skin { sprites, catalog: self.open_level.catalog() };
        match matching_ui(ctx, &foreign, &reading, &mut self.importing.matches, skin) {
            None => self.importing.waiting = Some((foreign, reading)),
            Some(Answer::Changed) => {
                self.importing.waiting = self.read_with_matches(&foreign, reading).map(|reading| (foreign, reading));
            }
            // The level may have followed its file since the last reading.
            Some(Answer::Import) => {
                self.read_with_matches(&foreign, reading).into_iter().for_each(|it| self.finish_import(it));
                cancel_widget_edits(ctx);
            }
            Some(Answer::Cancel) => {}
        }
    }
}
