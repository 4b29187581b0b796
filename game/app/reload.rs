//! Following a mod's folder while the game runs. A broken mod shows its errors, and the last good content stays.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Align2, Area, Context, Id, Order, RichText, ScrollArea, vec2};
use ninefold_content::{Files, Library, Report};
use ninefold_platform::disk::{self, Metadata};
use ninefold_ui::{icon, theme};

use super::{App, Cover, Screen};
use crate::failure::tell;
use crate::{art, assets};

/// Seconds between two looks at the folder.
const PERIOD: f32 = 0.25;
/// Seconds for which a reload is announced.
const NEWS: f32 = 3.0;

type Survey = BTreeMap<PathBuf, Option<Metadata>>;

pub(super) struct ModWatch {
    folder: PathBuf,
    /// The files as they were when they were last read, and at the last look.
    read: Survey,
    seen: Survey,
    waited: f32,
    /// What the last reading found, until that is dismissed.
    report: Option<Report>,
    news: f32,
}

fn survey(folder: &Path) -> Survey {
    Files::paths(folder).map(|path| (path.clone(), disk::metadata(&path).ok())).collect()
}

impl ModWatch {
    fn new(folder: &Path) -> Self {
        let read = survey(folder);
        Self { folder: folder.to_owned(), seen: read.clone(), read, waited: 0.0, report: None, news: 0.0 }
    }

    /// The new content, once the files have changed and are sound.
    fn poll(&mut self, seconds: f32) -> Option<Library> {
        (self.waited, self.news) = (self.waited + seconds, self.news - seconds.min(PERIOD));
        if self.waited < PERIOD {
            return None;
        }
        let before = std::mem::replace(&mut self.seen, survey(&self.folder));
        self.waited = 0.0;
        // A file may be saved in several steps, so it is read only once it has come to rest.
        if self.seen != before || self.seen == self.read {
            return None;
        }
        self.read = before;
        let loaded = assets::library(Some(&self.folder)).and_then(|library| match art::check(&library) {
            pictures if pictures.is_ok() => Ok(library),
            pictures => Err(pictures),
        });
        let mut report = loaded.as_ref().map_or_else(Report::clone, |library| library.warnings().clone());
        loaded.iter().for_each(|library| report.merge(self.check_levels(library)));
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
                Ok(document) if !Path::new(document.file()).starts_with(&self.folder) => {}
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
                ui.label(theme::bold(format!("{} {words}", icon::WARNING), 15.0).color(color));
                let text = RichText::new(report.to_string()).monospace();
                let list = ScrollArea::both().max_width(760.0).max_height(240.0);
                list.min_scrolled_width(760.0).min_scrolled_height(240.0).show(ui, |ui| ui.label(text));
                self.report.take_if(|_| ui.button("Dismiss").clicked());
            });
        });
    }
}

impl App {
    pub(crate) fn watching_its_mod(self) -> Self {
        Self { mod_watch: self.library.mod_folder().map(ModWatch::new), ..self }
    }

    pub(super) fn follow_mod(&mut self, seconds: f32) {
        let Some(library) = self.mod_watch.as_mut().and_then(|watch| watch.poll(seconds)).map(Arc::new) else { return };
        let earlier = std::mem::replace(&mut self.library, Arc::clone(&library));
        self.menu.set_library(Arc::clone(&library), &self.profile);
        for screen in &mut self.screens {
            match screen {
                Screen::Play(play) => play.follow_library(&library, &earlier),
                Screen::Editor(editor) => editor.set_library(Arc::clone(&library)),
                Screen::Lobby(_) => {}
            }
        }
        if matches!(self.cover, Some(Cover::Guide(..))) {
            self.open_guide(None);
        }
    }
}

#[cfg(test)]
mod tests {
    use ninefold_content::Amount;

    use super::*;
    use crate::play::{Origin, Play};
    use crate::profile::Profile;

    struct Bench {
        folder: tempfile::TempDir,
        app: App,
    }

    impl Bench {
        /// A game of the mod's level, with a golem on the road.
        fn new() -> Self {
            let folder = tempfile::tempdir().unwrap();
            ["data/art/enemies", "waves"]
                .into_iter()
                .for_each(|it| std::fs::create_dir_all(folder.path().join(it)).unwrap());
            std::fs::write(folder.path().join("data/enemies.json"), golem("200")).unwrap();
            std::fs::write(folder.path().join("waves/quarry.json"), level("golem", 1)).unwrap();
            let library = Arc::new(assets::library(Some(folder.path())).unwrap());
            let file = assets::find_level(&library, Path::new("quarry")).unwrap();
            let mut world = ninefold_sim::World::new(assets::compile(&library, &file.document).unwrap().0, 0);
            world.apply(ninefold_sim::Command::CallWave, &mut ()).unwrap();
            world.tick(&mut ());
            let screen = Screen::Play(Box::new(Play::new(world, Origin::File(file))));
            Self { app: App::new(library, Profile::default(), Some(screen)).watching_its_mod(), folder }
        }

        /// Returns what the player is told of it.
        fn write(&mut self, file: &str, text: &str) -> String {
            std::fs::write(self.folder.path().join(file), text).unwrap();
            (0..2).for_each(|_| self.app.follow_mod(PERIOD));
            self.app.mod_watch.as_ref().unwrap().report.as_ref().map(Report::to_string).unwrap_or_default()
        }

        /// The health of the enemy on the road, and the level's waves.
        fn game(&self) -> (Amount, usize) {
            let world = self.app.scene().unwrap().world;
            (world.enemies().next().unwrap().health(), world.level().waves.len())
        }
    }

    fn golem(health: &str) -> String {
        format!(r#"{{ "enemies": [{{ "id": "golem", "health": {health}, "speed": 1 }}] }}"#)
    }

    fn level(enemy: &str, waves: usize) -> String {
        format!(r#"{{ "waves": [{}] }}"#, format!(r#"{{ "groups": [{{ "enemy": "{enemy}" }}] }},"#).repeat(waves))
    }

    #[test]
    fn a_running_game_takes_a_changed_table_and_a_changed_level() {
        let mut bench = Bench::new();
        assert_eq!(
            (bench.write("data/enemies.json", &golem("5000")), bench.game()),
            (String::new(), (Amount::whole(5000), 1))
        );
        assert_eq!(
            (bench.write("waves/quarry.json", &level("golem", 3)), bench.game()),
            (String::new(), (Amount::whole(5000), 3))
        );
    }

    #[test]
    fn a_broken_table_level_or_picture_shows_its_errors_and_the_last_good_content_stays_until_it_is_mended() {
        let picture = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>"#;
        for (file, broken, mended) in [
            ("data/enemies.json", golem("\"lots\""), golem("200")),
            ("waves/quarry.json", level("gollum", 2), level("golem", 1)),
            ("waves/quarry.json", "{".into(), level("golem", 1)),
            ("data/art/enemies/golem.svg", "<svg".into(), picture.into()),
        ] {
            let mut bench = Bench::new();
            let good = Arc::clone(&bench.app.library);
            assert!(bench.write(file, &broken).contains(&format!("{file}:1:")), "{file}");
            assert!(Arc::ptr_eq(&good, &bench.app.library) && bench.game() == (Amount::whole(200), 1));
            assert_eq!(bench.write(file, &mended), "");
            assert!(!Arc::ptr_eq(&good, &bench.app.library));
        }
    }

    #[test]
    fn a_game_whose_enemy_has_left_the_mod_goes_on_as_it_was() {
        let mut bench = Bench::new();
        bench.write("waves/quarry.json", &level("normie", 2));
        assert_eq!(bench.write("data/enemies.json", r#"{ "enemies": [] }"#), "");
        assert!(bench.app.library.catalog().enemies.find("golem").is_err());
        assert_eq!(bench.game(), (Amount::whole(200), 2));
    }
}
